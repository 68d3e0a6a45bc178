/* Solid tiles, slopes and platforms as courses of stones. Joints fall by a hash of their place
 * rather than on the grid, and the stones fade into plain rock away from the air. */
#ifndef VIEW_SCENERY_MASONRY_H
#define VIEW_SCENERY_MASONRY_H

#include "view/scenery/art.h"
#include "view/scenery/light.h"
#include "view/scenery/scene.h"

void masonry_draw(const SceneryArt *art, const Scene *scene, const LightList *lights);

#endif
