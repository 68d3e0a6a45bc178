/* What one frame of scenery depends on, and the ways in which its parts read that. */
#ifndef VIEW_SCENERY_SCENE_H
#define VIEW_SCENERY_SCENE_H

#include "base/random.h"
#include "defs/origin.h"
#include "defs/tile_map.h"
#include "view/camera.h"

typedef struct {
    const TileMap *tiles;
    Camera camera;
    double seconds;
    bool has_hero;
    Vec2 hero;           /* Its feet. */
    bool has_neighbours; /* Openings in its border lead on. */
    uint32_t seed;       /* Tells the backdrops of one theme apart. */
    LIST(Rect) rocks;    /* Entities that pass for solid tiles. */
} Scene;

/* left <= x < right, top <= y < bottom */
typedef struct {
    int left, top, right, bottom;
} CellRange;

/* The cells within `margin` tiles of the picture and within `outside` tiles of the room. */
static inline CellRange scene_cells(const Scene *scene, double margin, int outside) {
    const Rect seen = rect_grow(camera_visible(&scene->camera), margin);
    const int right = scene->tiles->width + outside;
    const int bottom = scene->tiles->height + outside;
    return (CellRange){(int)clamp(floor(seen.x), -outside, right),
                       (int)clamp(floor(seen.y), -outside, bottom),
                       (int)clamp(ceil(seen.x + seen.width), -outside, right),
                       (int)clamp(ceil(seen.y + seen.height), -outside, bottom)};
}

/* Outside the room is rock, except beyond an exit. */
static inline Tile scene_tile(const Scene *scene, int x, int y) {
    const int near_x = (int)clamp(x, 0, scene->tiles->width - 1);
    const int near_y = (int)clamp(y, 0, scene->tiles->height - 1);
    const Tile tile = tile_at(scene->tiles, near_x, near_y);
    if (near_x != x || near_y != y) {
        return scene->has_neighbours && tile != TILE_SOLID ? TILE_EMPTY : TILE_SOLID;
    }
    for (size_t i = 0; i < scene->rocks.count; i++) {
        if (rect_contains(scene->rocks.items[i], (Vec2){x + 0.5, y + 0.5})) {
            return TILE_SOLID;
        }
    }
    return tile;
}

/* Solid, or a slope, which covers what is under it. */
static inline bool scene_is_ground(const Scene *scene, int x, int y) {
    const Tile tile = scene_tile(scene, x, y);
    return tile == TILE_SOLID || tile_rise(tile);
}

static inline bool scene_is_solid(const Scene *scene, int x, int y) {
    return scene_tile(scene, x, y) == TILE_SOLID;
}

/* The same numbers for the same place in every frame; `salt` tells its uses apart. */
static inline Random random_at(int x, int y, uint64_t salt) {
    Random place = {(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
    Random use = {salt};
    return (Random){random_next(&place) ^ random_next(&use) >> 1};
}

/* Rounds down, for negative numbers too. */
static inline int floor_divide(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

#endif
