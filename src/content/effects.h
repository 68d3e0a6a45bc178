/* The shapes of assets/effects.json, which rigs use too. */
#ifndef CONTENT_EFFECTS_H
#define CONTENT_EFFECTS_H

#include "content/shape.h"
#include "defs/effect_def.h"

enum {
    MOST_BURSTS = 32
};

/* By Trigger, then NULL. */
extern const char *const TRIGGER_NAMES[TRIGGER_COUNT + 1];

extern const Shape BURST_SHAPE, EFFECT_SHAPE, EFFECTS_SHAPE;

#endif
