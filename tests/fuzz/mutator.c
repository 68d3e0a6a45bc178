/* Changes one file of an input at a time, mostly in ways that keep its syntax whole: random bytes
 * seldom get past a parser. */
#include "base/array.h"
#include "base/text.h"
#include "bundle.h"
#include "fuzzer.h"
#include "invent.h"

#include <ctype.h>
#include <string.h>

enum {
    ROOM_TO_GROW = 64
};

typedef struct {
    cJSON *json, *parent;
    const Shape *shape; /* Of the value or of its items, where it is known. */
} Spot;

typedef ARRAY(Spot) Spots;

static void gather(Spots *spots, Spot spot) {
    ARRAY_PUSH(spots, spot);
    /* The cells of a map would crowd out all else. */
    int numbers = 0;
    for (cJSON *child = spot.json->child; child && numbers < 4; child = child->next) {
        const Field *field =
            spot.shape && child->string ? shape_field(spot.shape, child->string) : NULL;
        const Shape *inherited = child->string && strlen(child->string) > 1 ? NULL : spot.shape;
        gather(spots, (Spot){child, spot.json, field ? field->shape : inherited});
        numbers += !child->string && cJSON_IsNumber(child);
    }
}

static Spot pick(Random *random, cJSON *root) {
    Spots spots = {0};
    gather(&spots, (Spot){root, NULL, FUZZED_SHAPE});
    const Spot spot = spots.items[random_below(random, (int)spots.count)];
    ARRAY_FREE(&spots);
    return spot;
}

/* Takes over `value`. */
static void put(cJSON *parent, const char *key, cJSON *value) {
    if (key) {
        cJSON *old = cJSON_DetachItemFromObject(parent, key);
        cJSON_AddItemToObject(parent, key, value);
        cJSON_Delete(old);
    } else {
        cJSON_AddItemToArray(parent, value);
    }
}

static void replace(Spot spot, cJSON *value) {
    if (spot.json->string) {
        put(spot.parent, spot.json->string, value);
    } else {
        cJSON_ReplaceItemViaPointer(spot.parent, spot.json, value);
    }
}

/* By libFuzzer's own means, which know the dictionary. */
static void add_scrambled(Text *text, Span span) {
    uint8_t *bytes = memory_alloc(span.length + ROOM_TO_GROW);
    memcpy(bytes, span.bytes, span.length);
    const size_t length = LLVMFuzzerMutate(bytes, span.length, span.length + ROOM_TO_GROW);
    text_add_bytes(text, (const char *)bytes, length);
    free(bytes);
}

static cJSON *vary(Random *random, const cJSON *old) {
    if (cJSON_IsNumber(old)) {
        return cJSON_CreateNumber(invent_number(random, old->valuedouble));
    }
    if (!cJSON_IsString(old)) {
        return invent_anything(random);
    }
    Text text = {0};
    add_scrambled(&text,
                  (Span){old->valuestring, random_below(random, 4) ? strlen(old->valuestring) : 0});
    cJSON *string = cJSON_CreateString(text_string(&text));
    text_free(&text);
    return string;
}

static void mutate_tree(Random *random, cJSON *root) {
    const Spot spot = pick(random, root);
    const int way = random_below(random, 12);
    if (cJSON_IsObject(spot.json) && spot.shape && way < 10) {
        invent_member(random, spot.shape, spot.json);
    } else if (!spot.parent) {
        return;
    } else if (way == 0) {
        cJSON_Delete(cJSON_DetachItemViaPointer(spot.parent, spot.json));
    } else if (way == 1) {
        replace(spot, cJSON_Duplicate(pick(random, root).json, true));
    } else if (way == 2) {
        replace(spot, invent_anything(random));
    } else if (spot.json->child && !spot.json->string) {
        put(spot.parent, NULL, cJSON_Duplicate(spot.json, true));
    } else {
        replace(spot, vary(random, spot.json));
    }
}

