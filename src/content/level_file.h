/* Wick's own level files. */
#ifndef CONTENT_LEVEL_FILE_H
#define CONTENT_LEVEL_FILE_H

#include "content/documents.h"
#include "content/shape.h"
#include "defs/level.h"

extern const Shape LEVEL_SHAPE;

/* Reads the level at `path` with the layers and prefabs in the folder `assets`. NULL after any
 * error. The level does not refer to `documents`; release it with level_free. */
Level *level_load(const char *path, const char *assets, Documents *documents, Problems *problems);

/* A level without a room, which holds every prefab in `assets`. */
Level *level_load_prefabs(const char *assets, Documents *documents, Problems *problems);

#endif
