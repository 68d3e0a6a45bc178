/* Terrain in plain colour. */
#ifndef VIEW_SCENERY_ROCK_H
#define VIEW_SCENERY_ROCK_H

#include "view/scenery/art.h"
#include "view/scenery/scene.h"

/* The dark mass that stones are laid over, in the room and outside it. */
void rock_draw_mass(const SceneryArt *art, const Scene *scene);

/* All of the terrain, for tiles too small to dress. Its cost is bound by the picture's size. */
void rock_draw_plan(const SceneryArt *art, const Scene *scene);

#endif
