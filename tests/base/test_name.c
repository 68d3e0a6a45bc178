#include "base/name.h"
#include "testing.h"

static int sign_of(int value) {
    return (value > 0) - (value < 0);
}

static int compare_folded(const char *a, const char *b) {
    Text first = {0};
    Text second = {0};
    name_fold(a, &first);
    name_fold(b, &second);
    const int order = strcmp(text_string(&first), text_string(&second));
    text_free(&first);
    text_free(&second);
    return order;
}

TEST(names_order_and_hash_by_their_folded_form) {
    /* In order; the names of one row are one name. */
    static const char *const ROWS[][2] = {{"", ""},
                                          {"e", "E"},
                                          {"ez", "EZ"},
                                          {"\xc3\xa9", "E\xcc\x81"},
                                          {"\xc3\xa9"
                                           "a",
                                           "\xc3\x89"
                                           "A"},
                                          {"f", "F"},
                                          {"strasse", "Straße"},
                                          {"\u0390", "\u0399\u0308\u0301"},
                                          {"σοφός", "ΣΟΦΌΣ"},
                                          {"свеча", "СВЕЧА"},
                                          {"燭", "燭"}};
    const int count = 2 * (int)(sizeof ROWS / sizeof *ROWS);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            const char *a = ROWS[i / 2][i % 2];
            const char *b = ROWS[j / 2][j % 2];
            assert_int_equal(sign_of(name_compare(a, b)), sign_of(i / 2 - j / 2));
            assert_int_equal(name_hash(1, a) == name_hash(1, b), i / 2 == j / 2);
            assert_int_equal(sign_of(compare_folded(a, b)), sign_of(i / 2 - j / 2));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_order_and_hash_by_their_folded_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
