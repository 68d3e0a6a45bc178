/* The ids by which a room's entities refer to each other. */
#ifndef CONTENT_LINKS_H
#define CONTENT_LINKS_H

#include "content/reader.h"
#include "defs/level.h"

/* Adds an error for each link that leads nowhere, or to the wrong kind of entity. */
void links_check(Reader *reader, const Level *level);

#endif
