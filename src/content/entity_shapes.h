/* The keys of an entity, in a prefab or in a level. */
#ifndef CONTENT_ENTITY_SHAPES_H
#define CONTENT_ENTITY_SHAPES_H

#include "content/shape.h"
#include "defs/entity_def.h"

/* Far beyond any use, and small enough that sums of them fit an int. */
#define MOST_TICKS 100000000
#define MOST_POINTS 1000000000
#define MOST_SPEED 10000

#define TICKS_FIELD(Type, member, ...)                                                             \
    FIELD(Type, member, FIELD_INTEGER, __VA_ARGS__, .max = MOST_TICKS)
#define SPEED_FIELD(Type, member, ...)                                                             \
    FIELD(Type, member, FIELD_NUMBER, __VA_ARGS__, .max = MOST_SPEED)

extern const Shape ENTITY_SHAPE, HITBOX_SHAPE, HURTBOX_SHAPE, HERO_SHAPE;
extern const Shape SOLID_SHAPE, MOVER_SHAPE, CRUMBLE_SHAPE, GATE_SHAPE, ARENA_SHAPE, SUMMONS_SHAPE,
    REWARD_SHAPE;

/* By Ability bit, then NULL. */
extern const char *const ABILITY_NAMES[];

static inline const Shape *box_shape(BoxKind kind) {
    return kind == BOX_HIT ? &HITBOX_SHAPE : &HURTBOX_SHAPE;
}

#endif
