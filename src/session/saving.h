/* Writes a session's edits back to the files that they belong to. */
#ifndef SESSION_SAVING_H
#define SESSION_SAVING_H

#include "session/session.h"

typedef enum {
    SAVE_DONE,
    SAVE_CONFLICT, /* Someone else has changed a file that has edits. */
    SAVE_READ_ONLY,
    SAVE_FAILED
} SaveResult;

/* Writes nothing unless every edited file can be written. Leaves a notice. */
SaveResult saving_save(Session *session);

/* Returns how many files have unsaved edits, and adds their names to `names` unless it is NULL. */
int saving_list_unsaved(const Session *session, Text *names);

/* The first file that has both edits and someone else's changes, or NULL. */
const Document *saving_find_conflict(const Session *session);

/* Takes the conflicting files as they are on disk. Undo brings the edits back. */
void saving_take_theirs(Session *session);

/* Copies the assets and the level, edits included, to a new folder under `parent`, and
 * goes on in that copy. Leaves a notice with the command that plays it. */
bool saving_save_copy(Session *session, const char *parent);

#endif
