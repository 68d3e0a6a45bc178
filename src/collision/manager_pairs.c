/* Asks the tree which boxes overlap. Where few owners have changed, it asks about those alone. */
#include "manager_state.h"
#include "quadtree_internal.h"

static bool find_all(WickManager *manager) {
    for (;;) {
        const size_t found = wick_pairs_until(manager->tree, manager->pairs.items,
                                              manager->pairs.capacity, manager->most_pairs);
        if (found <= manager->pairs.capacity || found > manager->most_pairs) {
            manager->pairs.count = found;
            return true;
        }
        if (!BUFFER_RESERVE(&manager->pairs, found)) {
            return false;
        }
    }
}

static bool is_unchanged(const WickManager *manager, uint32_t user) {
    const OwnerSlot *slot = slot_of_user(manager, user);
    return slot->added_round == manager->round && !slot->changed;
}

static void drop_changed(WickManager *manager) {
    size_t kept = 0;
    for (size_t i = 0; i < manager->pairs.count; i++) {
        const WickPair pair = manager->pairs.items[i];
        if (is_unchanged(manager, pair.source) && is_unchanged(manager, pair.target)) {
            manager->pairs.items[kept++] = pair;
        }
    }
    manager->pairs.count = kept;
}

/* Both sides of a hit or a clash must name the other's layer, so either can find the other. */
static bool find_neighbours(WickManager *manager, Party party) {
    const WickBox bounds = swept_bounds(party.collider->box, &party.slot->owner);
    const WickLayers sought = party.collider->mask | party.collider->clash;
    do {
        manager->neighbours.count = wick_quadtree_query(
            manager->tree, bounds, sought, manager->neighbours.items, manager->neighbours.capacity);
        if (manager->neighbours.count <= manager->neighbours.capacity) {
            return true;
        }
    } while (BUFFER_RESERVE(&manager->neighbours, manager->neighbours.count));
    return false;
}

/* A neighbour that has changed adds the pair of which it is the source in its own turn. */
static bool pair_with_neighbours(WickManager *manager, uint32_t user, Party party) {
    if (!BUFFER_RESERVE(&manager->pairs, manager->pairs.count + 2 * manager->neighbours.count)) {
        return false;
    }
    for (size_t i = 0; i < manager->neighbours.count; i++) {
        const uint32_t neighbour = manager->neighbours.items[i];
        const Party other = party_of_user(manager, neighbour);
        if (other.slot != party.slot &&
            wick_layers_any(tree_mask(party.collider), other.collider->layer)) {
            manager->pairs.items[manager->pairs.count++] = (WickPair){user, neighbour};
        }
        if (!other.slot->changed &&
            wick_layers_any(tree_mask(other.collider), party.collider->layer)) {
            manager->pairs.items[manager->pairs.count++] = (WickPair){neighbour, user};
        }
    }
    return true;
}

static bool find_changed(WickManager *manager) {
    drop_changed(manager);
    uint64_t tests = 0;
    for (size_t i = 0; i < manager->changed_count; i++) {
        const uint32_t slot = manager->changed[i];
        for (uint32_t index = 0; index < manager->slots.items[slot].count; index++) {
            const uint32_t user = pack_user(slot, index);
            const Party party = party_of_user(manager, user);
            if (!tree_layer(party.collider) || manager->pairs.count > manager->most_pairs) {
                continue;
            }
            if (!find_neighbours(manager, party) || !pair_with_neighbours(manager, user, party)) {
                return false;
            }
            tests += wick_quadtree_tests(manager->tree);
        }
    }
    manager->tree->tests = tests; /* To whoever measures the tree, these were one search. */
    return true;
}

bool wick_find_pairs(WickManager *manager) {
    const bool little_is_new =
        manager->paired_round + 1 == manager->round && manager->changed_count <= FEW_CHANGES;
    const bool ok = little_is_new ? find_changed(manager) : find_all(manager);
    manager->is_crowded = manager->pairs.count > manager->most_pairs;
    if (manager->is_crowded) {
        manager->pairs.count = 0;
    }
    manager->paired_round = ok && !manager->is_crowded ? manager->round : NO_ROUND;
    return ok;
}
