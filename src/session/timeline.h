/* What one entity was doing on each of the last ticks. Zero follows nobody. */
#ifndef SESSION_TIMELINE_H
#define SESSION_TIMELINE_H

#include "session/history.h"

enum {
    TIMELINE_TICKS = 3 * TICKS_PER_SECOND
};

typedef enum {
    PHASE_ABSENT,
    PHASE_IDLE,
    PHASE_WIND_UP,
    PHASE_LIVE,
    PHASE_RECOVERY
} Phase;

typedef struct {
    Phase phase;
    bool invulnerable, frozen, was_hit;
} Moment;

typedef struct {
    Entity entity;
    int until; /* The moments end with the tick before this. */
    Moment moments[TIMELINE_TICKS];
} Timeline;

/* Of the tick that `sim` has just taken. */
Moment moment_of(const Sim *sim, Entity entity);

/* Brings it up to the sim's tick, replaying whatever it has not seen. */
void timeline_follow(Timeline *timeline, Entity entity, const History *history, const Sim *sim);

#endif
