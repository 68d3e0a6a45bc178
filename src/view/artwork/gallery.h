/* The images that the artwork of a world names, decoded and held by path. It keeps nothing of the
 * level. Zero is empty. */
#ifndef VIEW_ARTWORK_GALLERY_H
#define VIEW_ARTWORK_GALLERY_H

#include "content/documents.h"
#include "defs/level.h"

#include <SDL.h>

enum {
    MOST_IMAGE_PIXELS = 8192 * 8192,
    MOST_GALLERY_PIXELS = 2 * MOST_IMAGE_PIXELS
};

typedef struct {
    char *path;
    uint64_t hash;      /* Of the path. */
    SDL_Surface *image; /* ARGB8888; NULL when it did not load. */
} Exhibit;

typedef struct {
    ARRAY(Exhibit) exhibits;
    double pixels; /* Of them all. */
} Gallery;

/* For all the level's rooms. Each image that does not load is one warning. */
void gallery_load(Gallery *gallery, const Level *level, Documents *documents, Problems *problems);
void gallery_free(Gallery *gallery);

/* NULL unless it has loaded. */
const SDL_Surface *gallery_find(const Gallery *gallery, const char *path);

/* Adds the paths that gallery_load would open, one a line. */
void gallery_list_paths(const Level *level, Text *list);

#endif
