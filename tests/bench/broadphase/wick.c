/* One quadtree with the default settings, holding attacks and bodies alike. */
#include "engine.h"

#include "base/array.h"
#include "base/memory.h"

typedef struct {
    WickQuadtree *tree;
    WickProxy *proxies;
    ARRAY(WickPair) pairs;
} State;

static void insert(State *state, const Scene *scene, uint32_t id) {
    const Actor *actor = &scene->actors[id];
    state->proxies[id] =
        wick_quadtree_insert(state->tree, actor->box, actor->layer, actor->mask, id);
    if (!state->proxies[id]) {
        memory_exhausted();
    }
}

static void *create(const Scene *scene) {
    const WickQuadtreeDef def = wick_quadtree_default_def(scene->bounds);
    State *state = memory_alloc(sizeof *state);
    *state = (State){.tree = wick_quadtree_create(&def),
                     .proxies = memory_alloc(scene->def.boxes * sizeof(WickProxy))};
    if (!state->tree) {
        memory_exhausted();
    }
    for (uint32_t id = 0; id < scene->def.boxes; id++) {
        insert(state, scene, id);
    }
    return state;
}

static void tick(void *context, const Scene *scene, Tally *tally) {
    State *state = context;
    ARRAY_EACH (id, &scene->reborn) {
        wick_quadtree_remove(state->tree, state->proxies[*id]);
        insert(state, scene, *id);
    }
    ARRAY_EACH (id, &scene->moved) {
        wick_quadtree_move(state->tree, state->proxies[*id], scene->actors[*id].box);
    }
    size_t count = wick_quadtree_pairs(state->tree, state->pairs.items, state->pairs.capacity);
    if (count > state->pairs.capacity) {
        ARRAY_RESERVE(&state->pairs, 2 * count);
        count = wick_quadtree_pairs(state->tree, state->pairs.items, state->pairs.capacity);
    }
    state->pairs.count = count;
    ARRAY_EACH (pair, &state->pairs) {
        tally_pair(tally, pair->source, pair->target);
    }
}

static void destroy(void *context) {
    State *state = context;
    wick_quadtree_destroy(state->tree);
    free(state->proxies);
    ARRAY_FREE(&state->pairs);
    free(state);
}

const Engine WICK_ENGINE = {"wick", create, tick, destroy};
