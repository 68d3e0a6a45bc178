#include "sim/event.h"

const char *event_name(EventType type) {
    static const char *const NAMES[EVENT_TYPE_COUNT] = {
        [EVENT_HIT] = "hit",
        [EVENT_TOUCH] = "touch",
        [EVENT_BLOCKED] = "blocked",
        [EVENT_PARRY] = "parry",
        [EVENT_DEATH] = "death",
        [EVENT_VANISH] = "vanish",
        [EVENT_SPAWN] = "spawn",
        [EVENT_ATTACK] = "attack",
        [EVENT_NOTICE] = "notice",
        [EVENT_LAND] = "land",
        [EVENT_JUMP] = "jump",
        [EVENT_WALL_JUMP] = "wall_jump",
        [EVENT_DOUBLE_JUMP] = "double_jump",
        [EVENT_DASH] = "dash",
        [EVENT_SHADOW_DASH] = "shadow_dash",
        [EVENT_POGO] = "pogo",
        [EVENT_FOCUS] = "focus",
        [EVENT_HEAL] = "heal",
        [EVENT_FALL] = "fall",
        [EVENT_RETURN] = "return",
        [EVENT_GOAL] = "goal",
        [EVENT_RESTART] = "restart",
        [EVENT_STAGGER] = "stagger",
        [EVENT_PHASE] = "phase",
        [EVENT_ENTER] = "enter",
        [EVENT_RESET] = "reset",
        [EVENT_ACTIVATE] = "activate",
        [EVENT_COMPLETE] = "complete",
        [EVENT_REST] = "rest",
        [EVENT_REWARD] = "reward",
        [EVENT_REFUSE] = "refuse",
    };
    return NAMES[type];
}
