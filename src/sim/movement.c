/* Gravity, motion and collision with terrain. */
#include "sim/systems.h"
#include "sim/terrain.h"

typedef struct {
    const TileMap *map;
    const BodyDef *def;
    Transform *transform;
    Body *body;
} Mover;

static void fall(Mover mover) {
    double *speed = &mover.transform->velocity.y;
    if (!mover.body->weightless && mover.def->gravity > 0) {
        *speed = fmin(*speed + mover.def->gravity / TICKS_PER_SECOND, mover.def->max_fall);
    }
}

/* Shifts a rising body past a corner that its head would clip, if one is within `reach`. */
static void slide_past_corner(Mover mover, double rise, double reach) {
    const Vec2 size = mover.def->size;
    const Vec2 feet = mover.transform->position;
    Vec2 tried = feet;
    if (!terrain_move_y(mover.map, &tried, size, rise, false)) {
        return;
    }
    const double left = feet.x - size.x / 2;
    const double right = feet.x + size.x / 2;
    const double shifts[] = {ceil(left) - left, floor(right) - right};
    for (int i = 0; i < 2; i++) {
        Vec2 shifted = feet;
        const bool steered_against = shifts[i] * mover.transform->velocity.x < 0;
        if (fabs(shifts[i]) > reach || steered_against ||
            terrain_move_x(mover.map, &shifted, size, shifts[i])) {
            continue;
        }
        tried = shifted;
        if (!terrain_move_y(mover.map, &tried, size, rise, false)) {
            mover.transform->position = shifted;
            return;
        }
    }
}

static void move_body(Sim *sim, Entity entity, Mover mover) {
    const HeroDef *hero = world_def(&sim->world, entity)->hero;
    Body *body = mover.body;
    Vec2 *velocity = &mover.transform->velocity;
    Vec2 *feet = &mover.transform->position;
    const Vec2 size = mover.def->size;
    fall(mover);

    const Vec2 step = {velocity->x / TICKS_PER_SECOND, velocity->y / TICKS_PER_SECOND};
    const bool hit_wall = terrain_move_x(mover.map, feet, size, step.x);
    if (hero && step.y < 0) {
        slide_past_corner(mover, step.y, hero->jump->corner_slide);
    }
    const bool through_platforms = body->dropping || mover.def->gravity <= 0;
    const bool hit_level = terrain_move_y(mover.map, feet, size, step.y, through_platforms);

    const bool was_grounded = body->grounded;
    body->grounded = step.y >= 0 && !body->dropping && terrain_supports(mover.map, *feet, size);
    body->wall = (int8_t)(hit_wall ? sign(step.x) : 0);
    body->weightless = body->dropping = false;
    if (body->grounded && !was_grounded && mover.def->gravity > 0) {
        sim_emit(sim, EVENT_LAND, entity)->speed = velocity->y;
    }
    const bool bounces = mover.def->terrain == TERRAIN_BOUNCES;
    if (hit_wall) {
        velocity->x = bounces ? -velocity->x : 0;
    }
    if (hit_level) {
        velocity->y = bounces ? -velocity->y : 0;
    }
    if ((hit_wall || hit_level) && mover.def->terrain == TERRAIN_DESTROYS) {
        lifetime_end(sim, entity);
    }
    if (body->stunned > 0 && --body->stunned == 0) {
        *velocity = (Vec2){0, mover.def->gravity > 0 ? velocity->y : 0};
    }
}

void movement_system(Sim *sim) {
    World *world = &sim->world;
    WORLD_EACH (entity, world, Transform) {
        Transform *transform = world_transform(world, entity);
        Body *body = world_body(world, entity);
        transform->previous = transform->position;
        if (body) {
            move_body(
                sim, entity,
                (Mover){&world->level->tiles, world_def(world, entity)->body, transform, body});
        } else {
            transform->position.x += transform->velocity.x / TICKS_PER_SECOND;
            transform->position.y += transform->velocity.y / TICKS_PER_SECOND;
        }
    }
}
