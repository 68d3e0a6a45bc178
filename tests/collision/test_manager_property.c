/* The manager against a plain statement of the rules, on seeded crowds added in shuffled order.
 * Coordinates are whole numbers, so that ties and shared edges are common and exact. */
#include "base/random.h"
#include "testing.h"

#include <stdlib.h>
#include <wick/manager.h>

enum {
    OWNERS = 10,
    BOXES = 4, /* Two hitboxes, then two hurtboxes. */
    HITBOXES = 2,
    NOT_HIT = -1,
    MOMENTS = 48 /* Speeds differ by 4 at most, so overlaps begin and end on twelfths of a tick. */
};

typedef struct {
    WickOwner owner;
    WickCollider boxes[BOXES];
    bool absent;
    int hit_at[HITBOXES][OWNERS]; /* By group, then target. */
    int targets[HITBOXES];
} Fighter;

typedef struct {
    int source, hitbox, target, hurtbox;
    double order[9]; /* Compared one after another. */
} Blow;

typedef struct {
    Fighter fighters[OWNERS];
    Random random;
    int tick;
} Brawl;

static float roll(Brawl *brawl, int count) {
    return (float)random_below(&brawl->random, count);
}

static bool one_in(Brawl *brawl, int count) {
    return random_below(&brawl->random, count) == 0;
}

static void begin_swing(Brawl *brawl, Fighter *fighter) {
    for (int i = 0; i < HITBOXES; i++) {
        fighter->boxes[i].swing = brawl->tick;
        fighter->targets[i] = 0;
        for (int target = 0; target < OWNERS; target++) {
            fighter->hit_at[i][target] = NOT_HIT;
        }
    }
}

static void shuffle_box(Brawl *brawl, const WickOwner *owner, WickCollider *box, bool hits) {
    const float x = owner->x - roll(brawl, 3);
    const float y = owner->y - roll(brawl, 3);
    box->box = (WickBox){x, y, x + 1 + roll(brawl, 3), y + 1 + roll(brawl, 3)};
    box->layer = 1U << (29 + random_below(&brawl->random, 3));
    box->mask = one_in(brawl, 2) ? WICK_LAYERS_ALL : (WickLayers)random_next(&brawl->random);
    box->flags = one_in(brawl, 5) ? 0 : WICK_COLLIDER_LIVE;
    if (!hits) {
        box->flags |= one_in(brawl, 4) ? WICK_COLLIDER_BLOCKS : 0;
        return;
    }
    box->flags |= WICK_COLLIDER_HITBOX | (one_in(brawl, 6) ? WICK_COLLIDER_SENSOR : 0) |
                  (one_in(brawl, 6) ? WICK_COLLIDER_IGNORES_INVULNERABILITY : 0);
    box->clash = one_in(brawl, 2) ? (WickLayers)random_next(&brawl->random) : 0;
    box->damage = random_below(&brawl->random, 3);
    box->rehit = random_below(&brawl->random, 4);
    box->max_targets = random_below(&brawl->random, 4);
}

static void shuffle_fighter(Brawl *brawl, int slot) {
    Fighter *fighter = &brawl->fighters[slot];
    const uint32_t generation = fighter->owner.id.generation + (!brawl->tick || fighter->absent);
    if (generation != fighter->owner.id.generation) {
        fighter->boxes[1].group = one_in(brawl, 2);
        begin_swing(brawl, fighter);
        for (int i = 0; i < OWNERS; i++) {
            brawl->fighters[i].hit_at[0][slot] = brawl->fighters[i].hit_at[1][slot] = NOT_HIT;
        }
    } else if (one_in(brawl, 5)) {
        begin_swing(brawl, fighter);
    }
    WickOwner *owner = &fighter->owner;
    *owner = (WickOwner){.id = {(uint32_t)slot, generation}, .rank = (uint64_t)(OWNERS - slot)};
    owner->x = roll(brawl, 8);
    owner->y = roll(brawl, 8);
    owner->moved_x = roll(brawl, 5) - 2;
    owner->moved_y = roll(brawl, 5) - 2;
    owner->invulnerable = one_in(brawl, 5);
    owner->one_hit_a_tick = one_in(brawl, 2);
    fighter->absent = one_in(brawl, 15);
    for (int i = 0; i < BOXES; i++) {
        shuffle_box(brawl, owner, &fighter->boxes[i], i < HITBOXES);
    }
}

