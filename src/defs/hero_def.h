/* The hero's tuning. content/hero_shapes.c says what each figure means. */
#ifndef DEFS_HERO_DEF_H
#define DEFS_HERO_DEF_H

#include "defs/origin.h"

#include <wick/layers.h>

typedef enum {
    ABILITY_DASH = 1 << 0,
    ABILITY_WALL_JUMP = 1 << 1,
    ABILITY_DOUBLE_JUMP = 1 << 2,
    ABILITY_SHADOW_DASH = 1 << 3,
    ABILITY_SPELL = 1 << 4
} Ability;

/* The attacks that the hero's buttons start. */
#define ATTACK_SLASH "slash"
#define ATTACK_SLASH_UP "slash_up"
#define ATTACK_SLASH_DOWN "slash_down"
#define ATTACK_CAST "cast"

typedef struct {
    const Origin *origin;
    double speed, corner_slide;
    int min_ticks, max_ticks, coyote_ticks, buffer_ticks;
} JumpDef;

typedef struct {
    const Origin *origin;
    double speed;
    int delay_ticks, ticks;
} DoubleJumpDef;

typedef struct {
    const Origin *origin;
    double speed;
    int ticks, cooldown, buffer_ticks, shadow_cooldown;
    WickLayers shadow_ignores;
} DashDef;

typedef struct {
    const Origin *origin;
    double slide_speed, jump_push;
    int min_lock_ticks, max_lock_ticks;
} WallDef;

typedef struct {
    const Origin *origin;
    double recoil_speed, pogo_speed;
    int buffer_ticks, recoil_ticks, pogo_ticks, parry_safe_ticks, parry_freeze_ticks;
    WickLayers bounces_off;
} NeedleDef;

typedef struct {
    const Origin *origin;
    int start, capacity, per_hit, focus_ticks, focus_cost, spell_cost;
    WickLayers from;
} WaxDef;

typedef struct {
    const Origin *origin;
    const char *remains; /* May be NULL. */
    double run_speed, pit_depth, exit_lift;
    int pit_damage, return_ticks;
    const JumpDef *jump;
    const DoubleJumpDef *double_jump;
    const DashDef *dash;
    const WallDef *wall;
    const NeedleDef *needle;
    const WaxDef *wax;
} HeroDef;

#endif
