/* How the rooms of a world fail to join. */
#ifndef CONTENT_EXIT_WARNINGS_H
#define CONTENT_EXIT_WARNINGS_H

#include "base/problems.h"
#include "defs/level.h"

/* Warns of openings in the room's border that lead nowhere, and of a room that has none. */
void level_warn_of_exits(const Level *room, Problems *problems);

#endif
