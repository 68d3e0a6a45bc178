#include "view/scenery/light.h"

double light_waver(double seconds) {
    return 0.5 * sin(seconds * 7.3) + 0.3 * sin(seconds * 12.7) + 0.2 * sin(seconds * 23.1);
}

Light light_place(const LightDef *def, Vec2 at, double seconds) {
    const double strength = 1 - def->flicker * (1 + light_waver(seconds)) / 2;
    return (Light){at, def->radius, strength, def->color};
}

Color light_apply(const LightList *lights, Vec2 at, Color color) {
    ARRAY_EACH (light, lights) {
        const double near = 1 - vec2_length(vec2_sub(at, light->at)) / light->radius;
        if (near > 0) {
            color = color_mix(color, light->color, near * light->strength);
        }
    }
    return color;
}
