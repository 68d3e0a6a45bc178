#include "session/edit_layers.h"

#include "base/name.h"
#include "content/entity_shapes.h"
#include "content/json_edit.h"
#include "content/json_syntax.h"

#include <string.h>

enum {
    FIRST_LEVEL_BIT = 16
};

static const Place FILE_ROOT = {.key = "file"};
static const Place LAYERS = {.parent = &FILE_ROOT, .key = "layers"};
static const Place TILES = {.parent = &FILE_ROOT, .key = "tiles"};

/* `bit` is the layer that may keep the name, or -1. */
static bool is_free_name(Session *session, const char *name, int bit) {
    const int taken = layer_table_find(&session_level(session)->layers, name);
    if (taken >= 0 && taken != bit) {
        session_tell(session, SEVERITY_ERROR, "There is a layer \"%s\" already.", name);
        return false;
    }
    if (json_key_is_ignored(name)) {
        session_tell(session, SEVERITY_ERROR, "\"%s\" would be read as a note.", name);
        return false;
    }
    return true;
}

void edit_add_layer(Session *session, const char *name) {
    const WickLayers unused = ~layer_table_used(&session_level(session)->layers);
    const WickLayers preferred = unused >> FIRST_LEVEL_BIT << FIRST_LEVEL_BIT;
    if (!unused) {
        session_tell(session, SEVERITY_ERROR, "All 32 layers are in use.");
        return;
    }
    Text *json = is_free_name(session, name, -1)
                     ? session_edit(session, session_level(session)->path, false)
                     : NULL;
    if (json) {
        const Place key = place_key(&LAYERS, name);
        Text bit = {0};
        text_add(&bit, "%d", __builtin_ctz(preferred ? preferred : unused));
        json_set(json, &key, text_string(&bit));
        text_free(&bit);
    }
}

/* Adds every key whose value names layers. */
static void collect_layer_keys(const Shape *shape, NameList *keys) {
    for (const Field *field = shape->fields; field < shape->fields + shape->field_count; field++) {
        if (field->kind == FIELD_LAYER || field->kind == FIELD_MASK) {
            ARRAY_PUSH(keys, field->key);
        } else if (field->shape) {
            collect_layer_keys(field->shape, keys);
        }
    }
}

typedef struct {
    Session *session;
    NameList keys;
    const char *from, *to;
} Renaming;

/* Whether another file uses the layer. It is read apart, so that only those which do are kept. */
static bool uses_layer(const Renaming *renaming, const char *path, bool must_be_level) {
    Documents apart = {0};
    Problems not_ours = {0};
    const Document *known = documents_find(&renaming->session->documents, path);
    const Document *document = known ? known : documents_open(&apart, path, &not_ours);
    bool uses = document && json_is_valid(document);
    if (uses) {
        const Place own_layer = place_key(&LAYERS, renaming->from);
        Text scratch = {0};
        uses = !must_be_level || (json_count(&document->text, &TILES) > 0 &&
                                  !json_get(&document->text, &own_layer, &scratch));
        text_clear(&scratch);
        text_add(&scratch, "%s", text_string(&document->text));
        uses = uses && json_rename_values(&scratch, renaming->keys.items, renaming->from, "") > 0;
        text_free(&scratch);
    }
    problems_free(&not_ours);
    documents_free(&apart);
    return uses;
}

static void rename_in(const Renaming *renaming, const char *path) {
    Text *json = session_edit(renaming->session, path, false);
    if (json) {
        json_rename_values(json, renaming->keys.items, renaming->from, renaming->to);
    }
}

static void rename_in_folder(const Renaming *renaming, const char *folder, bool levels) {
    Arena arena = {0};
    NameList names = {0};
    folder_list(folder, ".json", &arena, &names);
    const char *own = path_real(&arena, session_level(renaming->session)->path);
    ARRAY_EACH (name, &names) {
        const char *path = arena_format(&arena, "%s/%s.json", folder, *name);
        if (strcmp(path_real(&arena, path), own) != 0 && uses_layer(renaming, path, levels)) {
            rename_in(renaming, path);
        }
    }
    ARRAY_FREE(&names);
    arena_free(&arena);
}

void edit_rename_layer(Session *session, int bit, const char *name) {
    const LayerTable *layers = &session_level(session)->layers;
    const char *declared_in = place_file(layers->places[bit]);
    Text *json =
        is_free_name(session, name, bit) ? session_edit(session, declared_in, false) : NULL;
    if (!json) {
        return;
    }
    json_rename_key(json, layers->places[bit], name);
    Renaming renaming = {.session = session, .from = layers->names[bit], .to = name};
    collect_layer_keys(&ENTITY_SHAPE, &renaming.keys);
    ARRAY_PUSH(&renaming.keys, NULL);
    Arena arena = {0};
    rename_in(&renaming, session_level(session)->path);
    rename_in_folder(&renaming, arena_format(&arena, "%s/entities", session->assets), false);
    if (strcmp(declared_in, session_level(session)->path) != 0) {
        rename_in_folder(&renaming, path_folder(&arena, session_level(session)->path), true);
    }
    arena_free(&arena);
    ARRAY_FREE(&renaming.keys);
}
