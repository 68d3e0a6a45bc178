/* A large room gets only the coarsest resolution, so that must find the ways that tiles make,
 * wherever the hero's stride happens to begin. */
#include "quest.h"
#include "testing.h"

enum {
    STARTS = 7
};

/* `G` is the goal, and the hero starts near the left end of the row whose floor is at `floor`. */
static void assert_solved(const char *abilities, int floor, const char *tiles) {
    for (int i = 0; i < STARTS; i++) {
        Stage *stage = stage_open(
            "{'tiles': [%s], 'legend': {'G': {'type': 'goal', 'hitboxes': [{'name': 'reach', "
            "'rect': [-0.4, -0.5, 0.8, 0.5]}]}}, 'entities': [{'type': 'player', 'x': %f, "
            "'y': %d, 'abilities': [%s]}]}",
            tiles, 0.5 + (double)i / STARTS, floor, abilities);
        if (!quest_solves(stage, (Quest){.finest = COARSEST})) {
            fail_msg("no route from start %d", i);
        }
    }
}

TEST(down_a_shaft_one_tile_wide) {
    assert_solved("", 2,
                  "'', '', '#########.########', '#########.########', '#########.########', '', "
                  "'G', '##################'");
}

TEST(through_a_trapdoor_one_tile_wide) {
    assert_solved("", 2, "'', '', '#########=########', '', '', 'G', '##################'");
}

TEST(up_a_shaft_one_tile_wide) {
    assert_solved("", 7,
                  "'', 'G', '#########.########', '#########.########', '#########.########', '', "
                  "'', '##################'");
}

TEST(up_a_tall_shaft_by_wall_jumps) {
    assert_solved("'wall_jump'", 13,
                  "'', 'G', '######.###', '######.###', '######.###', '######.###', '######.###', "
                  "'######.###', '######.###', '######.###', '', '', '', '##########'");
}

TEST(into_an_opening_two_tiles_high_in_a_wall) {
    assert_solved("", 8,
                  "'########', '.....###', '.....###', '', '.......G', '.....###', '.....###', "
                  "'.....###', '########'");
}

TEST(into_such_an_opening_on_a_long_fall) {
    assert_solved("", 2,
                  "'...#####', '...#####', '##.#####', '##.#####', '##.#####', '##.#####', "
                  "'##.#####', '##.#####', '##.#####', '', '.......G', '##.#####', '##.#####'");
}

TEST(through_such_an_opening_across_a_pit) {
    assert_solved(
        "", 7,
        "'###########', '.......#', '', '', '.......#', '.......#', '.......#..G', '###....####'");
}

TEST(across_pillars_one_tile_wide) {
    assert_solved(
        "", 7,
        "'', '', '', '', '', '', '.........................G', '##.....#......#...#.....##'");
}

TEST(between_spikes_one_tile_apart_under_a_low_roof) {
    assert_solved("", 4,
                  "'####################', '', '', '...^^.^^.^^.^^.^^..G', '####################'");
}

TEST(over_a_long_bed_of_spikes_by_pogo) {
    assert_solved("", 6,
                  "'', '', '', '', '', '..^^^^^^^^^^^^^^^^^^^^^^^^^^^^.G', "
                  "'################################'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(down_a_shaft_one_tile_wide),
        cmocka_unit_test(through_a_trapdoor_one_tile_wide),
        cmocka_unit_test(up_a_shaft_one_tile_wide),
        cmocka_unit_test(up_a_tall_shaft_by_wall_jumps),
        cmocka_unit_test(into_an_opening_two_tiles_high_in_a_wall),
        cmocka_unit_test(into_such_an_opening_on_a_long_fall),
        cmocka_unit_test(through_such_an_opening_across_a_pit),
        cmocka_unit_test(across_pillars_one_tile_wide),
        cmocka_unit_test(between_spikes_one_tile_apart_under_a_low_roof),
        cmocka_unit_test(over_a_long_bed_of_spikes_by_pogo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
