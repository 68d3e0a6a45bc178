#include "view/artwork/layer.h"

#include "view/artwork/miniature.h"

/* With more cells than this in the picture, a grid is drawn in miniature. */
#define MOST_DRAWN_CELLS 400000.0

/* Pixels. A smaller repeating image is printed several times over, to be copied less often. */
#define SHORTEST_REPEAT 96.0

/* A parallelogram in the layer's own lengths. */
typedef struct {
    Vec2 centre, across, down;
} Outline;

static Outline outline_of(Rect rect) {
    return (Outline){rect_centre(rect), {rect.width, 0}, {0, rect.height}};
}

static Vec2 signs_of(Vec2 v) {
    return (Vec2){sign(v.x), sign(v.y)};
}

static Print print_of(const Sheet *sheet, TileCode code, Outline outline, double opacity) {
    const Vec2 across =
        vec2_scale(vec2_multiply(outline.across, sheet->scale), code & FLIP_X ? -1 : 1);
    const Vec2 down = vec2_scale(vec2_multiply(outline.down, sheet->scale), code & FLIP_Y ? -1 : 1);
    Print print = {.ink = palette_swatch(sheet->palette, code)->ink,
                   .across = code & FLIP_DIAGONAL ? down : across,
                   .down = code & FLIP_DIAGONAL ? across : down,
                   .copies = {1, 1},
                   .blend = sheet->layer->blend};
    print.ink.tint = color_fade(color_multiply(print.ink.tint, sheet->layer->tint), opacity);
    return print;
}

/* Each edge of an upright print is rounded on its own, so those that share one leave no seam. */
static void draw_print(const Sheet *sheet, Print print, Vec2 centre) {
    const Vec2 middle = vec2_multiply(vec2_add(centre, sheet->layer->offset), sheet->scale);
    const Vec2 half = vec2_scale(print_size(&print), 0.5);
    const Vec2 corner = {sheet_snap(middle.x - half.x), sheet_snap(middle.y - half.y)};
    if (print_is_upright(&print)) {
        const Vec2 size = {sheet_snap(middle.x + half.x) - corner.x,
                           sheet_snap(middle.y + half.y) - corner.y};
        print.across = vec2_multiply(signs_of(print.across), size);
        print.down = vec2_multiply(signs_of(print.down), size);
    }
    press_draw(sheet->press, &print, vec2_add(sheet->origin, corner));
}

Rect layer_measure_reach(const Artwork *artwork) {
    Rect reach = {0};
    ARRAY_EACH (tile, &artwork->tiles) {
        const double side = fmax(tile->size.x, tile->size.y);
        reach = rect_union(reach, (Rect){tile->offset.x, tile->offset.y - side, side, side});
    }
    return reach;
}

static void draw_grid(const Sheet *sheet, Rect reach) {
    const ArtGrid *grid = &sheet->layer->grid;
    const Rect seen = sheet_visible(sheet);
    if (fmin(seen.width / grid->cell.x, grid->width) *
            fmin(seen.height / grid->cell.y, grid->height) >
        MOST_DRAWN_CELLS) {
        miniature_draw(sheet);
        return;
    }
    const Vec2 from = {seen.x - reach.x - reach.width, seen.y - reach.y - reach.height};
    const Vec2 to = {seen.x + seen.width - reach.x, seen.y + seen.height - reach.y};
    const int left = (int)clamp(floor(from.x / grid->cell.x), 0, grid->width);
    const int right = (int)clamp(ceil(to.x / grid->cell.x), 0, grid->width);
    const int top = (int)clamp(floor(from.y / grid->cell.y) - 1, 0, grid->height);
    const int bottom = (int)clamp(ceil(to.y / grid->cell.y), 0, grid->height);
    for (int row = top; row < bottom && !press_is_spent(sheet->press); row++) {
        const int y = grid->upward ? bottom - 1 - (row - top) : row;
        for (int column = left; column < right; column++) {
            const int x = grid->leftward ? right - 1 - (column - left) : column;
            const TileCode code = grid->cells[(size_t)y * (size_t)grid->width + (size_t)x];
            if (!(code & TILE_NUMBER)) {
                continue;
            }
            const Rect rect = art_cell_rect(grid, x, y, palette_tile(sheet->palette, code), code);
            if (rect_overlaps(rect, seen)) {
                draw_print(sheet, print_of(sheet, code, outline_of(rect), 1), rect_centre(rect));
            }
        }
    }
}

/* Quarter turns are exact, so that they stay upright. */
static Vec2 turn(Vec2 v, double degrees) {
    Vec2 unit = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
    if (fmod(degrees, 90) == 0) {
        unit = (Vec2){round(unit.x), round(unit.y)};
    }
    return (Vec2){v.x * unit.x - v.y * unit.y, v.x * unit.y + v.y * unit.x};
}

