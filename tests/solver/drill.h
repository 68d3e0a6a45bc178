/* Finds how large an obstacle the hero can pass without the solver: by running right with every
 * timing of a few presses. */
#ifndef TESTS_SOLVER_DRILL_H
#define TESTS_SOLVER_DRILL_H

#include "sim/stage.h"

/* Ticks to try, both ends included. Zero is a press that is never made. */
typedef struct {
    int from, to;
} Span;

typedef enum {
    WAIT,  /* It stands still until then. */
    JUMP,  /* The first press. */
    HOLD,  /* How long that lasts; otherwise for good. */
    AGAIN, /* The second press. */
    DRIFT, /* How long it steers neither way after that. */
    DASH,
    POGO,
    DROP,
    PRESS_COUNT
} Press;

typedef struct Drill Drill;
struct Drill {
    const char *abilities; /* The items of a JSON list. */
    Stage *(*open)(const Drill *drill, double size);
    double least;    /* A size that is easily passed. */
    double headroom; /* Under a ceiling that hurts; 0 for the open sky. */
    Span spans[PRESS_COUNT];
    bool leaps;     /* It jumps at the last moment from every brink, and from every wall. */
    bool goes_back; /* It holds left until its second jump. */
};

#define DRILL_GRAIN 0.05

/* The greatest size that some timing passes, to the grain. */
double drill_find_limit(const Drill *drill);

#endif
