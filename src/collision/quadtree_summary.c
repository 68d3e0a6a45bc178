/* Brings the summaries up to date before a search, visiting only the nodes that changed. */
#include "quadtree_block.h"
#include "quadtree_internal.h"

#include <wick/quadtree.h>

#include <stdbool.h>
#include <stdint.h>

/* Folds the blocks lane by lane, which is vector work, and only then the lanes. */
static Summary summarise_blocks(const WickQuadtree *tree, uint32_t first) {
    Summary summary = {.bounds = NO_BOX};
    if (first == NONE) {
        return summary;
    }
    Block fold = tree->blocks[first];
    for (uint32_t index = fold.next; index != NONE; index = tree->blocks[index].next) {
        const Block *block = &tree->blocks[index];
#pragma GCC unroll 1
        for (uint32_t i = 0; i < LANES; i++) {
            block_set_box(&fold, i, box_union(block_box(&fold, i), block_box(block, i)));
            fold.layer[i] |= block->layer[i];
            fold.mask[i] |= block->mask[i];
        }
    }
    for (uint32_t i = 0; i < LANES; i++) {
        summary = summary_union(summary, lane_summary(&fold, i));
    }
    return summary;
}

static void refresh(WickQuadtree *tree, Node *node) {
    if (!node->all_stale) {
        return;
    }
    if (node->own_stale) {
        node->own = summarise_blocks(tree, node->blocks);
    }
    node->all = node->own;
    for (uint32_t i = 0; node->children != NONE && i < QUADRANTS; i++) {
        Node *child = &tree->nodes[node->children + i];
        refresh(tree, child);
        node->all = summary_union(node->all, child->all);
    }
    node->own_stale = false;
    node->all_stale = false;
}

void wick_summary_refresh(WickQuadtree *tree) {
    refresh(tree, &tree->nodes[ROOT]);
}
