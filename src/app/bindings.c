#include "app/bindings.h"

#define KEYS(first, second)                                                                        \
    { SDL_SCANCODE_##first, SDL_SCANCODE_##second }
#define PAD(button) SDL_CONTROLLER_BUTTON_##button

const Bindings DEFAULT_BINDINGS = {
    {KEYS(LEFT, A), KEYS(RIGHT, D), KEYS(UP, W), KEYS(DOWN, S), KEYS(Z, SPACE), KEYS(X, J),
     KEYS(C, K), KEYS(V, L), KEYS(F, I), KEYS(G, E)},
    {PAD(DPAD_LEFT), PAD(DPAD_RIGHT), PAD(DPAD_UP), PAD(DPAD_DOWN), PAD(A), PAD(X),
     PAD(RIGHTSHOULDER), PAD(Y), PAD(B), PAD(LEFTSHOULDER)}};

bool bindings_key_is_free(SDL_Scancode key) {
    return SDL_GetScancodeName(key)[0] && key != SDL_SCANCODE_ESCAPE && key != SDL_SCANCODE_TAB &&
           key != SDL_SCANCODE_RETURN && key != SDL_SCANCODE_M &&
           (key < SDL_SCANCODE_F1 || key > SDL_SCANCODE_F12);
}

bool bindings_pad_is_free(SDL_GameControllerButton pad) {
    return pad != SDL_CONTROLLER_BUTTON_INVALID && pad != PAD(START) && pad != PAD(BACK);
}

void bindings_set_key(Bindings *bindings, int button, int set, SDL_Scancode key) {
    for (int i = 0; i < 2 * BUTTON_COUNT; i++) {
        SDL_Scancode *other = &bindings->keys[i / 2][i % 2];
        *other = *other == key ? bindings->keys[button][set] : *other;
    }
    bindings->keys[button][set] = key;
}

void bindings_set_pad(Bindings *bindings, int button, SDL_GameControllerButton pad) {
    for (int i = 0; i < BUTTON_COUNT; i++) {
        bindings->pad[i] = bindings->pad[i] == pad ? bindings->pad[button] : bindings->pad[i];
    }
    bindings->pad[button] = pad;
}

const char *bindings_key_name(const Bindings *bindings, int button, int set) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode(bindings->keys[button][set]));
}

const char *bindings_pad_name(const Bindings *bindings, int button) {
    static const char *const NAMES[] = {"A",  "B",  "X",  "Y",  "Back", "Guide", "Start", "LS",
                                        "RS", "LB", "RB", "Up", "Down", "Left",  "Right"};
    const SDL_GameControllerButton pad = bindings->pad[button];
    return pad <= PAD(DPAD_RIGHT) ? NAMES[pad] : SDL_GameControllerGetStringForButton(pad);
}
