/* The systems, in the order in which sim.c runs them, and what they ask of one another. */
#ifndef SIM_SYSTEMS_H
#define SIM_SYSTEMS_H

#include "sim/sim.h"

void attack_end_system(Sim *sim);
void hero_system(Sim *sim);
void brain_system(Sim *sim);
void attack_cue_system(Sim *sim);
void spawner_system(Sim *sim);
void movement_system(Sim *sim);
void footing_system(Sim *sim);
void collision_system(Sim *sim);
void damage_system(Sim *sim);
void needle_system(Sim *sim);
void lifetime_system(Sim *sim);

/* sim.c. The event is filled in for a living `source`, and is valid until the next one. */
Event *sim_emit(Sim *sim, EventType type, Entity source);

/* attack.c */
bool attack_is_ready(const World *world, Entity entity);
void attack_start(Sim *sim, Entity entity, int attack);
void attack_stop(World *world, Entity entity);

/* The attack under way, or NULL. */
const AttackDef *attack_of(const World *world, Entity entity);

/* brain.c */
void brain_notice(Sim *sim, Entity entity, Entity target);

/* The living entity that it has noticed and not forgotten, or no entity. */
Entity brain_target(const World *world, Entity entity);

/* collision.c. Brings the tree up to date without deciding hits. */
void collision_refresh(Sim *sim);

/* damage.c. Takes health, and starts invulnerability and hit-stop. */
void damage_apply(Sim *sim, Entity entity, int damage);
void freeze_for(World *world, int ticks);

/* footing.c */
void footing_send_back(Sim *sim, Entity entity);

/* lifetime.c. Removes the entity at the end of the tick. */
void lifetime_end(Sim *sim, Entity entity);

#endif
