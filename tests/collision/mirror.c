#include "mirror.h"

#include "boxes.h"
#include "testing.h"

/* Half of the values are whole, which puts edges on split lines and on each other. */
static float random_length(Random *random, double low, double high) {
    const float length = (float)random_between(random, low, high);
    return random_below(random, 2) ? length : floorf(length);
}

static WickBox random_box(Random *random) {
    static const double places[][2] = {{0, 64}, {0, 64}, {0, 64}, {30, 34}, {-200, 200}, {5, 6}};
    static const double sizes[] = {0.01, 2, 2, 2, 2, 6, 6, 90};
    const double *place = places[random_below(random, sizeof places / sizeof *places)];
    const double size = sizes[random_below(random, sizeof sizes / sizeof *sizes)];
    WickBox box;
    box.min_x = random_length(random, place[0], place[1]);
    box.min_y = random_length(random, place[0], place[1]);
    box.max_x = box.min_x + random_length(random, 0, size);
    box.max_y = box.min_y + random_length(random, 0, size);
    return random_below(random, 300) ? box : EVERYWHERE;
}

static WickBox nudged(Random *random, WickBox box) {
    const float dx = random_length(random, -1, 1);
    const float dy = random_length(random, -1, 1);
    return (WickBox){box.min_x + dx, box.min_y + dy, box.max_x + dx, box.max_y + dy};
}

static WickLayers random_layers(Random *random) {
    static const WickLayers sets[] = {0, 1, 2, 3, 0x8000, 0x80000000, 0x80000001, WICK_LAYERS_ALL};
    return sets[random_below(random, sizeof sets / sizeof *sets)];
}

bool mirror_change(Mirror *mirror, double fill) {
    Random *random = &mirror->random;
    const uint32_t user = (uint32_t)random_below(random, MIRROR_BOXES);
    MirrorBox *it = &mirror->boxes[user];
    const bool wanted = random_between(random, 0, 1) < fill;
    if (!it->proxy) {
        if (wanted) {
            it->box = random_box(random);
            it->layer = random_layers(random);
            it->mask = random_layers(random);
            it->proxy = wick_quadtree_insert(mirror->tree, it->box, it->layer, it->mask, user);
        }
        return !wanted || it->proxy != 0;
    }
    if (!wanted) {
        assert_true(wick_quadtree_remove(mirror->tree, it->proxy));
        it->proxy = 0;
    } else if (random_below(random, 5) == 0) {
        it->layer = random_layers(random);
        it->mask = random_layers(random);
        assert_true(wick_quadtree_set_filter(mirror->tree, it->proxy, it->layer, it->mask));
    } else {
        it->box = random_below(random, 3) ? nudged(random, it->box) : random_box(random);
        assert_true(wick_quadtree_move(mirror->tree, it->proxy, it->box));
    }
    return true;
}

static bool is_hit(const MirrorBox *target, WickBox box, WickLayers mask) {
    return target->proxy && (target->layer & mask) && box.min_x < target->box.max_x &&
           target->box.min_x < box.max_x && box.min_y < target->box.max_y &&
           target->box.min_y < box.max_y;
}

static void check_query(Mirror *mirror) {
    const WickBox box = random_box(&mirror->random);
    const WickLayers mask = random_layers(&mirror->random);
    uint32_t users[MIRROR_BOXES];
    const size_t count = wick_quadtree_query(mirror->tree, box, mask, users, MIRROR_BOXES);
    assert_true(count <= MIRROR_BOXES);

    unsigned times[MIRROR_BOXES] = {0};
    for (size_t i = 0; i < count; i++) {
        times[users[i]]++;
    }
    for (size_t i = 0; i < MIRROR_BOXES; i++) {
        assert_int_equal(times[i], is_hit(&mirror->boxes[i], box, mask));
    }
}

static void check_pairs(Mirror *mirror) {
    const size_t count = count_pairs(mirror->tree);
    WickPair *pairs = test_calloc(count + 1, sizeof *pairs);
    assert_int_equal(wick_quadtree_pairs(mirror->tree, pairs, count), count);

    uint8_t times[MIRROR_BOXES][MIRROR_BOXES] = {0};
    for (size_t i = 0; i < count; i++) {
        times[pairs[i].source][pairs[i].target]++;
    }
    test_free(pairs);
    for (size_t s = 0; s < MIRROR_BOXES; s++) {
        const MirrorBox *source = &mirror->boxes[s];
        for (size_t t = 0; t < MIRROR_BOXES; t++) {
            const bool hit =
                source->proxy && s != t && is_hit(&mirror->boxes[t], source->box, source->mask);
            if (times[s][t] != hit) {
                fail_msg("pair %zu, %zu came %d times, not %d", s, t, times[s][t], hit);
            }
        }
    }
}

void mirror_check(Mirror *mirror) {
    assert_true(wick_quadtree_validate(mirror->tree));
    for (int i = 0; i < 4; i++) {
        check_query(mirror);
    }
    check_pairs(mirror);
    assert_true(wick_quadtree_validate(mirror->tree));

    size_t boxes = 0;
    for (size_t i = 0; i < MIRROR_BOXES; i++) {
        boxes += mirror->boxes[i].proxy != 0;
    }
    assert_int_equal(wick_quadtree_stats(mirror->tree).boxes, boxes);
}
