/* A canvas on a picture in memory, for tests to draw on and look at. */
#ifndef TESTS_VIEW_EASEL_H
#define TESTS_VIEW_EASEL_H

#include "view/canvas.h"

typedef struct {
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Documents documents;
    Problems problems;
} Easel;

/* Black. */
Easel easel_open(int width, int height);
void easel_close(Easel *easel);

/* Replaces, for this easel alone, the text of a file that exists. */
void easel_edit(Easel *easel, const char *path, const char *text);

/* Each shows all that has been drawn so far. */
Color easel_pixel(Easel *easel, Vec2 at);
uint64_t easel_hash(Easel *easel);

#endif
