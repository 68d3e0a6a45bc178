/* JSON Schemas (draft 7) for editors, written from the same shapes that the loader follows. */
#ifndef CONTENT_SCHEMA_H
#define CONTENT_SCHEMA_H

#include "content/shape.h"

/* The keyword that lets an object have the keys that Wick ignores. */
#define SCHEMA_IGNORED_KEYS "\"patternProperties\": {\"^(//|note$|\\\\$schema$)\": {}}"

/* Adds the schema of a file that holds one `shape`. Each shape inside it is defined under its noun
 * without the article: "#/definitions/hitbox". */
void schema_write(const Shape *shape, Text *text);

#endif
