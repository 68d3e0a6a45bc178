/* The broad phases that are timed against each other. An engine's state follows one scene, which
 * outlives it. */
#ifndef TESTS_BENCH_BROADPHASE_ENGINE_H
#define TESTS_BENCH_BROADPHASE_ENGINE_H

#include "scene.h"

#include "base/random.h"

#include <stdint.h>

/* The same for the same pairs in any order. */
typedef struct {
    uint64_t pairs, checksum;
} Tally;

typedef struct {
    const char *name;
    void *(*create)(const Scene *scene);
    /* Takes in the changes of the scene's last step, then tallies every pair. */
    void (*tick)(void *state, const Scene *scene, Tally *tally);
    void (*destroy)(void *state);
} Engine;

extern const Engine WICK_ENGINE, GRID_ENGINE;
/* Each of these is built only where its library is installed. */
extern const Engine BOX2D_ENGINE, CHIPMUNK_ENGINE, BULLET_ENGINE;

static inline void tally_pair(Tally *tally, uint32_t attack, uint32_t body) {
    Random hash = {(uint64_t)attack << 32 | body};
    tally->pairs++;
    tally->checksum += random_next(&hash);
}

/* For an engine that knows no layers and reports near misses too. */
static inline void tally_candidate(Tally *tally, const Scene *scene, uint32_t attack,
                                   uint32_t body) {
    const Actor *actors = scene->actors;
    if (boxes_overlap(actors[attack].box, actors[body].box) &&
        wick_layers_any(actors[attack].mask, actors[body].layer)) {
        tally_pair(tally, attack, body);
    }
}

#endif
