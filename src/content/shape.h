/* Tables that say which keys a JSON object takes and where in a struct each goes. They are the one
 * description of every file: the loader and the schemas both follow them. */
#ifndef CONTENT_SHAPE_H
#define CONTENT_SHAPE_H

#include "base/memory.h"
#include "defs/origin.h"

#include <stdbool.h>

typedef enum {
    FIELD_NUMBER,  /* double, from min to max */
    FIELD_INTEGER, /* int, from min to max */
    FIELD_BOOL,    /* bool */
    FIELD_NAME,    /* const char *, not empty */
    FIELD_TEXT,    /* const char * */
    FIELD_CHOICE,  /* int: the index of one of `names` */
    FIELD_FLAGS,   /* uint32_t: a bit for each of a list of `names` */
    FIELD_VECTOR,  /* Vec2, each from min to max */
    FIELD_RECT,    /* Rect */
    FIELD_SPAN,    /* TickSpan */
    FIELD_COLOR,   /* Color, from "#rrggbb" or "#rrggbbaa" */
    FIELD_LAYER,   /* WickLayers, from one name */
    FIELD_MASK,    /* WickLayers, from a name, a list of names or "all" */
    FIELD_PREFAB,  /* const char *: an entity type */
    FIELD_OBJECT,  /* a pointer to a `shape`, merged into any earlier one; false removes it */
    FIELD_LIST,    /* LIST of up to max `shape`s; merged by "name" where the shape has one */
    FIELD_NAMES,   /* LIST(const char *) */
    FIELD_RAW,     /* const cJSON *, for the caller to read while the file is open */
    FIELD_KIND_COUNT
} FieldKind;

/* What a FIELD_LIST holds, whatever its shape. */
typedef LIST(unsigned char) AnyList;

typedef struct Shape Shape;
typedef struct Reader Reader;

typedef struct {
    const char *key;
    size_t offset;
    const char *help; /* One sentence, for editors' tooltips. */
    FieldKind kind;
    bool required;
    double min, max;
    const char *const *names; /* NULL-terminated. */
    const Shape *shape;
    const char *schema; /* Of a FIELD_RAW: JSON Schema keywords, which may refer to `shape`. */
} Field;

/* The struct begins with `const Origin *origin`, and has at most 64 fields. */
struct Shape {
    const char *noun; /* "a hitbox" */
    size_t size;
    const Field *fields;
    size_t field_count;
    const void *defaults; /* NULL for zeros. */
    /* Optional. Runs once the object has been read without error: checks and derives. */
    void (*finish)(Reader *reader, const Place *place, void *object);
    bool always_finishes; /* `finish` copes with a faulty object, so no error hides its own. */
};

/* A field whose key is the member's name; more designators may follow the help. */
#define FIELD(Type, member, field_kind, ...)                                                       \
    { .key = #member, .kind = (field_kind), .offset = offsetof(Type, member), .help = __VA_ARGS__ }

#define SHAPE_OF(Type, field_array)                                                                \
    .size = sizeof(Type), .fields = (field_array), .field_count = COUNT_OF(field_array)

/* NULL when the shape has no such key. */
const Field *shape_field(const Shape *shape, const char *key);

/* The field's bit in Origin.fields. */
static inline uint64_t shape_field_bit(const Shape *shape, const Field *field) {
    return field ? UINT64_C(1) << (field - shape->fields) : 0;
}

/* The JSON object that gave `object` its value for `key`, or NULL where it has the default. */
const Origin *shape_origin(const Shape *shape, const void *object, const char *key);

#endif
