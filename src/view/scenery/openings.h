/* The gaps in a room's border: pits, and passages to the rooms beside it. */
#ifndef VIEW_SCENERY_OPENINGS_H
#define VIEW_SCENERY_OPENINGS_H

#include "view/scenery/art.h"
#include "view/scenery/scene.h"

/* The dark that each gap leads into. It lies between the backdrop and the terrain. */
void openings_draw_dark(const SceneryArt *art, const Scene *scene);

/* The light that marks a way into another room. It is part of the backdrop. */
void openings_draw_light(const SceneryArt *art, const Scene *scene);

#endif
