#include "content/ldtk/layers.h"

#include "content/ldtk/definitions.h"
#include "content/ldtk/entities.h"
#include "content/ldtk/tiles.h"
#include "defs/level.h"

#include <string.h>

enum {
    MOST_CELLS_IN_ALL = 4 * MOST_CELLS
};

typedef enum {
    TYPE_TILES,
    TYPE_AUTO,
    TYPE_INT_GRID,
    TYPE_ENTITIES
} LayerType;

/* A level's layers in LDtk's order, from the front. */
typedef struct {
    ARRAY(SketchLayer) layers;
    Vec2 parallax_origin;
    size_t entities;
} Stack;

static SketchLayer plain_layer(const Place *place, const char *name, SketchKind kind) {
    return (SketchLayer){.place = place,
                         .name = name,
                         .type = "",
                         .kind = kind,
                         .visible = true,
                         .art = {.parallax = {1, 1}, .tint = color_hex(0xffffffff)}};
}

static ArtSprite read_tile(const LdtkLayer *layer, const LdtkTileset *set, const LdtkNode *node) {
    const double scale = layer->def->scale;
    const Vec2 cell = ldtk_pair(node, "px", LDTK_POSITION);
    const Vec2 source = ldtk_pair(node, "src", LDTK_POSITION);
    const int id = ldtk_integer(node, "t", LDTK_ID, LDTK_NO_ID);
    const int flips = ldtk_integer(node, "f", (LdtkRange){0, 3}, 0);
    const TileCode code = ldtk_tile_of_picture(layer->project, set, id,
                                               (Rect){source.x, source.y, set->grid, set->grid});
    /* A tile that is not the size of its cell shares its pivot with the cell. */
    const Vec2 corner = vec2_add(cell, vec2_scale(layer->def->tile_pivot, layer->grid - set->grid));
    return (ArtSprite){.tile = code | (flips & 1 ? FLIP_X : 0) | (flips & 2 ? FLIP_Y : 0),
                       .pivot = vec2_scale(corner, scale),
                       .rect = {0, 0, set->grid * scale, set->grid * scale},
                       .opacity = ldtk_number(node, "a", LDTK_SHARE, 1)};
}

/* Tiles stack and can lie off the grid, so they become sprites. */
static void read_tiles(const LdtkLayer *layer, const char *key, ArtLayer *art) {
    const LdtkNode list = ldtk_member(layer->node, key);
    const size_t count = ldtk_count(&list);
    const LdtkTileset *set =
        count ? ldtk_definition_find(layer->project, LDTK_TILESET, layer->node, "__tilesetDefUid")
              : NULL;
    if (!set || !set->image) {
        return;
    }
    ArtSprite *sprites = arena_alloc(layer->project->arena, count * sizeof *sprites);
    art->sprites.items = sprites;
    LDTK_EACH (item, &list) {
        sprites[art->sprites.count++] = read_tile(layer, set, &item);
    }
}

static void put_value(const LdtkLayer *layer, const LdtkNode *blamed, int value, TileCode *cell) {
    if (value) {
        *cell = ldtk_tile_of_value(layer, value, blamed);
        layer->def->covered += layer->grid * layer->grid;
    }
}

/* Before LDtk 0.8: only the cells that have a value, which counts from 0. */
static void read_sparse_values(const LdtkLayer *layer, TileCode *cells, size_t count) {
    const LdtkNode list = ldtk_member(layer->node, "intGrid");
    LDTK_EACH (item, &list) {
        const int at =
            ldtk_integer(&item, "coordId", (LdtkRange){0, (double)count - 1}, LDTK_REQUIRED);
        const int value = ldtk_integer(&item, "v", LDTK_ID, LDTK_REQUIRED) + 1;
        put_value(layer, &item, value, &cells[at]);
    }
}

static void read_values(const LdtkLayer *layer, ArtGrid *grid) {
    LdtkProject *project = layer->project;
    const LdtkRange range = {1, ceil(LDTK_FARTHEST / layer->grid)};
    grid->width = ldtk_integer(layer->node, "__cWid", range, LDTK_REQUIRED);
    grid->height = ldtk_integer(layer->node, "__cHei", range, LDTK_REQUIRED);
    grid->cell = vec2_scale((Vec2){layer->grid, layer->grid}, layer->def->scale);
    if (grid->width > MOST_CELLS / grid->height) {
        ldtk_fail(layer->node, "%d by %d is more than the limit of %d cells a layer", grid->width,
                  grid->height, MOST_CELLS);
        return;
    }
    const size_t count = (size_t)grid->width * (size_t)grid->height;
    const LdtkNode csv = ldtk_member(layer->node, "intGridCsv");
    const bool is_sparse = !csv.json && ldtk_member(layer->node, "intGrid").json;
    project->cells += count;
    if (project->cells > MOST_CELLS_IN_ALL) {
        ldtk_fail(layer->node, "more than the limit of %d cells in all layers", MOST_CELLS_IN_ALL);
    } else if (!is_sparse && ldtk_count(&csv) != count) {
        ldtk_fail(&csv, "expected %d by %d values, found %zu", grid->width, grid->height,
                  ldtk_count(&csv));
    }
    if (project->walk.failed) {
        return;
    }
    TileCode *cells = arena_alloc(project->arena, count * sizeof *cells);
    grid->cells = cells;
    if (is_sparse) {
        read_sparse_values(layer, cells, count);
    }
    LDTK_EACH (item, &csv) {
        put_value(layer, &item, ldtk_as_integer(&item, LDTK_ID), &cells[item.place.index]);
    }
}

