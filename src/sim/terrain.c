#include "sim/terrain.h"

#include "sim/tile_sweep.h"

/* Slopes are taken in strides so short that none climbs a whole tile. */
#define STRIDE 0.25

enum {
    GAP_SEARCH = 2
};

bool terrain_solid_of(const World *world, Entity entity, Rect *rect) {
    const SolidDef *solid = world_def(world, entity)->solid;
    if (!solid || world_fixture(world, entity)->state == FIXTURE_DONE) {
        return false;
    }
    *rect = world_place(world, entity, solid->rect);
    return true;
}

static bool is_wall(const World *world, Entity entity, Rect *rect) {
    return terrain_solid_of(world, entity, rect) && !world_def(world, entity)->solid->one_way;
}

static bool spans_overlap(double start, double length, double other_start, double other_length) {
    return start + TERRAIN_SKIN < other_start + other_length &&
           other_start + TERRAIN_SKIN < start + length;
}

/* Shortens `distance` to a surface that is `gap` ahead. True when it is within reach. */
static bool stop_at(double *distance, double gap) {
    const int side = sign(*distance);
    if (!side || gap * side < -TERRAIN_SKIN || gap * side > *distance * side) {
        return false;
    }
    *distance = gap;
    return true;
}

bool terrain_move_x(const World *world, Vec2 *feet, Vec2 size, double distance) {
    const Rect body = rect_on_feet(*feet, size);
    const bool rightward = distance > 0;
    bool stopped = false;
    Rect wall;
    WORLD_EACH (entity, world, Fixture) {
        if (is_wall(world, entity, &wall) &&
            spans_overlap(body.y, body.height, wall.y, wall.height)) {
            stopped |= stop_at(&distance, rightward ? wall.x - body.x - body.width
                                                    : wall.x + wall.width - body.x);
        }
    }
    return tiles_move_x(&world->level->tiles, feet, size, distance) || stopped;
}

bool terrain_move_y(const World *world, Vec2 *feet, Vec2 size, double distance,
                    bool drops_through) {
    const Rect body = rect_on_feet(*feet, size);
    const bool downward = distance > 0;
    bool stopped = false;
    Rect solid;
    WORLD_EACH (entity, world, Fixture) {
        const bool counts = downward && !drops_through ? terrain_solid_of(world, entity, &solid)
                                                       : is_wall(world, entity, &solid);
        if (counts && spans_overlap(body.x, body.width, solid.x, solid.width)) {
            stopped |=
                stop_at(&distance, downward ? solid.y - feet->y : solid.y + solid.height - body.y);
        }
    }
    return tiles_move_y(&world->level->tiles, feet, size, distance, drops_through) || stopped;
}

/* Up, along, and down again onto whatever is there now. */
static bool stride(const World *world, Vec2 *feet, Vec2 size, double distance, bool sticks) {
    Vec2 moved = *feet;
    terrain_move_y(world, &moved, size, -fabs(distance), true);
    const bool stopped = terrain_move_x(world, &moved, size, distance);
    if (tiles_overlap(&world->level->tiles, moved, size)) {
        return true; /* A ceiling has kept it from rising. */
    }
    const bool landed = terrain_move_y(world, &moved, size, feet->y - moved.y, !sticks);
    *feet = (Vec2){moved.x, landed ? moved.y : feet->y};
    if (sticks && !landed &&
        terrain_move_y(world, &moved, size, fabs(distance) + TERRAIN_SKIN, false)) {
        *feet = moved;
    }
    return stopped;
}

bool terrain_walk(const World *world, Vec2 *feet, Vec2 size, double distance, bool sticks) {
    if (!tiles_have_slope(&world->level->tiles, *feet, size, distance)) {
        return terrain_move_x(world, feet, size, distance);
    }
    const int strides = (int)ceil(fabs(distance) / STRIDE);
    for (int i = 0; i < strides; i++) {
        if (stride(world, feet, size, distance / strides, sticks)) {
            return true;
        }
    }
    return false;
}

bool terrain_supports(const World *world, Vec2 feet, Vec2 size) {
    return terrain_move_y(world, &feet, size, 2 * TERRAIN_SKIN, false);
}

bool terrain_has_footing(const World *world, Vec2 feet, Vec2 size, double x) {
    /* On a slope, its downhill toes are as far above the ground as it is wide. */
    const bool on_slope = tiles_have_slope(&world->level->tiles, feet, size, x - feet.x);
    Vec2 probe = {x, feet.y - 0.5};
    return terrain_move_y(world, &probe, (Vec2){4 * TERRAIN_SKIN, 0}, 1 + (on_slope ? size.x : 0),
                          false);
}

static bool is_in_wall(const World *world, Vec2 point) {
    Rect wall;
    WORLD_EACH (entity, world, Fixture) {
        if (is_wall(world, entity, &wall) && rect_contains(wall, point)) {
            return true;
        }
    }
    return tiles_at(&world->level->tiles, point) == TILE_SOLID;
}

bool terrain_has_wall(const World *world, Vec2 feet, Vec2 size, int side) {
    return is_in_wall(world,
                      (Vec2){feet.x + side * (size.x / 2 + 2 * TERRAIN_SKIN), feet.y - size.y / 2});
}

bool terrain_overlaps(const World *world, Vec2 feet, Vec2 size) {
    Rect wall;
    WORLD_EACH (entity, world, Fixture) {
        if (is_wall(world, entity, &wall) &&
            rect_overlaps(rect_grow(wall, -TERRAIN_SKIN), rect_on_feet(feet, size))) {
            return true;
        }
    }
    return tiles_overlap(&world->level->tiles, feet, size);
}

/* The shift that puts an edge of the span on the `step`th grid line ahead, or behind if negative.
 */
static double shift_to_line(double low, double high, int step) {
    if (step == 0) {
        return 0;
    }
    return step > 0 ? floor(low) + step - low : ceil(high) + step - high;
}

Vec2 terrain_nearest_gap(const World *world, Vec2 feet, Vec2 size) {
    const TileMap *map = &world->level->tiles;
    if (!terrain_overlaps(world, feet, size)) {
        return feet;
    }
    Vec2 nearest = feet;
    double least = INFINITY;
    for (int y = -GAP_SEARCH; y <= GAP_SEARCH; y++) {
        for (int x = -GAP_SEARCH; x <= GAP_SEARCH; x++) {
            const Vec2 shift = {shift_to_line(feet.x - size.x / 2, feet.x + size.x / 2, x),
                                shift_to_line(feet.y - size.y, feet.y, y)};
            const Vec2 tried = vec2_add(feet, shift);
            const bool in_room = tried.x > 0 && tried.x < map->width && tried.y <= map->height;
            if (in_room && vec2_length(shift) < least && !terrain_overlaps(world, tried, size)) {
                least = vec2_length(shift);
                nearest = tried;
            }
        }
    }
    return nearest;
}

bool terrain_is_clear(const World *world, Vec2 from, Vec2 to) {
    /* Four samples a tile; a longer line than any screen shows is sampled more thinly. */
    const int samples = (int)clamp(vec2_length(vec2_sub(to, from)) * 4, 1, 1000);
    for (int i = 1; i < samples; i++) {
        if (is_in_wall(world, vec2_lerp(from, to, (double)i / samples))) {
            return false;
        }
    }
    return true;
}
