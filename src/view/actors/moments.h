/* Reads an event of the simulation as the moments that rigs and effects answer. */
#ifndef VIEW_ACTORS_MOMENTS_H
#define VIEW_ACTORS_MOMENTS_H

#include "sim/event.h"
#include "view/actors/particles.h"

enum {
    MOST_MOMENTS = 8
};

typedef struct {
    Actor actor;
    Trigger trigger;
    Emitter emitter;
} Moment;

typedef struct {
    Moment items[MOST_MOMENTS];
    int count;
} Moments;

/* The event must have happened in the world's present room. */
Moments moments_of(const World *world, const Event *event, bool hero_gained_wax);

#endif
