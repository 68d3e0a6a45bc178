/* Maps that are large, or past a limit. */
#include "base/memory.h"
#include "support/scratch.h"
#include "testing.h"

#define TILED(side, keys)                                                                          \
    "{'type': 'map', 'width': " #side ", 'height': " #side                                         \
    ", 'tilewidth': 8, 'tileheight': 8, " keys "}"
#define SHEET                                                                                      \
    "'tilesets': [{'firstgid': 1, 'image': 's.png', 'tilewidth': 8, 'tileheight': 8, 'columns': "  \
    "4}], "
#define TILED_CELLS TILED(16, "'note': '[\\'data\\': [\\\\', " SHEET "'layers': [{'data': [@]}]")
#define LDTK(defs, levels)                                                                         \
    "{'jsonVersion': '1', 'defs': {" defs                                                          \
    "'layers': [{'uid': 1, 'intGridValues': [{'value': 1}]}]}, 'levels': [" levels "]}"
#define LDTK_LEVEL(layers)                                                                         \
    "{'identifier': 'A', 'pxWid': 256, 'pxHei': 256, 'layerInstances': [" layers "]}"
#define INT_GRID                                                                                   \
    "{'__type': 'IntGrid', 'layerDefUid': 1, '__cWid': 16, '__cHei': 16, 'intGridCsv': [@]}"

/* Puts `count` of `item` and then `last` at the first @. A # becomes the item's number. */
static const char *fill(Scratch *scratch, const char *json, const char *item, int count,
                        const char *last) {
    Text items = {0};
    const int head = (int)strcspn(item, "#");
    for (int i = 0; i < count; i++) {
        text_add(&items, "%.*s", head, item);
        if (item[head]) {
            text_add(&items, "%d%s", i, item + head + 1);
        }
    }
    text_add(&items, "%s", last);
    const char *whole = scratch_replace(scratch, json, "@", text_string(&items));
    text_free(&items);
    return whole;
}

static void expect(Scratch *scratch, const char *json, int status, const char *part) {
    scratch_write(scratch, "m", json);
    const Outcome outcome = scratch_run(scratch, "wick check m --json 2>&1");
    assert_contains(outcome.out, part);
    assert_int_equal(outcome.status, status);
}

TEST(a_long_list_of_cells_is_read_and_judged_as_a_short_one) {
    static const char *const MAPS[] = {TILED_CELLS, LDTK("", LDTK_LEVEL(INT_GRID))};
    static const struct {
        const char *last;
        int status;
        const char *part;
    } CASES[] = {
        {"1, 0 ,1\r\n", 0, "\"solid\": 2,"},
        {"1, 1.0, 1", 0, "\"solid\": 3,"},
        {"1, 1", 1, "has 255 cells, but its width and height make 256"},
        {"1, 1, 1, 1", 1, "has more than the 256 cells"},
        {"1, 1 1", 1, "[254]: expected a tile's number"},
        {"1, , 1", 1, "[254]: expected a tile's number"},
        {"1, 1, 4294967296", 1, "[255]: expected a tile's number"},
        {"1, -1, 1", 1, "[254]: expected a whole number"},
        {"1, 1, 1,", 1, "m:254:8: trailing comma"},
        {"1, 1, 1], // why\n'a': [", 1, "m:254:11: JSON cannot hold a comment"},
    };
    Scratch scratch = scratch_open();
    for (size_t map = 0; map < COUNT_OF(MAPS); map++) {
        for (size_t i = 0; i < COUNT_OF(CASES); i++) {
            expect(&scratch, fill(&scratch, MAPS[map], "0,\n", 253, CASES[i].last), CASES[i].status,
                   CASES[i].part);
        }
    }
    scratch_write(&scratch, "A.ldtkl", fill(&scratch, LDTK_LEVEL(INT_GRID), "0,", 255, "1"));
    expect(&scratch, LDTK("", "{'externalRelPath': 'A.ldtkl'}"), 0, "\"solid\": 1,");
    scratch_close(&scratch);
}

