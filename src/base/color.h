#ifndef BASE_COLOR_H
#define BASE_COLOR_H

#include "base/geometry.h"

#include <stdint.h>

/* sRGB with straight alpha. */
typedef struct {
    uint8_t r, g, b, a;
} Color;

/* From 0xRRGGBBAA. */
static inline Color color_hex(uint32_t rgba) {
    return (Color){(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16), (uint8_t)(rgba >> 8),
                   (uint8_t)rgba};
}

/* Scales the alpha by a share from 0 to 1. */
static inline Color color_fade(Color color, double share) {
    const double alpha = color.a * (share > 1 ? 1 : share);
    color.a = (uint8_t)(alpha > 0 ? alpha : 0);
    return color;
}

/* Keeps the alpha of `from`. */
static inline Color color_mix(Color from, Color to, double share) {
    share = clamp(share, 0, 1);
    return (Color){(uint8_t)lround(lerp(from.r, to.r, share)),
                   (uint8_t)lround(lerp(from.g, to.g, share)),
                   (uint8_t)lround(lerp(from.b, to.b, share)), from.a};
}

static inline Color color_multiply(Color a, Color b) {
    return (Color){(uint8_t)(a.r * b.r / 255), (uint8_t)(a.g * b.g / 255),
                   (uint8_t)(a.b * b.b / 255), (uint8_t)(a.a * b.a / 255)};
}

#endif
