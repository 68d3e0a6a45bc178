/* Input files, and replays, which are input files with more keys. */
#ifndef CONTENT_INPUT_FILE_H
#define CONTENT_INPUT_FILE_H

#include "content/documents.h"
#include "content/shape.h"
#include "defs/input.h"
#include "defs/level.h"

typedef struct {
    Script script; /* Without "ticks", it is as long as its last entry needs. */
    bool has_hash;
    uint64_t hash; /* Of the world after the script's ticks, when it was recorded. */
} Replay;

extern const Shape INPUT_FILE_SHAPE;

/* Edits are checked against `level`. False after any error. Release with script_free. */
bool replay_load(const char *path, const Level *level, Problems *problems, Replay *replay);

/* The path of the level that the replay was recorded in, or NULL. It lives in `arena`. */
const char *replay_level_path(const char *path, Arena *arena);

/* Returns 0 or an errno value. */
int replay_save(const char *path, const Level *level, const Replay *replay);

#endif
