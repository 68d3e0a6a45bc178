#include "sim/handover.h"

#include "sim/boxes.h"

#include <string.h>

static WickBox box_of_rect(Rect rect) {
    return (WickBox){(float)rect.x, (float)rect.y, (float)(rect.x + rect.width),
                     (float)(rect.y + rect.height)};
}

static WickCollider collider_of(const Bearer *bearer, BoxKind kind, int index) {
    const Box box = box_of_bearer(bearer, kind, index);
    const BoxDef *def = box.def;
    return (WickCollider){
        .box = box_of_rect(box.rect),
        .layer = box.layer,
        .mask = box.mask,
        .flags = (kind == BOX_HIT ? WICK_COLLIDER_HITBOX : 0U) |
                 (box.live ? WICK_COLLIDER_LIVE : 0U) | (def->sensor ? WICK_COLLIDER_SENSOR : 0U) |
                 (def->ignores_invulnerability ? WICK_COLLIDER_IGNORES_INVULNERABILITY : 0U) |
                 (def->blocks ? WICK_COLLIDER_BLOCKS : 0U),
        .clash = def->clash,
        .group = (uint32_t)def->group_index,
        .swing = bearer->world->now.clock - box.t,
        .damage = def->sensor ? 0 : box.damage,
        .rehit = def->rehit,
        .max_targets = def->max_targets};
}

/* An entity's hitboxes come first, then its hurtboxes. */
static bool add_boxes(WickManager *manager, const WickOwner *owner, const World *world,
                      Entity entity) {
    const Bearer bearer = bearer_of(world, entity);
    WickCollider colliders[2 * MOST_BOXES];
    size_t count = 0;
    for (BoxKind kind = BOX_HIT; kind <= BOX_HURT; kind++) {
        for (int i = 0; i < (int)entity_def_boxes(bearer.def, kind)->count; i++) {
            colliders[count++] = collider_of(&bearer, kind, i);
        }
    }
    return wick_manager_add(manager, owner, colliders, count);
}

static bool move_boxes(WickManager *manager, const WickOwner *owner, const Digest *digest,
                       Traits traits, const Transform *transform) {
    WickBox boxes[2 * MOST_BOXES];
    for (size_t i = 0; i < traits.boxes; i++) {
        boxes[i] = box_of_rect(rect_place(digest->rects.items[traits.first_rect + i],
                                          transform->position, (int)transform->facing));
    }
    return wick_manager_move(manager, owner, boxes);
}

static WickOwner owner_of(Member member, Traits traits, bool invulnerable) {
    const Transform *transform = member.transform;
    const Vec2 moved = vec2_sub(transform->position, transform->previous);
    return (WickOwner){.id = entity_owner_id(member.entity),
                       .x = (float)transform->position.x,
                       .y = (float)transform->position.y,
                       .moved_x = (float)moved.x,
                       .moved_y = (float)moved.y,
                       /* Definitions are in order of id. */
                       .rank =
                           (uint64_t)member.identity->def << 32 | (uint32_t)member.identity->serial,
                       .invulnerable = invulnerable,
                       .one_hit_a_tick = traits.one_hit_a_tick};
}

static bool is_invulnerable(const World *world, Entity entity) {
    const Vitals *vitals = world_vitals(world, entity);
    return vitals && world->now.clock < vitals->safe_until;
}

/* Alike in every bit, which is quicker to tell than whether they are equal. */
static bool is_same_point(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Vec2)) == 0;
}

static bool is_same_identity(const Identity *a, const Identity *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* Until it is born, the start of its swing follows the clock. */
static bool is_as_written(const World *world, const Identity *identity) {
    return identity->born <= world->now.clock &&
           !(world->filters.count && boxes_are_edited(world, identity->def));
}

static bool rests_as_before(const World *world, Member member, const Handed *was) {
    const Transform *transform = member.transform;
    return was->rests && is_same_point(&was->position, &transform->position) &&
           is_same_point(&was->position, &transform->previous) &&
           was->facing == transform->facing && is_same_identity(&was->identity, member.identity) &&
           is_as_written(world, member.identity) &&
           !(was->has_hurtboxes && is_invulnerable(world, member.entity));
}

static bool hand_over(const World *world, const Digest *digest, Member member, Handed *was,
                      WickManager *manager) {
    const Traits traits = digest->traits.items[member.identity->def];
    const Transform *transform = member.transform;
    const bool is_plain = traits.is_plain && is_as_written(world, member.identity);
    const bool invulnerable = traits.has_hurtboxes && is_invulnerable(world, member.entity);
    const bool has_same_boxes =
        is_plain && was->is_plain && is_same_identity(&was->identity, member.identity);
    *was = (Handed){.identity = *member.identity,
                    .facing = (int8_t)transform->facing,
                    .is_plain = is_plain,
                    .has_hurtboxes = traits.has_hurtboxes,
                    .rests = is_plain && !invulnerable &&
                             vec2_equal(transform->position, transform->previous),
                    .position = transform->position};
    const WickOwner owner = owner_of(member, traits, invulnerable);
    return (has_same_boxes && move_boxes(manager, &owner, digest, traits, transform)) ||
           add_boxes(manager, &owner, world, member.entity);
}

bool handover_all(const World *world, const Digest *digest, HandedList *handed,
                  WickManager *manager) {
    while (handed->count < world->entities.generations.count) {
        ARRAY_PUSH(handed, (Handed){0});
    }
    const Members members = world_members(world);
    for (size_t i = 0; i < members.count; i++) {
        const Member member = members_at(members, i);
        Handed *was = &handed->items[member.entity.slot];
        const bool is_kept = rests_as_before(world, member, was) &&
                             wick_manager_keep(manager, entity_owner_id(member.entity));
        if (!is_kept && !hand_over(world, digest, member, was, manager)) {
            return false;
        }
    }
    return true;
}
