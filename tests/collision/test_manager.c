/* The manager's calls: explanations, limits, and running out of memory. The linker's --wrap sends
 * its allocations here. */
#include "boxes.h"
#include "testing.h"

#include <wick/manager.h>

/* An allocator is given no context, so its state has to be global. */
static struct { size_t calls, refused_call; /* Counted from 1. */ } heap;

void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void *watched_realloc(void *old, size_t size) __asm__("__wrap_realloc");
void *watched_malloc(size_t size) __asm__("__wrap_malloc");
void *watched_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");

void *watched_realloc(void *old, size_t size) {
    return ++heap.calls == heap.refused_call ? NULL : real_realloc(old, size);
}

void *watched_malloc(size_t size) {
    return watched_realloc(NULL, size);
}

void *watched_calloc(size_t count, size_t size) {
    return ++heap.calls == heap.refused_call ? NULL : real_calloc(count, size);
}

static const WickQuadtreeDef TREE = {{0, 0, 64, 64}, 4, 5};
static const WickCollider BLADE = {.box = {1, 1, 2, 2},
                                   .layer = 1,
                                   .mask = 2,
                                   .flags = WICK_COLLIDER_HITBOX | WICK_COLLIDER_LIVE,
                                   .damage = 1};
static const WickCollider BODY = {
    .box = {1, 1, 2, 2}, .layer = 2, .mask = 1, .flags = WICK_COLLIDER_LIVE};

static WickOwner owner_in(uint32_t slot) {
    return (WickOwner){.id = {slot, 1}, .rank = slot};
}

/* Owner 0 strikes with its first box at owner 1's first. Owner 2 stands by. */
typedef struct {
    WickOwner owners[3];
    WickCollider boxes[3][2];
    uint32_t target;
    int ticks;
} Duel;

static Duel duel_failing(uint32_t misses) {
    Duel duel = {{owner_in(0), owner_in(1), owner_in(2)}, {{BLADE, BODY}, {BODY}}, 1, 1};
    WickCollider *blade = &duel.boxes[0][0];
    WickCollider *body = &duel.boxes[1][0];
    duel.target = misses & WICK_MISS_SAME_OWNER ? 0 : 1;
    duel.ticks = misses & WICK_MISS_ALREADY_HIT ? 2 : 1;
    duel.owners[1].invulnerable = misses & WICK_MISS_INVULNERABLE;
    blade->mask = misses & WICK_MISS_HITBOX_MASK ? 4 : blade->mask;
    body->mask = misses & WICK_MISS_HURTBOX_MASK ? 4 : body->mask;
    body->flags = misses & WICK_MISS_INACTIVE ? 0 : body->flags;
    body->flags |= misses & WICK_MISS_BLOCKED ? WICK_COLLIDER_BLOCKS : 0;
    body->box = misses & WICK_MISS_APART ? square_at(9, 9, 1) : body->box;
    if (misses & WICK_MISS_SPENT) {
        blade->max_targets = 1;
        body->box.max_x++;
        duel.boxes[2][0] = BODY;
    }
    if (misses & WICK_MISS_PARRIED) {
        blade->clash = blade->layer;
        duel.boxes[1][1] = *blade;
    }
    if (misses & WICK_MISS_OUTRANKED) {
        duel.owners[1].one_hit_a_tick = true;
        duel.boxes[2][1] = BLADE;
        duel.boxes[2][1].damage = 2;
    }
    return duel;
}

static uint32_t explain(Duel duel) {
    WickManager *manager = wick_manager_create(&TREE);
    WickHitMemory memory = {0};
    for (int tick = 0; tick < duel.ticks; tick++) {
        wick_manager_begin(manager, tick);
        for (int i = 0; i < 3; i++) {
            assert_true(wick_manager_add(manager, &duel.owners[i], duel.boxes[i], 2));
        }
        assert_true(wick_manager_resolve(manager, &memory));
    }
    const uint32_t misses =
        wick_manager_explain(manager, &memory, (WickColliderId){{0, 1}, 0},
                             (WickColliderId){{duel.target, 1}, duel.target == 0});
    wick_hit_memory_free(&memory);
    wick_manager_destroy(manager);
    return misses;
}

TEST(each_condition_is_explained_by_its_own_code) {
    static const char *const CODES[] = {"same_owner",   "inactive",    "apart",    "hitbox_mask",
                                        "hurtbox_mask", "already_hit", "spent",    "invulnerable",
                                        "blocked",      "parried",     "outranked"};
    assert_int_equal(explain(duel_failing(0)), 0);
    for (size_t bit = 0; bit < sizeof CODES / sizeof *CODES; bit++) {
        assert_string_equal(wick_miss_code((WickMiss)explain(duel_failing(1U << bit))), CODES[bit]);
    }
}

