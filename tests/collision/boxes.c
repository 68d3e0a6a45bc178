#include "boxes.h"

#include "testing.h"

WickBox square_at(float x, float y, float side) {
    return (WickBox){x, y, x + side, y + side};
}

WickBox small_box(Random *random, float world) {
    const float x = (float)random_between(random, 0, world);
    const float y = (float)random_between(random, 0, world);
    return square_at(x, y, (float)random_between(random, 0.25, 1.25));
}

static WickQuadtree *create(WickQuadtreeDef def) {
    WickQuadtree *tree = wick_quadtree_create(&def);
    assert_non_null(tree);
    return tree;
}

WickQuadtree *textbook_tree(void) {
    return create((WickQuadtreeDef){square_at(0, 0, 64), 4, 5});
}

WickQuadtree *default_tree(float world) {
    return create(wick_quadtree_default_def(square_at(0, 0, world)));
}

WickProxy add_box(WickQuadtree *tree, WickBox box, uint32_t user) {
    const WickProxy proxy = wick_quadtree_insert(tree, box, WICK_LAYERS_ALL, WICK_LAYERS_ALL, user);
    assert_true(proxy != 0);
    return proxy;
}

size_t count_in(WickQuadtree *tree, WickBox box) {
    return wick_quadtree_query(tree, box, WICK_LAYERS_ALL, NULL, 0);
}

size_t count_pairs(WickQuadtree *tree) {
    return wick_quadtree_pairs(tree, NULL, 0);
}

void finish(WickQuadtree *tree) {
    assert_true(wick_quadtree_validate(tree));
    wick_quadtree_destroy(tree);
}
