/* What every step asks of every definition of a level, packed so that it need not visit them. It
 * follows from the level alone, which must outlive it. Zero is of no level. */
#ifndef SIM_DIGEST_H
#define SIM_DIGEST_H

#include "base/array.h"
#include "defs/level.h"

typedef struct {
    uint32_t first_rect;
    uint16_t boxes;
    bool is_plain : 1; /* Its boxes are always live, and only its place changes them. */
    bool has_hurtboxes : 1;
    bool one_hit_a_tick : 1;
    bool sends_back : 1; /* One of its hitboxes does. */
    bool expires : 1;    /* It can grow old, or fall out of the room. */
} Traits;

typedef struct {
    const Level *level;
    ARRAY(Traits) traits; /* In the order of the level's defs. */
    ARRAY(Rect) rects;    /* Of each one's hitboxes, then its hurtboxes. */
} Digest;

/* Uses the digest's memory again. */
void digest_fill(Digest *digest, const Level *level);
void digest_free(Digest *digest);

#endif
