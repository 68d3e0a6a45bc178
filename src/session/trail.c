#include "session/trail.h"

#include <string.h>

void trail_observe(Trail *trail, const Sim *sim) {
    const World *world = &sim->world;
    while (trail->count && trail->points[trail->count - 1].tick >= world->now.tick) {
        trail->count--;
    }
    const Transform *hero = world_transform(world, world->now.hero);
    const TrailPoint *last = trail->count ? &trail->points[trail->count - 1] : NULL;
    if (!hero || (last && vec2_length(vec2_sub(last->feet, hero->position)) == 0)) {
        return;
    }
    if (trail->count == TRAIL_POINTS) {
        memmove(trail->points, trail->points + 1, --trail->count * sizeof *trail->points);
    }
    trail->points[trail->count++] =
        (TrailPoint){hero->position, world->now.tick, world_body(world, world->now.hero)->grounded};
}

bool trail_last_leap(const Trail *trail, Leap *leap) {
    const TrailPoint *points = trail->points;
    size_t landing = trail->count ? trail->count - 1 : 0;
    while (landing > 0 && !(points[landing].grounded && !points[landing - 1].grounded)) {
        landing--;
    }
    *leap = (Leap){.to = points[landing].feet, .peak = points[landing].feet};
    for (size_t i = landing; i-- > 0;) {
        leap->from = points[i].feet;
        leap->peak = leap->from.y < leap->peak.y ? leap->from : leap->peak;
        if (points[i].grounded) {
            return true;
        }
    }
    return false;
}
