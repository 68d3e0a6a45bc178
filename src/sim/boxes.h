/* A hitbox or hurtbox as it is in play: what its designer wrote, and what play does to that. */
#ifndef SIM_BOXES_H
#define SIM_BOXES_H

#include "sim/world.h"

typedef struct {
    const BoxDef *def;
    Rect rect; /* In the room. */
    WickLayers layer, mask;
    WickLayers suppressed; /* Kept out of the mask by a shadow dash. */
    bool edited;           /* An input has changed its layer or mask. */
    int t;                 /* Ticks into its swing; negative when its attack is not under way. */
    int damage;            /* With what the hero has won. */
    bool live;
} Box;

/* As it is, or was, when the hits of the latest tick are collected. */
Box box_of(const World *world, Entity entity, BoxKind kind, int index);

void boxes_apply_edit(World *world, const BoxEdit *edit);

#endif
