#include "content/input_file.h"

#include "content/entity_shapes.h"
#include "content/json_write.h"
#include "content/save_file.h"
#include "content/values.h"

#include <inttypes.h>
#include <string.h>

enum {
    INPUT_FORMAT = 1,
    LAST_TICK = 1000000000,
    MOST_ENTITY_SEARCHES = 16 /* Each search for a near id goes through the whole room. */
};

typedef struct {
    const Origin *origin;
    const char *entity, *box;
    int kind;
    WickLayers layer, mask, mask_add, mask_remove;
} EditEntry;

typedef struct {
    const Origin *origin;
    int tick;
    Buttons hold;
    bool restart;
    const EditEntry *edit;
} InputEntry;

typedef struct {
    const Origin *origin;
    int format, ticks;
    const char *level, *room, *hash, *content, *checks;
    const void *save, *map;
    bool without_foes;
    uint32_t abilities;
    LIST(InputEntry) inputs;
} InputFile;

static const char *const KIND_NAMES[] = {"hitbox", "hurtbox", NULL};

static const Field EDIT_FIELDS[] = {
    FIELD(EditEntry, entity, FIELD_NAME, "An id in the level, or a type that is spawned in play.",
          .required = true),
    FIELD(EditEntry, box, FIELD_NAME, "The name of one of its boxes.", .required = true),
    FIELD(EditEntry, kind, FIELD_CHOICE, "Needed when a hitbox and a hurtbox share that name.",
          .names = KIND_NAMES),
    FIELD(EditEntry, layer, FIELD_LAYER, "The layer that it moves to."),
    FIELD(EditEntry, mask, FIELD_MASK, "Its whole new mask."),
    FIELD(EditEntry, mask_remove, FIELD_MASK, "Layers to take out of its mask."),
    FIELD(EditEntry, mask_add, FIELD_MASK, "Layers to put into its mask."),
};
static const Shape EDIT_SHAPE = {"an edit", SHAPE_OF(EditEntry, EDIT_FIELDS),
                                 .defaults = &(const EditEntry){.kind = -1}};

static const Field ENTRY_FIELDS[] = {
    FIELD(InputEntry, tick, FIELD_INTEGER, "From 0.", .required = true, .max = LAST_TICK),
    FIELD(InputEntry, hold, FIELD_FLAGS, "All the buttons that are held from this tick on.",
          .names = BUTTON_NAMES),
    FIELD(InputEntry, restart, FIELD_BOOL, "The room begins again."),
    FIELD(InputEntry, edit, FIELD_OBJECT, "Changes a box before this tick's hits are collected.",
          .shape = &EDIT_SHAPE),
};
static const Shape ENTRY_SHAPE = {"an input", SHAPE_OF(InputEntry, ENTRY_FIELDS)};

typedef struct {
    const Origin *origin;
    MapHints hints;
} MapEntry;

#define HINT_FIELD(name, hint)                                                                     \
    {                                                                                              \
        .key = (name), .kind = FIELD_TEXT, .offset = offsetof(MapEntry, hints.texts[hint]),        \
        .help = "As its flag was given."                                                           \
    }

static const Field MAP_FIELDS[HINT_COUNT] = {
    HINT_FIELD("solid", HINT_SOLID),         HINT_FIELD("one_way", HINT_ONE_WAY),
    HINT_FIELD("hazard", HINT_HAZARD),       HINT_FIELD("start", HINT_START),
    HINT_FIELD("tile_size", HINT_TILE_SIZE),
};
static const Shape MAP_SHAPE = {"a map's flags", SHAPE_OF(MapEntry, MAP_FIELDS)};

