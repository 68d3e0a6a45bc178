/* Whatever is edited while a recording is made, it replays to the hash that it ends with. */
#include "desk.h"
#include "testing.h"

/* Replays against the files as they were, since the edits have not been saved. */
static void expect_faithful_replay(Desk *desk) {
    session_complete_recording(desk->session, NULL);
    const Outcome outcome =
        scratch_run(&desk->scratch,
                    "wick run level.json --input replay.json --quiet | "
                    "grep -F \"$(grep -o '\"hash\": \"[0-9a-f]*\"' replay.json || echo none)\"");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

static Desk record(const char *level) {
    Desk desk = desk_open(level);
    desk.session->recording.path = scratch_path(&desk.scratch, "replay.json");
    return desk;
}

/* A click or a right-click on any cell of the matrix. */
static void click_a_cell(Desk *desk, Random *random) {
    const Level *level = session_level(desk->session);
    const EntityDef *def = &level->defs.items[random_below(random, (int)level->defs.count)];
    const BoxKind kind = (BoxKind)random_below(random, 2);
    const int boxes = (int)entity_def_boxes(def, kind)->count;
    const int bit = 1 + random_below(random, 9);
    if (!boxes) {
        return;
    }
    const Part entity = part_of_entity(def, false);
    const Part box = part_of_box(&entity, kind, random_below(random, boxes));
    if (random_below(random, 4)) {
        edit_toggle(desk->session, &box, shape_field(box.shape, "mask"), bit);
    } else {
        edit_string(desk->session, &box, shape_field(box.shape, "layer"), level->layers.names[bit]);
    }
    assert_true(session_commit(desk->session, 0));
}

TEST(matrix_clicks_undos_and_restarts_replay) {
    static const char *const LEVELS[] = {WICK_PROJECT "/levels/nave.json",
                                         WICK_PROJECT "/levels/training.json"};
    for (uint64_t seed = 0; seed < 6; seed++) {
        Scratch shipped = scratch_open();
        Desk desk = record(scratch_read(&shipped, LEVELS[seed % 2]));
        Random random = {seed};
        for (int burst = 0; burst < 60; burst++) {
            const int choice = random_below(&random, 20);
            if (choice == 0) {
                session_step(desk.session, &(Input){.restart = true});
            } else if (choice < 4) {
                session_undo(desk.session);
            } else {
                click_a_cell(&desk, &random);
            }
            desk_hold(&desk, BUTTON_RIGHT ^ (Buttons)random_below(&random, 1 << BUTTON_COUNT), 5);
            desk_hold(&desk, BUTTON_RIGHT, 10);
        }
        assert_non_null(desk.session->recording.path);
        expect_faithful_replay(&desk);
        desk_close(&desk);
        scratch_close(&shipped);
    }
}

TEST(listing_a_character_completes_the_recording) {
    Desk desk = record("{'tiles': ['P.u.c', '#####'], 'legend': {'u': 'urn', 'c': 'crawler'}}");
    desk_hold(&desk, 0, 5);
    desk_toggle(&desk, "urn@2.5,1", BOX_HURT, "spell", true);
    assert_contains(text_string(&desk.session->notice.text), "is complete at tick 5");
    expect_faithful_replay(&desk);
    desk_close(&desk);
}

TEST(a_replay_names_the_first_tick_that_differs_and_tells_other_content) {
    Desk desk = record("{'tiles': ['P.........', '##########']}");
    Scratch *scratch = &desk.scratch;
    desk_hold(&desk, BUTTON_LEFT, 30);
    session_seek(desk.session, 0);
    desk_hold(&desk, BUTTON_RIGHT, 60);
    session_complete_recording(desk.session, NULL);
    const char *run = "wick run level.json --input replay.json --quiet";
    scratch_write(scratch, "level.json", "{'Tiles':['P         ','##########'],\r\n'name':'Same'}");
    assert_string_equal(scratch_run(scratch, "%s", run).err, "");

    /* From 0.5 at 8.3 tiles a second, its side passes 5 on its 31st tick. */
    scratch_write(scratch, "level.json", "{'tiles': ['P....#....', '##########']}");
    const Outcome changed = scratch_run(scratch, "%s", run);
    assert_contains(changed.err, "was recorded with other content");
    assert_contains(changed.err, "first differs at tick 30\n");
    assert_null(strstr(changed.err, "does not end"));

    scratch_write(scratch, "level.json", "{'tiles': ['P.........', '##########']}");
    scratch_write(scratch, "replay.json",
                  scratch_replace(scratch, scratch_read(scratch, "replay.json"), "\"right\"]}",
                                  "\"right\"]}, {\"tick\": 41, \"hold\": []}"));
    const Outcome edited = scratch_run(scratch, "%s", run);
    assert_null(strstr(edited.err, "other content"));
    assert_contains(edited.err, "first differs at tick 41\n");
    desk_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matrix_clicks_undos_and_restarts_replay),
        cmocka_unit_test(listing_a_character_completes_the_recording),
        cmocka_unit_test(a_replay_names_the_first_tick_that_differs_and_tells_other_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
