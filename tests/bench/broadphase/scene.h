/* Seeded scenes of drifting attacks and bodies, for timing broad phases. Lengths are in tiles. A
 * scene lives from create to free, and its arrays do not move in between. */
#ifndef TESTS_BENCH_BROADPHASE_SCENE_H
#define TESTS_BENCH_BROADPHASE_SCENE_H

#include "base/random.h"

#include <wick/layers.h>
#include <wick/quadtree.h>

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;
    uint32_t boxes;
    uint32_t flocks; /* How many spots of a wider world the boxes start in; 0 for anywhere. */
    double aspect;   /* The world's width over its height. */
    double asleep;   /* The share of boxes that never move. */
    double giants;   /* The share that are several times as wide and as high. */
    double reborn;   /* The share removed and inserted elsewhere each tick. */
} SceneDef;

typedef struct {
    WickBox box;
    WickLayers layer, mask;
    float dx, dy; /* A tick's move. */
} Actor;

typedef struct {
    uint32_t *items;
    uint32_t count;
} ActorIds;

typedef struct {
    SceneDef def;
    WickBox bounds;
    Random random;
    /* Bodies, which look for nothing, and from `first_attack` on attacks, which nothing looks for.
     */
    Actor *actors;
    uint32_t first_attack;
    ActorIds moved, reborn; /* By the last step, in rising order. None is in both. */
} Scene;

Scene scene_create(const SceneDef *def);
void scene_step(Scene *scene);
void scene_free(Scene *scene);

static inline bool boxes_overlap(WickBox a, WickBox b) {
    return a.min_x < b.max_x && b.min_x < a.max_x && a.min_y < b.max_y && b.min_y < a.max_y;
}

#endif
