/* Terrain that does not fill whole cells: off-grid blocks, slopes of any grade and one-way lines.
 * Any shape can be cut into such slabs. Zero is none. */
#ifndef DEFS_SLABS_H
#define DEFS_SLABS_H

#include "base/geometry.h"
#include "defs/origin.h"

enum {
    MOST_SLABS = 1048576 /* A room. */
};

/* It has upright sides, a straight top and a level bottom. It lies within one column of the grid:
 * floor(left) <= left < right <= floor(left) + 1. */
typedef struct {
    double left, right;
    double top_left, top_right; /* The y of its top at each side. */
    double bottom;              /* Not above either. */
    bool one_way;               /* Only its top counts, and only from above. */
} Slab;

typedef struct {
    LIST(Slab) all;         /* By column. */
    const uint32_t *starts; /* Where each column begins in `all`, and then its count. */
    int columns;
} Slabs;

/* Copies into `arena` those that lie in the room's columns. */
Slabs slabs_index(const Slab *slabs, size_t count, int columns, Arena *arena);

#endif
