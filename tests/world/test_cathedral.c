/* The shipped world: its gates hold and open, and it can be finished. Places are on its grid. */
#include "base/memory.h"
#include "defs/realm.h"
#include "players.h"
#include "sim/rebase.h"
#include "testing.h"

#define UP_TO_WALLS (ABILITY_DASH | ABILITY_WALL_JUMP)
#define UP_TO_SPELL (UP_TO_WALLS | ABILITY_SPELL)
#define UP_TO_WINGS (UP_TO_SPELL | ABILITY_DOUBLE_JUMP)

static void cast(Stage *stage) {
    stage_hero(stage)->wax = 33;
    scout_wait(stage, BUTTON_RIGHT, 1);
    scout_wait(stage, BUTTON_CAST, 60);
}

TEST(each_gate_is_shut_without_its_ability_and_open_with_it) {
    static const struct {
        const char *room;
        uint32_t had, key; /* All that can be had before it, and what opens it. */
        Vec2 from, to;
        Rect bounds;
    } GATES[] = {
        {"gallery", 0, ABILITY_DASH, {172, 20}, {190, 20}, {168, 4, 24, 24}},
        {"garth", ABILITY_DASH, ABILITY_WALL_JUMP, {285, 26}, {285.5, -1}, {276, -8, 15, 35}},
        {"garth", UP_TO_WALLS, ABILITY_SPELL, {289, 26}, {296, 26}, {286, 19, 12, 8}},
        {"nave", UP_TO_SPELL, ABILITY_DOUBLE_JUMP, {101, 20}, {101.5, 11}, {88, 4, 22, 17}},
        {"threshold", UP_TO_WINGS, ABILITY_SHADOW_DASH, {250, 106}, {241, 106}, {239, 100, 14, 7}},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(GATES); i++) {
        const bool has_key = i % 2;
        Stage *stage =
            players_open(GATES[i / 2].room, GATES[i / 2].had | (has_key ? GATES[i / 2].key : 0));
        World *world = &stage->sim.world;
        world_move_hero(world, vec2_sub(GATES[i / 2].from, world->level->corner));
        if (GATES[i / 2].key == ABILITY_SPELL) {
            scout_wait(stage, BUTTON_ATTACK, 30);
            cast(stage);
        }
        assert_int_equal(scout_reach(stage, GATES[i / 2].to, GATES[i / 2].bounds), has_key);
        stage_close(stage);
    }
}

typedef enum {
    GO,
    FIGHT,
    CAST,
    SLASH_LEFT,
    SLASH_RIGHT
} Deed;

/* Through every room, past every move and both secrets. */
static const struct {
    Vec2 to;
    Deed then;
} WAY[] = {
    {{34, 13}, GO},
    {{56, 20}, GO},
    {{84, 18}, GO},
    {{114, 20}, GO},
    {{114, 44}, GO},
    {{128, 42}, GO},
    {{138.5, 38}, SLASH_RIGHT},
    {{145.5, 38}, GO},
    {{128, 42}, GO},
    {{100, 46}, GO},
    {{76, 46}, GO},
    {{40, 50}, FIGHT},
    {{15.5, 50}, GO},
    {{66, 46}, GO},
    {{100, 46}, GO},
    {{114, 40}, GO},
    {{114, 20}, GO},
    {{170, 20}, GO},
    {{191, 20}, GO},
    {{218, 20}, GO},
    {{266, 26}, GO},
    {{262, 50}, GO},
    {{225.5, 50}, GO},
    {{262, 50}, GO},
    {{266, 26}, GO},
    {{285, 26}, GO},
    {{280, -8}, GO},
    {{247.5, -8}, SLASH_LEFT},
    {{235.5, -8}, GO},
    {{249, -8}, GO},
    {{254, -24}, GO},
    {{293.5, -24}, GO},
    {{254, -24}, GO},
    {{249, -8}, GO},
    {{280, -8}, GO},
    {{289, 26}, CAST},
    {{311, 26}, GO},
    {{313, 43}, GO},
    {{318, 53}, GO},
    {{316, 82}, GO},
    {{290, 82}, GO},
    {{240, 82}, GO},
    {{205, 82}, FIGHT},
    {{178, 82}, GO},
    {{160, 82}, GO},
    {{160, 46}, SLASH_LEFT},
    {{138, 46}, GO},
    {{114, 40}, GO},
    {{114, 20}, GO},
    {{101, 20}, GO},
    {{101, -10}, GO},
    {{109, -17}, GO},
    {{93.5, -28}, GO},
    {{101, -10}, GO},
    {{101, 20}, GO},
    {{114, 20}, GO},
    {{114, 44}, GO},
    {{157, 46}, GO},
    {{160, 82}, GO},
    {{264, 82}, GO},
    {{259, 106}, GO},
    {{237, 106}, GO},
    {{203, 106}, FIGHT},
    {{147, 103}, GO},
};