static const Field INPUT_FILE_FIELDS[] = {
    FIELD(InputFile, format, FIELD_INTEGER, "The version of this format.", .min = 1,
          .max = INPUT_FORMAT),
    FIELD(InputFile, level, FIELD_TEXT, "The level that it was recorded in, from this file."),
    FIELD(InputFile, room, FIELD_NAME,
          "The room of a world that it begins in, unless that is the start."),
    FIELD(InputFile, map, FIELD_OBJECT, "The flags that a Tiled or LDtk map was opened with.",
          .shape = &MAP_SHAPE),
    FIELD(InputFile, save, FIELD_OBJECT, "The save that it begins from.", .shape = &SAVE_SHAPE),
    FIELD(InputFile, without_foes, FIELD_BOOL, "Foes are left out, so every fight is won."),
    FIELD(InputFile, abilities, FIELD_FLAGS, "What the player starts with, in place of its own.",
          .names = ABILITY_NAMES),
    FIELD(InputFile, ticks, FIELD_INTEGER, "Its length.", .max = LAST_TICK),
    FIELD(InputFile, hash, FIELD_TEXT, "Of the world after that many ticks: 16 hex digits."),
    FIELD(InputFile, content, FIELD_TEXT,
          "Of the level, prefabs and layers that it was recorded with: 16 hex digits."),
    FIELD(InputFile, checks, FIELD_TEXT, "4 hex digits of the world's hash after each tick."),
    FIELD(InputFile, inputs, FIELD_LIST, "What is pressed and edited, by tick.", .required = true,
          .shape = &ENTRY_SHAPE, .max = MOST_CELLS),
};
const Shape INPUT_FILE_SHAPE = {"an input file", SHAPE_OF(InputFile, INPUT_FILE_FIELDS),
                                .defaults = &(const InputFile){.ticks = -1}};

static bool find_box(Reader *reader, const EntityDef *def, const EditEntry *entry, BoxEdit *edit) {
    const int hit = entry->kind == BOX_HURT ? -1 : entity_def_find_box(def, BOX_HIT, entry->box);
    const int hurt = entry->kind == BOX_HIT ? -1 : entity_def_find_box(def, BOX_HURT, entry->box);
    const Place place = place_key(entry->origin->place, "box");
    if (hit >= 0 && hurt >= 0) {
        return reader_fail(reader, &place, "\"%s\" is both a hitbox and a hurtbox; add \"kind\"",
                           entry->box);
    }
    if (hit < 0 && hurt < 0) {
        Suggestion suggestion = {.typed = entry->box};
        for (int kind = BOX_HIT; kind <= BOX_HURT; kind++) {
            ARRAY_EACH (box, entity_def_boxes(def, (BoxKind)kind)) {
                suggestion_offer(&suggestion,
                                 entry->kind < 0 || entry->kind == kind ? box->name : NULL);
            }
        }
        return reader_fail_suggesting(reader, &place, "box", &suggestion);
    }
    edit->kind = hit >= 0 ? BOX_HIT : BOX_HURT;
    edit->box = hit >= 0 ? hit : hurt;
    return true;
}

static void add_edit(Reader *reader, const Level *level, const InputEntry *input, Script *script) {
    const EditEntry *entry = input->edit;
    if (!entry->entity || !entry->box) {
        return;
    }
    const bool whole = shape_origin(&EDIT_SHAPE, entry, "mask");
    BoxEdit edit = {.tick = input->tick,
                    .def = level_find_placed(level, entry->entity),
                    .layer = entry->layer,
                    .mask_remove = whole ? WICK_LAYERS_ALL : entry->mask_remove,
                    .mask_add = (entry->mask & ~entry->mask_remove) | entry->mask_add};
    const int prefab = level_find_prefab(level, entry->entity);
    if (edit.def < 0 && prefab >= 0 && level->defs.items[prefab].is_spawned) {
        edit.def = prefab;
    }
    if (edit.def < 0) {
        const Place place = place_key(entry->origin->place, "entity");
        Suggestion suggestion = {.typed = entry->entity};
        if (reader->problems->errors < MOST_ENTITY_SEARCHES) {
            level_offer_ids(level, &suggestion);
        }
        reader_fail_suggesting(reader, &place, "entity", &suggestion);
    } else if (find_box(reader, &level->defs.items[edit.def], entry, &edit)) {
        ARRAY_PUSH(&script->edits, edit);
    }
}

static int compare_entries(const void *a, const void *b) {
    const InputEntry *first = *(const InputEntry *const *)a;
    const InputEntry *second = *(const InputEntry *const *)b;
    return first->tick != second->tick ? first->tick - second->tick
                                       : (first > second) - (first < second);
}

