#include "testing.h"

#include "base/memory.h"
#include "base/random.h"
#include "studio.h"

static const Rect RED_TEXEL = {0, 0, 1, 1};
static const Rect GREEN_TEXEL = {1, 0, 1, 1};

static void assert_pixel_near(Studio *studio, double x, double y, int expected) {
    const int actual = studio_pixel(studio, x, y);
    for (int shift = 0; shift < 24; shift += 8) {
        assert_near(actual >> shift & 0xff, expected >> shift & 0xff, 3);
    }
}

/* Of a square of 8 pixels, in reading order, at every pixel. */
static void assert_quarters(Studio *studio, int left, int top, const int expected[4]) {
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++) {
            assert_int_equal(studio_pixel(studio, left + x, top + y), expected[y / 4 * 2 + x / 4]);
        }
    }
}

TEST(all_eight_flips_are_sharp) {
    static const int EXPECTED[8][4] = {{RED, GREEN, BLUE, WHITE}, {RED, BLUE, GREEN, WHITE},
                                       {BLUE, WHITE, RED, GREEN}, {GREEN, WHITE, RED, BLUE},
                                       {GREEN, RED, WHITE, BLUE}, {BLUE, RED, WHITE, GREEN},
                                       {WHITE, BLUE, GREEN, RED}, {WHITE, GREEN, BLUE, RED}};
    Studio *studio = studio_open(8, 1, 8);
    TileCode cells[8];
    for (uint32_t i = 0; i < 8; i++) {
        cells[i] = 1 | i * FLIP_DIAGONAL;
    }
    studio_lay(studio, cells);
    studio_paint(studio, 0);
    for (int i = 0; i < 8; i++) {
        assert_quarters(studio, 8 * i, 0, EXPECTED[i]);
    }
    studio_close(studio);
}

TEST(a_colour_key_is_clear_and_a_tile_without_an_image_is_a_block) {
    Studio *studio = studio_open(2, 1, 8);
    studio->tiles[0].color = (Color){0, 255, 0, 255};
    studio->tiles[1] = (ArtTile){.color = {0, 0, 255, 255}, .size = {CELL, CELL}};
    studio_lay(studio, (TileCode[]){1, 2});
    studio_paint(studio, 0);
    assert_quarters(studio, 0, 0, (int[]){RED, BLACK, BLUE, WHITE});
    assert_quarters(studio, 8, 0, (int[]){BLUE, BLUE, BLUE, BLUE});
    studio_close(studio);
}

TEST(tiles_show_no_seam_and_no_neighbour_at_any_scale) {
    enum {
        SIDE = 64
    };
    Studio *studio = studio_open(SIDE, SIDE, 1);
    studio->tiles[0].source = GREEN_TEXEL;
    /* A gap would be black, and an overlap brighter. */
    studio->layers[0].tint = (Color){0, 100, 0, 255};
    studio->layers[0].blend = ART_BLEND_ADD;
    TileCode cells[SIDE * SIDE];
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = 1 | (uint32_t)random_below(&random, 8) * FLIP_DIAGONAL;
    }
    studio_lay(studio, cells);
    for (int trial = 0; trial < 60; trial++) {
        studio->camera.pixels_per_tile =
            trial < 20 ? 1.5 + trial / 2.0 : exp2(random_between(&random, 0.5, 10));
        studio->camera.centre =
            (Vec2){random_between(&random, 24, 40), random_between(&random, 24, 40)};
        studio_paint(studio, 0);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                assert_int_equal(studio_pixel(studio, x, y), 100 << 8);
            }
        }
    }
    studio_close(studio);
}

TEST(a_reduced_tile_is_the_mean_of_its_texels) {
    Studio *studio = studio_open(1, 1, 1);
    studio_lay(studio, (TileCode[]){1});
    studio_paint(studio, 0);
    assert_pixel_near(studio, 0, 0, 0x808080);
    studio_close(studio);
}

TEST(sprites_turn_clockwise_about_their_pivot) {
    Studio *studio = studio_open(4, 4, 8);
    ArtSprite sprite = {.tile = 1, .pivot = {4, 4}, .angle = 90, .opacity = 1};
    studio_place(studio, &sprite);
    studio_paint(studio, 0);
    assert_quarters(studio, 8, 16, (int[]){BLUE, RED, WHITE, GREEN});

    sprite = (ArtSprite){1, {4, 4}, {-2, -2, 4, 4}, 45, 1};
    studio_place(studio, &sprite);
    studio_paint(studio, 0);
    assert_int_equal(studio_pixel(studio, 16, 10), RED);
    assert_int_equal(studio_pixel(studio, 22, 16), GREEN);
    assert_int_equal(studio_pixel(studio, 10, 16), BLUE);
    assert_int_equal(studio_pixel(studio, 16, 22), WHITE);
    assert_int_equal(studio_pixel(studio, 8, 8), BLACK);
    studio_close(studio);
}

