/* What the hero has won and done, which outlasts rooms and deaths. It is what a save holds. Zero is
 * a new game. */
#ifndef DEFS_PROGRESS_H
#define DEFS_PROGRESS_H

#include "base/array.h"
#include "base/geometry.h"

#include <stdint.h>

/* Names a room, or an entity in a room, whatever else is edited around it. 0 names nothing. */
typedef uint64_t Mark;

typedef ARRAY(Mark) Marks; /* Sorted. */

/* Hashed as bytes, so it has no padding. */
typedef struct {
    Mark shrine;    /* Where the hero revives; 0 for the start. */
    Mark lost_room; /* Where the glass that it last died with lies. */
    Vec2 lost_at;
    int32_t lost_glass, glass;
    uint32_t abilities;
    int32_t flames, damage; /* Added to its health and to its blows. */
    int32_t deaths, ticks;
    int32_t finished;
} Standing;

/* How a run differs from the game as it is written. A replay holds this, and a save does not. */
typedef struct {
    bool without_foes;   /* So every fight is won. */
    bool sets_abilities; /* In place of those that the level gives the player at the start. */
    uint32_t abilities;
} Terms;

typedef struct {
    Terms terms;
    Standing standing;
    Marks done;  /* Rooms visited, and entities that are done for ever. */
    Marks slain; /* Entities that are gone until the hero rests or dies. */
} Progress;

/* `id` is NULL for the room itself. */
Mark mark_of(const char *room, const char *id);

bool marks_contain(const Marks *marks, Mark mark);
void marks_add(Marks *marks, Mark mark);

/* For marks that were pushed in any order. Drops repeats. */
void marks_sort(Marks *marks);

static inline bool progress_has_marked(const Progress *progress, Mark mark) {
    return marks_contain(&progress->done, mark) || marks_contain(&progress->slain, mark);
}

void progress_copy(Progress *to, const Progress *from);
uint64_t progress_hash(const Progress *progress, uint64_t hash);
void progress_free(Progress *progress);

#endif
