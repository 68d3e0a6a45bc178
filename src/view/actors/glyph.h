/* Shows an entity that has no art, as a faint outline of its live boxes. */
#ifndef VIEW_ACTORS_GLYPH_H
#define VIEW_ACTORS_GLYPH_H

#include "sim/world.h"
#include "view/camera.h"
#include "view/canvas.h"

void glyph_draw(Canvas *canvas, const Camera *camera, const World *world, Entity entity,
                double blend);

#endif
