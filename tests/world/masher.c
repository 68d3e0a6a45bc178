#include "players.h"

Buttons masher_press(Random *random, Buttons held) {
    if (random_below(random, 8)) {
        return held;
    }
    static const Buttons WAYS[] = {
        BUTTON_LEFT, BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_LEFT | BUTTON_RIGHT, 0};
    const Buttons way = random_below(random, 6) ? held & (BUTTON_LEFT | BUTTON_RIGHT)
                                                : WAYS[random_below(random, 6)];
    const Buttons some = (Buttons)random_below(random, 1 << BUTTON_COUNT);
    const Buttons fewer = some & (Buttons)random_below(random, 1 << BUTTON_COUNT);
    return way | (some & BUTTON_JUMP) | (fewer & ~(Buttons)(BUTTON_LEFT | BUTTON_RIGHT));
}
