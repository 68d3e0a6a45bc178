/* Times the quadtree's tick (move the boxes, list the pairs) and its queries on seeded scenes.
 * usage: bench_quadtree */
#include "base/array.h"
#include "base/random.h"

#include <wick/quadtree.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    TILES_PER_BOX = 6,
    ROUNDS = 41,
    QUERIES = 2000
};

typedef struct {
    const char *name;
    uint32_t boxes;
    float aspect;
    uint32_t moving_every; /* One box in so many moves. */
    uint32_t large_every;  /* One box in so many is ten times the size; 0 for none. */
} Scene;

static const Scene SCENES[] = {
    {"room", 200, 2, 1, 0},       {"hall", 2000, 2, 1, 0},      {"crowd", 20000, 2, 1, 0},
    {"giants", 20000, 2, 1, 101}, {"tunnel", 20000, 100, 1, 0}, {"asleep", 20000, 2, 11, 0},
    {"horde", 200000, 2, 1, 0},
};

typedef struct {
    WickProxy proxy;
    WickBox box;
    float dx, dy;
} Drifter;

typedef struct {
    WickBox bounds;
    WickQuadtree *tree;
    Random random;
    ARRAY(Drifter) drifters;
    ARRAY(WickPair) pairs;
} Run;

static float between(Run *run, double low, double high) {
    return (float)random_between(&run->random, low, high);
}

static WickBox random_box(Run *run, float scale) {
    const float x = between(run, 0, run->bounds.max_x);
    const float y = between(run, 0, run->bounds.max_y);
    const float side = between(run, 0.4, 1.2) * scale;
    return (WickBox){x, y, x + side, y + side};
}

/* Odd boxes attack and even ones are attacked. */
static bool populate(Run *run, const Scene *scene) {
    for (uint32_t i = 0; i < scene->boxes; i++) {
        const bool large = scene->large_every && i % scene->large_every == 0;
        Drifter drifter = {.box = random_box(run, large ? 10 : 1)};
        drifter.proxy = wick_quadtree_insert(run->tree, drifter.box, wick_layer((int)(i % 2)),
                                             i % 2 ? wick_layer(0) : 0, i);
        if (!drifter.proxy) {
            return false;
        }
        if (i % scene->moving_every == 0) {
            drifter.dx = between(run, -0.1, 0.1);
            drifter.dy = between(run, -0.1, 0.1);
            ARRAY_PUSH(&run->drifters, drifter);
        }
    }
    ARRAY_RESERVE(&run->pairs, (size_t)scene->boxes * 4);
    return true;
}

static void tick(Run *run) {
    ARRAY_EACH (it, &run->drifters) {
        it->box = (WickBox){it->box.min_x + it->dx, it->box.min_y + it->dy, it->box.max_x + it->dx,
                            it->box.max_y + it->dy};
        wick_quadtree_move(run->tree, it->proxy, it->box);
    }
    run->pairs.count = wick_quadtree_pairs(run->tree, run->pairs.items, run->pairs.capacity);
}

static void query(Run *run) {
    uint32_t users[64];
    for (int i = 0; i < QUERIES; i++) {
        wick_quadtree_query(run->tree, random_box(run, 2), WICK_LAYERS_ALL, users, 64);
    }
}

static int compare_times(const void *a, const void *b) {
    const clock_t first = *(const clock_t *)a;
    const clock_t second = *(const clock_t *)b;
    return (first > second) - (first < second);
}

static double median_microseconds(Run *run, void (*work)(Run *run)) {
    clock_t times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        const clock_t start = clock();
        work(run);
        times[i] = clock() - start;
    }
    qsort(times, ROUNDS, sizeof *times, compare_times);
    const clock_t median = times[ROUNDS / 2];
    return (double)median * 1e6 / CLOCKS_PER_SEC;
}

static bool measure(const Scene *scene) {
    const float height = sqrtf((float)scene->boxes * TILES_PER_BOX / scene->aspect);
    Run run = {.bounds = {0, 0, height * scene->aspect, height}};
    const WickQuadtreeDef def = wick_quadtree_default_def(run.bounds);
    run.tree = wick_quadtree_create(&def);
    const bool ready = run.tree && populate(&run, scene);
    if (ready) {
        const double per_tick = median_microseconds(&run, tick);
        const double per_query = median_microseconds(&run, query) / QUERIES;
        printf("%-8s %7u %7zu %9.0f %9.2f %10zu\n", scene->name, scene->boxes, run.pairs.count,
               per_tick, per_query, wick_quadtree_stats(run.tree).bytes / scene->boxes);
    }
    wick_quadtree_destroy(run.tree);
    ARRAY_FREE(&run.drifters);
    ARRAY_FREE(&run.pairs);
    return ready;
}

int main(void) {
    puts("scene      boxes   pairs   us/tick  us/query  bytes/box");
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        if (!measure(&SCENES[i])) {
            fputs("bench_quadtree: out of memory\n", stderr);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
