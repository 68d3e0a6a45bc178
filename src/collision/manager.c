#include "manager_state.h"

#include <stdlib.h>
#include <string.h>

bool wick_buffer_grow(void *items_address, size_t *capacity, size_t wanted, size_t item_size) {
    const size_t grown = wanted > *capacity * 2 ? wanted : *capacity * 2;
    char *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, grown * item_size);
    if (!items) {
        return false;
    }
    memset(items + *capacity * item_size, 0, (grown - *capacity) * item_size);
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}

WickManager *wick_manager_create(const WickQuadtreeDef *def) {
    WickManager *manager = calloc(1, sizeof *manager);
    WickQuadtree *tree = manager ? wick_quadtree_create(def) : NULL;
    if (!tree) {
        free(manager);
        return NULL;
    }
    manager->tree = tree;
    manager->round = 1; /* Fresh slots are of round 0. */
    return manager;
}

void wick_manager_destroy(WickManager *manager) {
    if (!manager) {
        return;
    }
    wick_quadtree_destroy(manager->tree);
    free(manager->slots.items);
    free(manager->now.colliders.items);
    free(manager->now.proxies.items);
    free(manager->before.colliders.items);
    free(manager->before.proxies.items);
    free(manager->pairs.items);
    free(manager->clashes.items);
    free(manager->strikes.items);
    free(manager->hits.items);
    free(manager);
}

/* Takes the slot's boxes of the round before out of the tree, from the `kept`th on. */
static void trim_slot(WickManager *manager, OwnerSlot *slot, uint32_t kept) {
    for (; slot->count > kept; slot->count--) {
        wick_quadtree_remove(manager->tree,
                             manager->before.proxies.items[slot->first + slot->count - 1]);
    }
}

static void drop_absent(WickManager *manager) {
    for (size_t i = 0; i < manager->slots.count; i++) {
        if (manager->slots.items[i].added_round != manager->round) {
            trim_slot(manager, &manager->slots.items[i], 0);
        }
    }
    manager->before.colliders.count = 0;
}

void wick_manager_begin(WickManager *manager, int32_t tick) {
    if (manager->before.colliders.count) {
        drop_absent(manager); /* The last round was not resolved. */
    }
    const Round spare = manager->before;
    manager->before = manager->now;
    manager->now = spare;
    manager->round++;
    manager->tick = tick;
    manager->clashes.count = manager->strikes.count = manager->hits.count = 0;
}

static float lesser(float a, float b) {
    return a < b ? a : b;
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

static WickBox swept_bounds(WickBox end, const WickOwner *owner) {
    const WickBox start = box_at_start(end, owner);
    return (WickBox){lesser(end.min_x, start.min_x), lesser(end.min_y, start.min_y),
                     greater(end.max_x, start.max_x), greater(end.max_y, start.max_y)};
}

/* A dormant box stays in the tree, where it matches nothing. */
static WickLayers tree_layer(const WickCollider *collider) {
    return collider->flags & WICK_COLLIDER_LIVE ? collider->layer : 0;
}

static WickLayers tree_mask(const WickCollider *collider) {
    const uint32_t seeking = WICK_COLLIDER_LIVE | WICK_COLLIDER_HITBOX;
    return (collider->flags & seeking) == seeking ? collider->mask | collider->clash : 0;
}

/* Updates the box's proxy of the round before, or inserts one. 0 on failure. */
static WickProxy register_box(WickManager *manager, const OwnerSlot *slot, uint32_t index,
                              const WickCollider *collider) {
    const WickBox bounds = swept_bounds(collider->box, &slot->owner);
    const WickLayers layer = tree_layer(collider);
    const WickLayers mask = tree_mask(collider);
    if (index < slot->count) {
        const WickProxy proxy = manager->before.proxies.items[slot->first + index];
        const WickCollider *was = &manager->before.colliders.items[slot->first + index];
        if (wick_quadtree_move(manager->tree, proxy, bounds) &&
            ((layer == tree_layer(was) && mask == tree_mask(was)) ||
             wick_quadtree_set_filter(manager->tree, proxy, layer, mask))) {
            return proxy;
        }
        wick_quadtree_remove(manager->tree, proxy);
    }
    return wick_quadtree_insert(manager->tree, bounds, layer, mask,
                                pack_user(slot->owner.id.slot, index));
}

bool wick_manager_add(WickManager *manager, const WickOwner *owner, const WickCollider *colliders,
                      size_t count) {
    Round *now = &manager->now;
    const size_t first = now->colliders.count;
    const size_t slots = (size_t)owner->id.slot + 1;
    if (!owner->id.generation || slots > WICK_MOST_OWNER_SLOTS || count > WICK_MOST_COLLIDERS ||
        !BUFFER_RESERVE(&manager->slots, slots) ||
        !BUFFER_RESERVE(&now->colliders, first + count + 1) ||
        !BUFFER_RESERVE(&now->proxies, first + count + 1)) {
        return false;
    }
    manager->slots.count = slots > manager->slots.count ? slots : manager->slots.count;
    OwnerSlot *slot = &manager->slots.items[owner->id.slot];
    if (slot->added_round == manager->round) {
        return false;
    }
    slot->owner = *owner;
    trim_slot(manager, slot, (uint32_t)count);
    bool ok = true;
    for (uint32_t i = 0; i < count; i++) {
        now->colliders.items[first + i] = colliders[i];
        now->proxies.items[first + i] = register_box(manager, slot, i, &colliders[i]);
        ok &= now->proxies.items[first + i] != 0;
    }
    now->colliders.count += count;
    slot->first = (uint32_t)first;
    slot->count = (uint32_t)count;
    slot->added_round = manager->round;
    return ok;
}

static bool find_pairs(WickManager *manager) {
    for (;;) {
        const size_t found =
            wick_quadtree_pairs(manager->tree, manager->pairs.items, manager->pairs.capacity);
        if (found <= manager->pairs.capacity) {
            manager->pairs.count = found;
            return true;
        }
        if (!BUFFER_RESERVE(&manager->pairs, found)) {
            return false;
        }
    }
}

bool wick_manager_resolve(WickManager *manager, WickHitMemory *memory) {
    drop_absent(manager);
    manager->clashes.count = manager->strikes.count = manager->hits.count = 0;
    return find_pairs(manager) && (!memory || wick_decide_hits(manager, memory));
}

const WickHit *wick_manager_hits(const WickManager *manager, size_t *count) {
    *count = manager->hits.count;
    return manager->hits.items;
}

const WickCollider *wick_manager_colliders(const WickManager *manager, WickOwnerId owner,
                                           size_t *count) {
    const OwnerSlot *slot = slot_of(manager, owner);
    *count = slot ? slot->count : 0;
    return slot ? &manager->now.colliders.items[slot->first] : NULL;
}

WickQuadtree *wick_manager_tree(const WickManager *manager) {
    return manager->tree;
}
