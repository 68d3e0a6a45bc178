/* Each foe does what it is there to teach. */
#include "stage.h"
#include "testing.h"

#define HERO_AT(x)                                                                                 \
    "{'type': 'player', 'x': " #x ", 'y': 40, 'hero': {'wax': {'start': 99}}, " ALL_ABILITIES "}"
#define FOE(type, x, y)                                                                            \
    "{'type': '" type "', 'id': 'foe', 'x': " #x ", 'y': " #y ", 'facing': 'left'}"

TEST(a_crawler_keeps_off_ledges_and_spikes) {
    Stage *stage = stage_open("{'tiles': ['P..^...c....', '#.########..'], 'legend': {'c': "
                              "{'type': 'crawler', 'id': 'foe'}}}");
    double left = INFINITY;
    double right = 0;
    for (int tick = 0; tick < 600; tick++) {
        stage_hold(stage, 0, 1);
        left = fmin(left, stage_transform(stage, "foe")->position.x);
        right = fmax(right, stage_transform(stage, "foe")->position.x);
    }
    assert_near(left, 4.7, 0.1);
    assert_near(right, 9.4, 0.1);
    stage_close(stage);
}

TEST(a_moth_chases_only_what_it_can_see) {
    for (int walled = 0; walled < 2; walled++) {
        const char wall = walled ? '#' : '.';
        Stage *stage = stage_open(
            "{'tiles': ['...%c..m', '...%c...', 'P..%c...', '#######'], 'legend': {'m': 'moth'}}",
            wall, wall, wall);
        stage_hold(stage, 0, 130);
        assert_int_equal(stage_health(stage, "player"), walled ? 5 : 4);
        stage_close(stage);
    }
}

TEST(spit_hurts_unless_it_is_cut) {
    for (int cuts = 0; cuts < 2; cuts++) {
        Stage *stage = stage_open_hall(HERO_AT(10) ", " FOE("spitter", 19, 40));
        stage_hold_until(stage, 0, EVENT_SPAWN);
        stage_hold(stage, 0, 40);
        stage_hold(stage, cuts ? BUTTON_ATTACK : 0, 40);
        assert_int_equal(stage_health(stage, "player"), cuts ? 5 : 4);
        assert_int_equal(stage_count(stage, EVENT_DEATH), cuts);
        stage_close(stage);
    }
}

TEST(a_wardens_shield_guards_its_front_alone) {
    Stage *stage = stage_open_hall(HERO_AT(10) ", " FOE("warden", 12.5, 40));
    stage_hold(stage, BUTTON_ATTACK, 6);
    assert_int_equal(stage_count(stage, EVENT_BLOCKED), 1);
    assert_int_equal(stage_health(stage, "foe"), 15);
    stage_transform(stage, "player")->position.x = 15;
    stage_hold(stage, 0, 19);
    stage_hold(stage, BUTTON_LEFT | BUTTON_ATTACK, 3);
    assert_int_equal(stage_health(stage, "foe"), 10);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crawler_keeps_off_ledges_and_spikes),
        cmocka_unit_test(a_moth_chases_only_what_it_can_see),
        cmocka_unit_test(spit_hurts_unless_it_is_cut),
        cmocka_unit_test(a_wardens_shield_guards_its_front_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
