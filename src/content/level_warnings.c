#include "content/level_warnings.h"

#include "content/entity_shapes.h"
#include "content/exit_warnings.h"
#include "content/level_file.h"
#include "defs/census.h"
#include "defs/pile.h"

#include <string.h>

/* A body that reaches this far into a tile only touches it. */
#define SKIN 1e-6

enum {
    MOST_WARNINGS = 100 /* So that they never crowd errors out of a list. */
};

/* The boxes of one kind that are on one layer and have one other in their masks. */
typedef struct {
    bool any;
    const EntityDef *sole_holder;
} Group;

typedef struct {
    Group groups[2][WICK_LAYER_COUNT][WICK_LAYER_COUNT]; /* By kind, layer and bit of the mask. */
} Reach;

typedef struct {
    const Level *level;
    Problems *problems;
    int count;
    Text message;
    Reach room, everywhere;
} Warner;

static const char *const KIND_NAMES[] = {[BOX_HIT] = "hitbox", [BOX_HURT] = "hurtbox"};

/* Sends the message that has been gathered. */
static void warn(Warner *warner, const Place *place) {
    if (warner->count < MOST_WARNINGS) {
        Text where = {0};
        place_describe(place, &where);
        problems_add(warner->problems, SEVERITY_WARNING, "%s: %s", text_string(&where),
                     text_string(&warner->message));
        text_free(&where);
    }
    warner->count++;
    text_clear(&warner->message);
}

static void reach_add(Reach *reach, BoxKind kind, WickLayers layer, WickLayers mask,
                      const EntityDef *sole_holder) {
    for (WickLayers rest = layer ? mask : 0; rest; rest &= rest - 1) {
        Group *group = &reach->groups[kind][__builtin_ctz(layer)][__builtin_ctz(rest)];
        group->sole_holder = !group->any || group->sole_holder == sole_holder ? sole_holder : NULL;
        group->any = true;
    }
}

/* The layers on which another entity has a box of the other kind whose mask takes this box. */
static WickLayers reach_find(const Reach *reach, const CensusEntry *entry) {
    WickLayers layers = 0;
    for (int bit = 0; bit < WICK_LAYER_COUNT; bit++) {
        const Group *group = &reach->groups[!entry->kind][bit][__builtin_ctz(entry->box->layer)];
        if (group->any && (!group->sole_holder || group->sole_holder != entry->sole_holder)) {
            layers |= wick_layer(bit);
        }
    }
    return layers;
}

/* A level may have moved a layer to another bit. */
static WickLayers translate(WickLayers layers, const LayerTable *from, const LayerTable *to) {
    WickLayers same = layers == WICK_LAYERS_ALL ? layers : 0;
    for (WickLayers rest = layers; rest; rest &= rest - 1) {
        const int bit = layer_table_find(to, from->names[__builtin_ctz(rest)]);
        same |= bit >= 0 ? wick_layer(bit) : 0;
    }
    return same;
}

/* False when one of them is broken, which is an error only for the levels that use it. */
static bool reach_add_prefabs(Reach *reach, const LayerTable *layers, const char *assets,
                              Documents *documents) {
    Problems unrelated = {0};
    Level *prefabs = level_load_prefabs(assets, documents, &unrelated);
    problems_free(&unrelated);
    if (!prefabs) {
        return false;
    }
    Census census = census_take(prefabs);
    ARRAY_EACH (entry, &census) {
        reach_add(reach, entry->kind, translate(entry->box->layer, &prefabs->layers, layers),
                  translate(entry->box->mask, &prefabs->layers, layers), NULL);
    }
    ARRAY_FREE(&census);
    level_free(prefabs);
    return true;
}

/* Where the box's `key` is written, or the box itself where it has the default. */
static Place place_of(const CensusEntry *entry, const char *key) {
    const Origin *origin = shape_origin(box_shape(entry->kind), entry->box, key);
    return origin ? place_key(origin->place, key) : *entry->box->origin->place;
}

static bool is_written_in(const Level *level, const CensusEntry *entry, const char *key) {
    const Origin *origin = shape_origin(box_shape(entry->kind), entry->box, key);
    return origin && strcmp(place_file(origin->place), level->path) == 0;
}

static void begin_box_warning(Warner *warner, const CensusEntry *entry) {
    Text *message = &warner->message;
    text_add(message, "%s",
             entry->kind == BOX_HIT ? "the hitbox " : "nothing can hit the hurtbox ");
    census_describe(entry, message);
    text_add(message, "%s: ", entry->kind == BOX_HIT ? " can hit nothing" : "");
}

static void check_filter(Warner *warner, const CensusEntry *entry, const Reach *reach) {
    const BoxDef *box = entry->box;
    const WickLayers willing = reach_find(reach, entry);
    const bool only_parries = !box->mask && box->clash;
    if ((willing & box->mask) || only_parries) {
        return;
    }
    const LayerTable *layers = &warner->level->layers;
    const char *other = KIND_NAMES[!entry->kind];
    const char *scope = reach == &warner->room ? "in this room" : "in this room or any prefab";
    const char *layer = layer_table_name(layers, box->layer);
    Text *message = &warner->message;
    begin_box_warning(warner, entry);
    if (willing) {
        text_add(message, "its mask has ");
        layer_table_describe(layers, box->mask, message);
        text_add(message,
                 ", but every %s %s that takes its layer \"%s\" is on another; add one of ", other,
                 scope, layer);
        layer_table_describe(layers, willing & layer_table_used(layers), message);
    } else {
        text_add(message,
                 "no other entity's %s %s has \"%s\" in its mask; add it to one, or change this "
                 "layer",
                 other, scope, layer);
    }
    const Place place = place_of(entry, willing ? "mask" : "layer");
    warn(warner, &place);
}

