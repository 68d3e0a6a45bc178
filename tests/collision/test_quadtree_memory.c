/* How much the tree allocates, when, and what it does when refused. The linker's --wrap sends its
 * calls here; cmocka's own, made from a shared library, are left alone. */
#include "boxes.h"
#include "mirror.h"
#include "testing.h"

#include <malloc.h>
#include <unistd.h>

/* An allocator is given no context, so its state has to be global. */
static struct {
    size_t calls;
    size_t refuse_from, refuse_until; /* In calls. */
    size_t bytes;
} heap;

void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void real_free(void *old) __asm__("__real_free");
void *watched_malloc(size_t size) __asm__("__wrap_malloc");
void *watched_realloc(void *old, size_t size) __asm__("__wrap_realloc");
void watched_free(void *old) __asm__("__wrap_free");

void *watched_realloc(void *old, size_t size) {
    const size_t call = heap.calls++;
    if (call >= heap.refuse_from && call < heap.refuse_until) {
        return NULL;
    }
    heap.bytes -= malloc_usable_size(old);
    void *memory = real_realloc(old, size);
    heap.bytes += malloc_usable_size(memory);
    return memory;
}

void *watched_malloc(size_t size) {
    return watched_realloc(NULL, size);
}

void watched_free(void *old) {
    heap.bytes -= malloc_usable_size(old);
    real_free(old);
}

static void refuse(size_t after, size_t calls) {
    heap.refuse_from = heap.calls + after;
    heap.refuse_until = heap.refuse_from + calls;
}

static void live_a_life(WickQuadtree *tree) {
    static const double fills[] = {1, 0.05, 0.8};
    Mirror mirror = {.tree = tree, .random = {3}};
    for (size_t phase = 0; phase < sizeof fills / sizeof *fills; phase++) {
        for (int step = 0; step < 1200; step++) {
            const size_t calls = heap.calls;
            const bool accepted = mirror_change(&mirror, fills[phase]);
            assert_true(accepted || heap.calls > calls);
        }
        mirror_check(&mirror);
    }
}

/* Whether the life was long enough to meet a refusal. */
static bool survives_refusal(size_t after, size_t calls) {
    refuse(after, calls);
    WickQuadtree *tree = wick_quadtree_create(&(WickQuadtreeDef){square_at(0, 0, 64), 1, 12});
    if (tree) {
        live_a_life(tree);
    }
    wick_quadtree_destroy(tree);
    assert_int_equal(heap.bytes, 0);
    const bool met = heap.calls > heap.refuse_from;
    refuse(0, 0);
    return met;
}

TEST(any_allocation_may_fail_once_or_for_good) {
    size_t after = 0;
    while (survives_refusal(after, 1)) {
        assert_true(survives_refusal(after, SIZE_MAX / 2));
        after++;
    }
    assert_true(after > 10);
}

TEST(moves_succeed_without_memory) {
    enum {
        COUNT = 1000
    };
    WickQuadtree *tree = wick_quadtree_create(&(WickQuadtreeDef){square_at(0, 0, COUNT), 1, 12});
    WickProxy proxies[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        proxies[i] = add_box(tree, square_at(0, 0, 1), i);
    }
    refuse(0, SIZE_MAX / 2);
    for (uint32_t i = 0; i < COUNT; i++) {
        assert_true(wick_quadtree_move(tree, proxies[i], square_at((float)i, (float)i, 1.5f)));
    }
    assert_true(heap.calls > heap.refuse_from);
    assert_int_equal(count_pairs(tree), 2 * (COUNT - 1));
    assert_int_equal(count_in(tree, EVERYWHERE), COUNT);
    refuse(0, 0);
    finish(tree);
}

static void assert_ticks_allocate_nothing(WickQuadtree *tree, uint32_t count, float world) {
    Random random = {count};
    WickProxy *proxies = test_calloc(count, sizeof *proxies);
    for (uint32_t i = 0; i < count; i++) {
        proxies[i] = add_box(tree, small_box(&random, world), i);
    }
    const size_t calls = heap.calls;
    for (uint32_t tick = 0; tick < 40; tick++) {
        for (uint32_t i = 0; i < count; i++) {
            if (i % 20 == tick % 20) {
                assert_true(wick_quadtree_remove(tree, proxies[i]));
                proxies[i] = add_box(tree, small_box(&random, world), i);
            } else {
                assert_true(wick_quadtree_move(tree, proxies[i], small_box(&random, world)));
            }
        }
        assert_true(count_pairs(tree) > 0);
    }
    assert_int_equal(heap.calls, calls);
    test_free(proxies);
    finish(tree);
}

TEST(a_steady_tick_allocates_nothing) {
    assert_ticks_allocate_nothing(textbook_tree(), 300, 64);
    assert_ticks_allocate_nothing(default_tree(170), 5000, 170);
}

static void assert_lean(WickQuadtree *tree) {
    const WickQuadtreeStats stats = wick_quadtree_stats(tree);
    assert_in_range(stats.bytes, 1, 160 * stats.boxes);
    /* The allocator may round each of the tree's four large allocations up to a page. */
    assert_in_range(heap.bytes, stats.bytes, stats.bytes + 4 * (size_t)sysconf(_SC_PAGESIZE));
}

TEST(a_box_takes_at_most_160_bytes_while_growing_churning_and_shrinking) {
    enum {
        FEW = 200,
        MANY = 30000,
        WORLD = 400
    };
    WickQuadtree *tree = default_tree(WORLD);
    WickProxy *proxies = test_calloc(MANY, sizeof *proxies);
    Random random = {5};
    uint32_t count = 0;
    for (; count < MANY; count++) {
        proxies[count] = add_box(tree, small_box(&random, WORLD), count);
        if (count >= FEW && count % 25 == 0) {
            assert_lean(tree);
        }
    }
    for (uint32_t i = 0; i < 2 * MANY; i++) {
        WickProxy *proxy = &proxies[random_below(&random, MANY)];
        assert_true(wick_quadtree_remove(tree, *proxy));
        *proxy = add_box(tree, small_box(&random, i < MANY ? WORLD / 8 : WORLD), i);
    }
    while (count > FEW) {
        WickProxy *proxy = &proxies[random_below(&random, (int)count)];
        assert_true(wick_quadtree_remove(tree, *proxy));
        *proxy = proxies[--count];
        if (count % 25 == 0) {
            assert_lean(tree);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const WickBox alone = square_at((float)i, -9, 1);
        assert_true(wick_quadtree_move(tree, proxies[i], alone));
        assert_int_equal(count_in(tree, alone), 1);
    }
    test_free(proxies);
    finish(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail_once_or_for_good),
        cmocka_unit_test(moves_succeed_without_memory),
        cmocka_unit_test(a_steady_tick_allocates_nothing),
        cmocka_unit_test(a_box_takes_at_most_160_bytes_while_growing_churning_and_shrinking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
