/* The player's own files, the options and the save, in SDL's preference folder. One that cannot be
 * read is renamed and reported, never written over. */
#ifndef APP_PROFILE_H
#define APP_PROFILE_H

#include "app/options.h"
#include "base/arena.h"
#include "defs/level.h"

typedef struct {
    Arena arena;
    const char *folder;                   /* NULL where there is none. */
    const char *options_path, *save_path; /* NULL for a file that is not to be written. */
    Options options;
    Progress save;
    bool has_save;
} Profile;

/* The save is left alone unless `with_save`. What goes wrong, here and below, is added to
 * `trouble`. */
Profile profile_open(bool with_save, Text *trouble);
void profile_close(Profile *profile);

void profile_store_options(const Profile *profile, Text *trouble);
void profile_store_save(Profile *profile, const Progress *progress, const Level *level,
                        Text *trouble);

/* Makes way for a new game, keeping the old save beside it. */
void profile_retire_save(Profile *profile, Text *trouble);

#endif