static void read_int_grid(const LdtkLayer *layer, SketchLayer common, Stack *stack) {
    SketchLayer values = common;
    values.kind = SKETCH_VALUES;
    values.visible = common.visible && !ldtk_member(layer->node, "__tilesetDefUid").json;
    read_values(layer, &values.art.grid);
    read_tiles(layer, "autoLayerTiles", &common.art);
    if (common.art.sprites.count) {
        ARRAY_PUSH(&stack->layers, common);
    }
    ARRAY_PUSH(&stack->layers, values);
}

static Vec2 read_offset(const LdtkNode *node, const LdtkLayerDef *def, Vec2 parallax_origin) {
    Vec2 offset = {0};
    offset.x = ldtk_number(node, "__pxTotalOffsetX", LDTK_POSITION, 0) * def->scale;
    offset.y = ldtk_number(node, "__pxTotalOffsetY", LDTK_POSITION, 0) * def->scale;
    /* LDtk measures the parallax of such a layer from the level's corner, not from its centre. */
    if (def->shrinks) {
        offset.x += parallax_origin.x * def->parallax.x;
        offset.y += parallax_origin.y * def->parallax.y;
    }
    return offset;
}

static void read_layer(LdtkProject *project, const LdtkNode *node, Stack *stack) {
    static const char *const TYPES[] = {"Tiles", "AutoLayer", "IntGrid", "Entities", NULL};
    LdtkLayerDef *def = ldtk_definition_find(project, LDTK_LAYER, node, "layerDefUid");
    if (!def) {
        return;
    }
    const double grid = ldtk_number(node, "__gridSize", LDTK_SIZE, def->grid);
    const LdtkLayer layer = {project, node, def, grid,
                             read_offset(node, def, stack->parallax_origin)};
    SketchLayer out =
        plain_layer(place_keep(&node->place, project->arena), def->name, SKETCH_TILES);
    out.visible = ldtk_flag(node, "visible", true);
    out.art.offset = layer.offset;
    out.art.parallax = vec2_sub((Vec2){1, 1}, def->parallax);
    out.art.tint.a = (uint8_t)lround(255 * ldtk_number(node, "__opacity", LDTK_SHARE, 1));
    if (!ldtk_member(node, "__type").json) {
        ldtk_fail(node, "a layer needs a \"__type\"");
    }
    const LayerType type = (LayerType)ldtk_choice(node, "__type", TYPES);
    if (type == TYPE_INT_GRID) {
        read_int_grid(&layer, out, stack);
        return;
    }
    if (type == TYPE_ENTITIES) {
        out.kind = SKETCH_OBJECTS;
        ldtk_entities_read(&layer, &out, &stack->entities);
    } else {
        read_tiles(&layer, type == TYPE_AUTO ? "autoLayerTiles" : "gridTiles", &out.art);
    }
    ARRAY_PUSH(&stack->layers, out);
}

static void read_background(LdtkProject *project, const LdtkNode *level, Stack *stack) {
    const char *image = ldtk_image_path(project, level, "bgRelPath");
    if (!image) {
        return;
    }
    SketchTile tile = {.art.image = image, .id = LDTK_NO_ID, .set = "", .type = ""};
    ArtSprite sprite = {.opacity = 1};
    /* LDtk leaves this out when it could not open the image. */
    const LdtkNode position = ldtk_member(level, "__bgPos");
    if (position.json) {
        const Rect crop = ldtk_rect(&position, "cropRect");
        const LdtkRange range = {0, 2 * LDTK_FARTHEST / fmax(crop.width, crop.height)};
        const Vec2 scale = ldtk_pair(&position, "scale", range);
        tile.art.source = crop;
        tile.art.size = (Vec2){crop.width, crop.height};
        sprite.pivot = ldtk_pair(&position, "topLeftPx", LDTK_POSITION);
        sprite.rect = (Rect){0, 0, crop.width * scale.x, crop.height * scale.y};
    }
    sprite.tile = ldtk_tile_add(project, tile);
    const Place place = place_key(&level->place, "bgRelPath");
    SketchLayer layer = plain_layer(place_keep(&place, project->arena), "", SKETCH_IMAGE);
    layer.art.repeats_x = layer.art.repeats_y = strcmp(ldtk_text(level, "bgPos"), "Repeat") == 0;
    layer.art.sprites.items = arena_copy(project->arena, &sprite, sizeof sprite);
    layer.art.sprites.count = 1;
    ARRAY_PUSH(&stack->layers, layer);
}

void ldtk_layers_read(LdtkProject *project, const LdtkNode *level, SketchRoom *room) {
    Stack stack = {.parallax_origin = room->parallax_origin};
    const LdtkNode list = ldtk_member(level, "layerInstances");
    if (!list.json) {
        ldtk_fail(level, "a level needs \"layerInstances\"");
    }
    LDTK_EACH (item, &list) {
        read_layer(project, &item, &stack);
    }
    read_background(project, level, &stack);

    const size_t count = stack.layers.count;
    SketchLayer *layers = arena_alloc(project->arena, count * sizeof *layers);
    for (size_t i = 0; i < count; i++) {
        layers[i] = stack.layers.items[count - 1 - i];
    }
    room->layers.items = layers;
    room->layers.count = count;
    ARRAY_FREE(&stack.layers);
}
