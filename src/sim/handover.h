/* Hands every entity's boxes to the collision manager, doing no more than what has changed calls
 * for. It goes by what it sees in the world, so the world may be replaced between two ticks. */
#ifndef SIM_HANDOVER_H
#define SIM_HANDOVER_H

#include "sim/digest.h"
#include "sim/world.h"

#include <wick/manager.h>

/* All that the boxes of a plain entity followed from, when they were last handed over. */
typedef struct {
    Identity identity;
    int8_t facing;
    bool is_plain;
    bool is_marked; /* As invulnerable; only while a handover is under way. */
    bool rests;     /* It was plain, still and not invulnerable. */
    Vec2 position;
} Handed;

/* By entity slot. Good for one manager and one level; zero is empty. */
typedef ARRAY(Handed) HandedList;

/* False when the manager has run out of memory. */
bool handover_all(const World *world, const Digest *digest, HandedList *handed,
                  WickManager *manager);

#endif
