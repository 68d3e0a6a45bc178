#include "invent.h"

#include <math.h>

#define ONE_OF(random, choices) ((choices)[random_below(random, (int)COUNT_OF(choices))])

static const char *const LAYERS[] = {"player", "enemy", "player_attack", "hazard", "sensor", "all"};
static const char *const TYPES[] = {"subject", "player", "blank", "crawler",
                                    "spit",    "hive",   "gate"};
static const char *const NAMES[] = {"a", "b", "body", "contact", "slash", "player", "É\033[2J"};

double invent_number(Random *random, double old) {
    static const double EXTREMES[] = {
        0,     1,        2,   0.5, 1e-3,       1e-9,       1e-300,     255,  4096, 10000,
        65536, 16777216, 1e6, 1e9, 2147483647, 2147483648, 4294967295, 1e18, 1e300};
    switch (random_below(random, 6)) {
    case 0:
        return ONE_OF(random, EXTREMES);
    case 1:
        return ONE_OF(random, EXTREMES) * (random_below(random, 2) ? 1 : -1);
    case 2:
        return old * random_between(random, -1, 3);
    case 3:
        return old + random_below(random, 33) - 16;
    default:
        return random_below(random, 10);
    }
}

cJSON *invent_anything(Random *random) {
    static const char *const VALUES[] = {"null", "true", "false", "[]",  "{}",
                                         "\"\"", "0",    "[1,2]", "[{}]"};
    return cJSON_Parse(ONE_OF(random, VALUES));
}

static double number_for(Random *random, const Field *field) {
    const double ends[] = {field->min, field->max, invent_number(random, 1),
                           random_below(random, 8)};
    const double number = ONE_OF(random, ends);
    return field->kind == FIELD_INTEGER ? floor(number) : number;
}

static cJSON *numbers_for(Random *random, const Field *field, int count) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, cJSON_CreateNumber(number_for(random, field)));
    }
    return list;
}

static cJSON *choice_for(Random *random, const Field *field) {
    int count = 1;
    while (field->names[count]) {
        count++;
    }
    return cJSON_CreateString(field->names[random_below(random, count)]);
}

static cJSON *list_of(cJSON *item) {
    cJSON *list = cJSON_CreateArray();
    cJSON_AddItemToArray(list, item);
    return list;
}

static cJSON *value_for(Random *random, const Field *field);

static bool is_nested(const Field *field) {
    return field->kind == FIELD_OBJECT || field->kind == FIELD_LIST;
}

static cJSON *object_for(Random *random, const Shape *shape) {
    cJSON *object = cJSON_CreateObject();
    for (const Field *field = shape->fields; field < shape->fields + shape->field_count; field++) {
        if (field->required || (!is_nested(field) && random_below(random, 6) == 0)) {
            cJSON_AddItemToObject(object, field->key, value_for(random, field));
        }
    }
    return object;
}

static cJSON *value_for(Random *random, const Field *field) {
    switch (field->kind) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
        return cJSON_CreateNumber(number_for(random, field));
    case FIELD_BOOL:
        return cJSON_CreateBool(random_below(random, 2));
    case FIELD_NAME:
    case FIELD_TEXT:
        return cJSON_CreateString(ONE_OF(random, NAMES));
    case FIELD_NAMES:
        return list_of(cJSON_CreateString(ONE_OF(random, NAMES)));
    case FIELD_CHOICE:
    case FIELD_FLAGS:
        return choice_for(random, field);
    case FIELD_VECTOR:
    case FIELD_SPAN:
        return numbers_for(random, field, 2);
    case FIELD_RECT:
        return numbers_for(random, &(Field){.min = 1, .max = 1e6}, 4);
    case FIELD_LAYER:
    case FIELD_MASK:
        return cJSON_CreateString(ONE_OF(random, LAYERS));
    case FIELD_PREFAB:
        return cJSON_CreateString(ONE_OF(random, TYPES));
    case FIELD_OBJECT:
        return object_for(random, field->shape);
    case FIELD_LIST:
        return list_of(object_for(random, field->shape));
    default:
        return invent_anything(random);
    }
}

void invent_member(Random *random, const Shape *shape, cJSON *object) {
    const Field *field = &shape->fields[random_below(random, (int)shape->field_count)];
    cJSON_DeleteItemFromObject(object, field->key);
    cJSON_AddItemToObject(object, field->key, value_for(random, field));
}
