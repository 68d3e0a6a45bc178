/* How much work searches do, counted in box tests so that no clock is needed. */
#include "boxes.h"
#include "testing.h"

static void assert_corner_skips_floor(WickQuadtree *tree, float plank_width) {
    for (uint32_t i = 0; i < 500; i++) {
        const float x = (64 - plank_width) * (float)i / 500;
        add_box(tree, (WickBox){x, 31.5f, x + plank_width, 32.5f}, i);
    }
    add_box(tree, square_at(1, 1, 1), 500);
    assert_int_equal(count_in(tree, square_at(0, 0, 4)), 1);
    assert_in_range(wick_quadtree_tests(tree), 1, 10);
    assert_int_equal(count_in(tree, square_at(60, 60, 4)), 0);
    assert_int_equal(wick_quadtree_tests(tree), 0);
    finish(tree);
}

TEST(a_corner_query_does_not_visit_a_floor_on_the_centre_line) {
    assert_corner_skips_floor(textbook_tree(), 1);
    assert_corner_skips_floor(textbook_tree(), 60);
    assert_corner_skips_floor(default_tree(64), 1);
    assert_corner_skips_floor(default_tree(64), 60);
}

typedef struct {
    uint64_t queries, pairs;
} Cost;

static Cost cost_at_equal_density(uint32_t boxes) {
    const float world = sqrtf((float)boxes * 6);
    WickQuadtree *tree = default_tree(world);
    Random random = {boxes};
    for (uint32_t i = 0; i < boxes; i++) {
        add_box(tree, small_box(&random, world), i);
    }
    Cost cost = {0};
    for (int i = 0; i < 2000; i++) {
        count_in(tree, small_box(&random, world));
        cost.queries += wick_quadtree_tests(tree);
    }
    count_pairs(tree);
    cost.pairs = wick_quadtree_tests(tree);
    finish(tree);
    return cost;
}

/* Leaves fill and split in a cycle as the count quadruples, so the counts cover a whole cycle. */
TEST(ten_times_the_boxes_cost_at_most_four_times_as_much_each) {
    for (uint32_t boxes = 1000; boxes < 4500; boxes += boxes / 5) {
        const Cost few = cost_at_equal_density(boxes);
        const Cost many = cost_at_equal_density(10 * boxes);
        assert_in_range(many.queries, 1, 4 * few.queries);
        assert_in_range(many.pairs / 10, 1, 4 * few.pairs);
    }
}

TEST(layers_that_nothing_targets_are_not_tested) {
    WickQuadtree *tree = textbook_tree();
    Random random = {1};
    for (uint32_t i = 0; i < 500; i++) {
        wick_quadtree_insert(tree, small_box(&random, 64), wick_layer(1), wick_layer(2), i);
    }
    assert_int_equal(count_pairs(tree), 0);
    assert_int_equal(wick_quadtree_tests(tree), 0);
    assert_int_equal(wick_quadtree_query(tree, EVERYWHERE, wick_layer(2), NULL, 0), 0);
    assert_int_equal(wick_quadtree_tests(tree), 0);
    assert_int_equal(wick_quadtree_query(tree, EVERYWHERE, wick_layer(1), NULL, 0), 500);
    assert_int_equal(wick_quadtree_tests(tree), 500);
    finish(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corner_query_does_not_visit_a_floor_on_the_centre_line),
        cmocka_unit_test(ten_times_the_boxes_cost_at_most_four_times_as_much_each),
        cmocka_unit_test(layers_that_nothing_targets_are_not_tested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
