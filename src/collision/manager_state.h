/* What the manager's files share: manager.c keeps the boxes, and hit_rules.c decides the hits. */
#ifndef WICK_MANAGER_STATE_H
#define WICK_MANAGER_STATE_H

#include <wick/manager.h>

#define BUFFER(Type)                                                                               \
    struct {                                                                                       \
        __typeof__(Type) *items;                                                                   \
        size_t count, capacity;                                                                    \
    }

/* False when memory runs out. New items are zero. */
#define BUFFER_RESERVE(buffer, wanted)                                                             \
    ((wanted) <= (buffer)->capacity ||                                                             \
     wick_buffer_grow(&(buffer)->items, &(buffer)->capacity, (wanted), sizeof *(buffer)->items))

bool wick_buffer_grow(void *items_address, size_t *capacity, size_t wanted, size_t item_size);

typedef struct {
    WickOwner owner;
    uint32_t first, count; /* Its colliders, in the lists of the round that it was added in. */
    uint64_t added_round, hit_round;
} OwnerSlot;

typedef struct {
    BUFFER(WickCollider) colliders;
    BUFFER(WickProxy) proxies;
} Round;

/* One added box. */
typedef struct {
    const OwnerSlot *slot;
    const WickCollider *collider;
    uint32_t index;
} Party;

/* A hitbox and a box of another owner that it may hit or clash with. */
typedef struct {
    Party source, target;
    double distance;          /* Squared, between the boxes' centres. */
    double attacker_distance; /* Squared, from the attacker to the target box's centre. */
    uint32_t misses;
} Contact;

typedef BUFFER(Contact) Contacts;

struct WickManager {
    WickQuadtree *tree;
    int32_t tick;
    uint64_t round;
    BUFFER(OwnerSlot) slots;
    Round now, before;
    BUFFER(WickPair) pairs;
    Contacts clashes, strikes;
    BUFFER(WickHit) hits;
};

/* The tree's user value for a box. */
static inline uint32_t pack_user(uint32_t slot, uint32_t index) {
    return slot * WICK_MOST_COLLIDERS + index;
}

static inline Party party_of_user(const WickManager *manager, uint32_t user) {
    const OwnerSlot *slot = &manager->slots.items[user / WICK_MOST_COLLIDERS];
    const uint32_t index = user % WICK_MOST_COLLIDERS;
    return (Party){slot, &manager->now.colliders.items[slot->first + index], index};
}

/* NULL unless it was added this tick. */
static inline const OwnerSlot *slot_of(const WickManager *manager, WickOwnerId owner) {
    if (owner.slot >= manager->slots.count) {
        return NULL;
    }
    const OwnerSlot *slot = &manager->slots.items[owner.slot];
    return slot->added_round == manager->round && slot->owner.id.generation == owner.generation
               ? slot
               : NULL;
}

static inline WickBox box_at_start(WickBox box, const WickOwner *owner) {
    return (WickBox){box.min_x - owner->moved_x, box.min_y - owner->moved_y,
                     box.max_x - owner->moved_x, box.max_y - owner->moved_y};
}

/* Fills `hits` from `pairs`. False when memory runs out. */
bool wick_decide_hits(WickManager *manager, WickHitMemory *memory);

#endif
