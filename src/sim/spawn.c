#include "sim/spawn.h"

#include "sim/terrain.h"

/* Removes the component where it is not wanted. True when it is wanted and missing. */
static bool needs(World *world, Entity entity, PoolId pool, bool wanted) {
    if (!wanted) {
        pool_remove(&world->pools[pool], entity);
    }
    return wanted && !pool_get(&world->pools[pool], entity);
}

static int starting_wax(const WaxDef *wax) {
    return wax->start < wax->capacity ? wax->start : wax->capacity;
}

void spawn_fit_components(World *world, Entity entity) {
    const EntityDef *def = world_def(world, entity);
    const Vec2 position = world_transform(world, entity)->position;
    const bool thinks = !def->hero && (def->patrol || def->chase || def->attacks.count);
    if (needs(world, entity, POOL_Body, def->body)) {
        WORLD_ADD(world, entity, Body);
    }
    if (needs(world, entity, POOL_Vitals, def->health || def->hurtboxes.count || def->hero)) {
        *WORLD_ADD(world, entity, Vitals) = (Vitals){.health = def->health, .hurt_at = -1};
    }
    if (needs(world, entity, POOL_Attacker, def->attacks.count)) {
        WORLD_ADD(world, entity, Attacker)->attack = -1;
    }
    if (needs(world, entity, POOL_Brain, thinks)) {
        WORLD_ADD(world, entity, Brain)->home = position;
    }
    if (needs(world, entity, POOL_Spawner, def->spawner)) {
        WORLD_ADD(world, entity, Spawner)->ready_at = world->now.clock + def->spawner->every;
    }
    if (needs(world, entity, POOL_Hero, def->hero)) {
        *WORLD_ADD(world, entity, Hero) = (Hero){.safe_ground = position,
                                                 .abilities = def->abilities,
                                                 .wax = starting_wax(def->hero->wax)};
        world->now.hero = entity;
    }
}

static Entity spawn(World *world, Identity identity, Vec2 position, int facing) {
    const EntityDef *def = &world->level->defs.items[identity.def];
    const Entity entity = entities_create(&world->entities);
    *WORLD_ADD(world, entity, Identity) = identity;
    *WORLD_ADD(world, entity, Transform) = (Transform){position, position, def->velocity, facing};
    spawn_fit_components(world, entity);
    Body *body = world_body(world, entity);
    if (body) {
        body->grounded = terrain_supports(&world->level->tiles, position, def->body->size);
    }
    return entity;
}

Entity spawn_placed(World *world, int def) {
    const EntityDef *placed = &world->level->defs.items[def];
    return spawn(world, (Identity){.def = def, .born = world->now.clock + 1}, placed->position,
                 placed->facing == FACING_LEFT ? -1 : 1);
}

Entity spawn_prefab(World *world, const char *type, Vec2 position, int facing) {
    if (world->pools[POOL_Identity].owners.count >= MOST_ENTITIES) {
        return (Entity){0};
    }
    const Identity identity = {level_find_prefab(world->level, type), ++world->now.spawned,
                               world->now.clock};
    return spawn(world, identity, position, facing);
}
