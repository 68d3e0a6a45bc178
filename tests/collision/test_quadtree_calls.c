/* What each call promises, with good input and bad. */
#include "boxes.h"
#include "testing.h"

static const WickBox INVALID_BOXES[] = {
    {NAN, 0, 1, 1},       {0, NAN, 1, 1},       {0, 0, NAN, 1},      {0, 0, 1, NAN},
    {-INFINITY, 0, 1, 1}, {0, -INFINITY, 1, 1}, {0, 0, INFINITY, 1}, {0, 0, 1, INFINITY},
    {2, 0, 1, 1},         {0, 2, 1, 1}};

TEST(invalid_settings_are_refused) {
    const WickBox world = square_at(0, 0, 64);
    assert_null(wick_quadtree_create(NULL));
    assert_null(wick_quadtree_create(&(WickQuadtreeDef){world, 0, 5}));
    assert_null(wick_quadtree_create(&(WickQuadtreeDef){world, -1, 5}));
    assert_null(wick_quadtree_create(&(WickQuadtreeDef){world, 4, -1}));
    wick_quadtree_destroy(NULL);
}

TEST(invalid_boxes_are_refused) {
    WickQuadtree *tree = textbook_tree();
    const WickProxy proxy = add_box(tree, square_at(-1, -1, 4), 0);
    for (size_t i = 0; i < sizeof INVALID_BOXES / sizeof *INVALID_BOXES; i++) {
        const WickBox box = INVALID_BOXES[i];
        assert_null(wick_quadtree_create(&(WickQuadtreeDef){box, 4, 5}));
        assert_int_equal(wick_quadtree_insert(tree, box, 1, 1, 1), 0);
        assert_false(wick_quadtree_move(tree, proxy, box));
        assert_int_equal(count_in(tree, box), 0);
        assert_int_equal(count_in(tree, square_at(2, 2, 1)), 1);
    }
    assert_int_equal(wick_quadtree_stats(tree).boxes, 1);
    finish(tree);
}

static void assert_dead(WickQuadtree *tree, WickProxy proxy) {
    assert_false(wick_quadtree_move(tree, proxy, square_at(9, 9, 1)));
    assert_false(wick_quadtree_set_filter(tree, proxy, 0, 0));
    assert_false(wick_quadtree_remove(tree, proxy));
}

TEST(a_removed_proxy_stays_dead) {
    WickQuadtree *tree = textbook_tree();
    const WickProxy old = add_box(tree, square_at(1, 1, 1), 0);
    assert_true(wick_quadtree_remove(tree, old));
    assert_dead(tree, old);
    assert_dead(tree, 0);
    assert_dead(tree, UINT64_MAX);
    add_box(tree, square_at(1, 1, 1), 1);
    assert_dead(tree, old);
    assert_int_equal(count_in(tree, square_at(1, 1, 1)), 1);
    finish(tree);
}

TEST(proxies_stay_dead_after_a_clear_or_a_shrink) {
    enum {
        COUNT = 3000
    };
    WickQuadtree *tree = textbook_tree();
    Random random = {1};
    WickProxy cleared[COUNT];
    WickProxy removed[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        cleared[i] = add_box(tree, small_box(&random, 64), i);
    }
    wick_quadtree_clear(tree);
    assert_dead(tree, cleared[0]);
    assert_int_equal(wick_quadtree_stats(tree).nodes, 1);
    assert_int_equal(count_in(tree, EVERYWHERE), 0);
    for (uint32_t i = 0; i < COUNT; i++) {
        removed[i] = add_box(tree, small_box(&random, 64), i);
    }
    for (uint32_t i = COUNT; i-- > 0;) {
        assert_true(wick_quadtree_remove(tree, removed[i]));
    }
    for (uint32_t i = 0; i < COUNT; i++) {
        add_box(tree, small_box(&random, 64), i);
        assert_dead(tree, cleared[i]);
        assert_dead(tree, removed[i]);
    }
    assert_int_equal(count_in(tree, EVERYWHERE), COUNT);
    finish(tree);
}

