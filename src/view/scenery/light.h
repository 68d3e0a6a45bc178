/* The lights of one frame, and what they do to the colour of a stone. */
#ifndef VIEW_SCENERY_LIGHT_H
#define VIEW_SCENERY_LIGHT_H

#include "base/array.h"
#include "defs/theme.h"

typedef struct {
    Vec2 at;
    double radius, strength;
    Color color;
} Light;

typedef ARRAY(Light) LightList;

/* From -1 to 1, unevenly, as a flame moves. */
double light_waver(double seconds);

Light light_place(const LightDef *def, Vec2 at, double seconds);

/* `color` as it looks at a point of the room. */
Color light_apply(const LightList *lights, Vec2 at, Color color);

#endif