TEST(every_failed_condition_is_explained_at_once) {
    const uint32_t misses = WICK_MISS_INACTIVE | WICK_MISS_APART | WICK_MISS_HITBOX_MASK |
                            WICK_MISS_HURTBOX_MASK | WICK_MISS_INVULNERABLE;
    assert_int_equal(explain(duel_failing(misses)), misses);
}

TEST(bad_owners_and_boxes_are_refused) {
    WickManager *manager = wick_manager_create(&TREE);
    WickCollider broken = BODY;
    broken.box.max_x = NAN;
    const WickOwner owners[] = {owner_in(0), owner_in(1), owner_in(WICK_MOST_OWNER_SLOTS)};
    wick_manager_begin(manager, 0);
    assert_false(wick_manager_add(manager, &(WickOwner){0}, &BODY, 1));
    assert_true(wick_manager_add(manager, &owners[0], &BODY, 1));
    assert_false(wick_manager_add(manager, &owners[0], &BODY, 1));
    assert_false(wick_manager_add(manager, &owners[1], &broken, 1));
    assert_false(wick_manager_add(manager, &owners[2], &BODY, 1));
    assert_true(wick_manager_resolve(manager, NULL));
    assert_int_equal(wick_quadtree_stats(wick_manager_tree(manager)).boxes, 1);
    wick_manager_destroy(manager);
}

enum {
    CROWD = 40
};

static bool strike_crowd(WickManager *manager, WickHitMemory *memory, int tick) {
    WickCollider blade = BLADE;
    blade.box = (WickBox){0, 0, 64, 64};
    blade.swing = tick;
    bool ok = true;
    wick_manager_begin(manager, tick);
    for (uint32_t i = 0; i <= CROWD; i++) {
        const WickOwner owner = owner_in(i);
        WickCollider body = BODY;
        body.box = square_at((float)i + 1, (float)(i * 7 % 60) + 1, 1);
        ok &= wick_manager_add(manager, &owner, i ? &body : &blade, 1);
    }
    const bool resolved = wick_manager_resolve(manager, memory);
    size_t hits = 0;
    wick_manager_hits(manager, &hits);
    assert_true(resolved ? !ok || hits == CROWD : hits == 0);
    assert_true(wick_quadtree_validate(wick_manager_tree(manager)));
    return ok && resolved;
}

TEST(any_refused_allocation_is_reported_and_the_next_tick_is_whole) {
    int failures = 0;
    heap.calls = 0;
    for (size_t refused = 1; refused <= heap.calls + 1; refused++) {
        heap.calls = 0;
        heap.refused_call = refused;
        WickManager *manager = wick_manager_create(&TREE);
        WickHitMemory memory = {0};
        failures += !manager || !strike_crowd(manager, &memory, 0);
        heap.refused_call = 0;
        if (manager) {
            const size_t calls = heap.calls;
            assert_true(strike_crowd(manager, &memory, 1));
            assert_int_equal(wick_quadtree_stats(wick_manager_tree(manager)).boxes, CROWD + 1);
            heap.calls = calls;
        }
        wick_hit_memory_free(&memory);
        wick_manager_destroy(manager);
    }
    assert_true(failures > 20);
}

static size_t hits_on_pile(WickManager *manager, int tick, uint32_t bodies) {
    wick_manager_begin(manager, tick);
    for (uint32_t i = 0; i <= bodies; i++) {
        const WickOwner owner = owner_in(i);
        assert_true(wick_manager_add(manager, &owner, i ? &BODY : &BLADE, 1));
    }
    WickHitMemory memory = {0};
    assert_true(wick_manager_resolve(manager, &memory));
    wick_hit_memory_free(&memory);
    size_t hits = 0;
    wick_manager_hits(manager, &hits);
    return hits;
}

TEST(a_tick_past_the_limit_of_pairs_has_no_hits) {
    WickManager *manager = wick_manager_create(&TREE);
    wick_manager_limit_pairs(manager, 30);
    /* By a search for all pairs, and by one for the few that are new. */
    static const uint32_t PILES[] = {31, 30, 31, 31, 29, 2000, 30};
    for (int tick = 0; tick < (int)(sizeof PILES / sizeof *PILES); tick++) {
        const bool is_past = PILES[tick] > 30;
        assert_int_equal(hits_on_pile(manager, tick, PILES[tick]), is_past ? 0 : PILES[tick]);
        assert_int_equal(wick_manager_is_crowded(manager), is_past);
    }
    wick_manager_destroy(manager);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_condition_is_explained_by_its_own_code),
        cmocka_unit_test(every_failed_condition_is_explained_at_once),
        cmocka_unit_test(bad_owners_and_boxes_are_refused),
        cmocka_unit_test(a_tick_past_the_limit_of_pairs_has_no_hits),
        cmocka_unit_test(any_refused_allocation_is_reported_and_the_next_tick_is_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
