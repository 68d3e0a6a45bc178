/* A quadtree beside a plain list of the same boxes, which brute force can search. A box's user
 * value is its index in the list. */
#ifndef TESTS_COLLISION_MIRROR_H
#define TESTS_COLLISION_MIRROR_H

#include "base/random.h"

#include <wick/quadtree.h>

#include <stdbool.h>

enum {
    MIRROR_BOXES = 400
};

typedef struct {
    WickProxy proxy; /* 0 while the box is out of the tree. */
    WickBox box;
    WickLayers layer, mask;
} MirrorBox;

typedef struct {
    WickQuadtree *tree;
    Random random;
    MirrorBox boxes[MIRROR_BOXES];
} Mirror;

/* Makes one random change, in and around a world of 64 by 64. The share of the list that is in the
 * tree drifts toward `fill`. False if an insert was refused. */
bool mirror_change(Mirror *mirror, double fill);

/* Holds the tree's pairs and a few random queries to brute force, and checks its invariants. */
void mirror_check(Mirror *mirror);

#endif
