/* The shape of a file in assets/rigs. */
#ifndef CONTENT_RIG_H
#define CONTENT_RIG_H

#include "content/shape.h"
#include "defs/rig_def.h"

extern const Shape RIG_SHAPE;

#endif
