/* Bodies against the tile grid. A body is the middle of its feet and its size. The room's left and
 * right edges stop bodies; its top and bottom are open. */
#ifndef SIM_TERRAIN_H
#define SIM_TERRAIN_H

#include "base/geometry.h"
#include "defs/tile_map.h"

/* Each moves `feet` along one axis, through any number of tiles, and stops it flush at the first
 * that is in the way. True when one was. */
bool terrain_move_x(const TileMap *map, Vec2 *feet, Vec2 size, double distance);
bool terrain_move_y(const TileMap *map, Vec2 *feet, Vec2 size, double distance, bool drops_through);

/* Whether a solid or one-way tile is right under it. */
bool terrain_supports(const TileMap *map, Vec2 feet, Vec2 size);

/* Whether a solid tile is right beside its middle, on `side` (1 or -1). */
bool terrain_has_wall(const TileMap *map, Vec2 feet, Vec2 size, int side);

/* Whether it overlaps a solid tile. */
bool terrain_overlaps(const TileMap *map, Vec2 feet, Vec2 size);

/* Whether no solid tile lies between two points. */
bool terrain_is_clear(const TileMap *map, Vec2 from, Vec2 to);

Tile terrain_at(const TileMap *map, Vec2 point);

static inline bool tile_is_floor(Tile tile) {
    return tile == TILE_SOLID || tile == TILE_ONE_WAY;
}

#endif
