/* Splitting, merging, and the places where quadtrees tend to lose boxes. */
#include "boxes.h"
#include "testing.h"

#include <float.h>
#include <limits.h>

typedef struct {
    WickQuadtreeNode nodes[16];
    size_t count;
} Drawing;

static void draw_node(const WickQuadtreeNode *node, void *context) {
    Drawing *drawing = context;
    assert_in_range(drawing->count, 0, 15);
    drawing->nodes[drawing->count++] = *node;
}

static void add_corners(WickQuadtree *tree, WickProxy corners[4]) {
    corners[0] = add_box(tree, square_at(8, 8, 1), 100);
    corners[1] = add_box(tree, square_at(56, 8, 1), 101);
    corners[2] = add_box(tree, square_at(8, 56, 1), 102);
    corners[3] = add_box(tree, square_at(56, 56, 1), 103);
}

TEST(a_fifth_box_splits_the_root_and_its_removal_merges_it) {
    WickQuadtree *tree = textbook_tree();
    WickProxy corners[4];
    add_corners(tree, corners);
    assert_int_equal(wick_quadtree_stats(tree).nodes, 1);
    add_box(tree, square_at(10, 10, 40), 0);

    const WickQuadtreeNode expected[] = {{{0, 0, 64, 64}, 1, 0, false},
                                         {{0, 0, 32, 32}, 1, 1, true},
                                         {{32, 0, 64, 32}, 1, 1, true},
                                         {{0, 32, 32, 64}, 1, 1, true},
                                         {{32, 32, 64, 64}, 1, 1, true}};
    Drawing drawing = {0};
    wick_quadtree_walk(tree, draw_node, &drawing);
    assert_int_equal(drawing.count, 5);
    for (size_t i = 0; i < 5; i++) {
        assert_memory_equal(&drawing.nodes[i].cell, &expected[i].cell, sizeof(WickBox));
        assert_int_equal(drawing.nodes[i].depth, expected[i].depth);
        assert_int_equal(drawing.nodes[i].boxes, expected[i].boxes);
        assert_int_equal(drawing.nodes[i].leaf, expected[i].leaf);
    }

    wick_quadtree_remove(tree, corners[2]);
    assert_int_equal(wick_quadtree_stats(tree).nodes, 1);
    finish(tree);
}

TEST(a_box_that_moves_away_merges_every_level_at_once) {
    WickQuadtree *tree = textbook_tree();
    WickProxy last = 0;
    for (uint32_t i = 0; i < 5; i++) {
        last = add_box(tree, square_at(0.5f, 0.5f, 1), i);
    }
    assert_int_equal(wick_quadtree_stats(tree).depth, 5);
    assert_int_equal(wick_quadtree_stats(tree).nodes, 21);
    wick_quadtree_move(tree, last, square_at(60, 60, 1));
    assert_int_equal(wick_quadtree_stats(tree).depth, 1);
    assert_int_equal(wick_quadtree_stats(tree).nodes, 5);
    finish(tree);
}

TEST(boxes_on_split_lines_and_borders_are_found_once) {
    const WickBox boxes[] = {{31, 20, 33, 21}, {20, 31, 21, 33}, {31, 31, 33, 33}, {32, 40, 33, 41},
                             {40, 31, 41, 32}, {32, 32, 32, 32}, {20, 0, 22, 0},   {20, 64, 22, 64},
                             {64, 20, 64, 22}, {0, 32, 64, 32}};
    for (size_t i = 0; i < sizeof boxes / sizeof *boxes; i++) {
        const WickBox box = boxes[i];
        const WickBox at_min = square_at(box.min_x - 0.25f, box.min_y - 0.25f, 0.5f);
        const WickBox at_max = square_at(box.max_x - 0.25f, box.max_y - 0.25f, 0.5f);
        WickQuadtree *tree = textbook_tree();
        add_box(tree, box, 0);
        assert_int_equal(count_in(tree, at_min), 1);
        assert_int_equal(count_in(tree, at_max), 1);
        WickProxy corners[4];
        add_corners(tree, corners);
        assert_int_equal(wick_quadtree_stats(tree).nodes, 5);
        assert_int_equal(count_in(tree, at_min), 1);
        assert_int_equal(count_in(tree, at_max), 1);
        assert_int_equal(count_in(tree, EVERYWHERE), 5);
        finish(tree);
    }
}

