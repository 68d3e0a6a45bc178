/* The places behind false walls, which the picture and the map keep to themselves. */
#ifndef VIEW_SECRETS_H
#define VIEW_SECRETS_H

#include "base/array.h"
#include "sim/world.h"

typedef ARRAY(Rect) Secrets;

/* Replaces `secrets` with what is still hidden in `room`, which need not be the one in play. */
void secrets_gather(Secrets *secrets, const World *world, const Level *room);

/* Adds what a living entity hides, if anything. */
void secrets_add(Secrets *secrets, const World *world, Entity entity);

bool secrets_cover(const Secrets *secrets, Vec2 point);
bool secrets_hide(const Secrets *secrets, const World *world, Entity entity);

#endif
