#include "testing.h"

#include "base/memory.h"
#include "easel.h"
#include "view/scenery/scenery.h"

enum {
    COLUMNS = 40,
    ROWS = 24
};

static Scenery *open_nave(Easel *easel) {
    Scenery *scenery =
        scenery_create(easel->canvas, "nave", ASSETS, &easel->documents, &easel->problems);
    problems_print(&easel->problems, stderr);
    assert_non_null(scenery);
    return scenery;
}

static void draw(Easel *easel, Scenery *scenery, const TileMap *tiles, Camera camera) {
    const Scene scene = {.tiles = tiles, .camera = camera};
    canvas_begin(easel->canvas, camera.pixels_per_tile);
    scenery_draw_room(scenery, &scene);
    scenery_draw_foreground(scenery, &scene);
    canvas_flush(easel->canvas);
}

static void scatter_tiles(uint8_t *cells, size_t count) {
    Random random = {3};
    for (size_t i = 0; i < count; i++) {
        cells[i] = (uint8_t)(random_below(&random, 2) ? TILE_EMPTY : random_below(&random, 4));
    }
}

TEST(rock_shows_no_lines_at_any_size) {
    static const Vec2 SIZES[] = {{1000, 563}, {1366, 768}, {1, 1}, {1720, 360}, {300, 700}};
    uint8_t cells[ROWS * COLUMNS];
    memset(cells, TILE_SOLID, sizeof cells);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const Vec2 size = SIZES[i];
        Easel easel = easel_open((int)size.x, (int)size.y);
        Scenery *scenery = open_nave(&easel);
        const Camera camera = {{7.37, 5.81}, size, fmin(size.x / 29, size.y / 16.5)};
        canvas_begin(easel.canvas, camera.pixels_per_tile);
        scenery_draw_room(scenery, &(Scene){&(TileMap){COLUMNS, ROWS, cells}, .camera = camera});
        const Color rock = easel_pixel(&easel, (Vec2){0, 0});
        assert_true(rock.b > 0 && rock.b < 30);
        for (int y = 0; y < size.y; y++) {
            for (int x = 0; x < size.x; x++) {
                assert_int_equal(easel_pixel(&easel, (Vec2){x, y}).b, rock.b);
            }
        }
        scenery_destroy(scenery);
        easel_close(&easel);
    }
}

TEST(a_bright_rim_lies_where_feet_stand) {
    uint8_t cells[ROWS * COLUMNS] = {0};
    memset(&cells[(size_t)12 * COLUMNS], TILE_SOLID, COLUMNS / 2);
    memset(&cells[(size_t)12 * COLUMNS + COLUMNS / 2], TILE_ONE_WAY, COLUMNS / 2);
    Easel easel = easel_open(800, 450);
    Scenery *scenery = open_nave(&easel);
    const Camera camera = {{20, 12}, {800, 450}, 50};
    draw(&easel, scenery, &(TileMap){COLUMNS, ROWS, cells}, camera);
    for (int half = 0; half < 2; half++) {
        int bright = 0;
        for (int x = 0; x < 400; x++) {
            bright += easel_pixel(&easel, (Vec2){400 * half + x, 226}).g > 130;
        }
        assert_true(bright > 280);
    }
    scenery_destroy(scenery);
    easel_close(&easel);
}

TEST(an_edit_shows_at_once_and_leaves_no_trace) {
    uint8_t cells[ROWS * COLUMNS];
    scatter_tiles(cells, sizeof cells);
    const TileMap tiles = {COLUMNS, ROWS, cells};
    const Camera camera = {{20, 12}, {480, 270}, 16};
    Easel easel = easel_open(480, 270);
    Scenery *scenery = open_nave(&easel);
    uint64_t pictures[3];
    for (int i = 0; i < 3; i++) {
        cells[12 * COLUMNS + 20] = i == 1 ? TILE_SOLID : TILE_EMPTY;
        draw(&easel, scenery, &tiles, camera);
        pictures[i] = easel_hash(&easel);
    }
    assert_int_not_equal(pictures[0], pictures[1]);
    assert_int_equal(pictures[0], pictures[2]);
    scenery_destroy(scenery);
    easel_close(&easel);
}

TEST(the_largest_room_takes_few_draw_calls_near_or_whole) {
    const size_t count = (size_t)4096 * 4096;
    uint8_t *cells = memory_alloc(count);
    scatter_tiles(cells, count);
    const TileMap rooms[] = {{4096, 4096, cells}, {(int)count, 1, cells}, {1, (int)count, cells}};
    Easel easel = easel_open(480, 270);
    Scenery *scenery = open_nave(&easel);
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        const Vec2 room = {rooms[i].width, rooms[i].height};
        const double zooms[] = {16, fmin(480 / room.x, 270 / room.y)};
        for (size_t j = 0; j < COUNT_OF(zooms); j++) {
            draw(&easel, scenery, &rooms[i], (Camera){vec2_scale(room, 0.5), {480, 270}, zooms[j]});
            assert_in_range(canvas_draw_calls(easel.canvas), 3, 40);
        }
    }
    scenery_destroy(scenery);
    easel_close(&easel);
    free(cells);
}

TEST(a_broken_theme_is_reported_with_its_place) {
    Easel easel = easel_open(1, 1);
    assert_null(scenery_create(easel.canvas, "attic", ASSETS, &easel.documents, &easel.problems));
    assert_contains(easel.problems.list.items[0].message, "themes/attic.json");
    easel_edit(&easel, ASSETS "/themes/nave.json",
               "{\"decor\": [{\"on\": \"floor\", \"drawings\": []}]}");
    assert_null(scenery_create(easel.canvas, "nave", ASSETS, &easel.documents, &easel.problems));
    assert_contains(easel.problems.list.items[1].message, "decor[0].drawings: expected at least");
    easel_close(&easel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rock_shows_no_lines_at_any_size),
        cmocka_unit_test(a_bright_rim_lies_where_feet_stand),
        cmocka_unit_test(an_edit_shows_at_once_and_leaves_no_trace),
        cmocka_unit_test(the_largest_room_takes_few_draw_calls_near_or_whole),
        cmocka_unit_test(a_broken_theme_is_reported_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
