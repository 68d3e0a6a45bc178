/* For each move, an obstacle just inside its reach is passed, and one just outside is not. */
#include "base/memory.h"
#include "drill.h"
#include "quest.h"
#include "testing.h"

#define JUST 0.2
#define FLOOR 12.0
#define BRINK 2.0

static void add_block(Text *text, Rect rect, bool one_way) {
    text_add(text,
             "{'type': 'blank', 'x': %f, 'y': %f, 'solid': {'rect': [0, 0, %f, %f], "
             "'one_way': %s}},",
             rect.x, rect.y, rect.width, rect.height, one_way ? "true" : "false");
}

static void add_hazard(Text *text, Rect rect, const char *timetable) {
    text_add(text,
             "{'type': 'blank', 'x': %f, 'y': %f, 'hitboxes': [{'name': 'points', 'rect': [0, 0, "
             "%f, %f], 'layer': 'hazard', 'mask': ['player'], 'rehit': 1%s}]},",
             rect.x, rect.y, rect.width, rect.height, timetable);
}

/* A room without tiles, over a pit, that ends just past the goal. Takes over the text. */
static Stage *open_room(const Drill *drill, Text text, double start, Vec2 goal) {
    const int width = (int)(goal.x + 1.5);
    if (drill->headroom > 0) {
        add_hazard(&text, (Rect){0, FLOOR - drill->headroom - 1, width, 1}, "");
    }
    Stage *stage =
        stage_open("{'tiles': ['', '', '', '', '', '', '', '', '', '', '', '', '', '%*s'], "
                   "'entities': [%s {'type': 'player', 'x': %f, 'y': %f, 'abilities': [%s]}, "
                   "{'type': 'goal', 'x': %f, 'y': %f, 'hitboxes': [{'name': 'reach', 'rect': "
                   "[0, -1.15, 2, 0.05]}]}]}",
                   width, ".", text_string(&text), start, FLOOR,
                   drill->abilities ? drill->abilities : "", goal.x, goal.y);
    text_free(&text);
    return stage;
}

/* With a ledge to start from, and one that begins at `far`, with the goal. */
static Stage *open_between_ledges(const Drill *drill, Text text, Vec2 far) {
    add_block(&text, (Rect){0, FLOOR, BRINK, 1}, false);
    add_block(&text, (Rect){far.x, far.y, 3, 1}, false);
    return open_room(drill, text, 1, (Vec2){far.x + 1.5, far.y});
}

static Stage *gap(const Drill *drill, double size) {
    return open_between_ledges(drill, (Text){0}, (Vec2){BRINK + size, FLOOR});
}

/* The first ledge falls once it is left, so that only one run-up counts. */
static Stage *gap_without_return(const Drill *drill, double size) {
    Text text = {0};
    text_add(&text,
             "{'type': 'crumble', 'x': 1, 'y': %f, 'crumble': {'delay_ticks': 12, 'return_ticks': "
             "9999}},",
             FLOOR + 0.5);
    add_block(&text, (Rect){BRINK + size, FLOOR, 3, 1}, false);
    return open_room(drill, text, 1, (Vec2){BRINK + size + 1.5, FLOOR});
}

static Stage *gap_and_fall(const Drill *drill, double size) {
    return open_between_ledges(drill, (Text){0}, (Vec2){BRINK + size, FLOOR + 1.5});
}

static Stage *gap_past_spikes(const Drill *drill, double size) {
    Text text = {0};
    text_add(&text, "{'type': 'spikes', 'x': %f, 'y': %f},", BRINK + 6, FLOOR);
    return open_between_ledges(drill, text, (Vec2){BRINK + 6.5 + size, FLOOR});
}

static Stage *crumbling_bridge(const Drill *drill, double size) {
    Text text = {0};
    text_add(&text, "{'type': 'crumble', 'x': %f, 'y': %f, 'solid': {'rect': [0, 0, %f, 0.5]}},",
             BRINK, FLOOR, size);
    return open_between_ledges(drill, text, (Vec2){BRINK + size, FLOOR});
}

