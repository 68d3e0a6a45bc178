#include "content/maps/ground.h"

#include "content/maps/ground_rules.h"
#include "content/maps/mason.h"
#include "content/values.h"
#include "defs/level.h"

#include <string.h>

typedef struct {
    const Pieces *pieces;
    Mason mason;
    Hazards *hazards;
    Outline outline; /* The shape in hand, in tiles. */
} Laying;

/* Joins it to the last one where they make one strip. */
static void add_hazard(Laying *laying) {
    Rect rect = {laying->outline.items->x, laying->outline.items->y, 0, 0};
    ARRAY_EACH (point, &laying->outline) {
        rect = rect_union(rect, (Rect){point->x, point->y, 0, 0});
    }
    Hazards *hazards = laying->hazards;
    Rect *last = hazards->count ? &hazards->items[hazards->count - 1] : NULL;
    if (last && last->y == rect.y && last->height == rect.height &&
        fabs(last->x + last->width - rect.x) < 1e-6) {
        last->width += rect.width;
    } else if (rect_overlaps(rect, (Rect){0, 0, laying->mason.width, laying->mason.height}) &&
               hazards->count <= MOST_ENTITIES) {
        ARRAY_PUSH(hazards, rect);
    }
}

static void lay_outline(Laying *laying, Form form, Role role) {
    if (role == ROLE_HAZARD) {
        add_hazard(laying);
    } else if (form == FORM_LINE) {
        mason_add_line(&laying->mason, &laying->outline, role == ROLE_ONE_WAY);
    } else if (form == FORM_AREA) {
        mason_add_area(&laying->mason, &laying->outline, role == ROLE_ONE_WAY);
    }
    laying->outline.count = 0;
}

static void add_share(Laying *laying, const Piece *piece, const ArtSprite *sprite, Vec2 share) {
    ARRAY_PUSH(&laying->outline,
               pieces_to_tiles(laying->pieces, piece, sprite_point(sprite, share)));
}

/* How far down a tile its ground begins at each side. A "slope" of "0_1" rises from nothing to the
 * full height, and 2 is half. */
static Vec2 top_of(const Piece *piece) {
    static const double DEPTHS[] = {1, 0, 0.5};
    const char *slope = cJSON_GetStringValue(json_member(piece->tile->properties, "slope"));
    if (slope && strlen(slope) == 3 && strspn(slope, "012") == 1 && strchr("012", slope[2])) {
        return (Vec2){DEPTHS[slope[0] - '0'], DEPTHS[slope[2] - '0']};
    }
    /* As Wick's own spikes are. */
    const bool is_low = piece->role == ROLE_HAZARD && piece->layer->kind == SKETCH_VALUES;
    return is_low ? (Vec2){0.5, 0.5} : (Vec2){0, 0};
}

/* A tile that overhangs its cell a little, as grass does, is ground only within it. */
static ArtSprite footprint(const Piece *piece, ArtSprite sprite) {
    const ArtGrid *grid = &piece->layer->art.grid;
    const Rect drawn = sprite.rect;
    const Vec2 offset = piece->tile->art.offset;
    if (!piece->object && grid->width &&
        (fmod(drawn.width, grid->cell.x) != 0 || fmod(drawn.height, grid->cell.y) != 0)) {
        sprite.rect = (Rect){drawn.x - offset.x, drawn.y + drawn.height - offset.y - grid->cell.y,
                             grid->cell.x, grid->cell.y};
    }
    return sprite;
}

static void lay_tile(Laying *laying, const Piece *piece, const ArtSprite *sprite) {
    const SketchTile *tile = piece->tile;
    bool is_shaped = false;
    ARRAY_EACH (shape, &tile->shapes) {
        if (shape->form > FORM_LINE || !(tile->extent.x >= 1 && tile->extent.y >= 1)) {
            continue;
        }
        ARRAY_EACH (point, &shape->outline) {
            add_share(laying, piece, sprite,
                      (Vec2){point->x / tile->extent.x, point->y / tile->extent.y});
        }
        laying->mason.effort += shape->outline.count;
        lay_outline(laying, shape->form, ground_shape_role(shape, piece->role));
        is_shaped = true;
    }
    if (!is_shaped) {
        const ArtSprite whole = footprint(piece, *sprite);
        const Vec2 top = top_of(piece);
        const Vec2 corners[] = {{0, top.x}, {1, top.y}, {1, 1}, {0, 1}};
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            add_share(laying, piece, &whole, corners[i]);
        }
        lay_outline(laying, FORM_AREA, piece->role);
    }
}

static void lay_piece(void *context, const Piece *piece, const ArtSprite *sprite) {
    Laying *laying = context;
    if (piece->role == ROLE_ENTITY || mason_is_spent(&laying->mason)) {
        return;
    }
    if (!piece->object || (piece->tile && piece->tile->shapes.count)) {
        lay_tile(laying, piece, sprite);
        return;
    }
    ARRAY_EACH (point, &piece->object->outline) {
        ARRAY_PUSH(&laying->outline, pieces_to_tiles(laying->pieces, piece, *point));
    }
    lay_outline(laying, piece->object->form, piece->role);
}

/* So that foes turn before them, and a theme draws them. */
static void mark_spikes(Mason *mason, const Hazards *hazards) {
    ARRAY_EACH (hazard, hazards) {
        const double row = ceil(hazard->y + hazard->height) - 1;
        const int end = (int)clamp(round(hazard->x + hazard->width), 0, mason->width);
        for (int x = (int)clamp(round(hazard->x), 0, end); row < mason->height && x < end; x++) {
            uint8_t *cell = &mason->cells[(size_t)row * (size_t)mason->width + (size_t)x];
            *cell = *cell ? *cell : TILE_SPIKES;
        }
    }
}

bool ground_lay(Reader *reader, const Pieces *pieces, TileMap *map, Hazards *hazards) {
    Laying laying = {pieces, mason_begin(map->width, map->height, reader->arena), hazards, {0}};
    pieces_visit(pieces, lay_piece, &laying);
    ARRAY_FREE(&laying.outline);
    mark_spikes(&laying.mason, hazards);
    const bool is_spent = mason_is_spent(&laying.mason);
    *map = mason_finish(&laying.mason, reader->arena);
    return !is_spent || reader_fail(reader, pieces->room->place,
                                    "its shapes are past the limit of 1,048,576 pieces off the "
                                    "grid, or cover the room many times over");
}
