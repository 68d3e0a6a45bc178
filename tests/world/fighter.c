#include "players.h"

enum {
    THINKING_TICKS = 8, /* Between choices. */
    FORESIGHT_TICKS = 44,
    DEED_COUNT = 7,
    LONGEST_FIGHT = 4 * 60 * TICKS_PER_SECOND
};

/* A way to run, a deed to begin with, and whether it goes on running afterward. */
static Buttons press_of(int plan, int tick) {
    static const Buttons WAYS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const Buttons DEEDS[DEED_COUNT] = {0,
                                              BUTTON_ATTACK,
                                              BUTTON_JUMP,
                                              BUTTON_DASH,
                                              BUTTON_UP | BUTTON_ATTACK,
                                              BUTTON_DOWN | BUTTON_ATTACK,
                                              BUTTON_CAST};
    const Buttons deed = DEEDS[plan / 3 % DEED_COUNT];
    const bool runs = tick < THINKING_TICKS || plan >= 3 * DEED_COUNT;
    return (runs ? WAYS[plan % 3] : 0) | (tick < (deed == BUTTON_JUMP ? 20 : 2) ? deed : 0);
}

/* Higher is better: its own flames, then the foes' wounds, then being within a slash of one. */
static double judge(const World *world) {
    const Entity hero = world->now.hero;
    if (!world_hero(world, hero)) {
        return -1e9;
    }
    double worth = 1000.0 * world_vitals(world, hero)->health;
    double nearest = INFINITY;
    WORLD_EACH (foe, world, Brain) {
        const Vec2 way = vec2_sub(world_middle(world, foe), world_middle(world, hero));
        worth -= 10.0 * world_vitals(world, foe)->health;
        nearest = fmin(nearest, fabs(fabs(way.x) - 2.6) + fabs(way.y) / 2);
    }
    return worth - (isfinite(nearest) ? nearest : 0);
}

static bool is_won(const World *world) {
    WORLD_EACH (entity, world, Fixture) {
        if (world_def(world, entity)->arena) {
            return world_fixture(world, entity)->state == FIXTURE_DONE;
        }
    }
    return false;
}

static int best_plan(Sim *trial, const World *world, Random *random) {
    int best = 0;
    double best_worth = -INFINITY;
    for (int plan = 0; plan < 2 * 3 * DEED_COUNT; plan++) {
        world_copy(&trial->world, world);
        /* A little whim keeps it from dithering for ever in front of a shield. */
        double worth = random_between(random, 0, 0.5) + (plan / 3 % DEED_COUNT ? 0 : 0.4);
        for (int tick = 0; tick < FORESIGHT_TICKS; tick++) {
            sim_step(trial, &(Input){.held = press_of(plan, tick)});
            worth += tick == THINKING_TICKS ? judge(&trial->world) / 4 : 0;
        }
        worth += judge(&trial->world);
        best = worth > best_worth ? plan : best;
        best_worth = fmax(worth, best_worth);
    }
    return best;
}

bool fighter_win(Stage *stage, Script *script) {
    const World *world = &stage->sim.world;
    Sim trial = sim_create(world->level);
    Random random = {1};
    while (!is_won(world) && world_hero(world, world->now.hero) && script->ticks < LONGEST_FIGHT) {
        const int plan = best_plan(&trial, world, &random);
        for (int tick = 0; tick < THINKING_TICKS; tick++) {
            const Input input = {.held = press_of(plan, tick)};
            script_record(script, &input);
            stage_step(stage, &input);
        }
    }
    sim_free(&trial);
    return is_won(world);
}
