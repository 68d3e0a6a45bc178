#include "content/ldtk/node.h"

#include "content/values.h"

#include <string.h>

void ldtk_fail(const LdtkNode *node, const char *format, ...) {
    if (node->walk->failed) {
        return;
    }
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&message, format, arguments);
    va_end(arguments);
    reader_fail(node->walk->reader, &node->place, "%s", text_string(&message));
    text_free(&message);
    node->walk->failed = true;
}

static void fail_type(const LdtkNode *node, const char *wanted) {
    if (!node->json) {
        ldtk_fail(node, "missing; expected %s", wanted);
    } else if (!node->walk->failed) {
        value_fail_type(node->walk->reader, node->json, &node->place, wanted);
        node->walk->failed = true;
    }
}

LdtkNode ldtk_member(const LdtkNode *object, const char *key) {
    LdtkNode member = {object->walk, NULL, place_key(&object->place, key)};
    if (cJSON_IsObject(object->json)) {
        const cJSON *json = cJSON_GetObjectItemCaseSensitive(object->json, key);
        member.json = cJSON_IsNull(json) ? NULL : json;
    } else {
        fail_type(object, "an object");
    }
    return member;
}

LdtkNode ldtk_first(const LdtkNode *list) {
    if (list->json && !cJSON_IsArray(list->json)) {
        fail_type(list, "a list");
    }
    const cJSON *first = list->json && !list->walk->failed ? list->json->child : NULL;
    return (LdtkNode){list->walk, first, place_index(&list->place, 0)};
}

void ldtk_next(LdtkNode *item) {
    item->json = item->json->next;
    item->place.index++;
}

size_t ldtk_count(const LdtkNode *list) {
    return ldtk_first(list).json ? (size_t)cJSON_GetArraySize(list->json) : 0;
}

static double as_number(const LdtkNode *node, LdtkRange range) {
    const double number = cJSON_GetNumberValue(node->json);
    if (number >= range.min && number <= range.max) {
        return number;
    }
    if (cJSON_IsNumber(node->json)) {
        ldtk_fail(node, "expected %.15g to %.15g, found %.15g", range.min, range.max, number);
    } else {
        fail_type(node, "a number");
    }
    return clamp(0, range.min, range.max);
}

int ldtk_as_integer(const LdtkNode *node, LdtkRange range) {
    const double number = as_number(node, range);
    if (number != floor(number)) {
        fail_type(node, "a whole number");
    }
    return (int)number;
}

double ldtk_number(const LdtkNode *object, const char *key, LdtkRange range, double fallback) {
    const LdtkNode node = ldtk_member(object, key);
    return node.json || isnan(fallback) ? as_number(&node, range) : fallback;
}

int ldtk_integer(const LdtkNode *object, const char *key, LdtkRange range, double fallback) {
    const LdtkNode node = ldtk_member(object, key);
    return node.json || isnan(fallback) ? ldtk_as_integer(&node, range) : (int)fallback;
}

bool ldtk_flag(const LdtkNode *object, const char *key, bool fallback) {
    const LdtkNode node = ldtk_member(object, key);
    if (node.json && !cJSON_IsBool(node.json)) {
        fail_type(&node, "true or false");
    }
    return node.json ? cJSON_IsTrue(node.json) : fallback;
}

Color ldtk_color(const LdtkNode *object, const char *key, Color fallback) {
    static const Field COLOR = {.kind = FIELD_COLOR};
    const LdtkNode node = ldtk_member(object, key);
    Color color = fallback;
    if (node.json && !node.walk->failed) {
        node.walk->failed = !value_read(node.walk->reader, node.json, &node.place, &COLOR, &color);
    }
    return color;
}

static void read_numbers(const LdtkNode *list, LdtkRange range, double *numbers, size_t count) {
    if (!cJSON_IsArray(list->json) || ldtk_count(list) != count) {
        fail_type(list, count == 2 ? "[x, y]" : "[x, y, width, height]");
    }
    LDTK_EACH (item, list) {
        numbers[item.place.index] = as_number(&item, range);
    }
}

Vec2 ldtk_pair(const LdtkNode *object, const char *key, LdtkRange range) {
    const LdtkNode list = ldtk_member(object, key);
    double numbers[2] = {0};
    read_numbers(&list, range, numbers, 2);
    return (Vec2){numbers[0], numbers[1]};
}

Rect ldtk_rect(const LdtkNode *object, const char *key) {
    const LdtkNode list = ldtk_member(object, key);
    double numbers[4] = {0};
    read_numbers(&list, LDTK_POSITION, numbers, 4);
    const double least = 0.001; /* A thin gradient is cropped to less than a pixel. */
    if (numbers[2] < least || numbers[3] < least) {
        ldtk_fail(&list, "the width and the height must be at least %g", least);
    }
    return (Rect){numbers[0], numbers[1], fmax(numbers[2], least), fmax(numbers[3], least)};
}

static const char *as_text(const LdtkNode *node) {
    const char *text = cJSON_GetStringValue(node->json);
    if (node->json && !text) {
        fail_type(node, "a string");
    }
    return text ? text : "";
}

const char *ldtk_text(const LdtkNode *object, const char *key) {
    const LdtkNode node = ldtk_member(object, key);
    return as_text(&node);
}

int ldtk_choice(const LdtkNode *object, const char *key, const char *const *choices) {
    const LdtkNode node = ldtk_member(object, key);
    const char *text = as_text(&node);
    const int choice = node.json ? name_find(choices, text) : 0;
    if (choice < 0 && !node.walk->failed) {
        reader_fail_unknown(node.walk->reader, &node.place, "value", text, choices);
        node.walk->failed = true;
    }
    return choice < 0 ? 0 : choice;
}

const char *ldtk_as_name(const LdtkNode *node) {
    const char *text = as_text(node);
    if (strlen(text) > LONGEST_NAME) {
        ldtk_fail(node, "longer than the limit of %d bytes a name", LONGEST_NAME);
        return "";
    }
    return arena_copy_text(node->walk->reader->arena, text);
}

const char *ldtk_name(const LdtkNode *object, const char *key) {
    const LdtkNode node = ldtk_member(object, key);
    return ldtk_as_name(&node);
}
