/* Foes: noticing a target, choosing attacks, chasing and patrolling. */
#include "sim/systems.h"
#include "sim/terrain.h"

Entity brain_target(const World *world, Entity entity) {
    const Brain *brain = world_brain(world, entity);
    const bool aware = brain && world->now.clock <= brain->aware_until &&
                       entities_alive(&world->entities, brain->target);
    return aware ? brain->target : (Entity){0};
}

void brain_notice(Sim *sim, Entity entity, Entity target) {
    World *world = &sim->world;
    Brain *brain = world_brain(world, entity);
    if (!brain || !terrain_is_clear(&world->level->tiles, world_middle(world, entity),
                                    world_middle(world, target))) {
        return;
    }
    if (!brain_target(world, entity).generation) {
        sim_emit(sim, EVENT_NOTICE, entity);
    }
    brain->target = target;
    brain->aware_until = world->now.clock + 1 + world_def(world, entity)->memory_ticks;
}

static void face(Transform *transform, double toward) {
    transform->facing = toward != 0 ? sign(toward) : transform->facing;
}

static bool flies(const EntityDef *def) {
    return def->body->gravity <= 0;
}

/* Whether a walker that goes on toward `side` would step off a ledge or onto spikes. */
static bool is_unsafe_ahead(const World *world, Entity entity, int side) {
    const TileMap *map = &world->level->tiles;
    const Vec2 feet = world_transform(world, entity)->position;
    const double x = feet.x + side * (world_def(world, entity)->body->size.x / 2 + 0.1);
    return world_body(world, entity)->grounded &&
           (!tile_is_floor(terrain_at(map, (Vec2){x, feet.y + 0.5})) ||
            terrain_at(map, (Vec2){x, feet.y - 0.5}) == TILE_SPIKES);
}

static bool is_barred(const World *world, Entity entity, int side) {
    return world_body(world, entity)->wall == side ||
           (!flies(world_def(world, entity)) && is_unsafe_ahead(world, entity, side));
}

static void patrol(World *world, Entity entity, const EntityDef *def) {
    Transform *transform = world_transform(world, entity);
    const int side = (int)transform->facing;
    const bool turns = is_barred(world, entity, side);
    const bool cornered = turns && is_barred(world, entity, -side);
    transform->facing = turns && !cornered ? -side : side;
    transform->velocity.x = cornered ? 0 : (double)transform->facing * def->patrol->speed;
    if (flies(def)) {
        transform->velocity.y = 0;
    }
}

/* Accelerates toward `goal`, slowing so as to stop there. */
static void steer(World *world, Entity entity, const EntityDef *def, Vec2 goal) {
    Transform *transform = world_transform(world, entity);
    const ChaseDef *chase = def->chase;
    Vec2 way = vec2_sub(goal, transform->position);
    way.y = flies(def) ? way.y : 0;
    const double speed = fmin(chase->speed, sqrt(chase->acceleration * vec2_length(way)));
    Vec2 change = vec2_sub(vec2_with_length(way, speed), transform->velocity);
    change.y = flies(def) ? change.y : 0;
    change =
        vec2_with_length(change, fmin(vec2_length(change), chase->acceleration / TICKS_PER_SECOND));
    transform->velocity = vec2_add(transform->velocity, change);
}

static void chase(World *world, Entity entity, const EntityDef *def, Entity target) {
    const Vec2 at = world_transform(world, target)->position;
    const double side = (double)world_transform(world, entity)->facing;
    steer(world, entity, def, (Vec2){at.x - side * def->chase->keep.x, at.y - def->chase->keep.y});
}

/* Starts one of the attacks that reach that far, each as likely as the others. */
static bool choose_attack(Sim *sim, Entity entity, const EntityDef *def, double distance) {
    int chosen = -1;
    int choices = 0;
    for (int i = 0; i < (int)def->attacks.count; i++) {
        if (distance <= def->attacks.items[i].range &&
            random_below(&sim->world.now.random, ++choices) == 0) {
            chosen = i;
        }
    }
    if (chosen >= 0) {
        attack_start(sim, entity, chosen);
    }
    return chosen >= 0;
}

static void think(Sim *sim, Entity entity) {
    World *world = &sim->world;
    const EntityDef *def = world_def(world, entity);
    Transform *transform = world_transform(world, entity);
    const Entity target = brain_target(world, entity);
    if (target.generation) {
        const Vec2 way = vec2_sub(world_middle(world, target), world_middle(world, entity));
        if (attack_is_ready(world, entity) && choose_attack(sim, entity, def, vec2_length(way))) {
            face(transform, way.x);
            transform->velocity = (Vec2){0, def->body && !flies(def) ? transform->velocity.y : 0};
            return;
        }
        if (def->chase || !def->patrol) {
            face(transform, way.x);
        }
    }
    if (target.generation && def->chase) {
        chase(world, entity, def, target);
    } else if (def->patrol) {
        patrol(world, entity, def);
    } else if (def->chase) {
        steer(world, entity, def, world_brain(world, entity)->home);
    }
}

void brain_system(Sim *sim) {
    World *world = &sim->world;
    WORLD_EACH (entity, world, Brain) {
        const Body *body = world_body(world, entity);
        if (body && body->stunned) {
            continue;
        }
        if (!attack_of(world, entity)) {
            think(sim, entity);
        }
        /* Neither a chase nor a lunge takes a walker over the edge. */
        Vec2 *velocity = &world_transform(world, entity)->velocity;
        if (body && !flies(world_def(world, entity)) && velocity->y >= 0 &&
            is_unsafe_ahead(world, entity, sign(velocity->x))) {
            velocity->x = 0;
        }
    }
}
