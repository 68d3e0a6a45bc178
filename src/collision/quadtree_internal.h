/* The quadtree's layout, shared by its source files.
 *
 * Nodes, blocks and slots each live in one array and refer to each other by index. Reserving may
 * move an array, which ends pointers into it; trimming also renumbers nodes and blocks.
 *
 * A box's centre and extent choose its node, but searches trust only the summaries. So a box that
 * could not be moved for lack of memory is still found. */
#ifndef COLLISION_QUADTREE_INTERNAL_H
#define COLLISION_QUADTREE_INTERNAL_H

#include "quadtree_block.h"

#include <wick/layers.h>
#include <wick/quadtree.h>

#include <stdbool.h>
#include <stdint.h>

#define NONE UINT32_MAX

enum {
    ROOT = 0,
    QUADRANTS = 4
};

/* The union of some boxes, of their layers and of their masks. */
typedef struct {
    WickBox bounds;
    WickLayers layers, masks;
} Summary;

typedef struct {
    Summary all;       /* Of the whole subtree. */
    uint32_t children; /* The first of four in a row; NONE in a leaf. */
    uint32_t blocks;   /* A list in which only the first block may be partly filled. */
    Summary own;       /* Of the boxes in `blocks`. */
    uint32_t count;    /* Boxes in `blocks`. */
    uint32_t total;    /* Boxes in the whole subtree. */
    uint32_t parent;   /* In free nodes, the next free four. */

    /* A box belongs here if its centre is in `home` and child_extent < its extent <= max_extent.
     * `home` is the cell, with the sides that lie on the root's border pushed out to infinity. */
    WickBox home;
    float max_extent;
    float child_extent; /* Negative in a leaf. */
    float mid_x, mid_y;

    uint16_t depth; /* A float can be halved fewer than 300 times. */
    bool own_stale, all_stale;
} Node;

/* What a proxy names. */
typedef struct {
    uint32_t serial; /* The proxy's upper half; 0 while the slot is free. */
    uint32_t place;  /* block * LANES + lane, or the next free slot. */
} Slot;

/* The bookkeeping of one array. Items below `end` are in use or on the free list. */
typedef struct {
    uint32_t used, end, capacity;
    uint32_t free;
} Pool;

struct WickQuadtree {
    Node *nodes;
    Block *blocks;
    Slot *slots;
    Pool node_pool, block_pool, slot_pool;

    WickBox cell; /* The root's. */
    uint32_t max_objects;
    int max_depth;

    uint32_t last_serial;
    uint64_t tests;
    bool starved; /* A split or a move lacked memory, so the shape may not be the ideal one. */
};

static inline Summary summary_union(Summary a, Summary b) {
    return (Summary){box_union(a.bounds, b.bounds), a.layers | b.layers, a.masks | b.masks};
}

static inline Summary lane_summary(const Block *block, uint32_t lane) {
    return (Summary){block_box(block, lane), block->layer[lane], block->mask[lane]};
}

/* What decides a box's node. */
typedef struct {
    float x, y;
    float extent; /* The longer side; infinite if that overflows. */
} Footprint;

/* Halving first cannot overflow. */
static inline float midpoint(float a, float b) {
    return a * 0.5f + b * 0.5f;
}

static inline Footprint box_footprint(WickBox box) {
    return (Footprint){midpoint(box.min_x, box.max_x), midpoint(box.min_y, box.max_y),
                       greater(box.max_x - box.min_x, box.max_y - box.min_y)};
}

static inline bool node_is_home(const Node *node, Footprint at) {
    return node->home.min_x <= at.x && at.x < node->home.max_x && node->home.min_y <= at.y &&
           at.y < node->home.max_y && node->child_extent < at.extent &&
           at.extent <= node->max_extent;
}

static inline WickBox node_cell(const WickQuadtree *tree, const Node *node) {
    return (WickBox){
        greater(node->home.min_x, tree->cell.min_x), greater(node->home.min_y, tree->cell.min_y),
        lesser(node->home.max_x, tree->cell.max_x), lesser(node->home.max_y, tree->cell.max_y)};
}

/* How many lanes of one of the node's blocks are in use. */
static inline uint32_t node_lanes(const Node *node, uint32_t block) {
    return block == node->blocks ? (node->count - 1) % LANES + 1 : LANES;
}

/* Notes that the node's boxes changed. The ancestors of a stale node are already stale. */
static inline void node_touch(WickQuadtree *tree, uint32_t node) {
    tree->nodes[node].own_stale = true;
    for (; node != NONE && !tree->nodes[node].all_stale; node = tree->nodes[node].parent) {
        tree->nodes[node].all_stale = true;
    }
}

/* quadtree_pool.c. Taking needs room that was reserved, and reserving is false without memory. */
bool wick_pool_reserve(WickQuadtree *tree, uint32_t nodes, uint32_t blocks);
bool wick_pool_reserve_box(WickQuadtree *tree);
void wick_pool_reset(WickQuadtree *tree);
void wick_pool_trim(WickQuadtree *tree);
uint32_t wick_pool_take_children(WickQuadtree *tree);
uint32_t wick_pool_take_block(WickQuadtree *tree);
uint32_t wick_pool_take_slot(WickQuadtree *tree);
void wick_pool_return_children(WickQuadtree *tree, uint32_t first);
void wick_pool_return_block(WickQuadtree *tree, uint32_t block);
void wick_pool_return_slot(WickQuadtree *tree, uint32_t slot);

/* quadtree_shape.c */
void wick_shape_plant_root(WickQuadtree *tree);
/* Needs one reserved block. */
void wick_shape_add(WickQuadtree *tree, Entry entry);
/* Takes a box out and returns the node that it left, which is then due a merge. */
uint32_t wick_shape_take(WickQuadtree *tree, uint32_t place);
void wick_shape_merge_upward(WickQuadtree *tree, uint32_t node);
bool wick_shape_wants_split(const WickQuadtree *tree, const Node *leaf);

/* quadtree_summary.c */
void wick_summary_refresh(WickQuadtree *tree);

#endif
