#include "testing.h"

#include "app/governor.h"

/* Plays for `seconds` where a frame takes `costs[detail]`. Returns how often the detail changed. */
static int play(Governor *governor, const double costs[3], double seconds) {
    int changes = 0;
    while (seconds > 0) {
        const Detail before = governor->detail;
        *governor = governor_after(*governor, costs[before]);
        changes += governor->detail != before;
        seconds -= costs[before];
    }
    return changes;
}

static const double QUICK[] = {0.0167, 0.0167, 0.0167};

TEST(it_lowers_as_far_as_needed_and_raises_again) {
    Governor governor = {0};
    assert_int_equal(play(&governor, (double[]){0.035, 0.025, 0.02}, 60), 1);
    assert_int_equal(governor.detail, DETAIL_LESS);
    play(&governor, (double[]){0.06, 0.05, 0.04}, 1.2);
    assert_int_equal(governor.detail, DETAIL_LEAST);
    assert_int_equal(play(&governor, QUICK, 3), 0);
    assert_int_equal(play(&governor, QUICK, 12), 2);
    assert_int_equal(governor.detail, DETAIL_FULL);
}

TEST(one_stall_changes_nothing) {
    Governor governor = governor_after((Governor){0}, 5);
    assert_int_equal(play(&governor, QUICK, 10), 0);
}

TEST(it_settles_where_one_step_is_slow_and_the_next_quick) {
    const double costs[] = {0.04, 0.015, 0.01};
    Governor governor = {0};
    play(&governor, costs, 300);
    assert_in_range(play(&governor, costs, 300), 0, 2);
    assert_int_equal(governor.detail, DETAIL_LESS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lowers_as_far_as_needed_and_raises_again),
        cmocka_unit_test(one_stall_changes_nothing),
        cmocka_unit_test(it_settles_where_one_step_is_slow_and_the_next_quick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
