/* Finds the sprites of a layer that lie in an area without looking at the others. */
#ifndef VIEW_ARTWORK_SPRITE_INDEX_H
#define VIEW_ARTWORK_SPRITE_INDEX_H

#include "base/array.h"
#include "defs/artwork.h"

#include <wick/quadtree.h>

typedef struct {
    WickQuadtree *tree;
    ARRAY(uint32_t) found;
} SpriteIndex;

SpriteIndex sprite_index_create(Rect room);
void sprite_index_free(SpriteIndex *index);
void sprite_index_add(SpriteIndex *index, Rect bounds, uint32_t number);

/* Leaves in `found`, in rising order, the numbers of all that overlap `area` and a few near it. */
void sprite_index_search(SpriteIndex *index, Rect area);

#endif