TEST(tint_opacity_and_blends_mix_with_what_is_under) {
    static const int EXPECTED[] = {
        [ART_BLEND_NORMAL] = 0xa06020, [ART_BLEND_ADD] = 0xc08040, [ART_BLEND_MULTIPLY] = 0x403020};
    Studio *studio = studio_open(1, 1, 8);
    studio->artwork.background = (Color){64, 64, 64, 255};
    studio->tiles[0].color = (Color){255, 0, 0, 255};
    studio->layers[0].tint = (Color){255, 128, 0, 255};
    studio_place(studio, &(ArtSprite){.tile = 1, .opacity = 0.5});
    for (size_t blend = 0; blend < COUNT_OF(EXPECTED); blend++) {
        studio->layers[0].blend = (ArtBlend)blend;
        studio_paint(studio, 0);
        assert_pixel_near(studio, 6, 6, EXPECTED[blend]);
        assert_pixel_near(studio, 1, 1, 0x404040);
    }
    studio_close(studio);
}

TEST(parallax_follows_the_centre_unless_the_whole_room_is_seen) {
    Studio *studio = studio_open(4, 4, 8);
    studio->layers[0].parallax = (Vec2){0.5, 1};
    studio->layers[0].offset = (Vec2){2, 0};
    studio->artwork.parallax_origin = (Vec2){2, 2};
    studio_place(studio, &(ArtSprite){.tile = 1, .opacity = 1});
    studio_paint(studio, 0);
    assert_quarters(studio, 8, 0, (int[]){RED, GREEN, BLUE, WHITE});
    studio->room.tiles.width = 40;
    studio_paint(studio, 0);
    assert_quarters(studio, 12, 0, (int[]){RED, GREEN, BLUE, WHITE});
    studio_close(studio);
}

TEST(a_repeat_fills_the_room_and_no_more) {
    Studio *studio = studio_open(40, 3, 8);
    studio->room.tiles.width = 39;
    studio->layers[0].repeats_x = true;
    studio_place(studio, &(ArtSprite){.tile = 1, .pivot = {1001, 2}, .opacity = 1});
    studio_paint(studio, 0);
    for (int x = 0; x < 39; x++) {
        assert_quarters(studio, 8 * x, 8, (int[]){GREEN, RED, WHITE, BLUE});
        assert_int_equal(studio_pixel(studio, 8 * x, 16), BLACK);
    }
    assert_quarters(studio, 8 * 39, 8, (int[]){DARK, DARK, DARK, DARK});
    studio->layers[0].repeats_y = true;
    studio_paint(studio, 0);
    assert_quarters(studio, 0, 16, (int[]){GREEN, RED, WHITE, BLUE});
    studio_close(studio);
}

TEST(animation_goes_by_the_tick) {
    Studio *studio = studio_open(1, 1, 8);
    ArtFrame frames[] = {{2, 100}, {1, 0}, {3, 400}};
    studio->tiles[0].frames.items = frames;
    studio->tiles[0].frames.count = COUNT_OF(frames);
    studio->tiles[1].source = RED_TEXEL;
    studio->tiles[2].source = GREEN_TEXEL;
    studio_lay(studio, (TileCode[]){1});
    for (int tick = 0; tick < 70; tick++) {
        studio_paint(studio, tick);
        assert_int_equal(studio_pixel(studio, 7, 7), tick % 30 < 6 ? RED : GREEN);
    }
    studio_close(studio);
}

TEST(oversized_tiles_overlap_in_order_and_show_from_outside_the_picture) {
    Studio *studio = studio_open(2, 2, 8);
    for (int i = 0; i < 4; i++) {
        studio->tiles[i].source = (Rect){i & 1, i >> 1, 1, 1};
        studio->tiles[i].size = (Vec2){8 * CELL, 8 * CELL};
        studio->tiles[i].offset = (Vec2){0, CELL};
    }
    studio_lay(studio, (TileCode[]){1, 2, 3, 4});
    studio->room.tiles.width = 20;
    studio->camera.centre.x = 7;
    static const int LAST[] = {WHITE, BLUE, GREEN, RED};
    for (int order = 0; order < 4; order++) {
        studio->layers[0].grid.leftward = order & 1;
        studio->layers[0].grid.upward = order & 2;
        studio_paint(studio, 0);
        assert_int_equal(studio_pixel(studio, 4, 4), LAST[order]);
    }
    studio_close(studio);
}

TEST(an_image_larger_than_a_texture_is_drawn_whole) {
    Studio *studio = studio_open(2600, 2, 1);
    studio_place(studio, &(ArtSprite){.tile = 1, .rect = {0, 0, 2600 * CELL, 4}, .opacity = 1});
    studio_paint(studio, 0);
    for (int x = 0; x < 2600; x++) {
        assert_int_equal(studio_pixel(studio, x, 1), x < 1300 ? BLUE : WHITE);
    }
    studio_close(studio);
}

