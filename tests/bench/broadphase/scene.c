#include "scene.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    TILES_PER_BOX = 6,
    FLOCKED_TILES_PER_BOX = 48,
    FLOCK_RADIUS = 30,
    BODY_LAYERS = 3
};

static float between(Random *random, double low, double high) {
    return (float)random_between(random, low, high);
}

static bool happens(Scene *scene, double share) {
    return share > 0 && random_between(&scene->random, 0, 1) < share;
}

/* A box of no size. */
static WickBox birthplace(Scene *scene) {
    Random *random = &scene->random;
    const WickBox bounds = scene->bounds;
    if (scene->def.flocks == 0) {
        const float x = between(random, 0, bounds.max_x);
        const float y = between(random, 0, bounds.max_y);
        return (WickBox){x, y, x, y};
    }
    /* A flock's number seeds its spot. */
    Random flock = {(uint64_t)random_below(random, (int)scene->def.flocks)};
    const float angle = between(random, 0, 2 * M_PI);
    const float distance = between(random, 0, FLOCK_RADIUS);
    const float x =
        between(&flock, FLOCK_RADIUS, bounds.max_x - FLOCK_RADIUS) + distance * cosf(angle);
    const float y =
        between(&flock, FLOCK_RADIUS, bounds.max_y - FLOCK_RADIUS) + distance * sinf(angle);
    return (WickBox){x, y, x, y};
}

static Actor new_actor(Scene *scene, uint32_t id) {
    Random *random = &scene->random;
    Actor actor = {.box = birthplace(scene)};
    const float scale = happens(scene, scene->def.giants) ? between(random, 5, 15) : 1;
    actor.box.max_x += between(random, 0.4, 1.2) * scale;
    actor.box.max_y += between(random, 0.4, 1.2) * scale;
    if (!happens(scene, scene->def.asleep)) {
        actor.dx = between(random, -0.12, 0.12);
        actor.dy = between(random, -0.12, 0.12);
    }
    if (id < scene->first_attack) {
        actor.layer = wick_layer(random_below(random, BODY_LAYERS));
    } else {
        actor.layer = wick_layer(BODY_LAYERS);
        actor.mask = 1 + (WickLayers)random_below(random, (1 << BODY_LAYERS) - 1);
    }
    return actor;
}

Scene scene_create(const SceneDef *def) {
    const double area = (double)def->boxes * (def->flocks ? FLOCKED_TILES_PER_BOX : TILES_PER_BOX);
    const double height = sqrt(area / def->aspect);
    Scene scene = {.def = *def,
                   .bounds = {0, 0, (float)(height * def->aspect), (float)height},
                   .random = {def->boxes},
                   .actors = memory_alloc(def->boxes * sizeof(Actor)),
                   .first_attack = def->boxes / 2,
                   .moved.items = memory_alloc(def->boxes * sizeof(uint32_t)),
                   .reborn.items = memory_alloc(def->boxes * sizeof(uint32_t))};
    for (uint32_t id = 0; id < def->boxes; id++) {
        scene.actors[id] = new_actor(&scene, id);
    }
    return scene;
}

/* Moves along one axis, turning back at the world's ends. */
static void drift(float *min, float *max, float *speed, float world) {
    if (*min < 0 || *min > world) {
        *speed = copysignf(*speed, -*min);
    }
    *min += *speed;
    *max += *speed;
}

void scene_step(Scene *scene) {
    scene->moved.count = 0;
    scene->reborn.count = 0;
    for (uint32_t id = 0; id < scene->def.boxes; id++) {
        Actor *it = &scene->actors[id];
        if (happens(scene, scene->def.reborn)) {
            *it = new_actor(scene, id);
            scene->reborn.items[scene->reborn.count++] = id;
        } else if (it->dx != 0 || it->dy != 0) {
            drift(&it->box.min_x, &it->box.max_x, &it->dx, scene->bounds.max_x);
            drift(&it->box.min_y, &it->box.max_y, &it->dy, scene->bounds.max_y);
            scene->moved.items[scene->moved.count++] = id;
        }
    }
}

void scene_free(Scene *scene) {
    free(scene->actors);
    free(scene->moved.items);
    free(scene->reborn.items);
}
