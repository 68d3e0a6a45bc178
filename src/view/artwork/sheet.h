/* One layer of artwork as it lies in the picture for one frame. */
#ifndef VIEW_ARTWORK_SHEET_H
#define VIEW_ARTWORK_SHEET_H

#include "view/artwork/palette.h"
#include "view/artwork/press.h"

typedef struct {
    Press *press;
    Palette *palette;
    const ArtLayer *layer;
    Rect window; /* The part of the picture that is drawn, on whole pixels. */
    Vec2 origin; /* Of the room, after parallax. On whole pixels, so that tiles move as one. */
    Vec2 scale;  /* The picture's pixels for one of the map's. */
} Sheet;

/* The window, in the layer's own lengths. */
static inline Rect sheet_visible(const Sheet *sheet) {
    const Rect window = sheet->window;
    return (Rect){(window.x - sheet->origin.x) / sheet->scale.x - sheet->layer->offset.x,
                  (window.y - sheet->origin.y) / sheet->scale.y - sheet->layer->offset.y,
                  window.width / sheet->scale.x, window.height / sheet->scale.y};
}

/* The edge between pixels at which something is drawn. The limit lies a little off the half, where
 * many edges fall and two ways to reckon the same one could round apart. */
static inline double sheet_snap(double pixels) {
    return floor(pixels + 0.4993);
}

#endif