static bool meet(const Fighter *a, int i, const Fighter *b, int k) {
    const WickBox p = a->boxes[i].box;
    const WickBox q = b->boxes[k].box;
    const bool live = a->boxes[i].flags & b->boxes[k].flags & WICK_COLLIDER_LIVE;
    for (int moment = 1; live && a != b && !a->absent && !b->absent && moment < MOMENTS;
         moment += 2) {
        const double x = (double)(b->owner.moved_x - a->owner.moved_x) * moment / MOMENTS;
        const double y = (double)(b->owner.moved_y - a->owner.moved_y) * moment / MOMENTS;
        if (p.min_x + x < q.max_x && q.min_x < p.max_x + x && p.min_y + y < q.max_y &&
            q.min_y < p.max_y + y) {
            return true;
        }
    }
    return false;
}

static int count_parries(const Fighter *a, int i, const Fighter *b) {
    int count = 0;
    for (int k = 0; k < HITBOXES; k++) {
        count += meet(a, i, b, k) && (a->boxes[i].clash & b->boxes[k].layer) &&
                 (b->boxes[k].clash & a->boxes[i].layer);
    }
    return count;
}

/* Squared, between two boxes' centres at the start of the tick. */
static double distance(const Fighter *a, WickBox p, const Fighter *b, WickBox q) {
    const double x =
        (p.min_x + p.max_x - q.min_x - q.max_x) / 2 - a->owner.moved_x + b->owner.moved_x;
    const double y =
        (p.min_y + p.max_y - q.min_y - q.max_y) / 2 - a->owner.moved_y + b->owner.moved_y;
    return x * x + y * y;
}

