/* Adding and renaming layers. Each is pending until session_commit. */
#ifndef SESSION_EDIT_LAYERS_H
#define SESSION_EDIT_LAYERS_H

#include "session/session.h"

/* In the level, on the first free bit from 16 up. */
void edit_add_layer(Session *session, const char *name);

/* Wherever it is used: in the level and, for a layer of assets/layers.json, in every prefab and in
 * the levels beside this one. */
void edit_rename_layer(Session *session, int bit, const char *name);

#endif
