#include "content/ldtk/definitions.h"

#include "content/ldtk/tiles.h"

#include <string.h>
#include <strings.h>

static void read_values(LdtkProject *project, const LdtkNode *node, int layer) {
    LdtkIndex *index = &project->index;
    const LdtkNode groups = ldtk_member(node, "intGridValuesGroups");
    LDTK_EACH (group, &groups) {
        const int uid = ldtk_integer(&group, "uid", LDTK_ID, LDTK_REQUIRED);
        const char **name = ldtk_index_get(index, LDTK_KEY(LDTK_GROUP, layer, uid), sizeof *name);
        *name = ldtk_name(&group, "identifier");
    }
    const LdtkNode values = ldtk_member(node, "intGridValues");
    LDTK_EACH (item, &values) {
        /* Early versions number them by their order. */
        const int number = ldtk_integer(&item, "value", LDTK_ID, (double)item.place.index + 1);
        const int group = ldtk_integer(&item, "groupUid", LDTK_ID, 0);
        const char *const *group_name = ldtk_index_find(index, LDTK_KEY(LDTK_GROUP, layer, group));
        const char *name = ldtk_name(&item, "identifier");
        LdtkValue *value =
            ldtk_index_get(index, LDTK_KEY(LDTK_VALUE, layer, number), sizeof *value);
        value->name = name[0] || !group_name ? name : *group_name;
        value->color = ldtk_color(&item, "color", color_hex(0x808080ff));
    }
}

static void read_layer(LdtkProject *project, const LdtkNode *node) {
    const LdtkRange factor = {-1, 1};
    const int uid = ldtk_integer(node, "uid", LDTK_ID, LDTK_REQUIRED);
    LdtkLayerDef *def = ldtk_index_get(&project->index, LDTK_KEY(LDTK_LAYER, uid), sizeof *def);
    def->uid = uid;
    def->name = ldtk_name(node, "identifier");
    def->grid = ldtk_number(node, "gridSize", LDTK_SIZE, project->grid);
    def->tile_pivot.x = ldtk_number(node, "tilePivotX", LDTK_PIVOT, 0);
    def->tile_pivot.y = ldtk_number(node, "tilePivotY", LDTK_PIVOT, 0);
    def->parallax.x = ldtk_number(node, "parallaxFactorX", factor, 0);
    def->parallax.y = ldtk_number(node, "parallaxFactorY", factor, 0);
    def->shrinks = ldtk_flag(node, "parallaxScaling", true);
    def->scale = def->shrinks ? fmax(1 - def->parallax.x, 0.01) : 1;
    if (strcmp(ldtk_text(node, "__type"), "IntGrid") == 0) {
        ARRAY_PUSH(&project->int_grids, def);
    }
    read_values(project, node, uid);
}

static void read_borders(const LdtkNode *node, LdtkEntityDef *def) {
    const LdtkNode borders = ldtk_member(node, "nineSliceBorders");
    double *const clockwise[] = {&def->near_border.y, &def->far_border.x, &def->far_border.y,
                                 &def->near_border.x};
    LDTK_EACH (border, &borders) {
        if (border.place.index < 4) {
            *clockwise[border.place.index] = ldtk_as_integer(&border, LDTK_LENGTH);
        } else {
            ldtk_fail(&borders, "expected [top, right, bottom, left]");
        }
    }
}

static void read_entity(LdtkProject *project, const LdtkNode *node) {
    /* In the order of LdtkFit, and then what early versions call FullSizeCropped. */
    static const char *const FITS[] = {
        "Stretch",   "FitInside", "Cover", "FullSizeCropped", "FullSizeUncropped", "Repeat",
        "NineSlice", "Crop",      NULL};
    const int uid = ldtk_integer(node, "uid", LDTK_ID, LDTK_REQUIRED);
    LdtkEntityDef *def = ldtk_index_get(&project->index, LDTK_KEY(LDTK_ENTITY, uid), sizeof *def);
    def->size.x = ldtk_number(node, "width", LDTK_SIZE, project->grid);
    def->size.y = ldtk_number(node, "height", LDTK_SIZE, project->grid);
    def->pivot.x = ldtk_number(node, "pivotX", LDTK_PIVOT, 0);
    def->pivot.y = ldtk_number(node, "pivotY", LDTK_PIVOT, 0);
    def->opacity = ldtk_number(node, "tileOpacity", LDTK_SHARE, 1);
    const int fit = ldtk_choice(node, "tileRenderMode", FITS);
    def->fit = fit > LDTK_NINE_SLICE ? LDTK_CROPPED : (LdtkFit)fit;
    if (def->fit == LDTK_NINE_SLICE) {
        read_borders(node, def);
    }
}

void ldtk_definitions_read(LdtkProject *project, const LdtkNode *defs) {
    const LdtkNode tilesets = ldtk_member(defs, "tilesets");
    LDTK_EACH (tileset, &tilesets) {
        ldtk_tileset_read(project, &tileset);
    }
    const LdtkNode layers = ldtk_member(defs, "layers");
    LDTK_EACH (layer, &layers) {
        read_layer(project, &layer);
    }
    const LdtkNode entities = ldtk_member(defs, "entities");
    LDTK_EACH (entity, &entities) {
        read_entity(project, &entity);
    }
}

void *ldtk_definition_find(LdtkProject *project, LdtkTable table, const LdtkNode *object,
                           const char *key) {
    static const char *const NOUNS[] = {
        [LDTK_TILESET] = "tileset", [LDTK_LAYER] = "layer", [LDTK_ENTITY] = "entity"};
    const LdtkNode node = ldtk_member(object, key);
    const int uid = ldtk_as_integer(&node, LDTK_ID);
    void *def = ldtk_index_find(&project->index, LDTK_KEY(table, uid));
    if (!def) {
        ldtk_fail(&node, "the project defines no %s with the uid %d", NOUNS[table], uid);
    }
    return def;
}

static bool is_named_for_collision(const LdtkLayerDef *def) {
    for (const char *rest = def->name; *rest; rest++) {
        if (strncasecmp(rest, "colli", strlen("colli")) == 0) {
            return true;
        }
    }
    return false;
}

static bool outranks(const LdtkLayerDef *a, const LdtkLayerDef *b) {
    const bool is_named = is_named_for_collision(a);
    return is_named == is_named_for_collision(b) ? a->covered > b->covered : is_named;
}

double ldtk_main_grid(const LdtkProject *project) {
    const LdtkLayerDef *best = NULL;
    ARRAY_EACH (def, &project->int_grids) {
        best = !best || outranks(*def, best) ? *def : best;
    }
    return best ? best->grid : project->grid;
}
