/* The descent that finds the boxes that match a probe, the summaries that guide it, and queries. */
#include "quadtree_block.h"
#include "quadtree_internal.h"
#include "quadtree_kernels.h"
#include "quadtree_quad.h"

#include <wick/layers.h>
#include <wick/quadtree.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Stale filters can only have too many bits, and the first block usually shows that they do not. */
static void refresh_filters(const Store *store, List *list) {
    WickLayers layers = 0;
    WickLayers masks = 0;
    for (uint32_t block = list->first; block != NONE; block = store->next[block]) {
        for (uint32_t lane = 0; lane < LANES; lane++) {
            layers |= store->tags[block].layer[lane];
            masks |= store->tags[block].mask[lane];
        }
        if (layers == list->summary.layers && masks == list->summary.masks) {
            return;
        }
    }
    list->summary.layers = layers;
    list->summary.masks = masks;
}

static void refresh(WickQuadtree *tree, Node *node) {
    Summary all = NO_SUMMARY;
    for (uint32_t role = 0; role < ROLES; role++) {
        List *list = &node->lists[role];
        if (node->list_stale[role] & STALE_EDGES) {
            list->summary.edges = tree->kernels.enclose(&tree->store, list->first);
        }
        if (node->list_stale[role] & STALE_FILTERS) {
            refresh_filters(&tree->store, list);
        }
        node->list_stale[role] = 0;
        all = summary_union(all, list->summary);
    }
    for (uint32_t i = 0; node->children != NONE && i < QUADRANTS; i++) {
        Node *child = &tree->nodes[node->children + i];
        if (child->stale) {
            refresh(tree, child);
        }
        all = summary_union(all, child->all);
    }
    node->all = all;
    node->stale = false;
}

void wick_search_begin(WickQuadtree *tree) {
    tree->tests = 0;
    if (tree->nodes[ROOT].stale) {
        refresh(tree, &tree->nodes[ROOT]);
    }
}

typedef struct {
    WickQuadtree *tree;
    Probe probe;
    void (*found)(void *context, const Matches *matches);
    void *context;
    Matches matches;
} Search;

/* 1 or 0, worked out with no branch to mispredict. */
static uint32_t may_match(const Summary *summary, const Probe *probe) {
    const uint32_t overlaps = quad_all(summary->edges < probe->limits);
    return overlaps & wick_layers_any(summary->layers, probe->mask);
}

static void scan(Search *search, const List *list) {
    WickQuadtree *tree = search->tree;
    tree->tests += list->count;
    for (uint32_t block = list->first; block != NONE;) {
        block = tree->kernels.match(&tree->store, block, &search->probe, &search->matches);
        if (search->matches.count == MOST_MATCHES) {
            search->found(search->context, &search->matches);
            search->matches.count = 0;
        }
    }
}

static void descend(Search *search, const Node *node) {
    for (uint32_t role = 0; role < ROLES; role++) {
        if (may_match(&node->lists[role].summary, &search->probe)) {
            scan(search, &node->lists[role]);
        }
    }
    if (node->children == NONE) {
        return;
    }
    const Node *children = &search->tree->nodes[node->children];
    uint32_t quadrants = 0;
    for (uint32_t i = 0; i < QUADRANTS; i++) {
        quadrants |= may_match(&children[i].all, &search->probe) << i;
    }
    for (; quadrants; quadrants &= quadrants - 1) {
        descend(search, &children[lowest_bit(quadrants)]);
    }
}

void wick_search(WickQuadtree *tree, Probe probe,
                 void (*found)(void *context, const Matches *matches), void *context) {
    /* Set field by field, since an initialiser would also clear the arrays. */
    Search search;
    search.tree = tree;
    search.probe = probe;
    search.found = found;
    search.context = context;
    search.matches.count = 0;
    descend(&search, &tree->nodes[ROOT]);
    found(context, &search.matches);
}

typedef struct {
    const Tags *tags;
    uint32_t *users;
    size_t count, capacity;
} Query;

static void report_users(void *context, const Matches *matches) {
    Query *query = context;
    for (uint32_t i = 0; i < matches->count; i++) {
        const Tags *tags = &query->tags[matches->blocks[i]];
        for (uint32_t lanes = matches->lanes[i]; lanes; lanes &= lanes - 1) {
            if (query->count < query->capacity) {
                query->users[query->count] = tags->user[lowest_bit(lanes)];
            }
            query->count++;
        }
    }
}

size_t wick_quadtree_query(WickQuadtree *tree, WickBox box, WickLayers mask, uint32_t *users,
                           size_t capacity) {
    wick_search_begin(tree);
    Query query = {.tags = tree->store.tags, .capacity = capacity};
    query.users = users;
    if (box_is_valid(box)) {
        wick_search(tree, (Probe){edges_limits(box_edges(box)), mask}, report_users, &query);
    }
    return query.count;
}

uint64_t wick_quadtree_tests(const WickQuadtree *tree) {
    return tree->tests;
}
