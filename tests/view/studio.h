/* A room with artwork that a test lays out by hand, and an easel to paint it on. */
#ifndef TESTS_VIEW_STUDIO_H
#define TESTS_VIEW_STUDIO_H

#include "easel.h"
#include "support/scratch.h"
#include "view/artwork/painter.h"

/* 0xRRGGBB */
enum {
    BLACK = 0x000000,
    RED = 0xff0000,
    GREEN = 0x00ff00,
    BLUE = 0x0000ff,
    WHITE = 0xffffff,
    DARK = 0x0d1018
};

/* The map's pixels for one tile. */
#define CELL 2.0

typedef struct {
    Scratch scratch;
    Easel easel;
    ArtTile tiles[4];
    ArtLayer layers[2];
    Artwork artwork;
    Level room;
    Camera camera;
    Painter *painter; /* Made by the first studio_paint. */
} Studio;

/* The camera holds the whole room, which is black, and the first layer alone is in use. Every tile
 * is the same image of 2 x 2 texels: red and green above blue and white. */
Studio *studio_open(int columns, int rows, int pixels_per_tile);
void studio_close(Studio *studio);

/* Writes a PNG of opaque texels, and returns its path. */
const char *studio_write_image(Studio *studio, const char *name, int width, int height,
                               const int *texels);

/* Gives the first layer a grid as large as the room, or one sprite. */
void studio_lay(Studio *studio, const TileCode *cells);
void studio_place(Studio *studio, const ArtSprite *sprite);

void studio_paint(Studio *studio, int tick);
int studio_pixel(Studio *studio, double x, double y);

#endif
