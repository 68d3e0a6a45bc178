#include "sim/boxes.h"

static FilterChange *find_change(const World *world, int def, BoxKind kind, int box) {
    ARRAY_EACH (change, &world->filters) {
        if (change->def == def && change->kind == (int32_t)kind && change->box == box) {
            return change;
        }
    }
    return NULL;
}

void boxes_apply_edit(World *world, const BoxEdit *edit) {
    FilterChange *change = find_change(world, edit->def, edit->kind, edit->box);
    if (!change) {
        ARRAY_PUSH(&world->filters,
                   (FilterChange){.def = edit->def, .kind = (int32_t)edit->kind, .box = edit->box});
        change = &world->filters.items[world->filters.count - 1];
    }
    change->layer = edit->layer ? edit->layer : change->layer;
    change->mask_remove = wick_layers_add(change->mask_remove, edit->mask_remove);
    change->mask_add =
        wick_layers_add(wick_layers_remove(change->mask_add, edit->mask_remove), edit->mask_add);
}

/* Ticks since the spawn, or since the start of the box's attack. */
static int age_of(const World *world, Entity entity, const BoxDef *def) {
    const int now = world->now.clock;
    if (def->attack_index < 0) {
        const int age = now - world_identity(world, entity)->born;
        return age > 0 ? age : 0;
    }
    const Attacker *attacker = world_attacker(world, entity);
    const bool cancelled = attacker->cancelled_at < now;
    return attacker->attack == def->attack_index && !cancelled ? now - attacker->started : -1;
}

Box box_of(const World *world, Entity entity, BoxKind kind, int index) {
    const EntityDef *owner = world_def(world, entity);
    const BoxDef *def = &entity_def_boxes(owner, kind)->items[index];
    const Transform *transform = world_transform(world, entity);
    Box box = {.def = def,
               .rect = rect_place(def->rect, transform->position, (int)transform->facing),
               .layer = def->layer,
               .mask = def->mask,
               .damage = def->damage + (owner->hero ? world->progress.standing.damage : 0),
               .t = age_of(world, entity, def)};
    if (def->period && box.t > 0) {
        box.t %= def->period;
    }
    box.live = box.t >= def->active.from && box.t < def->active.until;

    const FilterChange *change =
        find_change(world, world_identity(world, entity)->def, kind, index);
    if (change) {
        box.edited = true;
        box.layer = change->layer ? change->layer : box.layer;
        box.mask =
            wick_layers_add(wick_layers_remove(box.mask, change->mask_remove), change->mask_add);
    }
    if (owner->hero && kind == BOX_HURT && world_hero(world, entity)->shadowed) {
        box.suppressed = box.mask & owner->hero->dash->shadow_ignores;
        box.mask = wick_layers_remove(box.mask, box.suppressed);
    }
    return box;
}
