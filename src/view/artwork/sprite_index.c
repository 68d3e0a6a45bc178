#include "view/artwork/sprite_index.h"

#include "base/memory.h"

#define FARTHEST 1e30

static float rounded_out(double edge, float way) {
    return nextafterf((float)fmax(fmin(edge, FARTHEST), -FARTHEST), way);
}

static WickBox box_around(Rect rect) {
    return (WickBox){rounded_out(rect.x, -INFINITY), rounded_out(rect.y, -INFINITY),
                     rounded_out(rect.x + rect.width, INFINITY),
                     rounded_out(rect.y + rect.height, INFINITY)};
}

SpriteIndex sprite_index_create(Rect room) {
    const WickQuadtreeDef def = wick_quadtree_default_def(box_around(room));
    const SpriteIndex index = {.tree = wick_quadtree_create(&def)};
    if (!index.tree) {
        memory_exhausted();
    }
    return index;
}

void sprite_index_free(SpriteIndex *index) {
    wick_quadtree_destroy(index->tree);
    ARRAY_FREE(&index->found);
}

void sprite_index_add(SpriteIndex *index, Rect bounds, uint32_t number) {
    if (!wick_quadtree_insert(index->tree, box_around(bounds), 1, 0, number)) {
        memory_exhausted();
    }
    ARRAY_RESERVE(&index->found, (size_t)number + 1);
}

static int compare_numbers(const void *first, const void *second) {
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

void sprite_index_search(SpriteIndex *index, Rect area) {
    index->found.count = wick_quadtree_query(index->tree, box_around(area), 1, index->found.items,
                                             index->found.capacity);
    ARRAY_SORT(&index->found, compare_numbers);
}