/* Copies a value of `donor` to where one like it is, or could be. */
static void graft(Random *random, cJSON *root, cJSON *donor) {
    const Spot gift = pick(random, donor);
    Spots spots = {0};
    gather(&spots, (Spot){root, NULL, NULL});
    const size_t first = random_next(random) % spots.count;
    for (size_t i = 0; gift.parent && i < spots.count; i++) {
        cJSON *host = spots.items[(first + i) % spots.count].json;
        if (host->type == gift.parent->type &&
            strcmp(host->string ? host->string : "",
                   gift.parent->string ? gift.parent->string : "") == 0) {
            put(host, gift.json->string, cJSON_Duplicate(gift.json, true));
            break;
        }
    }
    ARRAY_FREE(&spots);
}

/* From `at` or the first place after it that `belongs`, as far as that goes on to either side. */
static Span run_at(Span text, size_t at, int (*belongs)(int)) {
    while (at < text.length && !belongs((unsigned char)text.bytes[at])) {
        at++;
    }
    size_t end = at;
    while (end < text.length && belongs((unsigned char)text.bytes[end])) {
        end++;
    }
    while (at > 0 && belongs((unsigned char)text.bytes[at - 1])) {
        at--;
    }
    return (Span){text.bytes + at, end - at};
}

static int is_in_line(int character) {
    return character != '\n';
}

/* For XML: changes a number, or puts another word or line in place of one or beside it. Returns
 * what `change` replaces. */
static Span mutate_text(Random *random, Span text, Text *change) {
    const size_t at = random_next(random) % (text.length + 1);
    const size_t elsewhere = random_next(random) % (text.length + 1);
    const int way = random_below(random, 6);
    if (way < 3) {
        text_add(change, "%.17g", invent_number(random, 16));
        return run_at(text, at, isdigit);
    }
    int (*belongs)(int) = way == 3 ? isalpha : is_in_line;
    const Span copied = run_at(text, elsewhere, belongs);
    const Span old = run_at(text, at, belongs);
    text_add_bytes(change, copied.bytes, way == 4 ? 0 : copied.length);
    return (Span){old.bytes, way == 5 ? 0 : old.length};
}

static Span pick_file(Random *random, const uint8_t *data, size_t size) {
    const Bundle bundle = bundle_split(data, size, "");
    return bundle.parts[random_below(random, 2) ? 0 : random_below(random, bundle.count)].text;
}

static void add_json(Text *text, const cJSON *json) {
    char *printed = cJSON_PrintUnformatted(json);
    text_add(text, "%s\n", printed);
    cJSON_free(printed);
}

/* Writes the input to `out` with `change`, which it frees, for `old`. 0 when that is too long. */
static size_t splice(Span input, Span old, Text *change, uint8_t *out, size_t most) {
    const size_t before = (size_t)(old.bytes - input.bytes);
    const size_t after = input.length - before - old.length;
    const size_t size = before + change->length + after;
    if (size <= most) {
        memmove(out, input.bytes, before);
        memmove(out + before + change->length, old.bytes + old.length, after);
        memcpy(out + before, text_string(change), change->length);
    }
    text_free(change);
    return size <= most ? size : 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    Random random = {seed};
    Span old = pick_file(&random, data, size);
    cJSON *json = cJSON_ParseWithLength(old.bytes, old.length);
    Text change = {0};
    if (random_below(&random, 12) == 0) {
        add_scrambled(&change, old);
    } else if (json) {
        mutate_tree(&random, json);
        add_json(&change, json);
    } else {
        old = mutate_text(&random, old, &change);
    }
    cJSON_Delete(json);
    return splice((Span){(const char *)data, size}, old, &change, data, most);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t most, unsigned seed) {
    Random random = {seed};
    const Span old = pick_file(&random, data, size);
    const Span given = pick_file(&random, other, other_size);
    cJSON *json = cJSON_ParseWithLength(old.bytes, old.length);
    cJSON *donor = cJSON_ParseWithLength(given.bytes, given.length);
    size_t written = 0;
    if (json && donor) {
        Text change = {0};
        graft(&random, json, donor);
        add_json(&change, json);
        written = splice((Span){(const char *)data, size}, old, &change, out, most);
    }
    cJSON_Delete(json);
    cJSON_Delete(donor);
    return written;
}
