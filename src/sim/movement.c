/* Gravity, motion and collision with terrain. */
#include "sim/systems.h"
#include "sim/terrain.h"

typedef struct {
    const World *world;
    const BodyDef *def;
    Transform *transform;
    Body *body;
} Moving;

static void fall(Moving moving) {
    double *speed = &moving.transform->velocity.y;
    if (!moving.body->weightless && moving.def->gravity > 0) {
        *speed = fmin(*speed + moving.def->gravity / TICKS_PER_SECOND, moving.def->max_fall);
    }
}

/* Shifts a rising body past a corner that its head would clip, if one is within `reach`. */
static void slide_past_corner(Moving moving, double rise, double reach) {
    const Vec2 size = moving.def->size;
    const Vec2 feet = moving.transform->position;
    Vec2 tried = feet;
    if (!terrain_move_y(moving.world, &tried, size, rise, false)) {
        return;
    }
    const double left = feet.x - size.x / 2;
    const double right = feet.x + size.x / 2;
    const double shifts[] = {ceil(left) - left, floor(right) - right};
    for (int i = 0; i < 2; i++) {
        Vec2 shifted = feet;
        const bool steered_against = shifts[i] * moving.transform->velocity.x < 0;
        if (fabs(shifts[i]) > reach || steered_against ||
            terrain_move_x(moving.world, &shifted, size, shifts[i])) {
            continue;
        }
        tried = shifted;
        if (!terrain_move_y(moving.world, &tried, size, rise, false)) {
            moving.transform->position = shifted;
            return;
        }
    }
}

static void move_body(Sim *sim, Entity entity, Moving moving) {
    const HeroDef *hero = world_def(&sim->world, entity)->hero;
    Body *body = moving.body;
    Vec2 *velocity = &moving.transform->velocity;
    Vec2 *feet = &moving.transform->position;
    const Vec2 size = moving.def->size;
    /* A knockback with lift holds its speed, where a plain shove leaves gravity at work. */
    const ReactionDef *reaction = world_def(&sim->world, entity)->reaction;
    const bool thrown = body->stunned && reaction && reaction->knockback.y > 0;
    if (!thrown) {
        fall(moving);
    }

    const Vec2 step = {velocity->x / TICKS_PER_SECOND, velocity->y / TICKS_PER_SECOND};
    const double height = feet->y;
    /* To a shot or a bouncer, a slope is a wall. */
    const bool hit_wall = terrain_walk(moving.world, feet, size, step.x,
                                       body->grounded && step.y >= 0 && moving.def->gravity > 0) ||
                          (moving.def->terrain != TERRAIN_STOPS && feet->y < height);
    if (hero && step.y < 0) {
        slide_past_corner(moving, step.y, hero->jump->corner_slide);
    }
    const bool through_platforms = body->dropping || moving.def->gravity <= 0;
    const bool hit_level = terrain_move_y(moving.world, feet, size, step.y, through_platforms);

    const bool was_grounded = body->grounded;
    body->grounded = step.y >= 0 && !body->dropping && terrain_supports(moving.world, *feet, size);
    body->wall = (int8_t)(hit_wall ? sign(step.x) : 0);
    body->weightless = body->dropping = false;
    if (body->grounded && !was_grounded && moving.def->gravity > 0) {
        sim_emit(sim, EVENT_LAND, entity)->speed = velocity->y;
    }
    const bool bounces = moving.def->terrain == TERRAIN_BOUNCES;
    if (hit_wall) {
        velocity->x = bounces ? -velocity->x : 0;
    }
    if (hit_level) {
        velocity->y = bounces ? -velocity->y : 0;
    }
    if ((hit_wall || hit_level) && moving.def->terrain == TERRAIN_DESTROYS) {
        lifetime_end(sim, entity);
    }
    if (body->stunned > 0 && --body->stunned == 0) {
        *velocity = (Vec2){0, moving.def->gravity > 0 && !thrown ? velocity->y : 0};
    }
}

void movement_system(Sim *sim) {
    World *world = &sim->world;
    WORLD_EACH (entity, world, Transform) {
        Transform *transform = world_transform(world, entity);
        Body *body = world_body(world, entity);
        if (body) {
            move_body(sim, entity,
                      (Moving){world, world_def(world, entity)->body, transform, body});
        } else {
            transform->position.x += transform->velocity.x / TICKS_PER_SECOND;
            transform->position.y += transform->velocity.y / TICKS_PER_SECOND;
        }
    }
}
