/* The parts of the hero's control, which hero.c puts together. */
#ifndef SIM_HERO_H
#define SIM_HERO_H

#include "sim/systems.h"

/* The hero's components and the buttons, for one tick. Nothing may spawn while it is in use. */
typedef struct {
    Sim *sim;
    Entity entity;
    const EntityDef *def;
    const HeroDef *tuning;
    Hero *hero;
    Transform *transform;
    Body *body;
    Vitals *vitals;
    Buttons held;
    int steering; /* -1, 0 or 1. */
} HeroControl;

/* False when the hero is dead. */
bool hero_control(Sim *sim, HeroControl *control);

void hero_enter(Hero *hero, HeroState state);
void hero_start_rise(Hero *hero, HeroRise rise);

/* Gives back the dash and the double jump. */
void hero_refresh(Hero *hero);

/* Ends whatever it was doing, as when it is hurt. */
void hero_interrupt(World *world, Entity entity);

/* hero_jump.c: jumps, walls and pogos. */
void hero_feel_walls(const HeroControl *control);
void hero_try_jump(const HeroControl *control);
void hero_rise(const HeroControl *control);

/* hero_actions.c. Those that return true have taken over the hero's motion for this tick. */
bool hero_dash(const HeroControl *control);
bool hero_focus(const HeroControl *control);
void hero_attack(const HeroControl *control);

#endif
