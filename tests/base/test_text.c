#include "base/random.h"
#include "base/text.h"
#include "testing.h"

#include <math.h>
#include <stdio.h>

static void expect_number(double number, const char *wanted) {
    Text text = {0};
    text_add_number(&text, number);
    assert_string_equal(text_string(&text), wanted);
    text_free(&text);
}

TEST(numbers_have_four_decimals_at_the_most) {
    expect_number(0, "0");
    expect_number(-0.00004, "0");
    expect_number(100, "100");
    expect_number(-0.0625, "-0.0625");
    expect_number(2.99996, "3");
    expect_number(1e20, "1e+20");
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        const double number = random_between(&random, -1, 1) * pow(10, i % 14 - 3);
        char printed[32];
        snprintf(printed, sizeof printed, "%.15g", round(number * 1e4) / 1e4 + 0.0);
        expect_number(number, printed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_have_four_decimals_at_the_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
