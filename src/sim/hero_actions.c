/* The hero's dash, focus, slashes and spell. */
#include "sim/hero.h"

static void start_dash(const HeroControl *control) {
    Hero *hero = control->hero;
    const DashDef *dash = control->tuning->dash;
    const int side = hero->sliding ? -hero->wall_side : control->steering;
    control->transform->facing = side ? side : control->transform->facing;
    hero_interrupt(&control->sim->world, control->entity);
    hero_enter(hero, HERO_DASHING);
    hero->dash_buffer = 0;
    hero->dash_cooldown = dash->cooldown;
    hero->air_dash_spent = !control->body->grounded;
    hero->shadowed = (hero->abilities & ABILITY_SHADOW_DASH) && !hero->shadow_cooldown;
    if (hero->shadowed) {
        hero->shadow_cooldown = dash->shadow_cooldown;
    }
    sim_emit(control->sim, hero->shadowed ? EVENT_SHADOW_DASH : EVENT_DASH, control->entity);
}

bool hero_dash(const HeroControl *control) {
    Hero *hero = control->hero;
    const DashDef *dash = control->tuning->dash;
    if (hero->state == HERO_DASHING && hero->state_ticks >= dash->ticks) {
        hero_enter(hero, HERO_FREE);
    }
    if (hero->state != HERO_DASHING && hero->dash_buffer && !hero->dash_cooldown &&
        !hero->air_dash_spent && (hero->abilities & (ABILITY_DASH | ABILITY_SHADOW_DASH))) {
        start_dash(control);
    }
    if (hero->state != HERO_DASHING) {
        return false;
    }
    hero->state_ticks++;
    control->transform->velocity = (Vec2){(double)control->transform->facing * dash->speed, 0};
    control->body->weightless = true;
    return true;
}

bool hero_focus(const HeroControl *control) {
    Hero *hero = control->hero;
    const WaxDef *wax = control->tuning->wax;
    const bool able =
        (control->held & BUTTON_FOCUS) && control->body->grounded && hero->wax >= wax->focus_cost &&
        control->vitals->health < world_full_health(&control->sim->world, control->entity) &&
        !attack_of(&control->sim->world, control->entity);
    if (!able) {
        hero_enter(hero, HERO_FREE);
        return false;
    }
    if (hero->state != HERO_FOCUSING) {
        hero_enter(hero, HERO_FOCUSING);
        sim_emit(control->sim, EVENT_FOCUS, control->entity);
    }
    control->transform->velocity.x = 0;
    hero->recoil = 0;
    if (++hero->state_ticks >= wax->focus_ticks) {
        hero->wax -= wax->focus_cost;
        control->vitals->health++;
        hero_enter(hero, HERO_FREE);
        sim_emit(control->sim, EVENT_HEAL, control->entity);
    }
    return true;
}

static const char *aimed_slash(const HeroControl *control) {
    if (control->held & BUTTON_UP) {
        return ATTACK_SLASH_UP;
    }
    const bool airborne = !control->body->grounded || control->hero->rise != RISE_NONE;
    return (control->held & BUTTON_DOWN) && airborne ? ATTACK_SLASH_DOWN : ATTACK_SLASH;
}

static bool start_named(const HeroControl *control, const char *name) {
    const int attack = entity_def_find_attack(control->def, name);
    if (attack >= 0) {
        attack_start(control->sim, control->entity, attack);
    }
    return attack >= 0;
}

void hero_attack(const HeroControl *control) {
    Hero *hero = control->hero;
    const int cost = control->tuning->wax->spell_cost;
    if (!attack_is_ready(&control->sim->world, control->entity)) {
        return;
    }
    if (hero->cast_buffer && (hero->abilities & ABILITY_SPELL) && hero->wax >= cost &&
        start_named(control, ATTACK_CAST)) {
        hero->cast_buffer = 0;
        hero->wax -= cost;
    } else if (hero->attack_buffer && start_named(control, aimed_slash(control))) {
        hero->attack_buffer = 0;
    }
}
