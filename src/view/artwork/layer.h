/* Places the tiles and sprites of a layer that are in the picture. */
#ifndef VIEW_ARTWORK_LAYER_H
#define VIEW_ARTWORK_LAYER_H

#include "view/artwork/sheet.h"

/* All that any tile may cover, from the bottom left of its cell. */
Rect layer_measure_reach(const Artwork *artwork);

void layer_draw(const Sheet *sheet, Rect reach);

#endif
