/* A program outside the project: one blade, two foes in its reach and a friend. */
#include <wick/quadtree.h>

#include <stdio.h>

int main(void) {
    const WickLayers friends = wick_layer(1);
    const WickLayers foes = wick_layer(2);
    const WickQuadtreeDef def = wick_quadtree_default_def((WickBox){0, 0, 64, 36});
    WickQuadtree *tree = wick_quadtree_create(&def);
    if (!tree) {
        return 1;
    }
    wick_quadtree_insert(tree, (WickBox){4, 4, 8, 5}, 0, foes, 1);
    wick_quadtree_insert(tree, (WickBox){5, 4, 6, 5}, foes, 0, 2);
    wick_quadtree_insert(tree, (WickBox){7, 4, 9, 5}, foes, 0, 3);
    wick_quadtree_insert(tree, (WickBox){3, 3, 5, 5}, friends, 0, 4);
    printf("%zu hits\n", wick_quadtree_pairs(tree, NULL, 0));
    wick_quadtree_destroy(tree);
    return 0;
}
