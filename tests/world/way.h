/* The way through the shipped world: every room, every move, both secrets and the shop. */
#ifndef TESTS_WORLD_WAY_H
#define TESTS_WORLD_WAY_H

#include "base/geometry.h"

#include <stddef.h>

typedef enum {
    GO,
    REST,
    BUY,
    CAST_LEFT,
    CAST_RIGHT,
    SLASH_LEFT, /* Three times. Before a cast, that is at an effigy, for the wax. */
    SLASH_RIGHT
} Deed;

typedef struct {
    const char *room;
    Vec2 feet; /* In the room's tiles. */
    Deed then;
} Stop;

extern const Stop WAY[];
extern const size_t WAY_LENGTH;

#endif
