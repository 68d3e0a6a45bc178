#include "solver/moves.h"

#include "sim/terrain.h"

#define JUMPS (EVENT_BIT(EVENT_JUMP) | EVENT_BIT(EVENT_WALL_JUMP) | EVENT_BIT(EVENT_DOUBLE_JUMP))
#define DASHES (EVENT_BIT(EVENT_DASH) | EVENT_BIT(EVENT_SHADOW_DASH))
#define BLOWS (EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_POGO))
#define ANSWERS (EVENT_BIT(EVENT_REWARD) | EVENT_BIT(EVENT_GOAL) | EVENT_BIT(EVENT_ACTIVATE))

enum {
    SPELL_TICKS = 60
};

static const Buttons WAYS[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};

typedef struct {
    Move *moves;
    int count;
} List;

static void add(List *list, Buttons first, Buttons rest, int within, uint64_t needs) {
    list->moves[list->count++] = (Move){{(uint16_t)first, (uint16_t)rest, (uint16_t)within}, needs};
}

static void add_travel(List *list, const World *world) {
    const Hero *hero = world_hero(world, world->now.hero);
    const bool grounded = world_body(world, world->now.hero)->grounded;
    const bool holds_jump = world->now.held & BUTTON_JUMP;
    const bool rises = holds_jump && (hero->rise == RISE_JUMP || hero->rise == RISE_DOUBLE_JUMP);
    const bool jumps_again = (hero->abilities & ABILITY_DOUBLE_JUMP) && !hero->double_jump_spent;
    const Vec2 feet = world_transform(world, world->now.hero)->position;
    const Vec2 size = world_def(world, world->now.hero)->body->size;
    for (int i = 0; i < 3; i++) {
        const Buttons way = WAYS[i];
        if (rises) {
            add(list, way | BUTTON_JUMP, way | BUTTON_JUMP, 0, 0);
        }
        if (way || !grounded) {
            add(list, way, way, 0, 0);
        }
        const bool grips = way && (hero->abilities & ABILITY_WALL_JUMP) &&
                           terrain_has_wall(world, feet, size, i ? -1 : 1);
        if (grounded || hero->coyote > 1 || hero->wall_coyote > 1 || hero->sliding || grips ||
            jumps_again) {
            add(list, way | (holds_jump ? 0 : BUTTON_JUMP), way | BUTTON_JUMP, 1 + holds_jump,
                JUMPS);
        }
        if (way && (hero->abilities & DASH_ABILITIES) && hero->dash_cooldown <= 1 &&
            (grounded || hero->sliding || !hero->air_dash_spent)) {
            add(list, way | BUTTON_DASH, way, 1, DASHES);
        }
    }
    if (grounded && can_drop_through(world)) {
        add(list, BUTTON_DOWN, BUTTON_DOWN | BUTTON_JUMP, 0, 0);
    }
}

/* The last tick on which a slash can land. */
static int slash_ticks(const EntityDef *def) {
    int ticks = 0;
    ARRAY_EACH (box, &def->hitboxes) {
        ticks = box->attack && box->active.until > ticks ? box->active.until : ticks;
    }
    return ticks < SPELL_TICKS ? ticks + 1 : SPELL_TICKS;
}

static void add_blows(List *list, const World *world, const Surroundings *near) {
    const Hero *hero = world_hero(world, world->now.hero);
    const EntityDef *def = world_def(world, world->now.hero);
    const bool grounded = world_body(world, world->now.hero)->grounded;
    const Buttons jump = hero->rise ? world->now.held & BUTTON_JUMP : 0;
    const bool has_spell = hero->abilities & ABILITY_SPELL;
    const bool casts = has_spell && hero->wax >= def->hero->wax->spell_cost;
    const uint32_t wanted = TRAIT_STRUCK | (has_spell && !casts ? TRAIT_WAXY : 0U);
    const int ticks = slash_ticks(def);
    for (int i = 0; i < 3; i++) {
        const Buttons way = WAYS[i];
        if (near->beside & wanted) {
            add(list, (way ? way : BUTTON_UP) | jump | BUTTON_ATTACK, jump, ticks, BLOWS);
        }
        if (!grounded && (near->below & (TRAIT_BOUNCY | wanted))) {
            add(list, way | jump | BUTTON_DOWN | BUTTON_ATTACK, way | jump, ticks, BLOWS);
        }
        if (way && casts && (near->in_line & TRAIT_STRUCK)) {
            add(list, way | BUTTON_CAST, 0, SPELL_TICKS, BLOWS);
        }
    }
}

int moves_list(const World *world, const Surroundings *near, Move moves[MOST_MOVES]) {
    List list = {moves, 0};
    add_travel(&list, world);
    const Attacker *attacker = world_attacker(world, world->now.hero);
    if (attacker && attacker->ready_at <= world->now.clock + 1) {
        add_blows(&list, world, near);
    }
    if (near->touching & TRAIT_ASKED) {
        add(&list, BUTTON_INTERACT, 0, 1, ANSWERS);
    }
    return list.count;
}
