#include "content/ldtk/tiles.h"

#include "content/ldtk/fields.h"

#include <string.h>

static void warn_once(const LdtkNode *node, bool *has_warned, const char *message) {
    if (!*has_warned && !node->walk->failed) {
        Text place = {0};
        place_describe(&node->place, &place);
        problems_add(node->walk->reader->problems, SEVERITY_WARNING, "%s: %s", text_string(&place),
                     message);
        text_free(&place);
    }
    *has_warned = true;
}

const char *ldtk_image_path(LdtkProject *project, const LdtkNode *object, const char *key) {
    const char *path = ldtk_text(object, key);
    const char *ending = strrchr(path, '.');
    if (name_equal(ending, ".aseprite") || name_equal(ending, ".ase")) {
        const LdtkNode node = ldtk_member(object, key);
        warn_once(&node, &project->warned_of_aseprite,
                  "Wick cannot draw Aseprite files; export each as a PNG and choose that in LDtk");
    }
    return path[0] ? path_resolve(project->arena, project->folder, path) : NULL;
}

/* Gives a tile a property, unless it has one of that name. Takes `value`. */
static void mark(LdtkProject *project, int set, int id, const char *name, cJSON *value) {
    bool *is_set = ldtk_index_get(&project->index, (LdtkKey){LDTK_MARK, {set, id}, name}, 1);
    if (*is_set || !value) {
        cJSON_Delete(value);
        return;
    }
    *is_set = true;
    cJSON **marks = ldtk_index_get(&project->index, LDTK_KEY(LDTK_MARKS, set, id), sizeof(cJSON *));
    *marks = *marks ? *marks : sketch_new_properties(project->sketch);
    ldtk_property_add(*marks, name, value);
}

/* Custom data is free text, which means something here only as a JSON object. */
static void read_custom_data(LdtkProject *project, int set, const LdtkNode *entry) {
    const int id = ldtk_integer(entry, "tileId", LDTK_ID, LDTK_REQUIRED);
    const char *text = ldtk_text(entry, "data");
    if (text[strspn(text, " \t\r\n")] != '{') {
        return;
    }
    const LdtkNode data = ldtk_member(entry, "data");
    cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    if (!json) {
        warn_once(&data, &project->warned_of_data,
                  "custom data that is not valid JSON gives its tile no properties");
        return;
    }
    for (const cJSON *member = json->child; member; member = member->next) {
        const char *name = arena_copy_text(&project->index.arena, member->string);
        mark(project, set, id, name, ldtk_plain_copy(member, &data));
    }
    cJSON_Delete(json);
}

void ldtk_tileset_read(LdtkProject *project, const LdtkNode *node) {
    const int uid = ldtk_integer(node, "uid", LDTK_ID, LDTK_REQUIRED);
    LdtkTileset *set = ldtk_index_get(&project->index, LDTK_KEY(LDTK_TILESET, uid), sizeof *set);
    set->uid = uid;
    set->name = ldtk_name(node, "identifier");
    set->image = ldtk_image_path(project, node, "relPath");
    set->grid = ldtk_number(node, "tileGridSize", LDTK_SIZE, LDTK_REQUIRED);

    const LdtkNode custom_data = ldtk_member(node, "customData");
    LDTK_EACH (entry, &custom_data) {
        read_custom_data(project, uid, &entry);
    }
    const LdtkNode tags = ldtk_member(node, "enumTags");
    LDTK_EACH (tag, &tags) {
        const char *name = ldtk_name(&tag, "enumValueId");
        const LdtkNode ids = ldtk_member(&tag, "tileIds");
        LDTK_EACH (id, &ids) {
            mark(project, uid, ldtk_as_integer(&id, LDTK_ID), name, cJSON_CreateTrue());
        }
    }
}

TileCode ldtk_tile_add(LdtkProject *project, SketchTile tile) {
    tile.extent = tile.art.size;
    ARRAY_PUSH(&project->tiles, tile);
    return (TileCode)project->tiles.count;
}

TileCode ldtk_tile_of_picture(LdtkProject *project, const LdtkTileset *set, int id, Rect source) {
    const LdtkKey key =
        LDTK_KEY(LDTK_PICTURE, set->uid, id, source.x, source.y, source.width, source.height);
    TileCode *code = ldtk_index_get(&project->index, key, sizeof *code);
    if (!*code) {
        cJSON *const *marks = ldtk_index_find(&project->index, LDTK_KEY(LDTK_MARKS, set->uid, id));
        const SketchTile tile = {
            .art = {.image = set->image, .source = source, .size = {source.width, source.height}},
            .id = id,
            .set = set->name,
            .type = "",
            .properties = marks ? *marks : NULL,
        };
        *code = ldtk_tile_add(project, tile);
    }
    return *code;
}

TileCode ldtk_tile_of_value(const LdtkLayer *layer, int value, const LdtkNode *blamed) {
    LdtkIndex *index = &layer->project->index;
    const LdtkLayerDef *def = layer->def;
    TileCode *code =
        ldtk_index_get(index, LDTK_KEY(LDTK_BLOCK, def->uid, value, layer->grid), sizeof *code);
    if (*code) {
        return *code;
    }
    const LdtkValue *known = ldtk_index_find(index, LDTK_KEY(LDTK_VALUE, def->uid, value));
    if (!known) {
        ldtk_fail(blamed, "the layer \"%s\" has no value %d", def->name, value);
        return 0;
    }
    const double side = layer->grid * def->scale;
    const SketchTile tile = {
        .art = {.color = known->color, .size = {side, side}},
        .id = value,
        .set = def->name,
        .type = known->name,
    };
    *code = ldtk_tile_add(layer->project, tile);
    return *code;
}
