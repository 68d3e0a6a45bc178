#include "content/maps/properties.h"

#include "content/maps/words.h"
#include "content/values.h"

#include <string.h>

const char *const HINT_PROPERTIES[] = {"wick_solid", "wick_one_way", "wick_hazard", "wick_start",
                                       "wick_tile_size"};
const char *const HINT_FLAGS[] = {"--solid", "--one-way", "--hazard", "--start", "--tile-size"};

Answer property_answer(const cJSON *value) {
    const char *text = cJSON_GetStringValue(value);
    if (cJSON_IsTrue(value) || name_equal(text, "true")) {
        return ANSWER_YES;
    }
    return cJSON_IsFalse(value) || name_equal(text, "false") ? ANSWER_NO : ANSWER_NONE;
}

Answer properties_answer(Properties properties, const char *const *words) {
    const cJSON *value = NULL;
    cJSON_ArrayForEach (value, properties) {
        if (words_find(value->string, words) < 0) {
            continue;
        }
        const char *text = cJSON_GetStringValue(value);
        if (cJSON_IsNumber(value) || name_equal(text, "0") || name_equal(text, "1")) {
            return (text ? text[0] == '1' : value->valuedouble != 0) ? ANSWER_YES : ANSWER_NO;
        }
        return property_answer(value);
    }
    return ANSWER_NONE;
}

const char *property_text(const cJSON *value, Arena *arena) {
    if (cJSON_IsNumber(value)) {
        return arena_format(arena, "%.15g", value->valuedouble);
    }
    const char *text = cJSON_GetStringValue(value);
    return text && text[strspn(text, " \t\r\n")] ? arena_copy_text(arena, text) : NULL;
}

Setting setting_of(Reader *reader, const SketchRoom *room, const char *property) {
    return (Setting){property_text(json_member(room->properties, property), reader->arena),
                     place_key(room->place, property)};
}

Setting setting_hinted(Reader *reader, const SketchRoom *room, const MapHints *hints, Hint hint) {
    if (!hints->texts[hint]) {
        return setting_of(reader, room, HINT_PROPERTIES[hint]);
    }
    const Place *file = room->place;
    while (file->parent) {
        file = file->parent;
    }
    return (Setting){hints->texts[hint], place_key(file, HINT_FLAGS[hint])};
}

bool setting_numbers(Reader *reader, const Setting *setting, const char *wanted, int count,
                     double *numbers) {
    const char *at = setting->text;
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(at, &end);
        ok = end != at && fabs(numbers[i]) <= FARTHEST;
        at = end + strspn(end, " ");
        ok = ok && *at == (i + 1 < count ? ',' : '\0');
        at++;
    }
    return ok ||
           reader_fail(reader, &setting->place, "expected %s, found \"%s\"", wanted, setting->text);
}
