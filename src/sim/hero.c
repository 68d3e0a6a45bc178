/* Turns buttons into the hero's velocity and actions. */
#include "sim/hero.h"

bool hero_control(Sim *sim, HeroControl *control) {
    const World *world = &sim->world;
    const Entity entity = world->now.hero;
    Hero *hero = world_hero(world, entity);
    if (!hero) {
        return false;
    }
    const EntityDef *def = world_def(world, entity);
    const Buttons held = world->now.held;
    *control = (HeroControl){.sim = sim,
                             .entity = entity,
                             .def = def,
                             .tuning = def->hero,
                             .hero = hero,
                             .transform = world_member(world, entity).transform,
                             .body = WORLD_GET(world, entity, Body),
                             .vitals = WORLD_GET(world, entity, Vitals),
                             .held = held,
                             .steering = !!(held & BUTTON_RIGHT) - !!(held & BUTTON_LEFT)};
    return true;
}

void hero_enter(Hero *hero, HeroState state) {
    hero->state = (int32_t)state;
    hero->state_ticks = 0;
    hero->shadowed = false;
}

void hero_start_rise(Hero *hero, HeroRise rise) {
    hero->rise = (int32_t)rise;
    hero->rise_ticks = 0;
}

void hero_refresh(Hero *hero) {
    hero->air_dash_spent = hero->double_jump_spent = false;
}

void hero_interrupt(World *world, Entity entity) {
    Hero *hero = world_hero(world, entity);
    hero_enter(hero, HERO_FREE);
    hero_start_rise(hero, RISE_NONE);
    hero->recoil = hero->wall_lock = 0;
    hero->sliding = false;
    attack_stop(world, entity);
}

/* A press counts on its own tick and on `ticks` more. */
static void buffer(int32_t *left, bool pressed, int ticks) {
    *left = pressed ? ticks + 1 : *left - (*left > 0);
}

static void run_timers(const HeroControl *control) {
    Hero *hero = control->hero;
    const HeroDef *tuning = control->tuning;
    const Buttons pressed = control->sim->world.now.pressed;
    /* One more, as a landing is known on the tick after it. */
    buffer(&hero->jump_buffer, pressed & BUTTON_JUMP, tuning->jump->buffer_ticks + 1);
    buffer(&hero->dash_buffer, pressed & BUTTON_DASH, tuning->dash->buffer_ticks);
    buffer(&hero->attack_buffer, pressed & BUTTON_ATTACK, tuning->needle->buffer_ticks);
    buffer(&hero->cast_buffer, pressed & BUTTON_CAST, tuning->needle->buffer_ticks);
    buffer(&hero->coyote, control->body->grounded, tuning->jump->coyote_ticks);
    buffer(&hero->wall_coyote, hero->sliding, tuning->jump->coyote_ticks);
    hero->dash_cooldown -= hero->dash_cooldown > 0;
    hero->shadow_cooldown -= hero->shadow_cooldown > 0;
    if (control->body->grounded) {
        hero_refresh(hero);
    } else if (hero->rise != RISE_NONE) {
        hero->coyote = 0; /* That grace is for one who fell off the ground. */
    }
}

/* The push of a wall jump, which fades to the run speed and yields to steering after a while. */
static bool push_from_wall(const HeroControl *control) {
    Hero *hero = control->hero;
    const WallDef *wall = control->tuning->wall;
    const int elapsed = wall->max_lock_ticks - hero->wall_lock;
    if (control->steering == hero->wall_side && elapsed >= wall->min_lock_ticks) {
        hero->wall_lock = 0;
    }
    if (hero->wall_lock == 0 || wall->max_lock_ticks == 0) {
        return false;
    }
    hero->wall_lock--;
    control->transform->velocity.x =
        -hero->wall_side *
        lerp(wall->jump_push, control->tuning->run_speed, (double)elapsed / wall->max_lock_ticks);
    return true;
}

static void run(const HeroControl *control) {
    Hero *hero = control->hero;
    Transform *transform = control->transform;
    if (push_from_wall(control)) {
        return;
    }
    transform->velocity.x = control->steering * control->tuning->run_speed;
    if (hero->recoil > 0) {
        hero->recoil--;
        /* Running away is faster than the recoil, and is left alone. */
        if (control->steering != hero->recoil_side) {
            transform->velocity.x = hero->recoil_side * control->tuning->needle->recoil_speed;
        }
    }
    if (attack_of(&control->sim->world, control->entity)) {
        return;
    }
    if (hero->sliding) {
        transform->facing = -hero->wall_side;
    } else if (control->steering) {
        transform->facing = control->steering;
    }
    if (control->body->grounded && !control->steering) {
        hero->look = (int16_t)(!!(control->held & BUTTON_DOWN) - !!(control->held & BUTTON_UP));
    }
}

void hero_system(Sim *sim) {
    HeroControl control;
    if (!hero_control(sim, &control)) {
        return;
    }
    Hero *hero = control.hero;
    run_timers(&control);
    hero->look = 0;
    if (hero->state == HERO_RETURNING || control.body->stunned) {
        return;
    }
    hero_feel_walls(&control);
    if (hero_dash(&control) || hero_focus(&control)) {
        return;
    }
    hero_try_jump(&control);
    run(&control);
    hero_attack(&control);
    hero_rise(&control);
}
