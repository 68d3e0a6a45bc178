/* What a whole frame costs. */
#include "testing.h"

#include "content/input_file.h"
#include "content/level_file.h"
#include "defs/realm.h"
#include "easel.h"
#include "view/view.h"

enum {
    MOST_DRAW_CALLS = 99
};

static const Vec2 SIZE = {1280, 720};

/* The most in any of the frames, which are `stride` ticks apart. */
static int count_draw_calls(Easel *easel, View *view, const Level *room, const Script *script,
                            int stride) {
    Sim sim = sim_create(room);
    view_cut(view, &sim.world);
    int most = 0;
    for (int tick = 1; tick <= script->ticks; tick++) {
        const Input input = script_input_at(script, tick - 1);
        sim_step(&sim, &input);
        view_observe(view, &sim);
        if (tick % stride == 0) {
            const Camera camera = view_camera(view, &sim.world, SIZE, 1);
            view_draw(view, &sim.world, &camera, 1);
            view_draw_hud(view, &sim.world, 1);
            canvas_flush(easel->canvas);
            SDL_RenderFlush(easel->renderer);
            most = SDL_max(most, canvas_draw_calls(easel->canvas));
        }
    }
    sim_free(&sim);
    print_message("%s: %d draw calls in %d ticks\n", room->key, most, script->ticks);
    return most;
}

TEST(every_room_and_the_boss_fight_take_under_100_draw_calls) {
    Easel easel = easel_open((int)SIZE.x, (int)SIZE.y);
    Level *world =
        level_load(ASSETS "/../levels/world.json", ASSETS, &easel.documents, &easel.problems);
    assert_non_null(world);
    View *view = view_create(easel.canvas, world, ASSETS, &easel.documents, &easel.problems);
    assert_non_null(view);
    Replay fight = {0};
    for (size_t i = 0; i < realm_room_count(world); i++) {
        const Level *room = realm_room(world, i);
        assert_in_range(count_draw_calls(&easel, view, room, &(Script){.ticks = 60}, 30), 1,
                        MOST_DRAW_CALLS);
        if (strcmp(room->key, "sanctum") == 0) {
            assert_true(replay_load(ASSETS "/../tests/replays/sanctum.json", room, &easel.documents,
                                    &easel.problems, &fight));
            assert_in_range(count_draw_calls(&easel, view, room, &fight.script, 20), 1,
                            MOST_DRAW_CALLS);
        }
    }
    assert_true(fight.script.ticks > 0);
    replay_free(&fight);
    view_destroy(view);
    level_free(world);
    easel_close(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_room_and_the_boss_fight_take_under_100_draw_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
