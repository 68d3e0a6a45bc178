/* Whatever a level calls things, the terminal shows it and the JSON holds it as text. */
#include "base/memory.h"
#include "support/scratch.h"
#include "testing.h"

/* An escape sequence, its one-character form, a bell, a line break, quotes and a format. */
#define NAME "\\u001b]0;x\\u0007\\u009b2J\\n\\\"\\\\%s%n é"

#define BOX "'name': '" NAME "', 'rect': [-1, -1, 2, 1], 'layer': '" NAME "', 'mask': 'all'"

static const char LEVEL[] =
    "{'name': '" NAME "', 'tiles': ['P', '#'], 'layers': {'" NAME "': 31}, 'entities': ["
    "{'type': 'blank', 'id': '" NAME "', 'x': 0.5, 'y': 1, 'hitboxes': [{" BOX ", 'damage': 0}]},"
    "{'type': 'relic', 'id': '" NAME "2', 'x': 90, 'y': 1}, {'type': 'goal', 'x': 80, 'y': 1}]}";

static const char MAP[] =
    "{'type': 'map', 'orientation': 'orthogonal', 'width': 4, 'height': 4, 'tilewidth': 8, "
    "'tileheight': 8, 'tilesets': [], 'layers': [{'type': 'objectgroup', 'name': 'Collision " NAME
    "', "
    "'objects': [{'x': 0, 'y': 24, 'width': 32, 'height': 8}, {'type': '" NAME "'}, "
    "{'type': 'player', 'name': '" NAME "', 'x': 8, 'y': 24}]}]}";

static void expect_harmless(const char *text) {
    assert_null(strpbrk(text, "\033\a"));
    assert_null(strstr(text, "\xc2\x9b"));
}

TEST(names_stay_text_in_every_command) {
    static const struct {
        const char *command;
        bool is_json;
    } CASES[] = {
        {"check l.json", false},
        {"check l.json --json", true},
        {"check m.tmj", false},
        {"check m.tmj --json", true},
        {"layers l.json", false},
        {"run l.json --ticks 2", true},
        {"solve l.json", false},
        {"solve l.json --json", true},
        {"run l.json --room \"$id$id\"", false},
        {"why l.json \"$id\" player --tick 1", false},
        {"why l.json \"$id\" player --tick 1 --json", true},
    };
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "l.json", LEVEL);
    scratch_write(&scratch, "m.tmj", MAP);
    scratch_write(&scratch, "name.json", "'" NAME "'");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome = scratch_run(
            &scratch,
            "id=$(/usr/bin/python3 -c 'import json; print(json.load(open(\"name.json\")))'); "
            "wick %s >out; cat out",
            CASES[i].command);
        expect_harmless(outcome.out);
        expect_harmless(outcome.err);
        assert_contains(arena_format(&scratch.arena, "%s%s", outcome.out, outcome.err), "%s%n é");
        if (CASES[i].is_json) {
            const char *parse = "/usr/bin/python3 -m json.tool --json-lines --compact out";
            assert_contains(scratch_run(&scratch, "%s", parse).out,
                            "\\u001b]0;x\\u0007\\u009b2J\\n\\\"\\\\%s%n");
        }
    }
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_stay_text_in_every_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
