/* One room as plain, read-only data, whatever file it came from. All of it lives in its arena. */
#ifndef DEFS_LEVEL_H
#define DEFS_LEVEL_H

#include "base/name.h"
#include "defs/artwork.h"
#include "defs/entity_def.h"
#include "defs/import.h"
#include "defs/layer_table.h"
#include "defs/tile_map.h"

enum {
    MOST_CELLS = 16777216,
    MOST_ENTITIES = 262144
};

#define PLAYER_ID "player"

typedef struct {
    Arena arena;
    const char *path, *name;
    const char *key; /* Its file's name within a world, without .json; "" by itself. */
    Mark mark;
    struct Realm *realm; /* NULL by itself. */
    size_t index;        /* Among the rooms of its world. */
    Vec2 corner;         /* Its top left on the world's grid. */
    const char *theme;   /* The name of a file in assets/themes. */
    TileMap tiles;
    LayerTable layers;
    /* First the entities that stand in the room, then the prefabs that the room uses. Each part is
     * sorted by id, so nothing that follows from a level depends on the order in its file. */
    LIST(EntityDef) defs;
    size_t placed;
    bool has_latecomers;    /* Entities with "appears_after". */
    int plane;              /* In a world, rooms join only those of the same. */
    const Artwork *artwork; /* NULL where the theme draws all. */
    const Import *import;   /* NULL for a level of Wick's own. */
} Level;

/* Each gives an index into `defs`, or -1. */
int level_find_placed(const Level *level, const char *id);
int level_find_prefab(const Level *level, const char *type);

/* Offers the id of all that stands in the room but terrain, and each type that is spawned there. */
void level_offer_ids(const Level *level, Suggestion *suggestion);

/* Frees the other rooms of its world with it. Takes NULL too. */
void level_free(Level *level);

#endif
