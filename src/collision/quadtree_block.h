/* How boxes are stored: eight to a block, in lists of blocks. */
#ifndef COLLISION_QUADTREE_BLOCK_H
#define COLLISION_QUADTREE_BLOCK_H

#include "quadtree_quad.h"

#include <wick/layers.h>

#include <stddef.h>
#include <stdint.h>

#define NONE UINT32_MAX

enum {
    LANES = 8
};

/* One stored box, out of its block. */
typedef struct {
    Edges edges;
    WickLayers layer, mask;
    uint32_t user;
    uint32_t slot;
} Entry;

/* Every unused lane holds this, so that loops need no count. */
#define NO_ENTRY ((Entry){.edges = NO_EDGES})

/* All but the edges of a block's boxes, which a move has no need to fetch. */
typedef struct {
    WickLayers layer[LANES], mask[LANES];
    uint32_t user[LANES];
    uint32_t slot[LANES];
} Tags;

/* All of a tree's blocks. A box's place is its block * LANES + its lane. */
typedef struct {
    Edges *edges; /* For each place. */
    Tags *tags;   /* For each block. */
    /* For each block, the next in its list or NONE. Kept apart, so that following a list does not
     * wait for its blocks to be fetched. */
    uint32_t *next;
} Store;

/* The union of some boxes, of their layers and of their masks. */
typedef struct {
    Edges edges;
    WickLayers layers, masks;
} Summary;

#define NO_SUMMARY ((Summary){.edges = NO_EDGES})

static inline Summary summary_union(Summary a, Summary b) {
    return (Summary){quad_min(a.edges, b.edges), a.layers | b.layers, a.masks | b.masks};
}

/* Of bits that are not all 0. */
static inline uint32_t lowest_bit(uint64_t bits) {
    return (uint32_t)__builtin_ctzll(bits);
}

static inline Edges *block_edges(const Store *store, uint32_t block) {
    return &store->edges[(size_t)block * LANES];
}

static inline Entry store_entry(const Store *store, uint32_t place) {
    const Tags *tags = &store->tags[place / LANES];
    const uint32_t lane = place % LANES;
    return (Entry){store->edges[place], tags->layer[lane], tags->mask[lane], tags->user[lane],
                   tags->slot[lane]};
}

/* Starts bringing both lines of a block's tags into the second-level cache. */
static inline void block_prefetch_tags(const Store *store, uint32_t block) {
    __builtin_prefetch(store->tags[block].layer, 0, 2);
    __builtin_prefetch(store->tags[block].user, 0, 2);
}

static inline void store_set_entry(const Store *store, uint32_t place, Entry entry) {
    Tags *tags = &store->tags[place / LANES];
    const uint32_t lane = place % LANES;
    store->edges[place] = entry.edges;
    tags->layer[lane] = entry.layer;
    tags->mask[lane] = entry.mask;
    tags->user[lane] = entry.user;
    tags->slot[lane] = entry.slot;
}

#endif
