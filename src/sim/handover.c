#include "sim/handover.h"

#include "base/memory.h"
#include "sim/boxes.h"

#include <string.h>

enum {
    MOST_MOVES = 64,
    /* How many members ahead each is fetched. */
    MEMBER_LEAD = 96,
    TRAITS_LEAD = 56,
    REST_LEAD = 24
};

/* Moves are worked out some at a time and then made together, in the same order. Reading the world
 * and writing the tree each wait on memory, and in loops of their own those waits overlap. */
typedef struct {
    const World *world;
    const Digest *digest;
    WickManager *manager;
    size_t move_count, box_count;
    WickOwner owners[MOST_MOVES];
    size_t first_boxes[MOST_MOVES];
    WickBox boxes[2 * MOST_BOXES];
} Handover;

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
static bool add_boxes(const Handover *handover, const WickOwner *owner) {
    const Bearer bearer =
        bearer_of(handover->world, (Entity){owner->id.slot, owner->id.generation});
    WickCollider colliders[2 * MOST_BOXES];
    size_t count = 0;
    for (BoxKind kind = BOX_HIT; kind <= BOX_HURT; kind++) {
        for (int i = 0; i < (int)entity_def_boxes(bearer.def, kind)->count; i++) {
            colliders[count++] = collider_of(&bearer, kind, i);
        }
    }
    return wick_manager_add(handover->manager, owner, colliders, count);
}

static inline WickOwner owner_of(Member member, const Traits *traits, bool invulnerable) {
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
                       .one_hit_a_tick = traits->one_hit_a_tick};
}

static bool make_moves(Handover *handover) {
    for (size_t i = 0; i < handover->move_count; i++) {
        const WickOwner *owner = &handover->owners[i];
        const WickBox *boxes = &handover->boxes[handover->first_boxes[i]];
        if (!wick_manager_move(handover->manager, owner, boxes) && !add_boxes(handover, owner)) {
            return false;
        }
    }
    handover->move_count = handover->box_count = 0;
    return true;
}

static bool plan_move(Handover *handover, Member member, const Traits *traits, bool invulnerable) {
    const size_t count = traits->boxes;
    const bool is_full = handover->move_count == MOST_MOVES ||
                         handover->box_count + count > COUNT_OF(handover->boxes);
    if (is_full && !make_moves(handover)) {
        return false;
    }
    handover->owners[handover->move_count] = owner_of(member, traits, invulnerable);
    handover->first_boxes[handover->move_count++] = handover->box_count;
    for (size_t i = 0; i < count; i++) {
        const Rect local = handover->digest->rects.items[traits->first_rect + i];
        handover->boxes[handover->box_count++] = box_of_rect(
            rect_place(local, member.transform->position, (int)member.transform->facing));
    }
    return true;
}

/* Few are, so one pass over the pool is quicker than asking after each entity. */
static void mark_invulnerable(const World *world, HandedList *handed) {
    const Pool *pool = &world->pools[POOL_Vitals];
    const Vitals *vitals = pool_items(pool);
    for (size_t i = 0; i < pool->owners.count; i++) {
        if (world->now.clock < vitals[i].safe_until) {
            handed->items[pool->owners.items[i].slot].is_marked = true;
        }
    }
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
           is_as_written(world, member.identity) && !was->is_marked;
}

static bool hand_over(Handover *handover, Member member, Handed *was) {
    const World *world = handover->world;
    const Traits *traits = &handover->digest->traits.items[member.identity->def];
    const Transform *transform = member.transform;
    const bool is_plain = traits->is_plain && is_as_written(world, member.identity);
    const bool invulnerable = was->is_marked && traits->has_hurtboxes;
    const bool has_same_boxes =
        is_plain && was->is_plain && is_same_identity(&was->identity, member.identity);
    was->is_marked = false;
    was->rests = is_plain && !invulnerable && vec2_equal(transform->position, transform->previous);
    was->position = transform->position;
    was->facing = (int8_t)transform->facing;
    if (has_same_boxes) {
        return plan_move(handover, member, traits, invulnerable);
    }
    was->identity = *member.identity;
    was->is_plain = is_plain;
    const WickOwner owner = owner_of(member, traits, invulnerable);
    return make_moves(handover) && add_boxes(handover, &owner);
}

/* A crowd outgrows the cache. Members lead to traits and traits to rects, so each is fetched some
 * members sooner than the next. Unless it is inlined, gcc drops a call that only prefetches. */
__attribute__((always_inline)) static inline void
fetch_ahead(const Digest *digest, const HandedList *handed, Members members, size_t now) {
    if (now + MEMBER_LEAD >= members.count) {
        return;
    }
    const Traits *traits = digest->traits.items;
    __builtin_prefetch(&members.entities[now + MEMBER_LEAD]);
    __builtin_prefetch(&members.identities[now + MEMBER_LEAD]);
    __builtin_prefetch(&traits[members.identities[now + TRAITS_LEAD].def]);
    const Member soon = members_at(members, now + REST_LEAD);
    __builtin_prefetch(soon.transform);
    __builtin_prefetch(&handed->items[soon.entity.slot]);
    __builtin_prefetch(&digest->rects.items[traits[soon.identity->def].first_rect]);
}

bool handover_all(const World *world, const Digest *digest, HandedList *handed,
                  WickManager *manager) {
    while (handed->count < world->entities.generations.count) {
        ARRAY_PUSH(handed, (Handed){0});
    }
    mark_invulnerable(world, handed);

    Handover handover; /* Zeroing its arrays would slow the step of a small room. */
    handover.world = world;
    handover.digest = digest;
    handover.manager = manager;
    handover.move_count = handover.box_count = 0;

    const Members members = world_members(world);
    for (size_t i = 0; i < members.count; i++) {
        fetch_ahead(digest, handed, members, i);
        const Member member = members_at(members, i);
        Handed *was = &handed->items[member.entity.slot];
        const bool is_kept = rests_as_before(world, member, was) &&
                             wick_manager_keep(manager, entity_owner_id(member.entity));
        if (!is_kept && !hand_over(&handover, member, was)) {
            return false;
        }
    }
    return make_moves(&handover);
}
