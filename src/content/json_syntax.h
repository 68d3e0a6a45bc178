/* From a document's text to a cJSON tree, with syntax errors that name their cause. */
#ifndef CONTENT_JSON_SYNTAX_H
#define CONTENT_JSON_SYNTAX_H

#include "content/documents.h"

struct cJSON;

/* NULL, with `FILE:LINE:COLUMN: cause` added, unless the text is exactly one JSON value. */
struct cJSON *json_parse(const Document *document, Problems *problems);

/* The text after any byte order mark. */
const char *json_start(const Text *text);

/* `$schema`, `note` and keys that begin with `//`, which mean nothing to Wick anywhere. */
bool json_key_is_ignored(const char *key);

#endif
