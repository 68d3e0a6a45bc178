#include "content/entity_shapes.h"

#define SPEED(Type, member, help) SPEED_FIELD(Type, member, help, .required = true)
#define TICKS(Type, member, help) TICKS_FIELD(Type, member, help, .required = true)
#define POINTS(Type, member, help)                                                                 \
    FIELD(Type, member, FIELD_INTEGER, help, .required = true, .max = MOST_POINTS)
#define LAYERS(Type, member, help) FIELD(Type, member, FIELD_MASK, help, .required = true)
#define PART(member, part_shape, help)                                                             \
    FIELD(HeroDef, member, FIELD_OBJECT, help, .required = true, .shape = &(part_shape))

static const Field JUMP_FIELDS[] = {
    SPEED(JumpDef, speed, "Set anew before gravity on each tick of the rise."),
    TICKS(JumpDef, min_ticks, "The rise of a tap."),
    TICKS(JumpDef, max_ticks, "The rise while the button is held."),
    TICKS(JumpDef, coyote_ticks, "It can still jump this long after leaving a ledge or wall."),
    TICKS(JumpDef, buffer_ticks, "A press this long before landing counts."),
    FIELD(JumpDef, corner_slide, FIELD_NUMBER, "A head bump this near a corner slides past it.",
          .required = true, .max = 1),
};
static const Shape JUMP_SHAPE = {"the jump", SHAPE_OF(JumpDef, JUMP_FIELDS)};

static const Field DOUBLE_JUMP_FIELDS[] = {
    SPEED(DoubleJumpDef, speed, "Set anew before gravity on each tick of the rise."),
    TICKS(DoubleJumpDef, delay_ticks, "The pause before the rise."),
    TICKS(DoubleJumpDef, ticks, "The rise."),
};
static const Shape DOUBLE_JUMP_SHAPE = {"the double jump",
                                        SHAPE_OF(DoubleJumpDef, DOUBLE_JUMP_FIELDS)};

static const Field DASH_FIELDS[] = {
    SPEED(DashDef, speed, "Level, without gravity."),
    TICKS(DashDef, ticks, "Its length."),
    TICKS(DashDef, cooldown, "From the start of one dash to the next."),
    TICKS(DashDef, buffer_ticks, "A press this long before it is ready counts."),
    TICKS(DashDef, shadow_cooldown, "From the start of one shadow dash to the next."),
    LAYERS(DashDef, shadow_ignores, "Cleared from the hurtboxes' masks during a shadow dash."),
};
static const Shape DASH_SHAPE = {"the dash", SHAPE_OF(DashDef, DASH_FIELDS)};

static const Field WALL_FIELDS[] = {
    SPEED(WallDef, slide_speed, "The fastest fall along a wall."),
    SPEED(WallDef, jump_push, "Away from the wall, fading to the run speed."),
    TICKS(WallDef, min_lock_ticks, "Steering is locked for at least this long."),
    TICKS(WallDef, max_lock_ticks, "The push lasts this long unless steered against."),
};
static const Shape WALL_SHAPE = {"the wall moves", SHAPE_OF(WallDef, WALL_FIELDS)};

static const Field NEEDLE_FIELDS[] = {
    TICKS(NeedleDef, buffer_ticks, "A slash or cast pressed this long before it is ready counts."),
    SPEED(NeedleDef, recoil_speed, "Backward, after a side slash lands."),
    TICKS(NeedleDef, recoil_ticks, "The length of the recoil."),
    SPEED(NeedleDef, pogo_speed, "Upward, after a down slash lands."),
    TICKS(NeedleDef, pogo_ticks, "The length of the pogo's rise."),
    LAYERS(NeedleDef, bounces_off, "The layers that give recoil and pogo."),
    TICKS(NeedleDef, parry_safe_ticks, "Invulnerability after a parry."),
    TICKS(NeedleDef, parry_freeze_ticks, "Hit-stop on a parry."),
};
static const Shape NEEDLE_SHAPE = {"the needle", SHAPE_OF(NeedleDef, NEEDLE_FIELDS)};

static const Field WAX_FIELDS[] = {
    POINTS(WaxDef, start, "At the start of the room."),
    POINTS(WaxDef, capacity, "The most that it can hold."),
    POINTS(WaxDef, per_hit, "Gathered by each hit of the needle."),
    LAYERS(WaxDef, from, "The layers that give wax when hit."),
    TICKS(WaxDef, focus_ticks, "Focusing this long on the ground restores a flame."),
    POINTS(WaxDef, focus_cost, "Spent on a flame."),
    POINTS(WaxDef, spell_cost, "Spent on a spell."),
};
static const Shape WAX_SHAPE = {"the wax", SHAPE_OF(WaxDef, WAX_FIELDS)};

static const Field HERO_FIELDS[] = {
    SPEED(HeroDef, run_speed, "Reached at once, on the ground and in the air."),
    PART(jump, JUMP_SHAPE, "The jump and its forgiveness."),
    PART(double_jump, DOUBLE_JUMP_SHAPE, "Needs the ability double_jump."),
    PART(dash, DASH_SHAPE, "Needs the ability dash or shadow_dash."),
    PART(wall, WALL_SHAPE, "The wall slide and jump; needs the ability wall_jump."),
    PART(needle, NEEDLE_SHAPE, "What a slash does to the hero."),
    PART(wax, WAX_SHAPE, "Gathered by striking foes; spent to heal and to cast."),
    FIELD(HeroDef, pit_depth, FIELD_NUMBER, "This far below the room, it has fallen into a pit.",
          .required = true, .max = 1000),
    SPEED(HeroDef, exit_lift, "It enters a room from below at least this fast."),
    FIELD(HeroDef, remains, FIELD_PREFAB, "What holds its glass where it died."),
    POINTS(HeroDef, pit_damage, "The flames that a pit takes."),
    TICKS(HeroDef, return_ticks, "It stands still this long after returning to safe ground."),
};
const Shape HERO_SHAPE = {"the hero", SHAPE_OF(HeroDef, HERO_FIELDS)};
