#include "sim/terrain.h"

/* An edge within this of a grid line is on it, whatever rounding did. */
#define SKIN 1e-6

/* Cells from `first` to `last`, both included. */
typedef struct {
    int first, last;
} Cells;

/* Everything outside the room is alike, so it counts as the one cell just outside. */
static int cell_of(double coordinate, int extent) {
    return (int)floor(clamp(coordinate, -1, extent));
}

static Cells columns_of(const TileMap *map, Vec2 feet, Vec2 size) {
    return (Cells){cell_of(feet.x - size.x / 2 + SKIN, map->width),
                   cell_of(feet.x + size.x / 2 - SKIN, map->width)};
}

static Cells rows_of(const TileMap *map, Vec2 feet, Vec2 size) {
    return (Cells){cell_of(feet.y - size.y + SKIN, map->height),
                   cell_of(feet.y - SKIN, map->height)};
}

static bool any_tile(const TileMap *map, Cells columns, Cells rows, bool one_way_too) {
    for (int y = rows.first; y <= rows.last; y++) {
        for (int x = columns.first; x <= columns.last; x++) {
            const Tile tile = tile_at(map, x, y);
            if (tile == TILE_SOLID || (one_way_too && tile == TILE_ONE_WAY)) {
                return true;
            }
        }
    }
    return false;
}

bool terrain_move_x(const TileMap *map, Vec2 *feet, Vec2 size, double distance) {
    const int side = sign(distance);
    const Cells rows = rows_of(map, *feet, size);
    const double edge = feet->x + side * size.x / 2;
    const int last = cell_of(edge + distance, map->width);
    for (int x = cell_of(edge - side * SKIN, map->width) + side; side && (last - x) * side >= 0;
         x += side) {
        if (x < 0 || x >= map->width || any_tile(map, (Cells){x, x}, rows, false)) {
            feet->x = (side > 0 ? x : x + 1) - side * size.x / 2;
            return true;
        }
    }
    feet->x += distance;
    return false;
}

bool terrain_move_y(const TileMap *map, Vec2 *feet, Vec2 size, double distance,
                    bool drops_through) {
    const int side = sign(distance);
    const Cells columns = columns_of(map, *feet, size);
    const double edge = side > 0 ? feet->y : feet->y - size.y;
    const int last = cell_of(edge + distance, map->height);
    for (int y = cell_of(edge - side * SKIN, map->height) + side; side && (last - y) * side >= 0;
         y += side) {
        if (any_tile(map, columns, (Cells){y, y}, side > 0 && !drops_through)) {
            feet->y = side > 0 ? y : y + 1 + size.y;
            return true;
        }
    }
    feet->y += distance;
    return false;
}

bool terrain_supports(const TileMap *map, Vec2 feet, Vec2 size) {
    return terrain_move_y(map, &feet, size, 2 * SKIN, false);
}

bool terrain_has_wall(const TileMap *map, Vec2 feet, Vec2 size, int side) {
    const Vec2 beside = {feet.x + side * (size.x / 2 + 2 * SKIN), feet.y - size.y / 2};
    return terrain_at(map, beside) == TILE_SOLID;
}

bool terrain_overlaps(const TileMap *map, Vec2 feet, Vec2 size) {
    return any_tile(map, columns_of(map, feet, size), rows_of(map, feet, size), false);
}

bool terrain_is_clear(const TileMap *map, Vec2 from, Vec2 to) {
    /* Four samples a tile; a longer line than any screen shows is sampled more thinly. */
    const int samples = (int)clamp(vec2_length(vec2_sub(to, from)) * 4, 1, 1000);
    for (int i = 1; i < samples; i++) {
        if (terrain_at(map, vec2_lerp(from, to, (double)i / samples)) == TILE_SOLID) {
            return false;
        }
    }
    return true;
}

Tile terrain_at(const TileMap *map, Vec2 point) {
    return tile_at(map, cell_of(point.x, map->width), cell_of(point.y, map->height));
}
