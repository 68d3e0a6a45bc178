#include "view/artwork/miniature.h"

#include "view/image.h"

enum {
    MOST_SAMPLES = 4 /* Cells that a pixel reads along one axis. */
};

/* `corner` and `size` are those of one pixel, in cells. */
static Color mix_cells(const Sheet *sheet, Vec2 corner, Vec2 size, int samples) {
    const ArtGrid *grid = &sheet->layer->grid;
    Mixture mixture = {0};
    for (int v = 0; v < samples; v++) {
        for (int u = 0; u < samples; u++) {
            const Vec2 at = {corner.x + (u + 0.5) * size.x / samples,
                             corner.y + (v + 0.5) * size.y / samples};
            if (!rect_contains((Rect){0, 0, grid->width, grid->height}, at)) {
                continue;
            }
            const TileCode code = grid->cells[(size_t)at.y * (size_t)grid->width + (size_t)at.x];
            if (code & TILE_NUMBER) {
                mixture_add(&mixture, palette_mean(sheet->palette, code),
                            1 / (float)(samples * samples));
            }
        }
    }
    return color_multiply(mixture_color(mixture), sheet->layer->tint);
}

/* `from` is in pixels from the window's corner. */
static void draw_piece(const Sheet *sheet, Vec2 from) {
    const Rect window = sheet->window;
    const Rect seen = sheet_visible(sheet);
    const Vec2 cell = sheet->layer->grid.cell;
    const Vec2 pixel = {1 / (cell.x * sheet->scale.x), 1 / (cell.y * sheet->scale.y)};
    const int samples = (int)clamp(ceil(fmax(pixel.x, pixel.y)), 1, MOST_SAMPLES);
    SDL_Surface *piece = image_create((int)fmin(window.width - from.x, PIECE_SIDE),
                                      (int)fmin(window.height - from.y, PIECE_SIDE));
    for (int y = 0; y < piece->h; y++) {
        for (int x = 0; x < piece->w; x++) {
            const Vec2 corner = {seen.x / cell.x + (from.x + x) * pixel.x,
                                 seen.y / cell.y + (from.y + y) * pixel.y};
            image_row(piece, y)[x] =
                print_pixel(mix_cells(sheet, corner, pixel, samples), sheet->layer->blend);
        }
    }
    press_draw_piece(sheet->press, piece, (Vec2){window.x + from.x, window.y + from.y},
                     sheet->layer->blend);
    SDL_FreeSurface(piece);
}

void miniature_draw(const Sheet *sheet) {
    for (int y = 0; y < sheet->window.height && !press_is_spent(sheet->press); y += PIECE_SIDE) {
        for (int x = 0; x < sheet->window.width; x += PIECE_SIDE) {
            draw_piece(sheet, (Vec2){x, y});
        }
    }
}
