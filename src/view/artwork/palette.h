/* What each tile of an artwork looks like in one frame. It holds the artwork only from
 * palette_begin to the end of that frame. */
#ifndef VIEW_ARTWORK_PALETTE_H
#define VIEW_ARTWORK_PALETTE_H

#include "view/artwork/gallery.h"
#include "view/artwork/print.h"

typedef struct {
    uint64_t frame; /* For which it was made. */
    Ink ink;
    bool is_placeholder;
    bool has_mean;
    Color mean;
} Swatch;

typedef struct {
    Gallery gallery;
    SDL_Surface *white, *placeholder;
    ARRAY(Swatch) swatches; /* By tile, made as they are asked for. */
    uint64_t frame;
    const Artwork *artwork;
    int64_t milliseconds;
} Palette;

/* Each image that does not load is one warning. */
Palette palette_load(const Level *level, Documents *documents, Problems *problems);
void palette_free(Palette *palette);

void palette_begin(Palette *palette, const Artwork *artwork, int64_t milliseconds);

/* These take a code that names a tile, with any flips. */
const ArtTile *palette_tile(const Palette *palette, TileCode code);
const Swatch *palette_swatch(Palette *palette, TileCode code);
Color palette_mean(Palette *palette, TileCode code);

#endif
