/* Looking at a tree: its nodes, its figures and its invariants. Nothing here writes to it. */
#include "quadtree_block.h"
#include "quadtree_internal.h"

#include <wick/quadtree.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef void Visit(const WickQuadtreeNode *node, void *context);

static void walk(const WickQuadtree *tree, const Node *node, Visit *visit, void *context) {
    const bool leaf = node->children == NONE;
    visit(&(WickQuadtreeNode){node_cell(tree, node), node->count, node->depth, leaf}, context);
    for (uint32_t i = 0; !leaf && i < QUADRANTS; i++) {
        walk(tree, &tree->nodes[node->children + i], visit, context);
    }
}

void wick_quadtree_walk(WickQuadtree *tree, Visit *visit, void *context) {
    walk(tree, &tree->nodes[ROOT], visit, context);
}

static void note_depth(const WickQuadtreeNode *node, void *context) {
    int *deepest = context;
    if (node->depth > *deepest) {
        *deepest = node->depth;
    }
}

WickQuadtreeStats wick_quadtree_stats(WickQuadtree *tree) {
    WickQuadtreeStats stats = {.boxes = tree->slot_pool.used,
                               .nodes = tree->node_pool.used,
                               .bytes = sizeof *tree + tree->node_pool.capacity * sizeof(Node) +
                                        tree->block_pool.capacity * sizeof(Block) +
                                        tree->slot_pool.capacity * sizeof(Slot)};
    wick_quadtree_walk(tree, note_depth, &stats.depth);
    return stats;
}

/* What a validation has reached from the root. */
typedef struct {
    uint32_t nodes, blocks;
} Census;

static bool boxes_equal(WickBox a, WickBox b) {
    return a.min_x == b.min_x && a.min_y == b.min_y && a.max_x == b.max_x && a.max_y == b.max_y;
}

static bool summaries_equal(Summary a, Summary b) {
    return boxes_equal(a.bounds, b.bounds) && a.layers == b.layers && a.masks == b.masks;
}

static bool lane_is_valid(const WickQuadtree *tree, const Node *node, uint32_t block,
                          uint32_t lane) {
    const Entry entry = block_entry(&tree->blocks[block], lane);
    if (lane >= node_lanes(node, block)) {
        return boxes_equal(entry.box, NO_BOX) && entry.layer == 0 && entry.mask == 0;
    }
    return box_is_valid(entry.box) && entry.slot < tree->slot_pool.end &&
           tree->slots[entry.slot].serial != 0 &&
           tree->slots[entry.slot].place == block * LANES + lane &&
           (tree->starved || node_is_home(node, box_footprint(entry.box)));
}

static bool blocks_are_valid(const WickQuadtree *tree, uint32_t index, Census *census) {
    const Node *node = &tree->nodes[index];
    Summary own = {.bounds = NO_BOX};
    uint32_t count = 0;
    for (uint32_t block = node->blocks; block != NONE; block = tree->blocks[block].next) {
        if (block >= tree->block_pool.end || tree->blocks[block].node != index ||
            ++census->blocks > tree->block_pool.used) {
            return false;
        }
        for (uint32_t lane = 0; lane < LANES; lane++) {
            if (!lane_is_valid(tree, node, block, lane)) {
                return false;
            }
            own = summary_union(own, lane_summary(&tree->blocks[block], lane));
        }
        count += node_lanes(node, block);
    }
    return count == node->count &&
           (node->own_stale ? node->all_stale : summaries_equal(own, node->own));
}

static bool shape_is_valid(const WickQuadtree *tree, const Node *node) {
    if (node->children == NONE) {
        return node->child_extent < 0 && (tree->starved || !wick_shape_wants_split(tree, node));
    }
    return node->total > tree->max_objects && node->depth < tree->max_depth &&
           node->children <= tree->node_pool.end - QUADRANTS;
}

static bool subtree_is_valid(const WickQuadtree *tree, uint32_t index, Census *census) {
    const Node *node = &tree->nodes[index];
    census->nodes++;
    if (!shape_is_valid(tree, node) || !blocks_are_valid(tree, index, census)) {
        return false;
    }
    Summary all = node->own;
    uint32_t total = node->count;
    for (uint32_t i = 0; node->children != NONE && i < QUADRANTS; i++) {
        const Node *child = &tree->nodes[node->children + i];
        if (child->parent != index || child->depth != node->depth + 1 ||
            (child->all_stale && !node->all_stale) ||
            !subtree_is_valid(tree, node->children + i, census)) {
            return false;
        }
        all = summary_union(all, child->all);
        total += child->total;
    }
    return total == node->total && (node->all_stale || summaries_equal(all, node->all));
}

static bool pool_is_valid(const Pool *pool, uint32_t reached) {
    return pool->used == reached && pool->used <= pool->end && pool->end <= pool->capacity &&
           (pool->free == NONE) == (pool->used == pool->end);
}

bool wick_quadtree_validate(WickQuadtree *tree) {
    Census census = {0};
    return subtree_is_valid(tree, ROOT, &census) && pool_is_valid(&tree->node_pool, census.nodes) &&
           pool_is_valid(&tree->block_pool, census.blocks) &&
           pool_is_valid(&tree->slot_pool, tree->nodes[ROOT].total);
}