TEST(a_thousand_identical_boxes_stop_at_max_depth) {
    WickQuadtree *tree = textbook_tree();
    for (uint32_t i = 0; i < 1000; i++) {
        add_box(tree, square_at(10, 10, 1), i);
    }
    assert_int_equal(wick_quadtree_stats(tree).depth, 5);
    assert_int_equal(count_in(tree, square_at(10, 10, 1)), 1000);
    assert_int_equal(count_pairs(tree), 1000 * 999);
    finish(tree);
}

TEST(identical_points_stop_where_floats_do) {
    const WickBox widest = {-FLT_MAX, -FLT_MAX, FLT_MAX, FLT_MAX};
    const float places[] = {0, 1, -FLT_MAX, FLT_MAX};
    for (size_t p = 0; p < sizeof places / sizeof *places; p++) {
        WickQuadtree *tree = wick_quadtree_create(&(WickQuadtreeDef){widest, 1, INT_MAX});
        for (uint32_t i = 0; i < 10; i++) {
            add_box(tree, square_at(places[p], places[p], 0), i);
        }
        add_box(tree, widest, 10);
        assert_in_range(wick_quadtree_stats(tree).depth, 20, 300);
        assert_int_equal(count_pairs(tree), fabsf(places[p]) < FLT_MAX ? 20 : 0);
        finish(tree);
    }
}

TEST(a_box_that_crosses_an_edge_leaves_nothing_behind) {
    WickQuadtree *tree = textbook_tree();
    WickProxy corners[4];
    add_corners(tree, corners);
    const WickProxy walker = add_box(tree, square_at(29, 20, 2), 0);
    for (int x = 30; x <= 66; x++) {
        assert_true(wick_quadtree_move(tree, walker, square_at((float)x, 20, 2)));
        assert_int_equal(count_in(tree, square_at((float)x, 20, 2)), 1);
        assert_int_equal(count_in(tree, square_at((float)x - 2, 20, 2)), 0);
    }
    assert_true(wick_quadtree_remove(tree, walker));
    for (size_t i = 0; i < 4; i++) {
        assert_true(wick_quadtree_remove(tree, corners[i]));
    }
    const WickQuadtreeStats stats = wick_quadtree_stats(tree);
    assert_int_equal(stats.boxes, 0);
    assert_int_equal(stats.nodes, 1);
    assert_int_equal(stats.depth, 0);
    finish(tree);
}

TEST(boxes_outside_the_bounds_still_meet) {
    const float places[] = {-5, -1e6f, 1e6f};
    WickQuadtree *tree = textbook_tree();
    for (uint32_t i = 0; i < 3; i++) {
        add_box(tree, square_at(places[i], places[i], 2), 2 * i);
        add_box(tree, square_at(places[i] + 1, places[i] + 1, 2), 2 * i + 1);
        assert_int_equal(count_in(tree, square_at(places[i], places[i], 3)), 2);
        assert_int_equal(count_pairs(tree), 2 * (i + 1));
    }
    finish(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fifth_box_splits_the_root_and_its_removal_merges_it),
        cmocka_unit_test(a_box_that_moves_away_merges_every_level_at_once),
        cmocka_unit_test(boxes_on_split_lines_and_borders_are_found_once),
        cmocka_unit_test(a_thousand_identical_boxes_stop_at_max_depth),
        cmocka_unit_test(identical_points_stop_where_floats_do),
        cmocka_unit_test(a_box_that_crosses_an_edge_leaves_nothing_behind),
        cmocka_unit_test(boxes_outside_the_bounds_still_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