TEST(proxies_outlive_the_shrinking_of_the_tree) {
    enum {
        COUNT = 4096
    };
    WickQuadtree *tree = default_tree(COUNT);
    WickProxy proxies[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        proxies[i] = add_box(tree, square_at((float)i, 0, 1), i);
    }
    for (uint32_t stride = 1; stride < COUNT; stride *= 2) {
        for (uint32_t i = stride - 1; i < COUNT; i += 2 * stride) {
            assert_true(wick_quadtree_remove(tree, proxies[i]));
        }
        const WickProxy newcomer = add_box(tree, square_at(0, -5, 1), COUNT);
        for (uint32_t i = 0; i < COUNT; i++) {
            const WickBox box = square_at((float)i, (float)stride, 1);
            const bool alive = (i + 1) % (2 * stride) == 0;
            uint32_t user = COUNT;
            assert_int_equal(wick_quadtree_move(tree, proxies[i], box), alive);
            assert_int_equal(wick_quadtree_query(tree, box, 1, &user, 1), alive);
            assert_int_equal(user, alive ? i : COUNT);
        }
        assert_true(wick_quadtree_remove(tree, newcomer));
        assert_true(wick_quadtree_validate(tree));
    }
    wick_quadtree_clear(tree);
    add_box(tree, square_at(0, 0, 1), 0);
    assert_dead(tree, proxies[COUNT - 1]);
    finish(tree);
}

TEST(sharing_an_edge_is_no_overlap) {
    WickQuadtree *tree = textbook_tree();
    add_box(tree, square_at(1, 1, 1), 0);
    add_box(tree, square_at(2, 1, 1), 1);
    add_box(tree, square_at(1, 2, 1), 2);
    assert_int_equal(count_pairs(tree), 0);
    assert_int_equal(count_in(tree, square_at(1, 1, 1)), 1);
    finish(tree);
}

TEST(a_dormant_box_wakes_with_its_filter) {
    WickQuadtree *tree = textbook_tree();
    const WickProxy blade = wick_quadtree_insert(tree, square_at(1, 1, 2), 0, 0, 10);
    wick_quadtree_insert(tree, square_at(2, 2, 2), wick_layer(31), 0, 20);
    assert_int_equal(count_pairs(tree), 0);
    assert_int_equal(count_in(tree, EVERYWHERE), 1);

    assert_true(wick_quadtree_set_filter(tree, blade, 0, wick_layer(31)));
    WickPair pair;
    assert_int_equal(wick_quadtree_pairs(tree, &pair, 1), 1);
    assert_int_equal(pair.source, 10);
    assert_int_equal(pair.target, 20);
    finish(tree);
}

TEST(a_short_array_gets_the_first_results_and_the_full_count) {
    WickQuadtree *tree = textbook_tree();
    for (int i = 0; i < 6; i++) {
        add_box(tree, square_at(1, 1, 1), 7); /* Equal user values are still different boxes. */
    }
    WickPair pairs[3] = {0};
    assert_int_equal(wick_quadtree_pairs(tree, pairs, 2), 30);
    assert_memory_equal(pairs, ((WickPair[]){{7, 7}, {7, 7}, {0, 0}}), sizeof pairs);
    uint32_t users[3] = {0};
    assert_int_equal(wick_quadtree_query(tree, EVERYWHERE, 1, users, 2), 6);
    assert_memory_equal(users, ((uint32_t[]){7, 7, 0}), sizeof users);
    finish(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invalid_settings_are_refused),
        cmocka_unit_test(invalid_boxes_are_refused),
        cmocka_unit_test(a_removed_proxy_stays_dead),
        cmocka_unit_test(proxies_stay_dead_after_a_clear_or_a_shrink),
        cmocka_unit_test(proxies_outlive_the_shrinking_of_the_tree),
        cmocka_unit_test(sharing_an_edge_is_no_overlap),
        cmocka_unit_test(a_dormant_box_wakes_with_its_filter),
        cmocka_unit_test(a_short_array_gets_the_first_results_and_the_full_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
