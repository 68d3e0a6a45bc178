/* The presses that are worth trying from a world. They say nothing of what will come of them: one
 * that does not do what it is for is dropped when it is tried. */
#ifndef SOLVER_MOVES_H
#define SOLVER_MOVES_H

#include "sim/event.h"
#include "solver/likeness.h"

/* `first` for one tick, then `rest`. */
typedef struct {
    uint16_t first, rest; /* Buttons */
    uint16_t ticks;
} Stroke;

#define EVENT_BIT(type) (UINT64_C(1) << (type))

typedef struct {
    Stroke stroke;  /* Its ticks are how soon `needs` must come. */
    uint64_t needs; /* Any one of these events; 0 for none. */
} Move;

enum {
    MOST_MOVES = 24
};

int moves_list(const World *world, const Surroundings *near, Move moves[MOST_MOVES]);

#endif
