/* Which node holds which box. A node has children exactly when its subtree holds more than
 * max_objects and it is able to split, so the shape follows from the boxes, not their history. */
#include "quadtree_block.h"
#include "quadtree_internal.h"

#include <wick/quadtree.h>

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define LEAF_CHILD_EXTENT (-1.0f)

static Node new_leaf(const WickQuadtree *tree, WickBox home, uint32_t parent) {
    Node leaf = {.all.bounds = NO_BOX,
                 .own.bounds = NO_BOX,
                 .children = NONE,
                 .blocks = NONE,
                 .parent = parent,
                 .home = home,
                 .max_extent = INFINITY,
                 .child_extent = LEAF_CHILD_EXTENT};
    const WickBox cell = node_cell(tree, &leaf);
    leaf.mid_x = midpoint(cell.min_x, cell.max_x);
    leaf.mid_y = midpoint(cell.min_y, cell.max_y);
    if (parent != NONE) {
        leaf.max_extent = tree->nodes[parent].child_extent;
        leaf.depth = (uint16_t)(tree->nodes[parent].depth + 1);
    }
    return leaf;
}

void wick_shape_plant_root(WickQuadtree *tree) {
    tree->nodes[ROOT] = new_leaf(tree, (WickBox){-INFINITY, -INFINITY, INFINITY, INFINITY}, NONE);
}

/* Quadrants are numbered in reading order: bit 0 is the right half, bit 1 the lower. */
static WickBox quadrant_home(const Node *node, uint32_t quadrant) {
    WickBox home = node->home;
    *(quadrant & 1 ? &home.min_x : &home.max_x) = node->mid_x;
    *(quadrant & 2 ? &home.min_y : &home.max_y) = node->mid_y;
    return home;
}

static void node_push(WickQuadtree *tree, uint32_t index, Entry entry) {
    Node *node = &tree->nodes[index];
    const uint32_t lane = node->count++ % LANES;
    if (lane == 0) {
        const uint32_t block = wick_pool_take_block(tree);
        block_clear(&tree->blocks[block]);
        tree->blocks[block].node = index;
        tree->blocks[block].next = node->blocks;
        node->blocks = block;
    }
    block_set_entry(&tree->blocks[node->blocks], lane, entry);
    tree->slots[entry.slot].place = node->blocks * LANES + lane;
    node_touch(tree, index);
}

/* Stores a box in the deepest node that it fits, from `index` down, and returns that node. */
static uint32_t sink(WickQuadtree *tree, uint32_t index, Entry entry) {
    const Footprint at = box_footprint(entry.box);
    Node *node = &tree->nodes[index];
    node->total++;
    while (at.extent <= node->child_extent) {
        index = node->children + (at.x >= node->mid_x ? 1U : 0U) + (at.y >= node->mid_y ? 2U : 0U);
        node = &tree->nodes[index];
        node->total++;
    }
    node_push(tree, index, entry);
    return index;
}

/* Empties a node's blocks and sinks their boxes from `to`, which already counts them. Each block is
 * freed before its boxes are placed, so that merging needs no memory. */
static void pour(WickQuadtree *tree, uint32_t from, uint32_t to) {
    const Node source = tree->nodes[from];
    tree->nodes[from].blocks = NONE;
    tree->nodes[from].count = 0;
    tree->nodes[to].total -= source.count;
    for (uint32_t index = source.blocks; index != NONE;) {
        const Block block = tree->blocks[index];
        wick_pool_return_block(tree, index);
        for (uint32_t lane = 0; lane < node_lanes(&source, index); lane++) {
            sink(tree, to, block_entry(&block, lane));
        }
        index = block.next;
    }
}

bool wick_shape_wants_split(const WickQuadtree *tree, const Node *leaf) {
    if (leaf->count <= tree->max_objects || leaf->depth >= tree->max_depth) {
        return false;
    }
    /* However large max_depth is, floats run out of points to split at. */
    const WickBox cell = node_cell(tree, leaf);
    return cell.min_x < leaf->mid_x && leaf->mid_x < cell.max_x && cell.min_y < leaf->mid_y &&
           leaf->mid_y < cell.max_y;
}

static void split_if_full(WickQuadtree *tree, uint32_t index) {
    if (tree->nodes[index].children != NONE || !wick_shape_wants_split(tree, &tree->nodes[index])) {
        return;
    }
    /* Each child may end up with one partly filled block. */
    if (!wick_pool_reserve(tree, QUADRANTS, QUADRANTS)) {
        tree->starved = true;
        return;
    }
    const uint32_t children = wick_pool_take_children(tree);
    Node *node = &tree->nodes[index];
    const WickBox cell = node_cell(tree, node);
    node->children = children;
    node->child_extent = greater(node->mid_x - cell.min_x, node->mid_y - cell.min_y);
    for (uint32_t i = 0; i < QUADRANTS; i++) {
        tree->nodes[children + i] = new_leaf(tree, quadrant_home(node, i), index);
    }
    node_touch(tree, index);
    pour(tree, index, index);
    for (uint32_t i = 0; i < QUADRANTS; i++) {
        split_if_full(tree, children + i);
    }
}

void wick_shape_add(WickQuadtree *tree, Entry entry) {
    split_if_full(tree, sink(tree, ROOT, entry));
}

uint32_t wick_shape_take(WickQuadtree *tree, uint32_t place) {
    Block *block = &tree->blocks[place / LANES];
    const uint32_t index = block->node;
    Node *node = &tree->nodes[index];

    /* The node's newest box fills the gap. */
    const uint32_t first = node->blocks;
    const uint32_t last_lane = --node->count % LANES;
    const Entry newest = block_entry(&tree->blocks[first], last_lane);
    block_set_entry(block, place % LANES, newest);
    tree->slots[newest.slot].place = place;
    block_set_entry(&tree->blocks[first], last_lane, NO_ENTRY);
    if (last_lane == 0) {
        node->blocks = tree->blocks[first].next;
        wick_pool_return_block(tree, first);
    }

    for (uint32_t above = index; above != NONE; above = tree->nodes[above].parent) {
        tree->nodes[above].total--;
    }
    node_touch(tree, index);
    return index;
}

static void merge(WickQuadtree *tree, uint32_t index) {
    Node *node = &tree->nodes[index];
    const uint32_t children = node->children;
    if (children == NONE) {
        return;
    }
    node->children = NONE;
    node->child_extent = LEAF_CHILD_EXTENT;
    for (uint32_t i = 0; i < QUADRANTS; i++) {
        merge(tree, children + i);
        pour(tree, children + i, index);
    }
    wick_pool_return_children(tree, children);
}

void wick_shape_merge_upward(WickQuadtree *tree, uint32_t node) {
    uint32_t highest = NONE;
    for (; node != NONE && tree->nodes[node].total <= tree->max_objects;
         node = tree->nodes[node].parent) {
        highest = node;
    }
    if (highest != NONE) {
        merge(tree, highest);
    }
}
