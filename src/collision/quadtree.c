/* A tree's life, and the calls that change its boxes. */
#include <wick/quadtree.h>

#include "quadtree_block.h"
#include "quadtree_internal.h"

#include <wick/layers.h>

#include <float.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    DEFAULT_MAX_OBJECTS = 96,
    DEFAULT_MAX_DEPTH = 14,
    MAX_ASPECT = 4
};

WickQuadtreeDef wick_quadtree_default_def(WickBox bounds) {
    return (WickQuadtreeDef){bounds, DEFAULT_MAX_OBJECTS, DEFAULT_MAX_DEPTH};
}

/* The quadrants of a corridor would be slivers that no box fits in, so it is made a square. */
static WickBox root_cell(WickBox bounds) {
    const float width = bounds.max_x - bounds.min_x;
    const float height = bounds.max_y - bounds.min_y;
    if (width > height * MAX_ASPECT) {
        bounds.max_y = lesser(bounds.min_y + width, FLT_MAX);
    } else if (height > width * MAX_ASPECT) {
        bounds.max_x = lesser(bounds.min_x + height, FLT_MAX);
    }
    return bounds;
}

WickQuadtree *wick_quadtree_create(const WickQuadtreeDef *def) {
    if (!def || !box_is_valid(def->bounds) || def->max_objects < 1 || def->max_depth < 0) {
        return NULL;
    }
    WickQuadtree *tree = malloc(sizeof *tree);
    if (!tree) {
        return NULL;
    }
    *tree = (WickQuadtree){.cell = root_cell(def->bounds),
                           .max_objects = (uint32_t)def->max_objects,
                           .max_depth = def->max_depth};
    if (!wick_pool_reserve(tree, 1, 1)) {
        wick_quadtree_destroy(tree);
        return NULL;
    }
    wick_quadtree_clear(tree);
    return tree;
}

void wick_quadtree_destroy(WickQuadtree *tree) {
    if (tree) {
        free(tree->nodes);
        free(tree->blocks);
        free(tree->slots);
        free(tree);
    }
}

void wick_quadtree_clear(WickQuadtree *tree) {
    wick_pool_reset(tree);
    wick_shape_plant_root(tree);
    tree->starved = false;
}

WickProxy wick_quadtree_insert(WickQuadtree *tree, WickBox box, WickLayers layer, WickLayers mask,
                               uint32_t user) {
    if (!box_is_valid(box) || !wick_pool_reserve_box(tree)) {
        return 0;
    }
    /* Serials run across the whole tree, so they outlive a clear and a trimmed slot. */
    tree->last_serial = tree->last_serial % UINT32_MAX + 1;
    const uint32_t slot = wick_pool_take_slot(tree);
    tree->slots[slot].serial = tree->last_serial;
    wick_shape_add(tree, (Entry){box, layer, mask, user, slot});
    return (WickProxy)tree->last_serial << 32 | slot;
}

/* Where the proxy's box is stored, or NONE. */
static uint32_t proxy_place(const WickQuadtree *tree, WickProxy proxy) {
    const uint32_t slot = (uint32_t)proxy;
    const uint32_t serial = (uint32_t)(proxy >> 32);
    const bool alive =
        serial != 0 && slot < tree->slot_pool.end && tree->slots[slot].serial == serial;
    return alive ? tree->slots[slot].place : NONE;
}

static void rehome(WickQuadtree *tree, uint32_t place) {
    if (!wick_pool_reserve(tree, 0, 1)) {
        tree->starved = true;
        return;
    }
    const Entry entry = block_entry(&tree->blocks[place / LANES], place % LANES);
    const uint32_t left = wick_shape_take(tree, place);
    /* Adding first spares a merge that the box's return would undo. */
    wick_shape_add(tree, entry);
    wick_shape_merge_upward(tree, left);
}

bool wick_quadtree_move(WickQuadtree *tree, WickProxy proxy, WickBox box) {
    const uint32_t place = proxy_place(tree, proxy);
    if (place == NONE || !box_is_valid(box)) {
        return false;
    }
    Block *block = &tree->blocks[place / LANES];
    block_set_box(block, place % LANES, box);
    node_touch(tree, block->node);
    if (!node_is_home(&tree->nodes[block->node], box_footprint(box))) {
        rehome(tree, place);
    }
    return true;
}

bool wick_quadtree_set_filter(WickQuadtree *tree, WickProxy proxy, WickLayers layer,
                              WickLayers mask) {
    const uint32_t place = proxy_place(tree, proxy);
    if (place == NONE) {
        return false;
    }
    Block *block = &tree->blocks[place / LANES];
    block->layer[place % LANES] = layer;
    block->mask[place % LANES] = mask;
    node_touch(tree, block->node);
    return true;
}

bool wick_quadtree_remove(WickQuadtree *tree, WickProxy proxy) {
    const uint32_t place = proxy_place(tree, proxy);
    if (place == NONE) {
        return false;
    }
    wick_shape_merge_upward(tree, wick_shape_take(tree, place));
    wick_pool_return_slot(tree, (uint32_t)proxy);
    wick_pool_trim(tree);
    return true;
}
