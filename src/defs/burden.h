/* What makes a room's tick costly besides the number of its entities, and the limits to that. Zero
 * is an empty room. */
#ifndef DEFS_BURDEN_H
#define DEFS_BURDEN_H

#include "defs/entity_def.h"

enum {
    MOST_BOXES_A_ROOM = 1048576,
    MOST_SWEEPS = 16777216, /* Each body or line of sight is tried against every fixture. */
    MOST_LOOKS = 67108864,  /* Each link looks through the entities for its other end. */
    MOST_OVERLAPS = 1048576 /* Of boxes in one tick, and of hits that are remembered. */
};

typedef struct {
    uint64_t entities, boxes, bodies, fixtures, links;
} Burden;

void burden_add(Burden *burden, const EntityDef *def);

/* NULL, or the limit that it is past, in words. */
const char *burden_excess(const Burden *burden);

#endif
