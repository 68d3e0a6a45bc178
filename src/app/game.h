/* A level being played in the window. */
#ifndef APP_GAME_H
#define APP_GAME_H

#include "app/job.h"
#include "app/pacer.h"
#include "app/screens.h"
#include "app/window.h"
#include "view/view.h"

typedef struct {
    const Arguments *arguments;
    Job *job;
    Window *window;
    Canvas *canvas;
    View *view;
    Sim sim;
    Controls controls;
    Pacer pacer;
    Script recording;
    int arrived_at, died_at, finished_at; /* Ticks; the last two are -1 until then. */
    MenuItem chosen;
    bool paused, unfocused, shows_overlay, restarts, quits;
} Game;

/* Prints why when it returns false. It needs game_close either way. */
bool game_open(Game *game, const Arguments *arguments, Job *job, Window *window);
void game_close(Game *game);

/* Takes events, runs the ticks that are due and draws. False when it is time to quit. */
bool game_frame(Game *game);

#endif