static int compare_numbers(const double *a, const double *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

static int compare_blows(const void *a, const void *b) {
    const Blow *first = a;
    return compare_numbers(first->order, ((const Blow *)b)->order,
                           sizeof first->order / sizeof *first->order);
}

/* Picks the hurtbox that the blow meets; false when there is none. */
static bool aim(const Brawl *brawl, Blow *blow) {
    const Fighter *a = &brawl->fighters[blow->source];
    const Fighter *b = &brawl->fighters[blow->target];
    const WickCollider *hit = &a->boxes[blow->hitbox];
    const WickBox attacker = {a->owner.x, a->owner.y, a->owner.x, a->owner.y};
    double best[3] = {INFINITY};
    double nearest = INFINITY;
    for (int k = HITBOXES; k < BOXES; k++) {
        const WickCollider *hurt = &b->boxes[k];
        if (meet(a, blow->hitbox, b, k) && (hit->mask & hurt->layer) && (hurt->mask & hit->layer)) {
            const double rank[] = {distance(a, attacker, b, hurt->box),
                                   distance(a, hit->box, b, hurt->box),
                                   !(hurt->flags & WICK_COLLIDER_BLOCKS)};
            nearest = fmin(nearest, rank[1]);
            if (compare_numbers(rank, best, 3) < 0) {
                memcpy(best, rank, sizeof best);
                blow->hurtbox = k;
            }
        }
    }
    const double order[] = {-hit->damage, nearest,    b->owner.x,    b->owner.y,  -blow->target,
                            a->owner.x,   a->owner.y, -blow->source, blow->hitbox};
    memcpy(blow->order, order, sizeof order);
    const uint32_t piercing = WICK_COLLIDER_SENSOR | WICK_COLLIDER_IGNORES_INVULNERABILITY;
    return blow->hurtbox && (!b->owner.invulnerable || (hit->flags & piercing));
}

/* The WickHitKind that the blow gives, or NOT_HIT. */
static int land(Brawl *brawl, const Blow *blow, bool *struck) {
    Fighter *a = &brawl->fighters[blow->source];
    const Fighter *b = &brawl->fighters[blow->target];
    const WickCollider *hit = &a->boxes[blow->hitbox];
    int *last = &a->hit_at[hit->group][blow->target];
    if (*last == NOT_HIT ? hit->max_targets && a->targets[hit->group] >= hit->max_targets
                         : !hit->rehit || brawl->tick - *last < hit->rehit) {
        return NOT_HIT;
    }
    int kind = hit->flags & WICK_COLLIDER_SENSOR ? WICK_HIT_TOUCHED : WICK_HIT_LANDED;
    if (b->boxes[blow->hurtbox].flags & WICK_COLLIDER_BLOCKS) {
        kind = WICK_HIT_BLOCKED;
    } else if (count_parries(a, blow->hitbox, b) ||
               (kind == WICK_HIT_LANDED && b->owner.one_hit_a_tick && *struck)) {
        return NOT_HIT;
    }
    *struck |= kind == WICK_HIT_LANDED;
    a->targets[hit->group] += *last == NOT_HIT;
    *last = brawl->tick;
    return kind;
}

static void check_hits(Brawl *brawl, const WickHit *hits, size_t count) {
    Blow blows[OWNERS * OWNERS * HITBOXES];
    size_t aimed = 0;
    size_t next = 0;
    for (int i = 0; i < OWNERS * OWNERS * HITBOXES; i++) {
        Blow blow = {.source = i % OWNERS, .target = i / OWNERS % OWNERS};
        blow.hitbox = i / (OWNERS * OWNERS);
        for (int n = count_parries(&brawl->fighters[blow.source], blow.hitbox,
                                   &brawl->fighters[blow.target]);
             n > 0; n--) {
            assert_true(next < count && hits[next++].kind == WICK_HIT_CLASHED);
        }
        if (aim(brawl, &blow)) {
            blows[aimed++] = blow;
        }
    }
    qsort(blows, aimed, sizeof *blows, compare_blows);
    bool struck[OWNERS] = {0};
    for (const Blow *blow = blows; blow < blows + aimed; blow++) {
        const int kind = land(brawl, blow, &struck[blow->target]);
        if (kind != NOT_HIT) {
            assert_true(next < count);
            const WickHit *hit = &hits[next++];
            assert_int_equal(hit->kind, kind);
            assert_int_equal(hit->source.owner.slot, blow->source);
            assert_int_equal(hit->source.index, blow->hitbox);
            assert_int_equal(hit->target.owner.slot, blow->target);
            assert_int_equal(hit->target.index, blow->hurtbox);
        }
    }
    assert_int_equal(next, count);
}

static void add_in_any_order(Brawl *brawl, WickManager *manager) {
    int order[OWNERS] = {0};
    for (int i = 0; i < OWNERS; i++) {
        const int k = random_below(&brawl->random, i + 1);
        order[i] = order[k];
        order[k] = i;
    }
    for (int i = 0; i < OWNERS; i++) {
        const Fighter *fighter = &brawl->fighters[order[i]];
        assert_true(fighter->absent ||
                    wick_manager_add(manager, &fighter->owner, fighter->boxes, BOXES));
    }
}

TEST(hits_follow_the_rules_whatever_the_order_of_adding_and_the_tree) {
    int seen[WICK_HIT_CLASHED + 1] = {0};
    for (int seed = 0; seed < 12; seed++) {
        Brawl brawl = {.random = {(uint64_t)seed}};
        WickManager *manager = wick_manager_create(&(WickQuadtreeDef){{0, 0, 8, 8}, 1 + seed, 5});
        WickHitMemory memory = {0};
        for (; brawl.tick < 200; brawl.tick++) {
            for (int slot = 0; slot < OWNERS; slot++) {
                shuffle_fighter(&brawl, slot);
            }
            wick_manager_begin(manager, brawl.tick);
            add_in_any_order(&brawl, manager);
            assert_true(wick_manager_resolve(manager, &memory));
            size_t count = 0;
            const WickHit *hits = wick_manager_hits(manager, &count);
            check_hits(&brawl, hits, count);
            for (size_t i = 0; i < count; i++) {
                seen[hits[i].kind]++;
            }
        }
        wick_hit_memory_free(&memory);
        wick_manager_destroy(manager);
    }
    for (int kind = 0; kind <= WICK_HIT_CLASHED; kind++) {
        assert_true(seen[kind] > 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hits_follow_the_rules_whatever_the_order_of_adding_and_the_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
