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

typedef LIST(Slab) SlabList;

typedef struct {
    SlabList all;           /* By column. */
    const uint32_t *starts; /* Where each column begins in `all`, and then its count. */
    int columns;
} Slabs;

/* Copies into `arena` those that lie in the room's columns. */
Slabs slabs_index(const Slab *slabs, size_t count, int columns, Arena *arena);

/* Those in the columns from x = `low` to x = `high`. */
static inline SlabList slabs_between(const Slabs *slabs, double low, double high) {
    if (!slabs->all.count) {
        return (SlabList){0};
    }
    const uint32_t first = slabs->starts[(int)clamp(low, 0, slabs->columns)];
    const uint32_t end = slabs->starts[(int)clamp(high + 1, 0, slabs->columns)];
    return (SlabList){slabs->all.items + first, end - first};
}

/* Whether a point is inside it, or on its edge. */
static inline bool slab_holds(const Slab *slab, Vec2 point) {
    const double share = (point.x - slab->left) / (slab->right - slab->left);
    return share >= 0 && share <= 1 && point.y <= slab->bottom &&
           point.y >= lerp(slab->top_left, slab->top_right, share);
}

#endif
