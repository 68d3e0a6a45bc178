/* Which keys and controller buttons press which of the game's buttons, by the index of its bit. */
#ifndef APP_BINDINGS_H
#define APP_BINDINGS_H

#include "defs/input.h"

#include <SDL.h>

typedef struct {
    SDL_Scancode keys[BUTTON_COUNT][2]; /* By position, so they lie alike on every layout. */
    SDL_GameControllerButton pad[BUTTON_COUNT];
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

/* Whether it can be bound. Those that the menus, the window and the workbench need stay theirs. */
bool bindings_key_is_free(SDL_Scancode key);
bool bindings_pad_is_free(SDL_GameControllerButton pad);

/* Whatever had that key or button gets the old one, so nothing is ever left unbound. */
void bindings_set_key(Bindings *bindings, int button, int set, SDL_Scancode key);
void bindings_set_pad(Bindings *bindings, int button, SDL_GameControllerButton pad);

/* As the player's keyboard or controller is marked. A key's name is valid until the next is asked
 * for. */
const char *bindings_key_name(const Bindings *bindings, int button, int set);
const char *bindings_pad_name(const Bindings *bindings, int button);

#endif
