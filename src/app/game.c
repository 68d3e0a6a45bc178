#include "app/game.h"

#include "session/saving.h"

#define WATCH_SECONDS 0.06

bool game_open(Game *game, Job *job, const char *assets, const char *record, Window *window) {
    Session *session = session_create(job->level, &job->replay.save, assets, &job->documents);
    job->level = NULL;
    *game = (Game){.job = job,
                   .window = window,
                   .session = session,
                   .bench = workbench_create(session),
                   .died_at = -1,
                   .finished_at = -1};
    Script *inputs = &session->history.inputs;
    ARRAY_COPY(&inputs->keyframes, &job->replay.script.keyframes);
    ARRAY_COPY(&inputs->edits, &job->replay.script.edits);
    inputs->ticks = job->replay.script.ticks;
    script_truncate(inputs, inputs->ticks);
    window_set_title(window, session_level(session)->name);
    const bool ok = picture_open(&game->picture, window->renderer, session);
    problems_print(&game->picture.faults, stderr);
    session->recording.path = ok ? record : NULL;
    return ok;
}

/* What the window has said goes to the terminal too, where it can be copied and outlasts it. */
static void print_notice(Game *game) {
    const Notice *notice = &game->session->notice;
    if (game->notice_printed != notice->serial) {
        game->notice_printed = notice->serial;
        complain("%s", text_string(&notice->text));
    }
}

bool game_close(Game *game) {
    session_complete_recording(game->session, NULL);
    print_notice(game);
    /* A signal leaves no time to ask. */
    if (!game->bench.wants_quit && saving_list_unsaved(game->session, NULL)) {
        workbench_save_copy(&game->bench);
        print_notice(game);
    }
    const bool ok = !game->session->recording_failed;
    workbench_free(&game->bench);
    picture_close(&game->picture);
    controls_free(&game->controls);
    session_destroy(game->session);
    return ok;
}

static void watch_files(Game *game, double seconds) {
    game->since_watch += seconds;
    if (game->since_watch < WATCH_SECONDS) {
        return;
    }
    game->since_watch = 0;
    if (session_watch_files(game->session)) {
        problems_print(&game->session->faults, stderr);
        window_set_title(game->window, session_level(game->session)->name);
    }
    picture_watch_files(&game->picture, game->session);
}

static void step(Game *game) {
    Session *session = game->session;
    const Input live = {.held = controls_take(&game->controls),
                        .restart = game->restarts || game->bench.wants_restart};
    game->restarts = game->bench.wants_restart = false;
    /* A replay that has been taken over or edited is not expected to end as it did. */
    game->job->replay.has_hash &= !live.held && !live.restart && !session->loads;
    session_step(session, &live);
    job_check_replay(game->job, &session->sim.world);
    view_observe(game->picture.view, &session->sim);
}

/* Keeps the tick from which a condition has held, or -1. */
static void track(int *since, bool holds, int tick) {
    if (!holds) {
        *since = -1;
    } else if (*since < 0 || *since > tick) {
        *since = tick;
    }
}

static double seconds_since(const Game *game, int tick) {
    return (session_tick(game->session) - tick + game->pacer.blend) / TICKS_PER_SECOND;
}

static void draw_screens(Game *game) {
    Canvas *canvas = game->picture.canvas;
    const bool replaying = session_is_replaying(game->session);
    if (game->died_at >= 0) {
        screen_draw_death(canvas, &game->controls, seconds_since(game, game->died_at));
    } else if (game->finished_at >= 0) {
        screen_draw_finish(canvas, seconds_since(game, game->finished_at));
    } else if (!game->bench.shows_overlay) {
        screen_draw_arrival(canvas, session_level(game->session)->name, &game->controls,
                            seconds_since(game, 0));
    }
    if (game->unfocused || replaying) {
        screen_draw_tag(canvas, replaying ? "Replay" : "Paused");
    }
}

static void draw(Game *game, double seconds) {
    const World *world = &game->session->sim.world;
    Picture *picture = &game->picture;
    const double blend = game->bench.paused ? 1 : game->pacer.blend;
    const Camera camera = workbench_camera(
        &game->bench, view_camera(picture->view, world, window_size(game->window), blend));
    view_draw(picture->view, world, &camera, blend);
    view_draw_hud(picture->view, world, blend);
    if (!game->paused && !game->bench.is_open) {
        draw_screens(game);
    }
    workbench_frame(&game->bench, picture->canvas, window_pixels_per_point(game->window), blend,
                    seconds, &picture->faults);
    if (game->paused) {
        screen_draw_pause(picture->canvas, &game->controls, game->chosen);
    }
    canvas_flush(picture->canvas);
    SDL_RenderPresent(game->window->renderer);
}

bool game_frame(Game *game) {
    const double seconds = window_begin_frame(game->window);
    game_take_events(game);
    if (game->quits || game->bench.wants_quit) {
        return false;
    }
    watch_files(game, seconds);
    picture_follow(&game->picture, game->session);

    const bool runs = !game->paused && (!game->unfocused || session_is_replaying(game->session));
    int ticks = runs ? pacer_advance(&game->pacer, seconds * workbench_speed(&game->bench)) : 0;
    for (ticks += game->bench.steps_wanted; ticks > 0; ticks--) {
        step(game);
    }
    game->bench.steps_wanted = 0;
    const World *world = &game->session->sim.world;
    track(&game->died_at, !world_hero(world, world->now.hero), world->now.tick);
    track(&game->finished_at, world->now.finished, world->now.tick);

    draw(game, seconds);
    print_notice(game);
    return true;
}
