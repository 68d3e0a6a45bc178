/* A manager that is told only what has changed, beside a new one that is told everything. */
#include "base/random.h"
#include "testing.h"

#include <wick/manager.h>

enum {
    OWNERS = 40,
    BOXES = 3,
    SIDE = 12
};

typedef struct {
    WickOwner owner;
    size_t count;
    WickCollider colliders[BOXES];
    WickBox boxes[BOXES];
    bool present;
} Guest;

static WickManager *create(void) {
    return wick_manager_create(&(WickQuadtreeDef){{0, 0, SIDE, SIDE}, 4, 5});
}

static void move(Guest *guest, Random *random) {
    guest->owner.x = (float)random_below(random, SIDE);
    guest->owner.y = (float)random_below(random, SIDE);
    guest->owner.moved_x = (float)random_below(random, 3) - 1;
    for (size_t i = 0; i < BOXES; i++) {
        const float x = guest->owner.x + (float)i;
        guest->colliders[i].box = guest->boxes[i] =
            (WickBox){x, guest->owner.y, x + 2, guest->owner.y + 2};
    }
}

static void refit(Guest *guest, Random *random) {
    guest->count = (size_t)random_below(random, BOXES + 1);
    WickCollider *collider = &guest->colliders[random_below(random, BOXES)];
    *collider = (WickCollider){.box = collider->box, .rehit = 1};
    collider->layer = wick_layer(random_below(random, 3));
    collider->mask = (WickLayers)random_below(random, 8);
    collider->clash = (WickLayers)random_below(random, 8);
    collider->flags = random_below(random, 4) ? WICK_COLLIDER_LIVE : 0;
    collider->flags |= random_below(random, 2) ? WICK_COLLIDER_HITBOX : 0;
}

/* Something happens to it one time in `calm`. */
static void take_turn(WickManager *manager, Guest *guest, Random *random, int calm) {
    const int turn = random_below(random, 3 * calm);
    const bool was_present = guest->present;
    guest->present = turn != 0;
    bool done = !guest->present;
    if (turn == 1) {
        move(guest, random);
        done = wick_manager_move(manager, &guest->owner, guest->boxes);
        assert_int_equal(done, was_present);
    } else if (turn == 2) {
        refit(guest, random);
    } else if (guest->present) {
        done = wick_manager_keep(manager, guest->owner.id);
        assert_int_equal(done, was_present);
    }
    assert_true(done || wick_manager_add(manager, &guest->owner, guest->colliders, guest->count));
}

static size_t assert_same_hits(WickManager *const managers[2], WickHitMemory memories[2]) {
    size_t counts[2];
    const WickHit *hits[2];
    for (int i = 0; i < 2; i++) {
        assert_true(wick_manager_resolve(managers[i], &memories[i]));
        hits[i] = wick_manager_hits(managers[i], &counts[i]);
    }
    assert_int_equal(counts[0], counts[1]);
    assert_memory_equal(hits[0], hits[1], counts[0] * sizeof(WickHit));
    return counts[0];
}

TEST(keeping_and_moving_give_what_adding_gives) {
    Random random = {5};
    Guest guests[OWNERS] = {0};
    for (uint32_t i = 0; i < OWNERS; i++) {
        guests[i].owner = (WickOwner){.id = {i, 1}, .rank = i};
        move(&guests[i], &random);
    }
    WickManager *managers[2] = {create()};
    WickHitMemory memories[2] = {0};
    size_t hits = 0;
    for (int tick = 0; tick < 1500; tick++) {
        managers[1] = create();
        wick_manager_begin(managers[0], tick);
        wick_manager_begin(managers[1], tick);
        const int calm = 1 + random_below(&random, 20);
        for (Guest *it = guests; it < guests + OWNERS; it++) {
            take_turn(managers[0], it, &random, calm);
            assert_true(!it->present ||
                        wick_manager_add(managers[1], &it->owner, it->colliders, it->count));
        }
        if (random_below(&random, 10)) {
            hits += assert_same_hits(managers, memories);
            assert_int_equal(wick_quadtree_stats(wick_manager_tree(managers[0])).nodes,
                             wick_quadtree_stats(wick_manager_tree(managers[1])).nodes);
        }
        wick_manager_destroy(managers[1]);
    }
    assert_true(hits > 5000);
    wick_manager_destroy(managers[0]);
    wick_hit_memory_free(&memories[0]);
    wick_hit_memory_free(&memories[1]);
}

TEST(only_an_owner_of_the_tick_before_is_kept_and_only_once) {
    WickManager *manager = create();
    const WickOwner owner = {.id = {3, 1}};
    wick_manager_begin(manager, 0);
    assert_false(wick_manager_keep(manager, owner.id));
    assert_true(wick_manager_add(manager, &owner, &(WickCollider){.box = {0, 0, 1, 1}}, 1));
    wick_manager_begin(manager, 1);
    assert_false(wick_manager_keep(manager, (WickOwnerId){3, 2}));
    assert_true(wick_manager_keep(manager, owner.id));
    assert_false(wick_manager_keep(manager, owner.id));
    wick_manager_begin(manager, 2);
    assert_false(wick_manager_move(manager, &owner, &(WickBox){1, 0, 0, 1}));
    wick_manager_begin(manager, 3);
    assert_false(wick_manager_keep(manager, owner.id));
    wick_manager_destroy(manager);
}

TEST(moving_many_hands_out_the_boxes_in_turn_and_stops_at_a_stranger) {
    WickManager *manager = create();
    const WickOwner owners[] = {
        {.id = {0, 1}}, {.id = {1, 1}}, {.id = {2, 1}}, {.id = {3, 1}}, {.id = {4, 1}}};
    const size_t counts[] = {2, 0, 1};
    const WickCollider colliders[] = {{.box = {0, 0, 1, 1}}, {.box = {0, 0, 1, 1}}};
    wick_manager_begin(manager, 0);
    for (size_t i = 0; i < 3; i++) {
        assert_true(wick_manager_add(manager, &owners[i], colliders, counts[i]));
    }
    assert_true(wick_manager_add(manager, &owners[4], colliders, 1));

    const WickBox boxes[] = {{1, 1, 2, 2}, {3, 3, 4, 4}, {5, 5, 6, 6}, {7, 7, 8, 8}};
    wick_manager_begin(manager, 1);
    assert_int_equal(wick_manager_move_many(manager, owners, 5, boxes), 3);
    size_t count = 0;
    const WickCollider *moved = wick_manager_colliders(manager, owners[0].id, &count);
    assert_memory_equal(&moved[0].box, &boxes[0], sizeof(WickBox));
    assert_memory_equal(&moved[1].box, &boxes[1], sizeof(WickBox));
    moved = wick_manager_colliders(manager, owners[2].id, &count);
    assert_memory_equal(&moved[0].box, &boxes[2], sizeof(WickBox));
    assert_null(wick_manager_colliders(manager, owners[4].id, &count));
    assert_int_equal(wick_manager_move_many(manager, &owners[4], 1, &boxes[3]), 1);
    wick_manager_destroy(manager);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeping_and_moving_give_what_adding_gives),
        cmocka_unit_test(only_an_owner_of_the_tick_before_is_kept_and_only_once),
        cmocka_unit_test(moving_many_hands_out_the_boxes_in_turn_and_stops_at_a_stranger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
