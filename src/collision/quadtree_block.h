/* Eight boxes stored field by field, and the loops over them. These loops have a fixed length and
 * no branch, so compilers turn them into vector code; nothing else compares boxes in bulk. */
#ifndef COLLISION_QUADTREE_BLOCK_H
#define COLLISION_QUADTREE_BLOCK_H

#include <wick/layers.h>
#include <wick/quadtree.h>

#include <float.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    LANES = 8
};

/* Overlaps nothing, and adds nothing to a union. */
#define NO_BOX ((WickBox){FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX})

/* One stored box, out of its block. */
typedef struct {
    WickBox box;
    WickLayers layer, mask;
    uint32_t user;
    uint32_t slot;
} Entry;

/* Every unused lane holds this, so that loops need no count. */
#define NO_ENTRY ((Entry){.box = NO_BOX})

typedef struct {
    uint32_t node; /* The owner. */
    uint32_t next; /* The owner's next block, or the next free one. */
    float min_x[LANES], min_y[LANES], max_x[LANES], max_y[LANES];
    WickLayers layer[LANES], mask[LANES];
    uint32_t user[LANES];
    uint32_t slot[LANES];
} Block;

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

/* A NaN fails every comparison. */
static inline bool box_is_valid(WickBox box) {
    return -FLT_MAX <= box.min_x && box.min_x <= box.max_x && box.max_x <= FLT_MAX &&
           -FLT_MAX <= box.min_y && box.min_y <= box.max_y && box.max_y <= FLT_MAX;
}

static inline WickBox box_union(WickBox a, WickBox b) {
    return (WickBox){lesser(a.min_x, b.min_x), lesser(a.min_y, b.min_y), greater(a.max_x, b.max_x),
                     greater(a.max_y, b.max_y)};
}

static inline WickBox block_box(const Block *block, uint32_t lane) {
    return (WickBox){block->min_x[lane], block->min_y[lane], block->max_x[lane],
                     block->max_y[lane]};
}

static inline void block_set_box(Block *block, uint32_t lane, WickBox box) {
    block->min_x[lane] = box.min_x;
    block->min_y[lane] = box.min_y;
    block->max_x[lane] = box.max_x;
    block->max_y[lane] = box.max_y;
}

static inline Entry block_entry(const Block *block, uint32_t lane) {
    return (Entry){block_box(block, lane), block->layer[lane], block->mask[lane], block->user[lane],
                   block->slot[lane]};
}

static inline void block_set_entry(Block *block, uint32_t lane, Entry entry) {
    block_set_box(block, lane, entry.box);
    block->layer[lane] = entry.layer;
    block->mask[lane] = entry.mask;
    block->user[lane] = entry.user;
    block->slot[lane] = entry.slot;
}

static inline void block_clear(Block *block) {
    for (uint32_t lane = 0; lane < LANES; lane++) {
        block_set_entry(block, lane, NO_ENTRY);
    }
}

/* All ones or all zeros, which is what a vector comparison gives. */
static inline uint32_t ones_if(bool condition) {
    return condition ? UINT32_MAX : 0;
}

/* A table, because SSE2 cannot shift each lane by its own amount. */
static const uint32_t LANE_BITS[LANES] = {1, 2, 4, 8, 16, 32, 64, 128};

/* The compare kernel: a bit for each lane that overlaps `box` on a layer in `mask`. */
static inline uint32_t block_match(const Block *block, WickBox box, WickLayers mask) {
    uint32_t lanes = 0;
    /* Unrolled, the loop would no longer be seen as one vector operation. */
#pragma GCC unroll 1
    for (uint32_t i = 0; i < LANES; i++) {
        lanes |= ones_if(block->min_x[i] < box.max_x) & ones_if(box.min_x < block->max_x[i]) &
                 ones_if(block->min_y[i] < box.max_y) & ones_if(box.min_y < block->max_y[i]) &
                 ones_if(wick_layers_any(block->layer[i], mask)) & LANE_BITS[i];
    }
    return lanes;
}

/* A bit for each lane that looks for something. */
static inline uint32_t block_sources(const Block *block) {
    uint32_t lanes = 0;
#pragma GCC unroll 1
    for (uint32_t i = 0; i < LANES; i++) {
        lanes |= ones_if(block->mask[i] != 0) & LANE_BITS[i];
    }
    return lanes;
}

/* Takes the lowest lane out of a set that is not empty. */
static inline uint32_t lanes_pop(uint32_t *lanes) {
    const uint32_t lane = (uint32_t)__builtin_ctz(*lanes);
    *lanes &= *lanes - 1;
    return lane;
}

#endif
