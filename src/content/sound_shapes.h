/* The shape of assets/sounds.json. */
#ifndef CONTENT_SOUND_SHAPES_H
#define CONTENT_SOUND_SHAPES_H

#include "content/shape.h"
#include "defs/sound_def.h"

extern const Shape SOUNDS_SHAPE;

#endif
