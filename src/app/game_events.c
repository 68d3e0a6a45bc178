/* Hands each event to the window, the workbench, the pause menu or the controls. */
#include "app/game.h"

enum {
    MOURNING_TICKS = 50 /* A button that was being mashed at the death does not restart. */
};

static void set_paused(Game *game, bool paused) {
    game->paused = paused;
    game->chosen = MENU_RESUME;
    controls_release(&game->controls);
}

static void choose(Game *game) {
    if (game->chosen == MENU_QUIT) {
        workbench_ask_to_quit(&game->bench);
    }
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
    } else {
        return false;
    }
    return true;
}

static void handle_window(Game *game, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_CLOSE) {
        workbench_ask_to_quit(&game->bench);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        game->unfocused = true;
        controls_release(&game->controls);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        game->unfocused = false;
    }
}

/* The renderer has lost its textures. While the art is broken there is none to load them from. */
static void reopen_picture(Game *game) {
    Picture fresh = {0};
    if (picture_open(&fresh, game->window->renderer, game->session)) {
        picture_close(&game->picture);
        game->picture = fresh;
    } else {
        picture_close(&fresh);
    }
}

static void handle_event(Game *game, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        game->quits = true;
    } else if (event->type == SDL_WINDOWEVENT) {
        handle_window(game, &event->window);
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        reopen_picture(game);
    } else if (!game->paused &&
               workbench_handle(&game->bench, event, window_pixels_per_point(game->window))) {
        return;
    } else if (!handle_shortcut(game, event)) {
        const Buttons pressed = controls_handle(&game->controls, event);
        game->bench.pinned &= !pressed || game->bench.paused;
        if (game->paused) {
            handle_menu(game, event, pressed);
        } else if (game->died_at >= 0 && (pressed & (BUTTON_JUMP | BUTTON_INTERACT))) {
            game->restarts |= session_tick(game->session) - game->died_at >= MOURNING_TICKS;
        }
    }
}

void game_take_events(Game *game) {
    const Ui *ui = &game->bench.ui;
    /* Widgets answer when they are drawn, so what follows a click waits for the next frame. */
    for (SDL_Event event; !game->quits && !ui->pressed && !ui->released && !ui->right_pressed &&
                          !ui->entered && SDL_PollEvent(&event);) {
        handle_event(game, &event);
    }
}
