/* Decides which pieces of a map are solid, one-way or hazards. docs/maps.md lists the rules. */
#ifndef CONTENT_MAPS_GROUND_RULES_H
#define CONTENT_MAPS_GROUND_RULES_H

#include "content/maps/selection.h"
#include "defs/import.h"

/* Gives roles to the pieces that the author or the user has named. True when they named what is
 * solid as a whole, which leaves nothing to guess. */
bool ground_obey(Reader *reader, Glossary *glossary, const MapHints *hints, Pieces *pieces);

/* Whether it is in a layer that is named for collision, and has no class or one of terrain. */
bool ground_claims(const Piece *piece);

/* Gives roles by convention to the pieces that are still decoration. Returns the rule in words,
 * which live in the reader's arena. */
const char *ground_guess(Reader *reader, Pieces *pieces, bool solids_are_told);

/* The role of one shape of a solid tile. */
Role ground_shape_role(const SketchObject *shape);

#endif
