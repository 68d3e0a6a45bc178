/* Layer names: those of assets/layers.json, and those that a level adds. */
#ifndef CONTENT_LAYERS_FILE_H
#define CONTENT_LAYERS_FILE_H

#include "content/reader.h"
#include "content/schema.h"

#define LAYER_BITS_SCHEMA                                                                          \
    "\"type\": \"object\", " SCHEMA_IGNORED_KEYS ", \"additionalProperties\": "                    \
    "{\"type\": \"integer\", \"minimum\": 0, \"maximum\": 31}"

extern const Shape LAYERS_FILE_SHAPE;

/* False after any error, which every box on a lost layer would only repeat. */
bool layers_load(Reader *reader, const char *assets, LayerTable *table);

/* Adds {"name": bit, ...}. A name from an earlier file moves to its new bit, so that a level keeps
 * loading when assets/layers.json gains a name that the level has. */
void layers_read(Reader *reader, const struct cJSON *json, const Place *place, LayerTable *table);

#endif