static Stage *timed_hazard(const Drill *drill, double size) {
    Text text = {0};
    add_block(&text, (Rect){BRINK, FLOOR, size, 1}, false);
    add_hazard(&text, (Rect){BRINK, 0, size, FLOOR}, ", 'active': [0, 60], 'period': 90");
    return open_between_ledges(drill, text, (Vec2){BRINK + size, FLOOR});
}

static Stage *veil(const Drill *drill, double size) {
    Text text = {0};
    add_block(&text, (Rect){BRINK, FLOOR, size, 1}, false);
    text_add(&text,
             "{'type': 'veil', 'x': %f, 'y': %f, 'hitboxes': [{'name': 'smoke', 'rect': [0, -12, "
             "%f, 12]}]},",
             BRINK, FLOOR, size);
    return open_between_ledges(drill, text, (Vec2){BRINK + size, FLOOR});
}

static void add_platform(Text *text, double left, double by, int period) {
    text_add(text,
             "{'type': 'platform', 'x': %f, 'y': %f, 'solid': {'rect': [0, 0, 2, 0.5]}, 'mover': "
             "{'by': [%f, 0], 'speed': %f, 'pause_ticks': 0}},",
             left, FLOOR, by, fabs(by) * 2 * TICKS_PER_SECOND / period);
}

static Stage *gap_past_platform(const Drill *drill, double size) {
    Text text = {0};
    add_platform(&text, 0, 3, 120);
    add_block(&text, (Rect){5 + size, FLOOR, 3, 1}, false);
    return open_room(drill, text, 1, (Vec2){6.5 + size, FLOOR});
}

static Stage *gap_between_platforms(const Drill *drill, double size) {
    Text text = {0};
    add_platform(&text, 0, 2, 80);
    add_platform(&text, 6 + size, -2, 120);
    add_block(&text, (Rect){8 + size, FLOOR, 3, 1}, false);
    return open_room(drill, text, 1, (Vec2){9.5 + size, FLOOR});
}

static Stage *open_below_wall(const Drill *drill, Text text, double height) {
    add_block(&text, (Rect){0, FLOOR, 5, 1}, false);
    add_block(&text, (Rect){BRINK, FLOOR - height, 3, height}, false);
    return open_room(drill, text, BRINK - 0.25, (Vec2){BRINK + 1.5, FLOOR - height});
}

static Stage *wall(const Drill *drill, double size) {
    return open_below_wall(drill, (Text){0}, size);
}

static Stage *wall_with_thorns(const Drill *drill, double size) {
    Text text = {0};
    add_hazard(&text, (Rect){BRINK - 0.1, FLOOR - 4 - size, 0.2, size}, "");
    return open_below_wall(drill, text, 11);
}

/* Only the foot of its left wall can be gripped, and its right wall hangs above any jump. */
static Stage *chimney(const Drill *drill, double size) {
    Text text = {0};
    add_block(&text, (Rect){0, FLOOR, BRINK, 1}, true);
    add_block(&text, (Rect){0, 0, 0.5, FLOOR}, false);
    add_hazard(&text, (Rect){0, 0, 0.6, FLOOR - 4}, "");
    add_block(&text, (Rect){0.5 + size, 2, 3, 2}, false);
    return open_room(drill, text, 0.75, (Vec2){2 + size, 2});
}

/* The size is how much of a one-way stretch of floor, 1.5 wide, is made solid. */
static Stage *trapdoor(const Drill *drill, double size) {
    Text text = {0};
    add_block(&text, (Rect){0, FLOOR, BRINK, 0.5}, false);
    add_block(&text, (Rect){BRINK, FLOOR, 1.5, 0.5}, true);
    add_block(&text, (Rect){BRINK + 1.5 - size, FLOOR, 3, 0.5}, false);
    return open_room(drill, text, 1, (Vec2){BRINK + 0.75 - size / 2, FLOOR + 3});
}

typedef struct {
    const char *name;
    Drill drill;
    double cell; /* The resolution that must be enough, where that is not the finest. */
} Case;

