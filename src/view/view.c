#include "view/view.h"

#include "base/memory.h"

struct View {
    Canvas *canvas;
    Vec2 centre;
};

View *view_create(Canvas *canvas, const Level *level, const char *assets, Documents *documents,
                  Problems *problems) {
    (void)level, (void)assets, (void)documents, (void)problems;
    View *view = memory_alloc(sizeof *view);
    view->canvas = canvas;
    return view;
}

void view_destroy(View *view) {
    free(view);
}

void view_observe(View *view, const Sim *sim) {
    view_cut(view, &sim->world);
}

void view_cut(View *view, const World *world) {
    const Transform *hero = world_transform(world, world->now.hero);
    if (hero) {
        view->centre = hero->position;
    }
}

Camera view_camera(const View *view, const World *world, Vec2 size, double blend) {
    (void)world, (void)blend;
    return (Camera){view->centre, size, size.y / 16.5};
}

Camera view_whole_room(const Level *level, Vec2 size) {
    const Vec2 room = {fmax(level->tiles.width, 1), fmax(level->tiles.height, 1)};
    return (Camera){vec2_scale(room, 0.5), size, fmin(size.x / room.x, size.y / room.y)};
}

void view_draw(View *view, const World *world, const Camera *camera, double blend) {
    (void)blend;
    canvas_begin(view->canvas, camera->pixels_per_tile);
    canvas_fill(view->canvas, (Rect){0, 0, camera->size.x, camera->size.y}, color_hex(0x24485cff));
    const Rect seen = camera_visible(camera);
    for (int y = (int)seen.y; y < seen.y + seen.height; y++) {
        for (int x = (int)seen.x; x < seen.x + seen.width; x++) {
            if (tile_at(&world->level->tiles, x, y) != TILE_EMPTY) {
                canvas_fill(view->canvas, camera_rect_to_pixels(camera, (Rect){x, y, 1, 1}),
                            color_hex(0x060a12ff));
            }
        }
    }
}

void view_draw_hud(View *view, const World *world, double blend) {
    (void)view, (void)world, (void)blend;
}
