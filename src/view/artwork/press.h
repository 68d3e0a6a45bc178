/* Puts prints on the canvas. Each is rendered when first seen, in pieces if it is large, and is
 * then copied pixel for pixel, which is quick even in software. The canvas outlives the press, and
 * so do the images of its prints. */
#ifndef VIEW_ARTWORK_PRESS_H
#define VIEW_ARTWORK_PRESS_H

#include "view/artwork/print.h"
#include "view/canvas.h"

enum {
    PIECE_SIDE = 254 /* With their frames, eight of them fill the side of an atlas page. */
};

typedef struct Press Press;

Press *press_create(Canvas *canvas);
void press_destroy(Press *press);

/* Starts a frame, in which only `window` of the picture is of interest. */
void press_begin(Press *press, Rect window, double pixels_per_tile);

/* `corner` is the top left of its box, on whole pixels. */
void press_draw(Press *press, const Print *print, Vec2 corner);

/* Pixels, from print_pixel, that are needed only once. */
void press_draw_piece(Press *press, const SDL_Surface *piece, Vec2 corner, ArtBlend blend);

/* The frame has covered its window so many times that no more is drawn. A map of endless huge tiles
 * would otherwise hang the game. */
bool press_is_spent(const Press *press);

#endif
