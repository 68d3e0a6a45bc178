/* Wherever random presses bring the hero to stand unhurt, the solver finds a route to a goal.
 * usage: solver.random_rooms [ROOMS] */
#include "base/memory.h"
#include "quest.h"
#include "testing.h"

enum {
    WIDTH = 16,
    HEIGHT = 12,
    ROOMS = 60,
    WALKS = 12,
    WALK_TICKS = 300
};

/* All of a level but its goal and the brackets that close it. */
static Text draw_room(Random *random) {
    static const char TILES[] = "######==^^<>";
    static const char *const ABILITIES[] = {
        "", "", "'dash'", "'wall_jump'", "'double_jump'", "'dash', 'wall_jump', 'double_jump'"};
    char rows[HEIGHT][WIDTH + 1] = {0};
    for (int y = 0; y < HEIGHT; y++) {
        memset(rows[y], y == 0 || y == HEIGHT - 1 ? '#' : '.', WIDTH);
    }
    for (int runs = 10 + random_below(random, 16); runs > 0; runs--) {
        const char tile = TILES[random_below(random, sizeof TILES - 1)];
        const int x = random_below(random, WIDTH);
        const int y = 1 + random_below(random, HEIGHT - 2);
        const int length = 1 + random_below(random, 3);
        memset(&rows[y][x], tile, (size_t)(x + length > WIDTH ? WIDTH - x : length));
    }
    rows[HEIGHT - 3][1] = '.';
    rows[HEIGHT - 2][1] = 'P';
    Text text = {0};
    text_add(&text, "{'tiles': [");
    for (int y = 0; y < HEIGHT; y++) {
        text_add(&text, "%s\n'%s'", y ? "," : "", rows[y]);
    }
    text_add(&text, "], 'entities': [{'type': 'player', 'abilities': [%s]}",
             ABILITIES[random_below(random, COUNT_OF(ABILITIES))]);
    return text;
}

static Buttons draw_buttons(Random *random) {
    static const Buttons WAYS[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_RIGHT, 0};
    static const Buttons DEEDS[] = {0, 0, 0, BUTTON_DASH, BUTTON_DOWN, BUTTON_DOWN | BUTTON_ATTACK};
    const Buttons way = WAYS[random_below(random, COUNT_OF(WAYS))];
    const Buttons deed = DEEDS[random_below(random, COUNT_OF(DEEDS))];
    return way | deed | (random_below(random, 3) ? BUTTON_JUMP : 0U);
}

/* The footing that random walks come to latest, which is likely the hardest. Each walk begins on
 * one that an earlier walk found. */
static Vec2 wander(Sim *sim, Random *random) {
    const World *world = &sim->world;
    ARRAY(World) footings = {0};
    bool is_known[HEIGHT][WIDTH] = {0};
    Vec2 latest = world_transform(world, world->now.hero)->position;
    ARRAY_PUSH(&footings, (World){0});
    world_copy(footings.items, world);
    for (int walk = 0; walk < WALKS; walk++) {
        sim_restore(sim, &footings.items[random_below(random, (int)footings.count)]);
        Input input = {0};
        for (int tick = 0; tick < WALK_TICKS; tick++) {
            input.held = random_below(random, 8) ? input.held : draw_buttons(random);
            sim_step(sim, &input);
            if (world_vitals(world, world->now.hero)->damage_taken) {
                break;
            }
            const Vec2 feet = world_transform(world, world->now.hero)->position;
            bool *known = &is_known[(int)feet.y][(int)feet.x];
            if (world_body(world, world->now.hero)->grounded && !*known) {
                *known = true;
                latest = feet;
                ARRAY_PUSH(&footings, (World){0});
                world_copy(&footings.items[footings.count - 1], world);
            }
        }
    }
    ARRAY_EACH (footing, &footings) {
        world_free(footing);
    }
    ARRAY_FREE(&footings);
    return latest;
}

static void a_footing_that_chance_finds_is_found(void **state) {
    int misses = 0;
    for (long seed = 0; seed < *(long *)*state; seed++) {
        Random random = {(uint64_t)seed};
        Text room = draw_room(&random);
        Stage *stage = stage_open("%s]}", text_string(&room));
        const Vec2 feet = wander(&stage->sim, &random);
        stage_close(stage);
        text_add(&room,
                 ", {'type': 'goal', 'x': %f, 'y': %f, 'hitboxes': [{'name': 'reach', 'rect': "
                 "[-0.1, -0.2, 0.2, 0.1]}]}]}",
                 feet.x, feet.y);
        if (!quest_solves(stage_open("%s", text_string(&room)), (Quest){0})) {
            print_error("seed %ld: no route in %s\n", seed, text_string(&room));
            misses++;
        }
        text_free(&room);
    }
    assert_int_equal(misses, 0);
}

int main(int count, char **arguments) {
    long rooms = count > 1 ? strtol(arguments[1], NULL, 10) : ROOMS;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_footing_that_chance_finds_is_found, &rooms)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
