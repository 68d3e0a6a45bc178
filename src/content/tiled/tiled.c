#include "content/tiled/tiled.h"

#include "content/tiled/files.h"
#include "content/tiled/map.h"
#include "defs/realm.h"

#include <errno.h>

static bool key_is_taken(const Sketch *sketch, const char *key) {
    ARRAY_EACH (room, &sketch->rooms) {
        if (name_equal(room->key, key)) {
            return true;
        }
    }
    return false;
}

static void add_room(const Node *root, Vec2 origin) {
    if (!tiled_expect_kind(root, TILED_MAP)) {
        return;
    }
    Sketch *sketch = root->import->sketch;
    Arena *arena = root->import->reader->arena;
    SketchRoom room = tiled_map_read(root, origin);
    room.key = room.name = path_stem(arena, place_file(&root->place));
    /* Maps in different folders may share a name. */
    for (size_t number = sketch->rooms.count + 1; key_is_taken(sketch, room.key); number++) {
        room.key = arena_format(arena, "%s-%zu", room.name, number);
    }
    if (!root->import->failed) {
        ARRAY_PUSH(&sketch->rooms, room);
    }
}

/* It is opened even so, to be watched for. */
static bool is_missing(Documents *documents, const char *path) {
    Problems unsaid = {0};
    documents_open(documents, path, &unsaid);
    problems_free(&unsaid);
    const Document *document = documents_find(documents, path);
    return document && document->error == ENOENT;
}

static void add_listed_room(const Node *entry, const char *path) {
    TiledImport *import = entry->import;
    const Vec2 origin = node_pair(entry, "x", "y", (Vec2){0});
    const Document *document = tiled_open_document(entry, path);
    cJSON *json = document && node_spend(entry, document->text.length)
                      ? tiled_parse(document, import->reader->problems)
                      : NULL;
    if (!json) {
        import->failed = true;
        return;
    }
    const Node root = node_root(import, json, path);
    add_room(&root, origin);
    cJSON_Delete(json);
}

static void warn(const TiledImport *import, Tally tally, const char *what) {
    if (tally.count == 0 || import->failed) {
        return;
    }
    Text message = {0};
    place_describe(tally.first, &message);
    text_add(&message, ": %s", what);
    if (tally.count > 1) {
        text_add(&message, " (and %zu more)", tally.count - 1);
    }
    problems_add(import->reader->problems, SEVERITY_WARNING, "%s", text_string(&message));
    text_free(&message);
}

static void read_world(const Node *root) {
    TiledImport *import = root->import;
    const Node patterns = node_list(root, "patterns");
    if (node_first(&patterns).json) {
        node_fail(&patterns, "Wick does not find maps by pattern; list each under \"maps\"");
    }
    const Node maps = node_list(root, "maps");
    if (cJSON_GetArraySize(maps.json) > MOST_ROOMS) {
        node_fail(&maps, "more than the limit of %d maps", MOST_ROOMS);
    }
    Tally missing = {0};
    const char *first_missing = "";
    for (Node item = node_first(&maps); item.json && node_expect_object(&item); node_next(&item)) {
        const char *path = node_path(&item, "fileName", &import->scratch);
        if (!path) {
            node_fail(&item, "needs \"fileName\"");
        } else if (is_missing(import->reader->documents, path)) {
            first_missing = missing.count ? first_missing : path;
            node_tally(&item, &missing);
        } else {
            add_listed_room(&item, path);
        }
    }
    if (import->sketch->rooms.count == 0 && missing.count) {
        node_fail(&maps, "none of these maps exists; the first is %s", first_missing);
    } else if (import->sketch->rooms.count == 0) {
        node_fail(root, "this world lists no maps");
    }
    warn(import, missing,
         arena_format(&import->scratch, "%s is missing, and is left out", first_missing));
}

bool tiled_read(Reader *reader, const cJSON *json, const char *path, Sketch *sketch) {
    TiledImport import = {.reader = reader, .sketch = sketch, .trees = cJSON_CreateArray()};
    const Node root = node_root(&import, json, path);
    sketch->editor = "Tiled";
    sketch->is_world = tiled_kind_of(json) == TILED_WORLD;
    if (sketch->is_world) {
        read_world(&root);
    } else {
        add_room(&root, (Vec2){0});
    }
    warn(&import, import.missing_tiles,
         "uses a tile that has no picture in its tileset, so a block stands in");
    warn(&import, import.other_blends,
         "is drawn as normal; the only blend modes are normal, add and multiply");
    cJSON_Delete(import.trees);
    lookup_free(&import.files);
    arena_free(&import.scratch);
    return !import.failed;
}
