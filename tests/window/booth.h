/* The game in a real window on an X server of its own, with real keys and a real pointer from
 * xdotool. The test runs the frames, so it waits for conditions and never for the clock. */
#ifndef TESTS_WINDOW_BOOTH_H
#define TESTS_WINDOW_BOOTH_H

#include "app/game.h"
#include "support/scratch.h"

typedef struct {
    Scratch scratch;
    Job job;
    Window window;
    Game game;
} Booth;

/* For cmocka_run_group_tests. */
int booth_start_server(void **state);
int booth_stop_server(void **state);

/* The level's text is written to level.json, beside a copy of the assets. */
Booth *booth_open(const char *level);
void booth_close(Booth *booth);

/* Runs xdotool with those arguments. */
void booth_send(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Runs a frame, and fails the test when `frames` shows that it has waited too long. */
void booth_frame(Booth *booth, int frames, const char *awaited);

#define booth_await(booth, condition)                                                              \
    for (int frames = 0; !(condition); frames++) {                                                 \
        booth_frame(booth, frames, #condition);                                                    \
    }

/* Clicks a widget of the workbench, once it is shown. */
void booth_click(Booth *booth, UiId widget);

const World *booth_world(const Booth *booth);
Vec2 booth_feet(const Booth *booth);

#endif
