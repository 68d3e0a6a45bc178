/* Carries a world in play over to an edited version of its level. */
#ifndef SIM_REBASE_H
#define SIM_REBASE_H

#include "sim/world.h"

/* Entities are matched by id and carry on with their new tuning. Those that were added or moved
 * start afresh, those that were deleted go, and the hero stays where it is. In a world it stays in
 * its room, if there still is one. Both versions must be alive during the call. */
void world_rebase(World *world, const Level *start);

/* Puts the hero at `feet`, or at the nearest place that is not inside a wall. */
void world_move_hero(World *world, Vec2 feet);

#endif
