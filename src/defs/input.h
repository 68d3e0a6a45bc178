/* Everything from outside that one tick depends on, and a script of it for many ticks. */
#ifndef DEFS_INPUT_H
#define DEFS_INPUT_H

#include "base/array.h"
#include "defs/entity_def.h"

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_ATTACK = 1 << 5,
    BUTTON_DASH = 1 << 6,
    BUTTON_CAST = 1 << 7,
    BUTTON_FOCUS = 1 << 8,
    BUTTON_INTERACT = 1 << 9
} Button;

enum {
    BUTTON_COUNT = 10
};

typedef uint32_t Buttons;

/* In the order of their bits, then NULL. */
extern const char *const BUTTON_NAMES[BUTTON_COUNT + 1];

/* Changes the filter of one box of a placed entity, or of all that are spawned from a prefab. */
typedef struct {
    int tick;
    int def; /* In the level's defs. */
    BoxKind kind;
    int box;
    WickLayers layer; /* 0 keeps the layer. */
    WickLayers mask_remove, mask_add;
} BoxEdit;

typedef struct {
    Buttons held;
    bool restart; /* Begin the room again. */
    LIST(BoxEdit) edits;
} Input;

typedef struct {
    int tick;
    Buttons held;
    bool restart;
} Keyframe;

/* Zero is a script in which nothing is pressed. Both lists are in order of tick. */
typedef struct {
    ARRAY(Keyframe) keyframes;
    ARRAY(BoxEdit) edits;
    int ticks;
} Script;

Input script_input_at(const Script *script, int tick);

/* Appends a tick. */
void script_record(Script *script, const Input *input);

/* Forgets everything from that tick on. */
void script_truncate(Script *script, int tick);

void script_free(Script *script);

#endif
