/* Makes an Engine of a class that is built from a scene and has tick(tally). */
#ifndef TESTS_BENCH_BROADPHASE_PEER_HPP
#define TESTS_BENCH_BROADPHASE_PEER_HPP

extern "C" {
#include "engine.h"
}

template <class Peer> constexpr Engine engine_of(const char *name) {
    return {name, [](const Scene *scene) -> void * { return new Peer(*scene); },
            [](void *peer, const Scene *, Tally *tally) { static_cast<Peer *>(peer)->tick(tally); },
            [](void *peer) { delete static_cast<Peer *>(peer); }};
}

/* Visits those of `ids` that are below `end`. */
template <class Visit> void each_below(ActorIds ids, uint32_t end, Visit visit) {
    for (uint32_t i = 0; i < ids.count && ids.items[i] < end; i++) {
        visit(ids.items[i]);
    }
}

#endif
