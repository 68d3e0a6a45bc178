#include "studio.h"

#include "base/memory.h"
#include "testing.h"
#include "view/image.h"

#include <SDL_image.h>

const char *studio_write_image(Studio *studio, const char *name, int width, int height,
                               const int *texels) {
    SDL_Surface *image = image_create(width, height);
    for (int i = 0; i < width * height; i++) {
        image_row(image, i / width)[i % width] = UINT32_C(0xff000000) | (uint32_t)texels[i];
    }
    const char *path = scratch_path(&studio->scratch, name);
    assert_int_equal(IMG_SavePNG(image, path), 0);
    SDL_FreeSurface(image);
    return path;
}

Studio *studio_open(int columns, int rows, int pixels_per_tile) {
    Studio *studio = memory_alloc(sizeof *studio);
    const Vec2 size = {columns * pixels_per_tile, rows * pixels_per_tile};
    studio->scratch = scratch_open();
    studio->easel = easel_open((int)size.x, (int)size.y);
    const char *path =
        studio_write_image(studio, "four.png", 2, 2, (int[]){RED, GREEN, BLUE, WHITE});
    for (size_t i = 0; i < COUNT_OF(studio->tiles); i++) {
        studio->tiles[i] = (ArtTile){.image = path, .size = {CELL, CELL}};
    }
    for (size_t i = 0; i < COUNT_OF(studio->layers); i++) {
        studio->layers[i] = (ArtLayer){.parallax = {1, 1}, .tint = {255, 255, 255, 255}};
    }
    studio->artwork = (Artwork){.pixels_per_tile = {CELL, CELL},
                                .background = {0, 0, 0, 255},
                                .tiles = {studio->tiles, COUNT_OF(studio->tiles)},
                                .layers = {studio->layers, 1},
                                .behind = 1};
    studio->room =
        (Level){.tiles = {.width = columns, .height = rows}, .artwork = &studio->artwork};
    studio->camera = (Camera){{columns / 2.0, rows / 2.0}, size, pixels_per_tile};
    return studio;
}

void studio_close(Studio *studio) {
    if (studio->painter) {
        painter_destroy(studio->painter);
    }
    easel_close(&studio->easel);
    scratch_close(&studio->scratch);
    free(studio);
}

void studio_lay(Studio *studio, const TileCode *cells) {
    const TileMap *room = &studio->room.tiles;
    studio->layers[0].grid = (ArtGrid){room->width, room->height, {CELL, CELL}, .cells = cells};
}

void studio_place(Studio *studio, const ArtSprite *sprite) {
    studio->layers[0].sprites.items = arena_copy(&studio->scratch.arena, sprite, sizeof *sprite);
    studio->layers[0].sprites.count = 1;
}

void studio_paint(Studio *studio, int tick) {
    Easel *easel = &studio->easel;
    if (!studio->painter) {
        studio->painter =
            painter_create(easel->canvas, &studio->room, &easel->documents, &easel->problems);
    }
    canvas_begin(easel->canvas, studio->camera.pixels_per_tile);
    painter_draw_ground(studio->painter, &studio->room, &studio->camera);
    painter_draw_layers(studio->painter, &studio->room, &studio->camera, tick, false);
}

int studio_pixel(Studio *studio, double x, double y) {
    const Color color = easel_pixel(&studio->easel, (Vec2){x, y});
    return color.r << 16 | color.g << 8 | color.b;
}
