#include "content/shape.h"

#include "base/name.h"

const Field *shape_field(const Shape *shape, const char *key) {
    for (size_t i = 0; i < shape->field_count; i++) {
        if (name_equal(shape->fields[i].key, key)) {
            return &shape->fields[i];
        }
    }
    return NULL;
}

const Origin *shape_origin(const Shape *shape, const void *object, const char *key) {
    const uint64_t bit = shape_field_bit(shape, shape_field(shape, key));
    const Origin *origin = *(const Origin *const *)object;
    while (origin && !(origin->fields & bit)) {
        origin = origin->base;
    }
    return origin;
}
