/* The "inputs" of an input file: what is pressed and edited on each tick. */
#ifndef CONTENT_INPUT_LIST_H
#define CONTENT_INPUT_LIST_H

#include "content/reader.h"
#include "defs/input.h"
#include "defs/level.h"

enum {
    LAST_TICK = 1000000000
};

extern const Shape INPUT_SHAPE;

/* From a list that was read by INPUT_SHAPE to a script as long as its last entry needs. Edits are
 * checked against `level`. */
void input_list_unpack(Reader *reader, const Level *level, AnyList list, Script *script);

/* Adds the items of the list, one a line. */
void input_list_describe(const Script *script, const Level *level, Text *text);

#endif
