/* World files, which list rooms and where each lies. */
#ifndef CONTENT_REALM_FILE_H
#define CONTENT_REALM_FILE_H

#include "content/reader.h"
#include "defs/realm.h"

extern const Shape REALM_SHAPE;
extern const Ending PLAIN_ENDING;

bool realm_file_matches(const struct cJSON *json);

/* Loads every room, and returns the one to start in. NULL after any error. */
Level *realm_read(const struct cJSON *json, const char *path, const char *assets,
                  Documents *documents, Problems *problems);

/* False, with an error added, when a world's rooms together are past the limits. */
bool realm_check_cells(Reader *reader, const Place *place, size_t cells);
bool realm_check_size(Reader *reader, const Place *place, const Realm *realm);

#endif
