#include "base/memory.h"
#include "sim/boxes.h"
#include "sim/spawn.h"
#include "sim/systems.h"

/* Below this many boxes the tree has the textbook's settings, whose splits can be watched. */
enum {
    FEW_BOXES = 1000,
    TEXTBOOK_OBJECTS = 4,
    TEXTBOOK_DEPTH = 5
};

static WickManager *create_manager(const Level *level) {
    WickQuadtreeDef tree = wick_quadtree_default_def(
        (WickBox){0, 0, (float)level->tiles.width, (float)level->tiles.height});
    size_t boxes = 0;
    for (size_t i = 0; i < level->placed; i++) {
        boxes += level->defs.items[i].hitboxes.count + level->defs.items[i].hurtboxes.count;
    }
    if (boxes < FEW_BOXES) {
        tree.max_objects = TEXTBOOK_OBJECTS;
        tree.max_depth = TEXTBOOK_DEPTH;
    }
    WickManager *manager = wick_manager_create(&tree);
    if (!manager) {
        memory_exhausted();
    }
    return manager;
}

static void populate(World *world) {
    for (int def = 0; def < (int)world->level->placed; def++) {
        spawn_placed(world, def);
    }
}

Sim sim_create(const Level *level) {
    Sim sim = {.world = world_create(level), .collisions = create_manager(level)};
    populate(&sim.world);
    collision_refresh(&sim);
    return sim;
}

void sim_free(Sim *sim) {
    world_free(&sim->world);
    ARRAY_FREE(&sim->events);
    ARRAY_FREE(&sim->doomed);
    wick_manager_destroy(sim->collisions);
    sim->collisions = NULL;
}

void sim_restore(Sim *sim, const World *world) {
    if (world->level != sim->world.level) {
        wick_manager_destroy(sim->collisions);
        sim->collisions = create_manager(world->level);
    }
    world_copy(&sim->world, world);
    sim->events.count = 0;
    collision_refresh(sim);
}

Event *sim_emit(Sim *sim, EventType type, Entity source) {
    const Transform *transform = world_transform(&sim->world, source);
    ARRAY_PUSH(&sim->events, (Event){.type = type,
                                     .source = {source, *world_identity(&sim->world, source)},
                                     .at = transform->position,
                                     .direction = {(double)transform->facing, 0}});
    return &sim->events.items[sim->events.count - 1];
}

/* Time counts on, and old handles stay dead. */
static void restart(Sim *sim) {
    World *world = &sim->world;
    const Pool *all = &world->pools[POOL_Identity];
    while (all->owners.count) {
        world_remove(world, all->owners.items[all->owners.count - 1]);
    }
    world->now.freeze = 0;
    world->now.finished = 0;
    world->now.pressed = 0; /* The press that restarts is not a jump as well. */
    populate(world);
    sim_emit(sim, EVENT_RESTART, world->now.hero);
}

static void take_input(Sim *sim, const Input *input) {
    WorldState *now = &sim->world.now;
    now->pressed |= input->held & ~now->held;
    now->held = input->held;
    ARRAY_EACH (edit, &input->edits) {
        boxes_apply_edit(&sim->world, edit);
    }
    if (input->restart) {
        restart(sim);
    }
}

static void hold_still(World *world) {
    WORLD_EACH (entity, world, Transform) {
        Transform *transform = world_transform(world, entity);
        transform->previous = transform->position;
    }
}

void sim_step(Sim *sim, const Input *input) {
    WorldState *now = &sim->world.now;
    sim->events.count = 0;
    take_input(sim, input);
    now->tick++;
    sim->frozen = now->freeze > 0;
    if (sim->frozen) {
        now->freeze--;
        hold_still(&sim->world);
        return;
    }
    now->clock++;
    attack_end_system(sim);
    hero_system(sim);
    brain_system(sim);
    attack_cue_system(sim);
    spawner_system(sim);
    movement_system(sim);
    footing_system(sim);
    collision_system(sim);
    damage_system(sim);
    needle_system(sim);
    lifetime_system(sim);
    now->pressed = 0;
}
