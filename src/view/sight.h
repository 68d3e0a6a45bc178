/* The entities in a part of the room, and the places there that are hidden. One pass over their
 * positions finds them, and is all that the others cost. It holds until the world changes. Zero is
 * empty. */
#ifndef VIEW_SIGHT_H
#define VIEW_SIGHT_H

#include "view/secrets.h"

typedef struct {
    ARRAY(Entity) entities;
    Secrets secrets;
} Sight;

/* How far from its feet any of the room's entities has a body, a box or a place that it hides. */
double sight_measure_reach(const Level *room);

/* Those whose feet are in `area`. */
void sight_gather(Sight *sight, const World *world, Rect area);
void sight_free(Sight *sight);

#endif