static Vec2 natural_size(const Sheet *sheet, TileCode code) {
    const Swatch *swatch = palette_swatch(sheet->palette, code);
    const ArtTile *tile = palette_tile(sheet->palette, code);
    if (tile->image && !swatch->is_placeholder) {
        return (Vec2){swatch->ink.source.width, swatch->ink.source.height};
    }
    return tile->size.x > 0 ? tile->size : sheet->palette->artwork->pixels_per_tile;
}

static Outline outline_sprite(const Sheet *sheet, const ArtSprite *sprite) {
    Rect rect = sprite->rect;
    if (rect.width == 0) {
        const Vec2 size = natural_size(sheet, sprite->tile);
        rect = (Rect){rect.x, rect.y, size.x, size.y};
    }
    Outline outline = outline_of(rect);
    if (sprite->angle != 0) {
        outline = (Outline){turn(outline.centre, sprite->angle),
                            turn(outline.across, sprite->angle), turn(outline.down, sprite->angle)};
    }
    outline.centre = vec2_add(outline.centre, sprite->pivot);
    return outline;
}

static Rect bounds_of(Outline outline) {
    const Vec2 size = {fabs(outline.across.x) + fabs(outline.down.x),
                       fabs(outline.across.y) + fabs(outline.down.y)};
    return (Rect){outline.centre.x - size.x / 2, outline.centre.y - size.y / 2, size.x, size.y};
}

/* Along one axis, the prints that cover the picture. */
typedef struct {
    double first, step; /* Their middles. */
    int count;
    double copies; /* Of the image in each. */
} Run;

static Run run_of(bool repeats, double start, double length, double seen_start, double seen_length,
                  double scale) {
    if (!repeats) {
        return (Run){start + length / 2, 0, 1, 1};
    }
    const double copies = ceil(SHORTEST_REPEAT / (length * scale));
    const double step = length * copies;
    const double first = start + floor((seen_start - start) / step) * step;
    return (Run){first + step / 2, step, (int)ceil(seen_length / step) + 1, copies};
}

static void draw_repeated(const Sheet *sheet, const ArtSprite *sprite, Outline outline) {
    const Rect seen = sheet_visible(sheet);
    const Rect box = bounds_of(outline);
    if (fmin(box.width * sheet->scale.x, box.height * sheet->scale.y) < 1e-6) {
        return;
    }
    const Run columns =
        run_of(sheet->layer->repeats_x, box.x, box.width, seen.x, seen.width, sheet->scale.x);
    const Run rows =
        run_of(sheet->layer->repeats_y, box.y, box.height, seen.y, seen.height, sheet->scale.y);
    const Vec2 copies = {columns.copies, rows.copies};
    Print print = print_of(sheet, sprite->tile, outline, sprite->opacity);
    print.copies =
        fabs(print.across.x) >= fabs(print.across.y) ? copies : (Vec2){copies.y, copies.x};
    print.across = vec2_multiply(print.across, copies);
    print.down = vec2_multiply(print.down, copies);
    for (int y = 0; y < rows.count; y++) {
        for (int x = 0; x < columns.count; x++) {
            draw_print(sheet, print,
                       (Vec2){columns.first + x * columns.step, rows.first + y * rows.step});
        }
    }
}

SpriteIndex layer_index_sprites(const Sheet *sheet, Rect room) {
    SpriteIndex index = sprite_index_create(room);
    for (size_t i = 0; i < sheet->layer->sprites.count; i++) {
        const ArtSprite *sprite = &sheet->layer->sprites.items[i];
        const bool changes_size =
            sprite->rect.width == 0 && palette_tile(sheet->palette, sprite->tile)->frames.count;
        sprite_index_add(
            &index, changes_size ? rect_grow(room, 1e20) : bounds_of(outline_sprite(sheet, sprite)),
            (uint32_t)i);
    }
    return index;
}

static void draw_sprite(const Sheet *sheet, const ArtSprite *sprite, Rect seen) {
    const Outline outline = outline_sprite(sheet, sprite);
    const bool repeats = sheet->layer->repeats_x || sheet->layer->repeats_y;
    /* A placeholder without end would hide the map. */
    if (repeats && !palette_swatch(sheet->palette, sprite->tile)->is_placeholder) {
        draw_repeated(sheet, sprite, outline);
    } else if (rect_overlaps(bounds_of(outline), seen)) {
        draw_print(sheet, print_of(sheet, sprite->tile, outline, sprite->opacity), outline.centre);
    }
}

void layer_draw(const Sheet *sheet, Rect reach, SpriteIndex *index) {
    const ArtLayer *layer = sheet->layer;
    if (layer->grid.cells) {
        draw_grid(sheet, reach);
    }
    const Rect seen = sheet_visible(sheet);
    if (index) {
        sprite_index_search(index, seen);
    }
    for (size_t i = 0; i < (index ? index->found.count : layer->sprites.count); i++) {
        draw_sprite(sheet, &layer->sprites.items[index ? index->found.items[i] : i], seen);
    }
}