TEST(the_world_is_finished_from_its_start_with_fights_counted_as_won) {
    Stage *stage = players_open("porch", 0);
    const World *world = &stage->sim.world;
    for (size_t i = 0; i < COUNT_OF(WAY); i++) {
        const Vec2 from = players_feet(world);
        const Rect leg =
            rect_union((Rect){from.x, from.y, 0, 0}, (Rect){WAY[i].to.x, WAY[i].to.y, 0, 0});
        if (!scout_reach(stage, WAY[i].to, rect_grow(leg, 12))) {
            fail_msg("no way to %g, %g", WAY[i].to.x, WAY[i].to.y);
        }
        if (WAY[i].then == CAST) {
            cast(stage);
        }
        for (int slash = 0; WAY[i].then >= SLASH_LEFT && slash < 3; slash++) {
            scout_wait(stage,
                       BUTTON_ATTACK | (WAY[i].then == SLASH_LEFT ? BUTTON_LEFT : BUTTON_RIGHT), 1);
            scout_wait(stage, 0, 30);
        }
        scout_wait(stage, 0, WAY[i].then == FIGHT ? 300 : 1);
    }
    assert_true(world->progress.standing.finished);
    assert_int_equal(world->progress.standing.abilities, UP_TO_WINGS | ABILITY_SHADOW_DASH);
    assert_int_equal(world->progress.standing.flames, 2);
    assert_true(realm_room_count(world->level) >= 12);
    for (size_t i = 0; i < realm_room_count(world->level); i++) {
        assert_true(marks_contain(&world->progress.done, realm_room(world->level, i)->mark));
    }
    stage_close(stage);
}

TEST(the_shortcut_is_shut_from_the_font) {
    Stage *stage = players_open("font", UP_TO_WINGS);
    assert_true(scout_reach(stage, (Vec2){150.5, 46}, (Rect){105, 38, 50, 10}));
    scout_wait(stage, BUTTON_RIGHT | BUTTON_ATTACK, 30);
    cast(stage);
    assert_false(scout_reach(stage, (Vec2){156, 46}, (Rect){147, 40, 12, 8}));
    stage_close(stage);
}

/* Walks left into the arena, and fights. */
static Stage *fight_in(const char *room, uint32_t abilities) {
    Stage *stage = players_open(room, abilities);
    Script script = {0};
    stage_hold_until(stage, BUTTON_LEFT, EVENT_ACTIVATE);
    stage_hold(stage, 0, 1);
    assert_contains(stage_story(stage, EVENT_RESET), "way_in");
    assert_true(fighter_win(stage, &script));
    stage_hold(stage, 0, 1);
    assert_contains(stage_story(stage, EVENT_COMPLETE), "way_in");
    assert_contains(stage_story(stage, EVENT_COMPLETE), "way_on");
    script_free(&script);
    return stage;
}

TEST(the_arenas_lock_until_they_are_won) {
    stage_close(fight_in("sacristy", 0));
    stage_close(fight_in("charnel", UP_TO_SPELL));
}

TEST(a_player_that_only_presses_buttons_beats_the_boss) {
    Stage *stage = fight_in("sanctum", UP_TO_WINGS | ABILITY_SHADOW_DASH);
    assert_contains(stage_story(stage, EVENT_DEATH), "snuffer");
    assert_int_equal(stage_count(stage, EVENT_PHASE), 1);
    assert_true(stage_count(stage, EVENT_STAGGER) >= 1);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gate_is_shut_without_its_ability_and_open_with_it),
        cmocka_unit_test(the_world_is_finished_from_its_start_with_fights_counted_as_won),
        cmocka_unit_test(the_shortcut_is_shut_from_the_font),
        cmocka_unit_test(the_arenas_lock_until_they_are_won),
        cmocka_unit_test(a_player_that_only_presses_buttons_beats_the_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
