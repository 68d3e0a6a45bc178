#include "app/controls.h"

#include "base/memory.h"

enum {
    TRIGGER_PULLED = 8000,
    STICK_SIDEWAYS = 11000,
    STICK_UPRIGHT = 18000 /* Higher, so that running does not aim a slash by accident. */
};

typedef struct {
    Button button;
    SDL_Scancode keys[2]; /* By position, so they lie alike on every layout. */
    SDL_GameControllerButton pad_button;
    SDL_GameControllerAxis pad_axis;
    int threshold; /* Negative for the axis's other way. */
    const char *pad_name;
} Binding;

#define BIND(button, arrows_key, wasd_key, pad_button, axis, threshold, pad_name)                  \
    {                                                                                              \
        BUTTON_##button, {SDL_SCANCODE_##arrows_key, SDL_SCANCODE_##wasd_key},                     \
            SDL_CONTROLLER_BUTTON_##pad_button, SDL_CONTROLLER_AXIS_##axis, threshold, pad_name    \
    }

/* In the order of their bits. */
static const Binding BINDINGS[BUTTON_COUNT] = {
    BIND(LEFT, LEFT, A, DPAD_LEFT, LEFTX, -STICK_SIDEWAYS, "Left"),
    BIND(RIGHT, RIGHT, D, DPAD_RIGHT, LEFTX, STICK_SIDEWAYS, "Right"),
    BIND(UP, UP, W, DPAD_UP, LEFTY, -STICK_UPRIGHT, "Up"),
    BIND(DOWN, DOWN, S, DPAD_DOWN, LEFTY, STICK_UPRIGHT, "Down"),
    BIND(JUMP, Z, SPACE, A, INVALID, 0, "A"),
    BIND(ATTACK, X, J, X, INVALID, 0, "X"),
    BIND(DASH, C, K, RIGHTSHOULDER, TRIGGERRIGHT, TRIGGER_PULLED, "RB"),
    BIND(CAST, V, L, Y, INVALID, 0, "Y"),
    BIND(FOCUS, F, I, B, INVALID, 0, "B"),
    BIND(INTERACT, G, E, LEFTSHOULDER, INVALID, 0, "LB"),
};

static bool is_down(const Controls *controls, const Binding *binding) {
    bool down = controls->keys[binding->keys[0]] || controls->keys[binding->keys[1]];
    ARRAY_EACH (pad, &controls->pads) {
        down |= pad->buttons[binding->pad_button];
        down |= binding->threshold && pad->axes[binding->pad_axis] / binding->threshold >= 1;
    }
    return down;
}

static Pad *find_pad(Controls *controls, SDL_JoystickID id) {
    ARRAY_EACH (pad, &controls->pads) {
        if (pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

static void add_pad(Controls *controls, int device_index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    SDL_GameController *device =
        find_pad(controls, id) ? NULL : SDL_GameControllerOpen(device_index);
    if (device) {
        ARRAY_PUSH(&controls->pads, (Pad){.device = device, .id = id});
    }
}

static void handle_pad(Controls *controls, const SDL_Event *event) {
    Pad *pad = find_pad(controls, event->cdevice.which);
    if (!pad) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(pad->device);
        *pad = controls->pads.items[--controls->pads.count];
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        pad->axes[event->caxis.axis] = event->caxis.value;
    } else {
        pad->buttons[event->cbutton.button] = event->cbutton.state == SDL_PRESSED;
    }
}

Buttons controls_handle(Controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat) {
            controls->keys[event->key.keysym.scancode] = event->type == SDL_KEYDOWN;
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(controls, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_pad(controls, event);
        break;
    default:
        return 0;
    }
    Buttons down = 0;
    for (size_t i = 0; i < COUNT_OF(BINDINGS); i++) {
        down |= is_down(controls, &BINDINGS[i]) ? (Buttons)BINDINGS[i].button : 0;
    }
    const Buttons pressed = down & ~controls->down;
    controls->down = down;
    controls->unseen |= pressed;
    controls->pad_is_latest = pressed ? event->type != SDL_KEYDOWN : controls->pad_is_latest;
    return pressed;
}

Buttons controls_take(Controls *controls) {
    /* A button that was let go and pressed again is shown released first. */
    const Buttons again = controls->unseen & controls->reported;
    controls->reported = (controls->down | controls->unseen) & ~again;
    controls->unseen = again;
    return controls->reported;
}

void controls_release(Controls *controls) {
    SDL_zeroa(controls->keys);
    ARRAY_EACH (pad, &controls->pads) {
        *pad = (Pad){.device = pad->device, .id = pad->id};
    }
    controls->down = controls->unseen = 0;
}

const char *controls_name(const Controls *controls, Button button, int set) {
    const Binding *binding = &BINDINGS[__builtin_ctz(button)];
    return controls->pad_is_latest ? binding->pad_name
                                   : SDL_GetKeyName(SDL_GetKeyFromScancode(binding->keys[set]));
}

void controls_free(Controls *controls) {
    ARRAY_EACH (pad, &controls->pads) {
        SDL_GameControllerClose(pad->device);
    }
    ARRAY_FREE(&controls->pads);
}
