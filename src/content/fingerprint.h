/* One number for all that play depends on in a level or world: terrain, entities, prefabs and
 * layers. It follows what the files mean, not how they are written, and leaves out words and
 * pictures. */
#ifndef CONTENT_FINGERPRINT_H
#define CONTENT_FINGERPRINT_H

#include "defs/level.h"

/* Never 0. */
uint64_t level_fingerprint(const Level *any);

#endif
