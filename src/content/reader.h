/* Reads JSON into structs by their shapes, and reports everything that is wrong with its place. */
#ifndef CONTENT_READER_H
#define CONTENT_READER_H

#include "content/documents.h"
#include "content/shape.h"
#include "defs/layer_table.h"

struct cJSON;

struct Reader {
    Documents *documents;
    Problems *problems;
    Arena *arena;             /* Owns what is read. */
    const LayerTable *layers; /* For FIELD_LAYER and FIELD_MASK. */
    struct Prefabs *prefabs;  /* For FIELD_PREFAB. */
};

/* A new struct in the arena, from a file that holds one object. NULL after any error. */
void *reader_load(Reader *reader, const char *path, const Shape *shape);

/* A new struct in the arena with the shape's defaults. */
void *reader_new(Reader *reader, const Shape *shape);

/* Lays the keys of `json` over `object`. False after any error. */
bool reader_merge(Reader *reader, const struct cJSON *json, const Place *place, const Shape *shape,
                  void *object);

/* Adds an error at `place`. Always false, so that a caller can return it. */
bool reader_fail(Reader *reader, const Place *place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Adds `unknown NOUN "typed"; did you mean ...?` for a NULL-terminated list. Always false. */
bool reader_fail_unknown(Reader *reader, const Place *place, const char *noun, const char *typed,
                         const char *const *known);

#endif
