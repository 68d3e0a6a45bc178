/* The terrain that lies off the grid, as plain rock with a lit top. */
#ifndef VIEW_SCENERY_SLABS_H
#define VIEW_SCENERY_SLABS_H

#include "view/scenery/art.h"
#include "view/scenery/scene.h"

void slabs_draw(const SceneryArt *art, const Scene *scene);

#endif
