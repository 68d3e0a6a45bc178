/* Queries and pairs, both built on one descent that hands over the boxes that match a probe. */
#include "quadtree_block.h"
#include "quadtree_internal.h"

#include <wick/layers.h>
#include <wick/quadtree.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    WickBox box;
    WickLayers mask;
    void (*found)(void *context, const Block *block, uint32_t lanes);
    void *context;
} Probe;

static bool may_match(const Summary *summary, const Probe *probe) {
    const WickBox a = summary->bounds;
    const WickBox b = probe->box;
    return (ones_if(a.min_x < b.max_x) & ones_if(b.min_x < a.max_x) & ones_if(a.min_y < b.max_y) &
            ones_if(b.min_y < a.max_y) & summary->layers & probe->mask) != 0;
}

/* Returns how many boxes it tested. */
static uint64_t descend(const WickQuadtree *tree, const Node *node, const Probe *probe) {
    uint64_t tests = 0;
    if (may_match(&node->own, probe)) {
        tests = node->count;
        for (uint32_t index = node->blocks; index != NONE; index = tree->blocks[index].next) {
            const uint32_t lanes = block_match(&tree->blocks[index], probe->box, probe->mask);
            if (lanes) {
                probe->found(probe->context, &tree->blocks[index], lanes);
            }
        }
    }
    for (uint32_t i = 0; node->children != NONE && i < QUADRANTS; i++) {
        const Node *child = &tree->nodes[node->children + i];
        if (may_match(&child->all, probe)) {
            tests += descend(tree, child, probe);
        }
    }
    return tests;
}

typedef struct {
    uint32_t *users;
    size_t count, capacity;
} Query;

static void report_users(void *context, const Block *block, uint32_t lanes) {
    Query *query = context;
    while (lanes) {
        const uint32_t lane = lanes_pop(&lanes);
        if (query->count < query->capacity) {
            query->users[query->count] = block->user[lane];
        }
        query->count++;
    }
}

size_t wick_quadtree_query(WickQuadtree *tree, WickBox box, WickLayers mask, uint32_t *users,
                           size_t capacity) {
    tree->tests = 0;
    if (!box_is_valid(box)) {
        return 0;
    }
    wick_summary_refresh(tree);
    Query query = {.capacity = capacity};
    query.users = users;
    tree->tests = descend(tree, &tree->nodes[ROOT], &(Probe){box, mask, report_users, &query});
    return query.count;
}

enum {
    BATCH_BLOCKS = 16
};

typedef struct {
    WickQuadtree *tree;
    WickPair *pairs;
    size_t count, capacity;

    const Node *leaf; /* Whose boxes are the sources. */
    Entry source;     /* The one being tested. */

    /* The targets within the leaf's reach, packed so that no lane is wasted on other boxes. */
    Block batch[BATCH_BLOCKS];
    uint32_t batched;
} Pairing;

static void report_pairs(void *context, const Block *block, uint32_t lanes) {
    Pairing *pairing = context;
    while (lanes) {
        const uint32_t lane = lanes_pop(&lanes);
        if (block->slot[lane] == pairing->source.slot) {
            continue;
        }
        if (pairing->count < pairing->capacity) {
            pairing->pairs[pairing->count] = (WickPair){pairing->source.user, block->user[lane]};
        }
        pairing->count++;
    }
}

static void each_source(Pairing *pairing, const Node *node, void (*test)(Pairing *pairing)) {
    const Block *blocks = pairing->tree->blocks;
    for (uint32_t index = node->blocks; index != NONE; index = blocks[index].next) {
        for (uint32_t lanes = block_sources(&blocks[index]); lanes;) {
            pairing->source = block_entry(&blocks[index], lanes_pop(&lanes));
            test(pairing);
        }
    }
}

static void test_against_tree(Pairing *pairing) {
    WickQuadtree *tree = pairing->tree;
    const Probe probe = {pairing->source.box, pairing->source.mask, report_pairs, pairing};
    tree->tests += descend(tree, &tree->nodes[ROOT], &probe);
}

static void test_against_batch(Pairing *pairing) {
    const WickBox box = pairing->source.box;
    const WickLayers mask = pairing->source.mask;
    const uint32_t blocks = (pairing->batched + LANES - 1) / LANES;
    for (uint32_t i = 0; i < blocks; i++) {
        report_pairs(pairing, &pairing->batch[i], block_match(&pairing->batch[i], box, mask));
    }
    pairing->tree->tests += pairing->batched;
}

static void flush_batch(Pairing *pairing) {
    for (uint32_t i = pairing->batched; i % LANES != 0; i++) {
        block_set_entry(&pairing->batch[i / LANES], i % LANES, NO_ENTRY);
    }
    each_source(pairing, pairing->leaf, test_against_batch);
    pairing->batched = 0;
}

static void add_to_batch(void *context, const Block *block, uint32_t lanes) {
    Pairing *pairing = context;
    if (pairing->batched > (BATCH_BLOCKS - 1) * LANES) {
        flush_batch(pairing);
    }
    while (lanes) {
        const uint32_t at = pairing->batched++;
        block_set_entry(&pairing->batch[at / LANES], at % LANES,
                        block_entry(block, lanes_pop(&lanes)));
    }
}

/* A leaf's boxes are close together and share one descent. Those of an inner node are large and
 * scattered, so each makes its own. */
static void pair_subtree(Pairing *pairing, const Node *node) {
    const WickQuadtree *tree = pairing->tree;
    if (!wick_layers_any(node->all.masks, tree->nodes[ROOT].all.layers)) {
        return;
    }
    if (node->children == NONE) {
        pairing->leaf = node;
        descend(tree, &tree->nodes[ROOT],
                &(Probe){node->own.bounds, node->own.masks, add_to_batch, pairing});
        flush_batch(pairing);
        return;
    }
    each_source(pairing, node, test_against_tree);
    for (uint32_t i = 0; i < QUADRANTS; i++) {
        pair_subtree(pairing, &tree->nodes[node->children + i]);
    }
}

size_t wick_quadtree_pairs(WickQuadtree *tree, WickPair *pairs, size_t capacity) {
    wick_summary_refresh(tree);
    tree->tests = 0;
    Pairing pairing = {.tree = tree, .pairs = pairs, .capacity = capacity};
    pair_subtree(&pairing, &tree->nodes[ROOT]);
    return pairing.count;
}

uint64_t wick_quadtree_tests(const WickQuadtree *tree) {
    return tree->tests;
}
