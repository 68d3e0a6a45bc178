#include "app/game.h"

#include "workbench/overlay.h"

enum {
    MOURNING_TICKS = 50 /* A button that was being mashed at the death does not restart. */
};

static bool load_view(Game *game) {
    if (game->view) {
        view_destroy(game->view);
    }
    if (game->canvas) {
        canvas_destroy(game->canvas);
    }
    Problems problems = {0};
    game->canvas = canvas_create(game->window->renderer);
    game->view = view_create(game->canvas, game->job->level, game->arguments->assets,
                             &game->job->documents, &problems);
    problems_print(&problems, stderr);
    problems_free(&problems);
    if (game->view) {
        view_cut(game->view, &game->sim.world);
    }
    return game->view != NULL;
}

bool game_open(Game *game, const Arguments *arguments, Job *job, Window *window) {
    *game = (Game){.arguments = arguments,
                   .job = job,
                   .window = window,
                   .sim = sim_create(job->level),
                   .died_at = -1,
                   .finished_at = -1};
    window_set_title(window, job->level->name);
    return load_view(game);
}

void game_close(Game *game) {
    if (game->view) {
        view_destroy(game->view);
    }
    canvas_destroy(game->canvas);
    script_free(&game->recording);
    controls_free(&game->controls);
    sim_free(&game->sim);
}

static bool is_replaying(const Game *game) {
    return game->sim.world.now.tick < game->job->replay.script.ticks;
}

static void set_paused(Game *game, bool paused) {
    game->paused = paused;
    game->chosen = MENU_RESUME;
    controls_release(&game->controls);
}

static void choose(Game *game) {
    game->quits |= game->chosen == MENU_QUIT;
    game->restarts |= game->chosen == MENU_RESTART;
    if (game->chosen == MENU_FULL_SCREEN) {
        window_toggle_full_screen(game->window);
    } else {
        set_paused(game, false);
    }
}

static void handle_menu(Game *game, const SDL_Event *event, Buttons pressed) {
    const int move = !!(pressed & BUTTON_DOWN) - !!(pressed & BUTTON_UP);
    game->chosen = (MenuItem)(((int)game->chosen + move + MENU_COUNT) % MENU_COUNT);
    bool confirmed = (pressed & BUTTON_JUMP) ||
                     (event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_RETURN);
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN) {
        const Vec2 pixel = vec2_scale((Vec2){event->button.x, event->button.y},
                                      window_pixels_per_point(game->window));
        const MenuItem item = screen_menu_item_at(window_size(game->window), pixel);
        game->chosen = item < MENU_COUNT ? item : game->chosen;
        confirmed = item < MENU_COUNT && event->type == SDL_MOUSEBUTTONDOWN;
    }
    if (confirmed) {
        choose(game);
    }
}

/* True when the event was one of the window's own. */
static bool handle_shortcut(Game *game, const SDL_Event *event) {
    const bool is_key = event->type == SDL_KEYDOWN && !event->key.repeat;
    const SDL_Keycode key = is_key ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (key == SDLK_ESCAPE || (event->type == SDL_CONTROLLERBUTTONDOWN &&
                               event->cbutton.button == SDL_CONTROLLER_BUTTON_START)) {
        set_paused(game, !game->paused);
    } else if (key == SDLK_F11 || (key == SDLK_RETURN && (event->key.keysym.mod & KMOD_ALT))) {
        window_toggle_full_screen(game->window);
    } else if (key == SDLK_F1) {
        game->shows_overlay = !game->shows_overlay;
    } else {
        return false;
    }
    return true;
}

static void handle_window(Game *game, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_CLOSE) {
        game->quits = true;
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        game->unfocused = true;
        controls_release(&game->controls);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        game->unfocused = false;
    }
}

static void handle_event(Game *game, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        game->quits = true;
    } else if (event->type == SDL_WINDOWEVENT) {
        handle_window(game, &event->window);
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        game->quits |= !load_view(game);
    } else if (!handle_shortcut(game, event)) {
        const Buttons pressed = controls_handle(&game->controls, event);
        if (game->paused) {
            handle_menu(game, event, pressed);
        } else if (game->died_at >= 0 && (pressed & (BUTTON_JUMP | BUTTON_INTERACT))) {
            game->restarts |= game->sim.world.now.tick - game->died_at >= MOURNING_TICKS;
        }
    }
}

static void step(Game *game) {
    const World *world = &game->sim.world;
    Input input = {.held = controls_take(&game->controls), .restart = game->restarts};
    if (is_replaying(game)) {
        input = script_input_at(&game->job->replay.script, world->now.tick);
    }
    game->restarts = false;
    script_record(&game->recording, &input);
    sim_step(&game->sim, &input);
    job_check_replay(game->job, world);
    view_observe(game->view, &game->sim);
    if (world_hero(world, world->now.hero)) {
        game->died_at = -1;
    } else if (game->died_at < 0) {
        game->died_at = world->now.tick;
    }
    if (!world->now.finished) {
        game->finished_at = -1;
    } else if (game->finished_at < 0) {
        game->finished_at = world->now.tick;
    }
}

static double seconds_since(const Game *game, int tick) {
    return (game->sim.world.now.tick - tick + game->pacer.blend) / TICKS_PER_SECOND;
}

static void draw_screens(Game *game) {
    if (game->paused) {
        screen_draw_pause(game->canvas, &game->controls, game->chosen);
        return;
    }
    if (game->died_at >= 0) {
        screen_draw_death(game->canvas, &game->controls, seconds_since(game, game->died_at));
    } else if (game->finished_at >= 0) {
        screen_draw_finish(game->canvas, seconds_since(game, game->finished_at));
    } else if (!game->shows_overlay) {
        screen_draw_arrival(game->canvas, game->job->level->name, &game->controls,
                            seconds_since(game, game->arrived_at));
    }
    if (game->unfocused || is_replaying(game)) {
        screen_draw_tag(game->canvas, is_replaying(game) ? "Replay" : "Paused");
    }
}

static void draw(Game *game) {
    const World *world = &game->sim.world;
    const Vec2 size = window_size(game->window);
    const double blend = game->pacer.blend;
    const Camera camera = view_camera(game->view, world, size, blend);
    view_draw(game->view, world, &camera, blend);
    if (game->shows_overlay) {
        const double unit = fmax(1, floor(size.y / 720));
        overlay_draw(game->canvas, &camera, &game->sim, blend, &(OverlayFilter){0}, unit);
        overlay_draw_key(game->canvas, &game->sim, (Rect){0, 0, size.x, size.y}, unit);
    }
    view_draw_hud(game->view, world, blend);
    draw_screens(game);
    canvas_flush(game->canvas);
    SDL_RenderPresent(game->window->renderer);
}

bool game_frame(Game *game) {
    const double seconds = window_begin_frame(game->window);
    for (SDL_Event event; !game->quits && SDL_PollEvent(&event);) {
        handle_event(game, &event);
    }
    if (game->quits) {
        return false;
    }
    const bool runs = !game->paused && (!game->unfocused || is_replaying(game));
    for (int ticks = runs ? pacer_advance(&game->pacer, seconds) : 0; ticks > 0; ticks--) {
        step(game);
    }
    draw(game);
    return true;
}