static const Case CASES[] = {
    {"a run off a ledge",
     {.open = gap_and_fall,
      .least = 1.5,
      .headroom = 1.3,
      .spans = {[JUMP] = {0, 30}, [HOLD] = {1, 1}}},
     0},
    {"a jump", {.open = gap, .least = 8, .spans = {[JUMP] = {8, 20}}}, COARSEST},
    {"a jump up a wall", {.open = wall, .least = 5, .spans = {[JUMP] = {1, 1}}}, COARSEST},
    {"a tapped jump",
     {.open = gap, .least = 3, .headroom = 2.7, .spans = {[JUMP] = {8, 20}, [HOLD] = {1, 8}}},
     0},
    {"a middling jump",
     {.open = gap, .least = 5, .headroom = 4.5, .spans = {[JUMP] = {8, 20}, [HOLD] = {5, 20}}},
     0},
    {"a dash", {"'dash'", gap, .least = 5, .headroom = 1.3, .spans = {[DASH] = {1, 20}}}, 0},
    {"a jump and a dash",
     {"'dash'", gap, .least = 13, .spans = {[DASH] = {20, 85}}, .leaps = true},
     COARSEST},
    {"a double jump",
     {"'double_jump'", gap, .least = 15, .spans = {[JUMP] = {15, 17}, [AGAIN] = {55, 95}}},
     COARSEST},
    {"a double jump up a wall",
     {"'double_jump'", wall, .least = 9, .spans = {[JUMP] = {1, 1}, [AGAIN] = {20, 40}}},
     COARSEST},
    {"a jump, a dash and a double jump",
     {"'dash', 'double_jump'", gap_without_return, .least = 20,
      .spans = {[JUMP] = {16, 16}, [AGAIN] = {100, 112}, [DASH] = {62, 74}}},
     COARSEST},
    {"a wall jump up one wall",
     {"'wall_jump'", wall_with_thorns, .least = 3,
      .spans = {[JUMP] = {1, 1}, [HOLD] = {8, 12}, [AGAIN] = {10, 22}, [DRIFT] = {20, 24}},
      .leaps = true},
     0},
    {"a wall jump up a chimney",
     {"'wall_jump'", chimney, .least = 5,
      .spans = {[JUMP] = {1, 1}, [HOLD] = {8, 12}, [AGAIN] = {10, 22}}, .leaps = true,
      .goes_back = true},
     0},
    {"a pogo",
     {.open = gap_past_spikes, .least = 5, .spans = {[JUMP] = {8, 17}, [POGO] = {55, 72}}},
     0},
    {"a drop through a floor", {.open = trapdoor, .least = 0.5, .spans = {[DROP] = {5, 20}}}, 0},
    {"a shadow dash", {"'shadow_dash'", veil, .least = 3.5, .spans = {[DASH] = {1, 10}}}, 0},
    {"a moving platform",
     {.open = gap_past_platform, .least = 8, .spans = {[WAIT] = {1, 120}}, .leaps = true},
     0},
    {"two moving platforms",
     {.open = gap_between_platforms, .least = 8, .spans = {[WAIT] = {1, 240}}, .leaps = true},
     0},
    {"a crumbling bridge", {.open = crumbling_bridge, .least = 4, .headroom = 1.3}, 0},
    {"a timed hazard", {.open = timed_hazard, .least = 3, .spans = {[WAIT] = {1, 90}}}, 0},
};

static void check_limit(void **state) {
    const Case *move = *state;
    const Drill *drill = &move->drill;
    const double limit = drill_find_limit(drill) + DRILL_GRAIN / 2;
    assert_true(quest_solves(drill->open(drill, limit - JUST), (Quest){.finest = move->cell}));
    assert_false(
        quest_solves(drill->open(drill, limit + JUST), (Quest){.finest = SECOND_COARSEST}));
}

int main(void) {
    Case cases[COUNT_OF(CASES)];
    struct CMUnitTest tests[COUNT_OF(CASES)];
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        cases[i] = CASES[i];
        tests[i] = (struct CMUnitTest){cases[i].name, check_limit, .initial_state = &cases[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
