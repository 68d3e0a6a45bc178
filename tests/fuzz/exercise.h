/* What the fuzzers do with what they read. A broken promise aborts, which libFuzzer reports. */
#ifndef TESTS_FUZZ_EXERCISE_H
#define TESTS_FUZZ_EXERCISE_H

#include "base/problems.h"
#include "defs/input.h"
#include "defs/level.h"
#include "defs/progress.h"

void exercise_require(bool holds, const char *promise);

/* Checks what a reader said, and frees it. */
void exercise_problems(bool was_read, Problems *problems);

/* NULL when it is refused. */
Level *exercise_load(const char *path);

/* DISK_WORLD, loaded once. The first call takes the input off the disk. */
const Level *exercise_world(void);

/* Steps the script, or a fixed one that uses every button if it is NULL. */
void exercise_play(const Level *level, const Progress *progress, const Script *script);

/* Loads a level, world or map as `wick check` does, and plays it. */
void exercise_file(const char *path);

#endif
