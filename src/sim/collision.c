/* Hands every box to the collision manager, and turns its hits into events. */
#include "base/memory.h"
#include "sim/boxes.h"
#include "sim/systems.h"

static WickCollider collider_of(const World *world, Entity entity, BoxKind kind, int index) {
    const Box box = box_of(world, entity, kind, index);
    const BoxDef *def = box.def;
    const Rect rect = box.rect;
    return (WickCollider){
        .box = {(float)rect.x, (float)rect.y, (float)(rect.x + rect.width),
                (float)(rect.y + rect.height)},
        .layer = box.layer,
        .mask = box.mask,
        .flags = (kind == BOX_HIT ? WICK_COLLIDER_HITBOX : 0U) |
                 (box.live ? WICK_COLLIDER_LIVE : 0U) | (def->sensor ? WICK_COLLIDER_SENSOR : 0U) |
                 (def->ignores_invulnerability ? WICK_COLLIDER_IGNORES_INVULNERABILITY : 0U) |
                 (def->blocks ? WICK_COLLIDER_BLOCKS : 0U),
        .clash = def->clash,
        .group = (uint32_t)def->group_index,
        .swing = world->now.clock - box.t,
        .damage = def->sensor ? 0 : box.damage,
        .rehit = def->rehit,
        .max_targets = def->max_targets};
}

static WickOwner owner_of(const World *world, Entity entity) {
    const Identity *identity = world_identity(world, entity);
    const Transform *transform = world_transform(world, entity);
    const Vitals *vitals = world_vitals(world, entity);
    const Vec2 moved = vec2_sub(transform->position, transform->previous);
    const bool invulnerable = vitals && world->now.clock < vitals->safe_until;
    return (WickOwner){.id = entity_owner_id(entity),
                       .x = (float)transform->position.x,
                       .y = (float)transform->position.y,
                       .moved_x = (float)moved.x,
                       .moved_y = (float)moved.y,
                       /* Definitions are in order of id. */
                       .rank = (uint64_t)identity->def << 32 | (uint32_t)identity->serial,
                       .invulnerable = invulnerable,
                       .one_hit_a_tick = world_def(world, entity)->invulnerable_ticks > 0};
}

/* An entity's hitboxes come first, then its hurtboxes. */
static void resolve(Sim *sim, WickHitMemory *memory) {
    const World *world = &sim->world;
    WickCollider colliders[2 * MOST_BOXES];
    bool ok = true;
    wick_manager_begin(sim->collisions, world->now.clock);
    WORLD_EACH (entity, world, Identity) {
        const EntityDef *def = world_def(world, entity);
        size_t count = 0;
        for (int i = 0; i < (int)def->hitboxes.count; i++) {
            colliders[count++] = collider_of(world, entity, BOX_HIT, i);
        }
        for (int i = 0; i < (int)def->hurtboxes.count; i++) {
            colliders[count++] = collider_of(world, entity, BOX_HURT, i);
        }
        const WickOwner owner = owner_of(world, entity);
        ok &= wick_manager_add(sim->collisions, &owner, colliders, count);
    }
    if (!ok || !wick_manager_resolve(sim->collisions, memory)) {
        memory_exhausted();
    }
}

void collision_refresh(Sim *sim) {
    resolve(sim, NULL);
}

static Vec2 middle_of_overlap(Rect a, Rect b) {
    return (Vec2){(fmax(a.x, b.x) + fmin(a.x + a.width, b.x + b.width)) / 2,
                  (fmax(a.y, b.y) + fmin(a.y + a.height, b.y + b.height)) / 2};
}

static Vec2 direction_of_blow(const World *world, Entity source, Entity target, Push push) {
    if (push != PUSH_AWAY) {
        return (Vec2){0, push == PUSH_UP ? -1 : 1};
    }
    const Transform *from = world_transform(world, source);
    const int side = sign(world_transform(world, target)->previous.x - from->previous.x);
    return (Vec2){side ? side : (double)from->facing, 0};
}

static void emit_hit(Sim *sim, const WickHit *hit) {
    static const EventType TYPES[] = {[WICK_HIT_LANDED] = EVENT_HIT,
                                      [WICK_HIT_TOUCHED] = EVENT_TOUCH,
                                      [WICK_HIT_BLOCKED] = EVENT_BLOCKED,
                                      [WICK_HIT_CLASHED] = EVENT_PARRY};
    const World *world = &sim->world;
    const Entity source = {hit->source.owner.slot, hit->source.owner.generation};
    const Entity target = {hit->target.owner.slot, hit->target.owner.generation};
    const BoxKind target_kind = hit->kind == WICK_HIT_CLASHED ? BOX_HIT : BOX_HURT;
    const size_t earlier = target_kind == BOX_HURT ? world_def(world, target)->hitboxes.count : 0;

    Event *event = sim_emit(sim, TYPES[hit->kind], source);
    event->target = (Actor){target, *world_identity(world, target)};
    event->source_box = (int)hit->source.index;
    event->target_box = (int)(hit->target.index - earlier);
    const Box hitbox = box_of(world, source, BOX_HIT, event->source_box);
    event->damage = hit->kind == WICK_HIT_LANDED ? hitbox.damage : 0;
    event->at =
        middle_of_overlap(hitbox.rect, box_of(world, target, target_kind, event->target_box).rect);
    event->direction = direction_of_blow(world, source, target, (Push)hitbox.def->push);
}

void collision_system(Sim *sim) {
    resolve(sim, &sim->world.hits);
    size_t count = 0;
    const WickHit *hits = wick_manager_hits(sim->collisions, &count);
    for (size_t i = 0; i < count; i++) {
        emit_hit(sim, &hits[i]);
    }
}
