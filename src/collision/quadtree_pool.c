/* The memory of a tree. Inserting keeps spare room for the splits that moves will cause, and
 * removing gives memory back once half of it lies idle; in between, nothing is allocated. */
#include "quadtree_block.h"
#include "quadtree_internal.h"

#include <wick/quadtree.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    SPARE = 16, /* Items that even a small pool keeps in hand. */
    MAX_ITEMS = UINT32_MAX / LANES
};

static uint32_t roomy_capacity(uint32_t used) {
    return used + used / 2 + 2 * SPARE;
}

/* The array with room for `more` items, or NULL with the old one intact. */
static void *grown(void *items, Pool *pool, uint32_t more, size_t item_size) {
    if (pool->used + more <= pool->capacity) {
        return items;
    }
    const uint32_t capacity = roomy_capacity(pool->used);
    if (capacity > MAX_ITEMS || capacity > SIZE_MAX / item_size) {
        return NULL;
    }
    items = realloc(items, capacity * item_size);
    if (items) {
        pool->capacity = capacity;
    }
    return items;
}

bool wick_pool_reserve(WickQuadtree *tree, uint32_t nodes, uint32_t blocks) {
    Node *node_items = grown(tree->nodes, &tree->node_pool, nodes, sizeof(Node));
    if (!node_items) {
        return false;
    }
    tree->nodes = node_items;
    Block *block_items = grown(tree->blocks, &tree->block_pool, blocks, sizeof(Block));
    if (!block_items) {
        return false;
    }
    tree->blocks = block_items;
    return true;
}

bool wick_pool_reserve_box(WickQuadtree *tree) {
    Slot *slots = grown(tree->slots, &tree->slot_pool, 1, sizeof(Slot));
    if (!slots) {
        return false;
    }
    tree->slots = slots;
    /* A box that replaces a removed one is no growth, and may use the spare room. */
    if (tree->slot_pool.free != NONE) {
        return wick_pool_reserve(tree, 0, 1);
    }
    return wick_pool_reserve(tree, tree->node_pool.used / 4 + SPARE,
                             tree->block_pool.used / 4 + SPARE);
}

/* A pool whose first `used` items are the ones in use. */
static Pool packed_pool(uint32_t used, uint32_t capacity) {
    return (Pool){.used = used, .end = used, .capacity = capacity, .free = NONE};
}

void wick_pool_reset(WickQuadtree *tree) {
    tree->node_pool = packed_pool(1, tree->node_pool.capacity);
    tree->block_pool = packed_pool(0, tree->block_pool.capacity);
    tree->slot_pool = packed_pool(0, tree->slot_pool.capacity);
}

static uint32_t take_fresh(Pool *pool, uint32_t count) {
    pool->end += count;
    return pool->end - count;
}

uint32_t wick_pool_take_children(WickQuadtree *tree) {
    Pool *pool = &tree->node_pool;
    const uint32_t first = pool->free;
    pool->used += QUADRANTS;
    if (first == NONE) {
        return take_fresh(pool, QUADRANTS);
    }
    pool->free = tree->nodes[first].parent;
    return first;
}

uint32_t wick_pool_take_block(WickQuadtree *tree) {
    Pool *pool = &tree->block_pool;
    const uint32_t block = pool->free;
    pool->used++;
    if (block == NONE) {
        return take_fresh(pool, 1);
    }
    pool->free = tree->blocks[block].next;
    return block;
}

uint32_t wick_pool_take_slot(WickQuadtree *tree) {
    Pool *pool = &tree->slot_pool;
    const uint32_t slot = pool->free;
    pool->used++;
    if (slot == NONE) {
        return take_fresh(pool, 1);
    }
    pool->free = tree->slots[slot].place;
    return slot;
}

void wick_pool_return_children(WickQuadtree *tree, uint32_t first) {
    tree->nodes[first].parent = tree->node_pool.free;
    tree->node_pool.free = first;
    tree->node_pool.used -= QUADRANTS;
}

void wick_pool_return_block(WickQuadtree *tree, uint32_t block) {
    tree->blocks[block].next = tree->block_pool.free;
    tree->block_pool.free = block;
    tree->block_pool.used--;
}

void wick_pool_return_slot(WickQuadtree *tree, uint32_t slot) {
    tree->slots[slot] = (Slot){.place = tree->slot_pool.free};
    tree->slot_pool.free = slot;
    tree->slot_pool.used--;
}

/* Copies what hangs from a node, itself already copied, out of `old` into the tree's new arrays. */
static void copy_below(WickQuadtree *tree, const WickQuadtree *old, uint32_t index) {
    Node *node = &tree->nodes[index];
    for (uint32_t *link = &node->blocks; *link != NONE; link = &tree->blocks[*link].next) {
        const uint32_t copy = wick_pool_take_block(tree);
        tree->blocks[copy] = old->blocks[*link];
        tree->blocks[copy].node = index;
        *link = copy;
        for (uint32_t lane = 0; lane < node_lanes(node, copy); lane++) {
            tree->slots[tree->blocks[copy].slot[lane]].place = copy * LANES + lane;
        }
    }
    if (node->children == NONE) {
        return;
    }
    const Node *children = &old->nodes[node->children];
    node->children = wick_pool_take_children(tree);
    for (uint32_t i = 0; i < QUADRANTS; i++) {
        tree->nodes[node->children + i] = children[i];
        tree->nodes[node->children + i].parent = index;
        copy_below(tree, old, node->children + i);
    }
}

static bool repack(WickQuadtree *tree) {
    const Pool node_pool = packed_pool(1, roomy_capacity(tree->node_pool.used));
    const Pool block_pool = packed_pool(0, roomy_capacity(tree->block_pool.used));
    Node *nodes = malloc(node_pool.capacity * sizeof *nodes);
    Block *blocks = malloc(block_pool.capacity * sizeof *blocks);
    if (!nodes || !blocks) {
        free(nodes);
        free(blocks);
        return false;
    }
    const WickQuadtree old = *tree;
    tree->nodes = nodes;
    tree->blocks = blocks;
    tree->node_pool = node_pool;
    tree->block_pool = block_pool;
    nodes[ROOT] = old.nodes[ROOT];
    copy_below(tree, &old, ROOT);
    free(old.nodes);
    free(old.blocks);
    return true;
}

/* Proxies name their slots, so only the free ones at the end can go. */
static void trim_slots(WickQuadtree *tree) {
    Pool *pool = &tree->slot_pool;
    while (pool->end > 0 && tree->slots[pool->end - 1].serial == 0) {
        pool->end--;
    }
    pool->free = NONE;
    for (uint32_t slot = pool->end; slot-- > 0;) {
        if (tree->slots[slot].serial == 0) {
            tree->slots[slot].place = pool->free;
            pool->free = slot;
        }
    }
    const uint32_t capacity = pool->end + SPARE;
    Slot *slots = realloc(tree->slots, capacity * sizeof *slots);
    if (slots) {
        tree->slots = slots;
        pool->capacity = capacity;
    }
}

static bool is_half_idle(const Pool *pool) {
    return pool->capacity > 2 * pool->used + 4 * SPARE;
}

void wick_pool_trim(WickQuadtree *tree) {
    if (is_half_idle(&tree->block_pool) && repack(tree)) {
        trim_slots(tree);
    }
}
