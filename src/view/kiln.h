/* Rasterises drawings on a thread of its own, ahead of need. Zero is idle. It must stay where it
 * is, and the orders' files as they are, until it is stopped. */
#ifndef VIEW_KILN_H
#define VIEW_KILN_H

#include "base/array.h"
#include "base/text.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdbool.h>

/* One form of a drawing. */
typedef struct {
    int width, height;
    bool white, mirrored;
} Raster;

typedef struct {
    void *owner;
    const Text *file;
    Raster raster;
    double blur;        /* In pixels. */
    SDL_Surface *image; /* The result; NULL when the file is broken. */
} Order;

typedef struct {
    ARRAY(Order) orders; /* Add to them only while it is idle. */
    SDL_Thread *thread;
    atomic_size_t done;
    atomic_bool stops;
    size_t taken;
} Kiln;

/* Carries out an order on the caller's thread. */
void order_fill(Order *order);

void kiln_start(Kiln *kiln);

/* The next order that is done, whose image the caller frees. False when there is none yet. */
bool kiln_take(Kiln *kiln, Order *order);

/* Drops the orders that have not been taken, and leaves it idle. */
void kiln_stop(Kiln *kiln);

#endif
