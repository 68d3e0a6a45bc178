/* A level being played in the window. It must stay where it is once it is open. */
#ifndef APP_GAME_H
#define APP_GAME_H

#include "app/job.h"
#include "app/pacer.h"
#include "app/picture.h"
#include "app/screens.h"
#include "app/window.h"
#include "workbench/workbench.h"

typedef struct {
    Job *job;
    Window *window;
    Session *session;
    Picture picture;
    Workbench bench;
    Controls controls;
    Pacer pacer;
    double since_watch; /* Seconds since the files were looked at. */
    int notice_printed;
    int died_at, finished_at; /* Ticks, or -1. */
    MenuItem chosen;
    bool paused, unfocused, restarts, quits;
} Game;

/* Takes the job's level and documents. `record` is a path or NULL. Prints why when it returns
 * false, and needs game_close either way. */
bool game_open(Game *game, Job *job, const char *assets, const char *record, Window *window);

/* Completes the recording. False when that could not be written. */
bool game_close(Game *game);

/* Takes events, runs the ticks that are due and draws. False when it is time to quit. */
bool game_frame(Game *game);

/* game_events.c */
void game_take_events(Game *game);

#endif
