#include "sim/fixtures.h"

#include "sim/spawn.h"
#include "sim/systems.h"

enum {
    TAUNT_TICKS = 10 /* How often an arena's foes look for the hero, however far it is. */
};

/* Entities are placed in the order of their defs, so it is most often at `def` or just before. */
static Entity find_placed(const World *world, int def) {
    const Members members = world_members(world);
    const size_t likely = (size_t)def < members.count ? (size_t)def + 1 : members.count;
    for (size_t i = likely; i-- > 0;) {
        if (members.identities[i].def == def) {
            return members.entities[i];
        }
    }
    for (size_t i = likely; i < members.count; i++) {
        if (members.identities[i].def == def) {
            return members.entities[i];
        }
    }
    return (Entity){0};
}

FixtureState world_state_of(const World *world, int index) {
    const EntityDef *def = &world->level->defs.items[index];
    const Entity entity = find_placed(world, index);
    if (entity.generation) {
        const Fixture *fixture = world_fixture(world, entity);
        return fixture ? (FixtureState)fixture->state : FIXTURE_IDLE;
    }
    const bool is_gone =
        progress_has_marked(&world->progress, def->mark) || world_leaves_out(world, def);
    return is_gone || !(def->wave || def->appears_after.count) ? FIXTURE_DONE : FIXTURE_IDLE;
}

/* A spawned prefab's links are not checked against the room. */
static FixtureState state_of(const World *world, int index) {
    return index < 0 ? FIXTURE_IDLE : world_state_of(world, index);
}

bool links_are_done(const World *world, const Links *links) {
    ARRAY_EACH (id, links) {
        if (state_of(world, level_find_placed(world->level, *id)) != FIXTURE_DONE) {
            return false;
        }
    }
    return true;
}

bool found_links_are_done(const World *world, FoundLinks links) {
    ARRAY_EACH (index, &links) {
        if (state_of(world, *index) != FIXTURE_DONE) {
            return false;
        }
    }
    return true;
}

void fixtures_remember(World *world, Entity entity) {
    const EntityDef *def = world_def(world, entity);
    if (def->persists && !def->wave && !world_identity(world, entity)->serial) {
        marks_add(def->persists == PERSISTS_FOR_EVER ? &world->progress.done
                                                     : &world->progress.slain,
                  def->mark);
    }
}

void fixtures_announce(Sim *sim, int done) {
    World *world = &sim->world;
    const Level *level = world->level;
    for (int i = 0; level->has_latecomers && i < (int)level->placed; i++) {
        const EntityDef *def = &level->defs.items[i];
        bool waited = false;
        ARRAY_EACH (id, &def->appears_after) {
            waited |= level_find_placed(level, *id) == done;
        }
        if (waited && rooms_is_due(world, def) && !find_placed(world, i).generation) {
            sim_emit(sim, EVENT_SPAWN, spawn_placed(world, i));
        }
    }
}

void fixture_set(Sim *sim, Entity entity, FixtureState state) {
    static const EventType EVENTS[] = {[FIXTURE_IDLE] = EVENT_RESET,
                                       [FIXTURE_ACTIVE] = EVENT_ACTIVATE,
                                       [FIXTURE_DONE] = EVENT_COMPLETE};
    World *world = &sim->world;
    Fixture *fixture = world_fixture(world, entity);
    if (!fixture || fixture->state == (int32_t)state) {
        return;
    }
    *fixture = (Fixture){.state = (int32_t)state, .since = world->now.clock};
    sim_emit(sim, EVENTS[state], entity);
    if (state == FIXTURE_DONE) {
        fixtures_remember(world, entity);
        fixtures_announce(sim, world_identity(world, entity)->def);
    }
}

static FixtureState gate_state(const Sim *sim, Entity gate) {
    const World *world = &sim->world;
    const int def = world_member(world, gate).identity->def;
    const FoundLinks locks = digest_links(&sim->digest, def, LINKS_LOCK);
    const FoundLinks keys = digest_links(&sim->digest, def, LINKS_OPEN);
    ARRAY_EACH (index, &locks) {
        if (state_of(world, *index) == FIXTURE_ACTIVE) {
            return FIXTURE_IDLE;
        }
    }
    const bool is_linked = keys.count || locks.count;
    return is_linked && found_links_are_done(world, keys) ? FIXTURE_DONE : FIXTURE_IDLE;
}

void fixtures_settle(Sim *sim) {
    World *world = &sim->world;
    WORLD_EACH (entity, world, Fixture) {
        if (world_def(world, entity)->gate) {
            world_fixture(world, entity)->state = (int32_t)gate_state(sim, entity);
        }
    }
}

bool fixture_is_occupied(const World *world, Entity entity) {
    const SolidDef *solid = world_def(world, entity)->solid;
    if (!solid || solid->one_way) {
        return false;
    }
    const Rect rect = world_place(world, entity, solid->rect);
    WORLD_EACH (other, world, Body) {
        const Vec2 size = world_def(world, other)->body->size;
        const Vec2 feet = world_transform(world, other)->position;
        if (rect_overlaps(rect_grow(rect, -1e-3), rect_on_feet(feet, size))) {
            return true;
        }
    }
    return false;
}

static bool fights_in(const World *world, const EntityDef *def, Entity arena) {
    return def->wave &&
           level_find_placed(world->level, def->wave->arena) == world_identity(world, arena)->def;
}

/* The lowest number above the present wave's, or 0. */
static int next_wave(const World *world, Entity arena) {
    int next = 0;
    for (size_t i = 0; i < world->level->placed; i++) {
        const EntityDef *def = &world->level->defs.items[i];
        if (fights_in(world, def, arena) && def->wave->number > world_fixture(world, arena)->wave &&
            (!next || def->wave->number < next)) {
            next = def->wave->number;
        }
    }
    return next;
}

static void run_arena(Sim *sim, Entity arena) {
    World *world = &sim->world;
    const int now = world->now.clock;
    WORLD_EACH (entity, world, Identity) {
        if (fights_in(world, world_def(world, entity), arena)) {
            world_fixture(world, arena)->quiet_ticks = -1;
            if (now % TAUNT_TICKS == 0 && world_hero(world, world->now.hero)) {
                brain_notice(sim, entity, world->now.hero);
            }
        }
    }
    if (++world_fixture(world, arena)->quiet_ticks <= world_def(world, arena)->arena->pause_ticks ||
        !world_hero(world, world->now.hero)) {
        return;
    }
    const int wave = world->progress.terms.without_foes ? 0 : next_wave(world, arena);
    if (!wave) {
        fixture_set(sim, arena, FIXTURE_DONE);
        return;
    }
    world_fixture(world, arena)->wave = wave;
    for (int i = 0; i < (int)world->level->placed; i++) {
        const EntityDef *def = &world->level->defs.items[i];
        if (fights_in(world, def, arena) && def->wave->number == wave) {
            sim_emit(sim, EVENT_SPAWN, spawn_placed(world, i));
        }
    }
}

void fixture_system(Sim *sim) {
    World *world = &sim->world;
    WORLD_EACH (entity, world, Fixture) {
        const EntityDef *def = world_def(world, entity);
        if (def->arena && world_fixture(world, entity)->state == FIXTURE_ACTIVE) {
            run_arena(sim, entity);
        }
        if (def->gate) {
            const FixtureState state = gate_state(sim, entity);
            /* It never shuts on anyone. */
            if ((int32_t)state != world_fixture(world, entity)->state &&
                (state == FIXTURE_DONE || !fixture_is_occupied(world, entity))) {
                fixture_set(sim, entity, state);
            }
        }
    }
}
