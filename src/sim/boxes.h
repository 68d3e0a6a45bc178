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
bool boxes_are_edited(const World *world, int def);

/* NULL where no input has changed the box. */
FilterChange *boxes_find_edit(const World *world, int def, BoxKind kind, int box);

/* What the boxes of one living entity have in common, for going through them all. */
typedef struct {
    const World *world;
    const EntityDef *def;
    Member member;
    int age;
    int attack, attack_age; /* -1 for none, or one that was parried. */
    int extra_damage;
    WickLayers ignored; /* By its hurtboxes, in a shadow dash. */
} Bearer;

static inline Bearer bearer_of(const World *world, Entity entity) {
    const int now = world->now.clock;
    const Member member = world_member(world, entity);
    const EntityDef *def = world_def(world, entity);
    Bearer bearer = {.world = world,
                     .def = def,
                     .member = member,
                     .age = now > member.identity->born ? now - member.identity->born : 0,
                     .attack = -1};
    const Attacker *attacker = world_attacker(world, entity);
    if (attacker && attacker->cancelled_at >= now) {
        bearer.attack = attacker->attack;
        bearer.attack_age = now - attacker->started;
    }
    if (def->hero) {
        bearer.extra_damage = world->progress.standing.damage;
        bearer.ignored = world_hero(world, entity)->shadowed ? def->hero->dash->shadow_ignores : 0;
    }
    return bearer;
}

static inline Box box_of_bearer(const Bearer *bearer, BoxKind kind, int index) {
    const BoxDef *def = &entity_def_boxes(bearer->def, kind)->items[index];
    const Transform *transform = bearer->member.transform;
    Box box = {.def = def,
               .rect = rect_place(def->rect, transform->position, (int)transform->facing),
               .layer = def->layer,
               .mask = def->mask,
               .damage = def->damage + bearer->extra_damage,
               .t = bearer->age};
    if (def->attack_index >= 0) {
        box.t = def->attack_index == bearer->attack ? bearer->attack_age : -1;
    }
    if (def->period && box.t > 0) {
        box.t %= def->period;
    }
    box.live = box.t >= def->active.from && box.t < def->active.until;

    const FilterChange *change =
        bearer->world->filters.count
            ? boxes_find_edit(bearer->world, bearer->member.identity->def, kind, index)
            : NULL;
    if (change) {
        box.edited = true;
        box.layer = change->layer ? change->layer : box.layer;
        box.mask =
            wick_layers_add(wick_layers_remove(box.mask, change->mask_remove), change->mask_add);
    }
    box.suppressed = kind == BOX_HURT ? box.mask & bearer->ignored : 0;
    box.mask = wick_layers_remove(box.mask, box.suppressed);
    return box;
}

#endif
