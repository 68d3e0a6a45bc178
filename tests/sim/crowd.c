#include "crowd.h"

enum {
    TILES_EACH = 6,
    FASTEST = 9, /* Tiles a second. */
    LAYERS = 4
};

static void add_drifter(Text *text, Random *random, Vec2 room, const char *hitbox_keys) {
    const double x = random_between(random, 0, room.x);
    const double y = random_between(random, 0, room.y);
    const double dx = random_between(random, -FASTEST, FASTEST);
    const double dy = random_between(random, -FASTEST, FASTEST);
    const double width = random_between(random, 0.3, 1.3);
    const double height = random_between(random, 0.3, 1.3);
    const int layer = random_below(random, LAYERS);
    text_add(text,
             "'x': %.3f, 'y': %.3f, 'velocity': [%.3f, %.3f],"
             "'%s': [{'rect': [0, 0, %.3f, %.3f], ",
             x, y, dx, dy, hitbox_keys ? "hitboxes" : "hurtboxes", width, height);
    if (hitbox_keys) {
        text_add(text, "'layer': 'sting', 'mask': ['l%d', 'l%d']%s}]", layer, (layer + 1) % LAYERS,
                 hitbox_keys);
    } else {
        text_add(text, "'layer': 'l%d', 'mask': ['sting']}]", layer);
    }
}

Stage *crowd_open(int entities, const char *hitbox_keys) {
    const int height = (int)sqrt(entities * TILES_EACH * 9.0 / 16);
    const int width = height * 16 / 9;
    Random random = {1};
    Text text = {0};
    text_add(&text, "{'layers': {'l0': 20, 'l1': 21, 'l2': 22, 'l3': 23, 'sting': 24}, 'tiles': [");
    for (int y = 0; y < height; y++) {
        text_add(&text, "%s'", y ? ", " : "");
        for (int x = 0; x < width; x++) {
            text_add_bytes(&text, y == height - 1 ? "#" : ".", 1);
        }
        text_add(&text, "'");
    }
    text_add(&text, "], 'entities': [{'type': 'player', 'x': 2, 'y': %d}", height - 1);
    for (int i = 0; i < entities; i++) {
        text_add(&text, ",\n{'type': 'blank', 'id': 'd%d', ", i);
        add_drifter(&text, &random, (Vec2){width, height}, i % 2 ? hitbox_keys : NULL);
        text_add(&text, "}");
    }
    Stage *stage = stage_open("%s]}", text_string(&text));
    text_free(&text);
    return stage;
}
