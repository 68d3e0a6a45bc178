/* Small images packed on shelves into a few large textures, so that many share one draw call. The
 * renderer outlives the atlas. */
#ifndef VIEW_ATLAS_H
#define VIEW_ATLAS_H

#include "base/array.h"

#include <SDL.h>
#include <stdbool.h>

enum {
    /* A power of two, so that texture coordinates are exact. */
    ATLAS_PAGE_SIDE = 2048,
    ATLAS_LARGEST_IMAGE = ATLAS_PAGE_SIDE - 8
};

/* Where an image lies, until the atlas is cleared. Zero is no image. */
typedef struct {
    SDL_Texture *page;
    SDL_Rect rect;
} Patch;

typedef struct {
    size_t page;
    int top, height, used;
} Shelf;

typedef struct {
    SDL_Texture *texture;
    int used; /* Rows given to shelves. */
    bool holds_tall;
} AtlasPage;

/* Set `renderer`; the rest starts at zero. */
typedef struct {
    SDL_Renderer *renderer;
    ARRAY(AtlasPage) pages;
    ARRAY(Shelf) shelves;
} Atlas;

/* Copies an ARGB8888 image. No image results when it is too large or the renderer fails. */
Patch atlas_add(Atlas *atlas, const SDL_Surface *image);

size_t atlas_pages_used(const Atlas *atlas);

/* Forgets every image, and keeps the pages to fill again. */
void atlas_clear(Atlas *atlas);
void atlas_free(Atlas *atlas);

#endif