static void build_script(Reader *reader, const Level *level, const InputFile *file,
                         Script *script) {
    ARRAY(const InputEntry *) by_tick = {0};
    ARRAY_EACH (entry, &file->inputs) {
        if (shape_origin(&ENTRY_SHAPE, entry, "tick")) {
            ARRAY_PUSH(&by_tick, entry);
        }
    }
    ARRAY_SORT(&by_tick, compare_entries);
    Keyframe frame = {.tick = -1};
    int held_since = -1;
    for (size_t i = 0; i < by_tick.count && !problems_are_full(reader->problems); i++) {
        const InputEntry *entry = by_tick.items[i];
        if (shape_origin(&ENTRY_SHAPE, entry, "hold")) {
            if (held_since == entry->tick && frame.held != entry->hold) {
                reader_fail(reader, entry->origin->place,
                            "tick %d has another \"hold\"; list all its buttons in one",
                            held_since);
            }
            held_since = entry->tick;
            frame.held = entry->hold;
        }
        frame.restart = entry->restart || (frame.restart && frame.tick == entry->tick);
        frame.tick = entry->tick;
        ARRAY_PUSH(&script->keyframes, frame);
        if (entry->edit) {
            add_edit(reader, level, entry, script);
        }
    }
    script->ticks = file->ticks >= 0 ? file->ticks : frame.tick + 1;
    ARRAY_FREE(&by_tick);
}

static bool is_hex(const char *text) {
    return !text[strspn(text, "0123456789abcdefABCDEF")];
}

/* 0 without any digits. */
static uint64_t read_hash(Reader *reader, const Place *file, const char *key, const char *digits) {
    if (digits && (strlen(digits) != 16 || !is_hex(digits))) {
        const Place place = place_key(file, key);
        reader_fail(reader, &place, "expected 16 hex digits");
    }
    return digits ? strtoull(digits, NULL, 16) : 0;
}

static void read_checks(Reader *reader, const Place *file, const char *digits, Checks *checks) {
    if (strlen(digits) % 4 || !is_hex(digits)) {
        const Place place = place_key(file, "checks");
        reader_fail(reader, &place, "expected 4 hex digits a tick");
        return;
    }
    for (char four[5] = ""; *digits; digits += 4) {
        ARRAY_PUSH(checks, (uint16_t)strtoul(memcpy(four, digits, 4), NULL, 16));
    }
}

bool replay_load(const char *path, const Level *level, Documents *documents, Problems *problems,
                 Replay *replay) {
    const size_t errors = problems->errors;
    Arena arena = {0};
    Reader reader = {
        .documents = documents, .problems = problems, .arena = &arena, .layers = &level->layers};
    *replay = (Replay){0};
    Place place;
    cJSON *json = reader_open(&reader, path, &place);
    if (json && reader_check_format(&reader, json, &place, INPUT_FORMAT)) {
        InputFile *file = reader_new(&reader, &INPUT_FILE_SHAPE);
        reader_merge(&reader, json, &place, &INPUT_FILE_SHAPE, file);
        build_script(&reader, level, file, &replay->script);
        if (file->save) {
            save_unpack(file->save, &replay->save);
        }
        replay->save.terms =
            (Terms){file->without_foes, shape_origin(&INPUT_FILE_SHAPE, file, "abilities"),
                    file->abilities};
        replay->has_hash = file->hash;
        replay->hash = read_hash(&reader, &place, "hash", file->hash);
        replay->content = read_hash(&reader, &place, "content", file->content);
        read_checks(&reader, &place, file->checks ? file->checks : "", &replay->checks);
    }
    cJSON_Delete(json);
    arena_free(&arena);
    return problems->errors == errors;
}

void replay_free(Replay *replay) {
    script_free(&replay->script);
    ARRAY_FREE(&replay->checks);
    progress_free(&replay->save);
}

ReplayOrigin replay_read_origin(const char *path, Documents *documents, Arena *arena) {
    Problems left_to_replay_load = {0};
    Reader reader = {.documents = documents, .problems = &left_to_replay_load, .arena = arena};
    Place place;
    cJSON *json = reader_open(&reader, path, &place);
    const char *level = cJSON_GetStringValue(json_member(json, "level"));
    const char *room = cJSON_GetStringValue(json_member(json, "room"));
    MapEntry map = {0};
    if (json_member(json, "map")) {
        reader_merge(&reader, json_member(json, "map"), &place, &MAP_SHAPE, &map);
    }
    const ReplayOrigin origin = {level ? path_resolve(arena, path_folder(arena, path), level)
                                       : NULL,
                                 room ? arena_copy_text(arena, room) : NULL, map.hints};
    cJSON_Delete(json);
    problems_free(&left_to_replay_load);
    return origin;
}

