/* Boxes and trees for the quadtree's tests. */
#ifndef TESTS_COLLISION_BOXES_H
#define TESTS_COLLISION_BOXES_H

#include "base/random.h"

#include <wick/quadtree.h>

#include <stddef.h>
#include <stdint.h>

#define EVERYWHERE ((WickBox){-3e38f, -3e38f, 3e38f, 3e38f})

WickBox square_at(float x, float y, float side);
/* About a tile across, somewhere in a square world. */
WickBox small_box(Random *random, float world);

/* 64 by 64, splitting above 4 boxes down to depth 5. */
WickQuadtree *textbook_tree(void);
WickQuadtree *default_tree(float world);

/* Inserts a box that is on every layer and looks for every layer; this must succeed. */
WickProxy add_box(WickQuadtree *tree, WickBox box, uint32_t user);
size_t count_in(WickQuadtree *tree, WickBox box);
size_t count_pairs(WickQuadtree *tree);

/* Checks the invariants, then destroys the tree. */
void finish(WickQuadtree *tree);

#endif