TEST(a_vast_grid_is_one_draw_call_from_near_and_a_miniature_from_afar) {
    enum {
        SIDE = 4096
    };
    Studio *studio = studio_open(8, 8, 8);
    studio->room.tiles = (TileMap){.width = SIDE, .height = SIDE};
    studio->tiles[0].source = RED_TEXEL;
    TileCode *cells = memory_alloc((size_t)SIDE * SIDE * sizeof *cells);
    for (int i = 0; i < SIDE * SIDE / 2; i++) {
        cells[i] = i % SIDE < SIDE / 2 ? 1 : 2;
    }
    studio_lay(studio, cells);
    studio->camera.centre = (Vec2){SIDE / 2.0, SIDE / 2.0};
    studio_paint(studio, 0);
    assert_quarters(studio, 32, 24, (int[]){RED, GREEN, BLUE, WHITE});
    assert_int_equal(canvas_draw_calls(studio->easel.canvas), 1);
    studio->camera.pixels_per_tile = 64.0 / SIDE;
    studio_paint(studio, 0);
    assert_int_equal(studio_pixel(studio, 31, 31), RED);
    assert_pixel_near(studio, 32, 31, 0x808080);
    assert_int_equal(studio_pixel(studio, 31, 32), BLACK);
    free(cells);
    studio_close(studio);
}

TEST(extreme_figures_are_drawn_safely) {
    static const double FIGURES[] = {0, 1e-9, 0.3, 1, 7, -3, 1e9, -1e9};
    Studio *studio = studio_open(2, 2, 8);
    studio_lay(studio, (TileCode[]){1, 1 | FLIP_DIAGONAL, 0, 1 | FLIP_X});
    Random random = {5};
    for (int trial = 0; trial < 400; trial++) {
        double f[20];
        for (size_t i = 0; i < COUNT_OF(f); i++) {
            f[i] = FIGURES[random_below(&random, COUNT_OF(FIGURES))];
        }
        studio->tiles[0].source = (Rect){f[0], f[1], f[2], f[3]};
        studio->tiles[0].size = (Vec2){f[4], f[5]};
        studio->tiles[0].offset = (Vec2){f[6], f[7]};
        studio->layers[0].offset = (Vec2){f[8], f[9]};
        studio->layers[0].repeats_x = trial & 1;
        studio->layers[0].repeats_y = trial & 2;
        studio->layers[0].grid.cell = (Vec2){fmax(f[10], 1e-9), fmax(f[11], 1e-9)};
        studio->artwork.pixels_per_tile = (Vec2){fmax(f[12], 1e-9), fmax(f[13], 1e-9)};
        studio_place(studio, &(ArtSprite){1, {f[14], 0}, {f[15], f[16], f[17], f[18]}, f[19], 1});
        studio->camera.centre.x = 0.5;
        studio_paint(studio, 0);
        assert_int_equal(studio_pixel(studio, 3, 8), DARK);
    }
    studio_close(studio);
}

TEST(many_sprites_are_found_and_keep_their_order) {
    Studio *studio = studio_open(4, 1, 8);
    studio->tiles[0].source = (Rect){0, 0, 1, 1};
    studio->tiles[1].source = (Rect){1, 0, 1, 1};
    ArtSprite sprites[500];
    for (int i = 0; i < 500; i++) {
        sprites[i] = (ArtSprite){.tile = i < 400 ? 1 : 2,
                                 .pivot = {i % 100 * 2 * CELL, 0},
                                 .rect = {0, 0, CELL, CELL},
                                 .opacity = 1};
    }
    studio->layers[0].sprites.items = sprites;
    studio->layers[0].sprites.count = COUNT_OF(sprites);
    studio_paint(studio, 0);
    for (int x = 0; x < 4; x++) {
        assert_int_equal(studio_pixel(studio, 8 * x + 4, 4), x % 2 ? BLACK : GREEN);
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_sprites_are_found_and_keep_their_order),
        cmocka_unit_test(all_eight_flips_are_sharp),
        cmocka_unit_test(a_colour_key_is_clear_and_a_tile_without_an_image_is_a_block),
        cmocka_unit_test(tiles_show_no_seam_and_no_neighbour_at_any_scale),
        cmocka_unit_test(a_reduced_tile_is_the_mean_of_its_texels),
        cmocka_unit_test(sprites_turn_clockwise_about_their_pivot),
        cmocka_unit_test(tint_opacity_and_blends_mix_with_what_is_under),
        cmocka_unit_test(parallax_follows_the_centre_unless_the_whole_room_is_seen),
        cmocka_unit_test(a_repeat_fills_the_room_and_no_more),
        cmocka_unit_test(animation_goes_by_the_tick),
        cmocka_unit_test(oversized_tiles_overlap_in_order_and_show_from_outside_the_picture),
        cmocka_unit_test(an_image_larger_than_a_texture_is_drawn_whole),
        cmocka_unit_test(a_vast_grid_is_one_draw_call_from_near_and_a_miniature_from_afar),
        cmocka_unit_test(extreme_figures_are_drawn_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