static void check_timing(Warner *warner, const CensusEntry *entry) {
    const BoxDef *box = entry->box;
    const bool is_empty = box->active.from == box->active.until;
    if (is_empty || (box->period && box->active.from >= box->period)) {
        begin_box_warning(warner, entry);
        text_add(&warner->message, "it is never live; make \"active\" begin before %s",
                 is_empty ? "it ends" : "the end of its \"period\"");
        const Place place = place_of(entry, "active");
        warn(warner, &place);
    }
    if (box->needs_interact && !box->rehit && !box->period) {
        text_add(&warner->message, "the hitbox ");
        census_describe(entry, &warner->message);
        text_add(&warner->message,
                 " waits for interact on its first touch only; give it \"rehit\": 1");
        const Place place = place_of(entry, "needs_interact");
        warn(warner, &place);
    }
}

static void check_boxes(Warner *warner, const char *assets, Documents *documents) {
    const Level *level = warner->level;
    Census census = census_take(level);
    ARRAY_EACH (entry, &census) {
        if (entry->in_play) {
            reach_add(&warner->room, entry->kind, entry->box->layer, entry->box->mask,
                      entry->sole_holder);
        }
    }
    warner->everywhere = warner->room;
    const bool knows_prefabs =
        reach_add_prefabs(&warner->everywhere, &level->layers, assets, documents);
    ARRAY_EACH (entry, &census) {
        if (!entry->in_play) {
            continue;
        }
        if (is_written_in(level, entry, "layer") || is_written_in(level, entry, "mask")) {
            check_filter(warner, entry, &warner->room);
        } else if (knows_prefabs) {
            check_filter(warner, entry, &warner->everywhere);
        }
        check_timing(warner, entry);
    }
    ARRAY_FREE(&census);
}

/* The first solid tile that the body overlaps, from its feet up. */
static bool find_wall(const TileMap *map, Vec2 feet, Vec2 size, int *x, int *y) {
    for (*y = (int)floor(feet.y - SKIN); *y + 1 > feet.y - size.y + SKIN; (*y)--) {
        for (*x = (int)floor(feet.x - size.x / 2 + SKIN); *x < feet.x + size.x / 2 - SKIN; (*x)++) {
            if (tile_at(map, *x, *y) == TILE_SOLID) {
                return true;
            }
        }
    }
    return false;
}

/* Its middle alone, since a corner of a body that stands on a slope may well be under it. */
static bool is_in_slab(const TileMap *map, Vec2 feet, Vec2 size) {
    const Vec2 middle = {feet.x, feet.y - size.y / 2};
    const SlabList column = slabs_between(&map->slabs, feet.x, feet.x);
    ARRAY_EACH (slab, &column) {
        if (!slab->one_way && slab_holds(slab, middle)) {
            return true;
        }
    }
    return false;
}

static void warn_at_entity(Warner *warner, const EntityDef *def) {
    const Origin *listed = shape_origin(&ENTITY_SHAPE, def, "x");
    const Place file = {.key = warner->level->path};
    const Place tiles = place_key(&file, "tiles");
    const Place place = listed ? *listed->place : place_index(&tiles, (size_t)def->position.y - 1);
    warn(warner, &place);
}

static void check_start(Warner *warner, const EntityDef *def) {
    const TileMap *map = &warner->level->tiles;
    const Vec2 feet = def->position;
    int x = 0;
    int y = 0;
    if (feet.x < 0 || feet.x > map->width || feet.y < 0 || feet.y > map->height) {
        text_add(&warner->message,
                 "\"%s\" starts outside the room; keep x from 0 to %d and y from 0 to %d, in tiles",
                 def->id, map->width, map->height);
    } else if (def->body && find_wall(map, feet, def->body->size, &x, &y)) {
        text_add(
            &warner->message,
            "\"%s\" starts inside a wall: its body, %g x %g above its feet, overlaps the solid "
            "tile at x %d, y %d; move it, or clear that tile",
            def->id, def->body->size.x, def->body->size.y, x, y);
    } else if (def->body && is_in_slab(map, feet, def->body->size)) {
        text_add(&warner->message,
                 "\"%s\" starts inside a wall that lies off the grid, at x %g, y %g; move it",
                 def->id, feet.x, feet.y);
    } else {
        return;
    }
    warn_at_entity(warner, def);
}

static void check_pile(Warner *warner) {
    const EntityDef *def = level_find_pile(warner->level);
    if (def) {
        text_add(&warner->message,
                 "\"%s\" starts in a pile: more than 65,536 pairs of boxes in the room overlap and "
                 "seek each other, "
                 "which stalls play; spread them out, or narrow their masks",
                 def->id);
        warn_at_entity(warner, def);
    }
}

void level_warn(const Level *level, const char *assets, Documents *documents, Problems *problems) {
    Warner *warner = memory_alloc(sizeof *warner);
    warner->level = level;
    warner->problems = problems;
    check_pile(warner);
    for (size_t i = 0; i < level->placed; i++) {
        check_start(warner, &level->defs.items[i]);
    }
    check_boxes(warner, assets, documents);
    level_warn_of_exits(level, problems);
    if (warner->count > MOST_WARNINGS) {
        problems_add(problems, SEVERITY_WARNING, "%s: %d more warnings are not listed", level->path,
                     warner->count - MOST_WARNINGS);
    }
    text_free(&warner->message);
    free(warner);
}
