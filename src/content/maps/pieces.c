#include "content/maps/pieces.h"

#include <string.h>

/* For each tile, 1 more than the index of its latest piece. */
typedef ARRAY(size_t) Latest;

static void count_tile(Pieces *pieces, Latest *latest, const SketchLayer *layer, TileCode code) {
    const size_t number = code & TILE_NUMBER;
    if (!number) {
        return;
    }
    while (latest->count <= number) {
        ARRAY_PUSH(latest, 0);
    }
    size_t *slot = &latest->items[number];
    if (!*slot || pieces->all.items[*slot - 1].layer != layer) {
        ARRAY_PUSH(&pieces->all,
                   (Piece){.layer = layer, .tile = &pieces->room->tiles.items[number - 1]});
        *slot = pieces->all.count;
    }
    pieces->all.items[*slot - 1].count++;
}

/* The tiles that an IntGrid's rules have painted over it are only its picture. */
static bool is_picture_only(const SketchRoom *room, const SketchLayer *layer) {
    return layer->kind == SKETCH_IMAGE ||
           (layer->kind == SKETCH_TILES && layer > room->layers.items &&
            layer[-1].kind == SKETCH_VALUES && strcmp(layer[-1].name, layer->name) == 0);
}

Pieces pieces_gather(const SketchRoom *room, Vec2 pixels_per_tile) {
    Pieces pieces = {.room = room, .pixels_per_tile = pixels_per_tile};
    Latest latest = {0};
    ARRAY_EACH (layer, &room->layers) {
        if (is_picture_only(room, layer)) {
            continue;
        }
        const ArtGrid *grid = &layer->art.grid;
        for (size_t i = 0; i < (size_t)grid->width * (size_t)grid->height; i++) {
            count_tile(&pieces, &latest, layer, grid->cells[i]);
        }
        ARRAY_EACH (sprite, &layer->art.sprites) {
            count_tile(&pieces, &latest, layer, sprite->tile);
        }
        ARRAY_EACH (object, &layer->objects) {
            const size_t number = object->sprite.tile & TILE_NUMBER;
            ARRAY_PUSH(&pieces.all, (Piece){.layer = layer,
                                            .tile = number ? &room->tiles.items[number - 1] : NULL,
                                            .object = object,
                                            .count = 1});
        }
    }
    ARRAY_FREE(&latest);
    return pieces;
}

const char *piece_type(const Piece *piece) {
    return piece->object ? piece->object->type : piece->tile->type;
}

Properties piece_properties(const Piece *piece) {
    return piece->object ? piece->object->properties : piece->tile->properties;
}

typedef struct {
    const Piece **by_number; /* The latest piece of each tile that is not decoration. */
    PieceVisitor *visit;
    void *context;
} Tour;

static const Piece *piece_of(const Tour *tour, const SketchLayer *layer, TileCode code) {
    const Piece *piece = tour->by_number[code & TILE_NUMBER];
    return piece && piece->layer == layer ? piece : NULL;
}

static void visit_layer(const Tour *tour, const SketchLayer *layer) {
    const ArtGrid *grid = &layer->art.grid;
    const TileCode *code = grid->cells;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++, code++) {
            const Piece *piece = piece_of(tour, layer, *code);
            if (piece) {
                const Rect rect = art_cell_rect(grid, x, y, &piece->tile->art, *code);
                tour->visit(tour->context, piece, &(ArtSprite){.tile = *code, .rect = rect});
            }
        }
    }
    ARRAY_EACH (sprite, &layer->art.sprites) {
        const Piece *piece = piece_of(tour, layer, sprite->tile);
        if (piece) {
            tour->visit(tour->context, piece, sprite);
        }
    }
}

void pieces_visit(const Pieces *pieces, PieceVisitor *visit, void *context) {
    const SketchRoom *room = pieces->room;
    const Tour tour = {memory_alloc((room->tiles.count + 1) * sizeof(const Piece *)), visit,
                       context};
    bool has_tiles = false;
    ARRAY_EACH (piece, &pieces->all) {
        if (piece->role && piece->object) {
            visit(context, piece, &piece->object->sprite);
        } else if (piece->role) {
            tour.by_number[piece->tile - room->tiles.items + 1] = piece;
            has_tiles = true;
        }
        const bool is_last = piece + 1 == pieces->all.items + pieces->all.count;
        if (has_tiles && (is_last || piece[1].layer != piece->layer)) {
            visit_layer(&tour, piece->layer);
            has_tiles = false;
        }
    }
    free(tour.by_number);
}

Vec2 pieces_to_tiles(const Pieces *pieces, const Piece *piece, Vec2 point) {
    const Vec2 pixel = vec2_add(point, piece->layer->art.offset);
    return (Vec2){pixel.x / pieces->pixels_per_tile.x, pixel.y / pieces->pixels_per_tile.y};
}

Vec2 sprite_point(const ArtSprite *sprite, Vec2 share) {
    share = sprite->tile & FLIP_DIAGONAL ? (Vec2){share.y, share.x} : share;
    const Rect rect = sprite->rect;
    const Vec2 arm = {rect.x + rect.width * (sprite->tile & FLIP_X ? 1 - share.x : share.x),
                      rect.y + rect.height * (sprite->tile & FLIP_Y ? 1 - share.y : share.y)};
    const double angle = sprite->angle * M_PI / 180;
    return vec2_add(sprite->pivot, angle == 0 ? arm
                                              : (Vec2){arm.x * cos(angle) - arm.y * sin(angle),
                                                       arm.x * sin(angle) + arm.y * cos(angle)});
}

Rect pieces_bounds(const Pieces *pieces, const Piece *piece) {
    Rect bounds = {0};
    ARRAY_EACH (point, &piece->object->outline) {
        const Vec2 at = pieces_to_tiles(pieces, piece, *point);
        const Rect dot = {at.x, at.y, 0, 0};
        bounds = point == piece->object->outline.items ? dot : rect_union(bounds, dot);
    }
    return bounds;
}