TEST(too_many_tilesets_are_refused_before_any_is_read) {
    Scratch scratch = scratch_open();
    assert_int_equal(scratch_run(&scratch, "truncate -s 17M 0.tsj 1.tsj").status, 0);
    const char *map = TILED(2, "'tilesets': [@]");
    expect(&scratch, fill(&scratch, map, "{'source': '#.tsj'},", 2, "{}"), 1,
           "tilesets[1].source: the tilesets and templates are past the limit");
    expect(&scratch, fill(&scratch, map, "{'source': 'gone#.tsj'},", 8193, "{}"), 1,
           "tilesets[8192].source: the tilesets and templates are past the limit of 32 MiB or 8192 "
           "files");
    scratch_close(&scratch);
}

TEST(a_tile_with_many_properties_counts_in_each_layer) {
    Scratch scratch = scratch_open();
    const char *project = fill(
        &scratch,
        LDTK("'tilesets': [{'uid': 2, 'relPath': 's.png', 'tileGridSize': 16, 'enumTags': [@]}], ",
             LDTK_LEVEL("@")),
        "{'enumValueId': 'e#', 'tileIds': [0]},", 5000, "{}");
    expect(&scratch,
           fill(&scratch, project,
                "{'__type': 'Tiles', 'layerDefUid': 1, '__tilesetDefUid': 2, 'gridTiles': [{'px': "
                "[0, 0], 'src': [0, 0], 't': 0}]},",
                1000, "{}"),
           1, "past the limit of 512 MiB");
    scratch_close(&scratch);
}

TEST(a_world_of_too_many_cells_is_refused_before_any_room_is_made) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "a.tmj", TILED(4096, "'properties': {'wick_theme': 'unknown'}"));
    expect(&scratch,
           fill(&scratch, "{'maps': [@]}", "{'fileName': 'a.tmj'},", 4, "{'fileName': 'a.tmj'}"), 1,
           "past the limit of 67,108,864 cells");
    scratch_close(&scratch);
}

TEST(a_polygon_of_many_corners_is_ground) {
    Scratch scratch = scratch_open();
    const char *map =
        "{'width': 20000, 'height': 4, 'tilewidth': 1, 'tileheight': 1, 'layers': [{'type': "
        "'objectgroup', 'name': 'collision', 'objects': [{'polygon': [@]}]}]}";
    expect(
        &scratch,
        fill(&scratch, map, "{'x': #, 'y': 3},", 20001, "{'x': 20000, 'y': 4}, {'x': 0, 'y': 4}"),
        0, "\"solid\": 20000,");
    scratch_close(&scratch);
}

TEST(text_that_would_make_a_vast_tree_is_refused) {
    static const char *const MAPS[] = {
        TILED(2, "'properties': {'wick_layers': 'a=[@]'}"),
        TILED(2, "'layers': [{'type': 'objectgroup', 'objects': [{'type': 'crawler', 'properties': "
                 "{'attacks': '[@]'}}]}]")};
    Scratch scratch = scratch_open();
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        expect(&scratch, fill(&scratch, MAPS[i], "0,", 1 << 19, "0"), 1,
               "longer than the limit of 1 MiB");
    }
    /* The fault at its end is never reached. */
    expect(&scratch, fill(&scratch, "<map><objectgroup>@", "<object/>", 262145, "<"), 1,
           "more than the limit of 262144 objects");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_list_of_cells_is_read_and_judged_as_a_short_one),
        cmocka_unit_test(too_many_tilesets_are_refused_before_any_is_read),
        cmocka_unit_test(a_tile_with_many_properties_counts_in_each_layer),
        cmocka_unit_test(a_world_of_too_many_cells_is_refused_before_any_room_is_made),
        cmocka_unit_test(a_polygon_of_many_corners_is_ground),
        cmocka_unit_test(text_that_would_make_a_vast_tree_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
