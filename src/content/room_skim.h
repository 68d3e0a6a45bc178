/* A look at a level's text before it is parsed. The tree of a file near the limit of size takes
 * seconds and over a gigabyte to build, and counting brackets takes neither. */
#ifndef CONTENT_ROOM_SKIM_H
#define CONTENT_ROOM_SKIM_H

#include "content/documents.h"

/* What the text itself lists, which is the least that the room has: prefabs add boxes. */
typedef struct {
    size_t columns, rows;
    size_t characters; /* In the rows, that are not terrain. */
    size_t legend, entities, boxes;
} Skim;

/* Takes any text, whether or not it is a level or even JSON. */
Skim room_skim(const Text *text);

/* False, with an error added, when the document's skim is past a limit of a room. */
bool room_skim_passes(const Document *document, Problems *problems);

#endif
