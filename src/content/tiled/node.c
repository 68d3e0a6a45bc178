#include "content/tiled/node.h"

#include "content/values.h"

#include <string.h>

enum {
    MOST_MEBIBYTES = 512
};

Node node_root(TiledImport *import, const cJSON *json, const char *path) {
    return (Node){import, json, {.key = arena_copy_text(import->reader->arena, path)}};
}

Node node_member(const Node *object, const char *key) {
    const cJSON *json =
        cJSON_IsObject(object->json) ? cJSON_GetObjectItemCaseSensitive(object->json, key) : NULL;
    return (Node){object->import, cJSON_IsNull(json) ? NULL : json, place_key(&object->place, key)};
}

static void move_to(Node *item, const cJSON *json) {
    item->json = item->import->failed ? NULL : json;
    item->place.key = json ? json->string : NULL;
}

Node node_first(const Node *list) {
    Node item = {list->import, NULL, place_index(&list->place, 0)};
    move_to(&item, list->json ? list->json->child : NULL);
    return item;
}

void node_next(Node *item) {
    move_to(item, item->json->next);
    item->place.index++;
}

Node node_first_kept(const Node *list) {
    Node item = node_first(list);
    item.place.parent = item.json ? node_keep_place(list) : NULL;
    return item;
}

const Place *node_keep_place(const Node *node) {
    return place_keep(&node->place, node->import->reader->arena);
}

bool node_fail(const Node *node, const char *format, ...) {
    if (!node->import->failed) {
        Text message = {0};
        va_list arguments;
        va_start(arguments, format);
        text_add_list(&message, format, arguments);
        va_end(arguments);
        reader_fail(node->import->reader, &node->place, "%s", text_string(&message));
        text_free(&message);
    }
    node->import->failed = true;
    return false;
}

bool node_fail_type(const Node *node, const char *wanted) {
    if (!node->import->failed) {
        value_fail_type(node->import->reader, node->json, &node->place, wanted);
    }
    node->import->failed = true;
    return false;
}

void node_tally(const Node *node, Tally *tally) {
    if (tally->count++ == 0) {
        tally->first = node_keep_place(node);
    }
}

bool node_expect_object(const Node *node) {
    return cJSON_IsObject(node->json) || node_fail_type(node, "an object, as {...}");
}

bool node_require(const Node *object, const char *key) {
    return node_member(object, key).json || node_fail(object, "needs \"%s\"", key);
}

bool node_check_reach(const Node *node, Vec2 figures) {
    return (fabs(figures.x) <= FARTHEST_PIXEL && fabs(figures.y) <= FARTHEST_PIXEL) ||
           node_fail(node, "reaches past the limit of %d either way", FARTHEST_PIXEL);
}

bool node_spend(const Node *node, size_t bytes) {
    node->import->bytes += bytes;
    return node->import->bytes <= (size_t)MOST_MEBIBYTES << 20 ||
           node_fail(node, "tiles, objects and properties unpack past the limit of %d MiB",
                     MOST_MEBIBYTES);
}

/* A member of another type is a fault, and then counts as absent. */
static Node typed_member(const Node *object, const char *key, int types, const char *wanted) {
    Node member = node_member(object, key);
    if (member.json && !(member.json->type & types)) {
        node_fail_type(&member, wanted);
        member.json = NULL;
    }
    return member;
}

Node node_list(const Node *object, const char *key) {
    return typed_member(object, key, cJSON_Array, "a list");
}

double node_number(const Node *object, const char *key, double fallback) {
    const Node member = typed_member(object, key, cJSON_Number, "a number");
    return member.json && node_check_reach(&member, (Vec2){member.json->valuedouble, 0})
               ? member.json->valuedouble
               : fallback;
}

Vec2 node_pair(const Node *object, const char *x, const char *y, Vec2 fallback) {
    fallback.x = node_number(object, x, fallback.x);
    fallback.y = node_number(object, y, fallback.y);
    return fallback;
}

static bool check_whole(const Node *node, double least, double most) {
    const double value = node->json->valuedouble;
    return (value >= least && value <= most && value == floor(value)) ||
           node_fail(node, "expected a whole number from %.0f to %.0f, found %.15g", least, most,
                     value);
}

int node_integer(const Node *object, const char *key, int fallback, int least, int most) {
    const Node member = typed_member(object, key, cJSON_Number, "a number");
    return member.json && check_whole(&member, least, most) ? (int)member.json->valuedouble
                                                            : fallback;
}

uint32_t node_as_gid(const Node *node) {
    if (!cJSON_IsNumber(node->json)) {
        node_fail_type(node, "a tile's number");
        return 0;
    }
    return check_whole(node, 0, UINT32_MAX) ? (uint32_t)node->json->valuedouble : 0;
}

bool node_flag(const Node *object, const char *key, bool fallback) {
    const Node member =
        typed_member(object, key, cJSON_True | cJSON_False | cJSON_Number, "true or false");
    return member.json ? cJSON_IsTrue(member.json) || member.json->valuedouble != 0 : fallback;
}

const char *node_text(const Node *object, const char *key) {
    const Node member = typed_member(object, key, cJSON_String, "a string");
    return member.json ? member.json->valuestring : "";
}

const char *node_keep_text(const Node *object, const char *key, const char *fallback) {
    const char *text = node_text(object, key);
    return *text && node_spend(object, strlen(text))
               ? arena_copy_text(object->import->reader->arena, text)
               : fallback;
}

int node_choice(const Node *object, const char *key, const char *const *choices) {
    const char *text = node_text(object, key);
    const int choice = *text ? name_find(choices, text) : 0;
    if (choice < 0 && !object->import->failed) {
        const Place place = place_key(&object->place, key);
        reader_fail_unknown(object->import->reader, &place, key, text, choices);
        object->import->failed = true;
    }
    return choice < 0 ? 0 : choice;
}

const char *node_path(const Node *object, const char *key, Arena *arena) {
    const char *path = node_text(object, key);
    if (!*path) {
        return NULL;
    }
    Arena passing = {0};
    path = path_resolve(arena, path_folder(&passing, place_file(&object->place)), path);
    arena_free(&passing);
    return node_spend(object, strlen(path)) ? path : NULL;
}

bool tiled_color_parse(const char *text, Color *color) {
    text += *text == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8)) {
        return false;
    }
    const uint32_t argb = (uint32_t)strtoul(text, NULL, 16);
    *color = color_hex(argb << 8 | (digits == 8 ? argb >> 24 : 0xff));
    return true;
}

Color node_color(const Node *object, const char *key, Color fallback) {
    const char *text = node_text(object, key);
    if (*text && !tiled_color_parse(text, &fallback)) {
        const Node member = node_member(object, key);
        node_fail_type(&member, "a colour, as #RRGGBB or #AARRGGBB");
    }
    return fallback;
}