static void write_keyframe(Text *text, const Keyframe *frame) {
    text_add(text, "{\"tick\": %d, \"hold\": ", frame->tick);
    json_add_names(text, BUTTON_NAMES, frame->held);
    text_add(text, "%s}", frame->restart ? ", \"restart\": true" : "");
}

static void write_mask(Text *text, const char *key, const LayerTable *layers, WickLayers mask) {
    text_add(text, ", \"%s\": ", key);
    if (mask == WICK_LAYERS_ALL) {
        json_add_string(text, "all"); /* A list would lose the bits that have no name. */
    } else {
        json_add_names(text, layers->names, mask & layer_table_used(layers));
    }
}

static void write_edit(Text *text, const Level *level, const BoxEdit *edit) {
    const EntityDef *def = &level->defs.items[edit->def];
    const LayerTable *layers = &level->layers;
    Text box = {0};
    entity_def_name_box(def, edit->kind, edit->box, &box);
    text_add(text, "{\"tick\": %d, \"edit\": {\"entity\": ", edit->tick);
    json_add_string(text, def->id);
    text_add(text, ", \"box\": ");
    json_add_string(text, text_string(&box));
    text_add(text, ", \"kind\": \"%s\"", KIND_NAMES[edit->kind]);
    if (edit->layer) {
        text_add(text, ", \"layer\": ");
        json_add_string(text, layer_table_name(layers, edit->layer));
    }
    write_mask(text, "mask_remove", layers, edit->mask_remove);
    write_mask(text, "mask_add", layers, edit->mask_add);
    text_add(text, "}}");
    text_free(&box);
}

static void write_inputs(Text *text, const Level *level, const Script *script) {
    size_t frames = 0;
    size_t edits = 0;
    while (frames < script->keyframes.count || edits < script->edits.count) {
        text_add(text, "%s\n    ", frames || edits ? "," : "");
        if (edits == script->edits.count ||
            (frames < script->keyframes.count &&
             script->keyframes.items[frames].tick <= script->edits.items[edits].tick)) {
            write_keyframe(text, &script->keyframes.items[frames++]);
        } else {
            write_edit(text, level, &script->edits.items[edits++]);
        }
    }
}

static void write_hints(Text *text, const MapHints *hints) {
    const size_t length = text->length;
    for (int i = 0; i < HINT_COUNT; i++) {
        if (hints->texts[i]) {
            text_add(text, "%s\"%s\": ", text->length == length ? ",\n  \"map\": {" : ", ",
                     MAP_FIELDS[i].key);
            json_add_string(text, hints->texts[i]);
        }
    }
    text_add(text, "%s", text->length == length ? "" : "}");
}

int replay_save(const char *path, const Level *level, const Replay *replay) {
    Arena arena = {0};
    Text text = {0};
    text_add(&text, "{\n  \"format\": %d,\n  \"level\": ", INPUT_FORMAT);
    json_add_string(&text, path_relative(&arena, path_folder(&arena, path), realm_path(level)));
    if (level != realm_start(level)) {
        text_add(&text, ",\n  \"room\": ");
        json_add_string(&text, level->key);
    }
    if (level->import) {
        write_hints(&text, &level->import->hints);
    }
    if (replay->save.terms.without_foes) {
        text_add(&text, ",\n  \"without_foes\": true");
    }
    if (replay->save.terms.sets_abilities) {
        text_add(&text, ",\n  \"abilities\": ");
        json_add_names(&text, ABILITY_NAMES, replay->save.terms.abilities);
    }
    text_add(&text, ",\n  \"save\": ");
    save_describe(&replay->save, level, "  ", &text);
    text_add(&text, ",\n  \"ticks\": %d,\n", replay->script.ticks);
    if (replay->has_hash) {
        text_add(&text, "  \"hash\": \"%016" PRIx64 "\",\n", replay->hash);
    }
    if (replay->content) {
        text_add(&text, "  \"content\": \"%016" PRIx64 "\",\n", replay->content);
    }
    text_add(&text, "  \"inputs\": [");
    write_inputs(&text, level, &replay->script);
    text_add(&text, "\n  ]%s", replay->checks.count ? ",\n  \"checks\": \"" : "");
    ARRAY_EACH (check, &replay->checks) {
        text_add(&text, "%04x", *check);
    }
    text_add(&text, "%s\n}\n", replay->checks.count ? "\"" : "");
    const int error = file_replace(path, &text);
    text_free(&text);
    arena_free(&arena);
    return error;
}
