#include "view/view.h"

#include "content/reader.h"
#include "content/theme_shapes.h"
#include "view/actors/actors.h"
#include "view/follow.h"
#include "view/labels.h"
#include "view/scenery/scenery.h"

struct View {
    Arena arena;
    Canvas *canvas;
    Scenery *scenery;
    Actors *actors;
    Follow follow;
};

View *view_create(Canvas *canvas, const Level *level, const char *assets, Documents *documents,
                  Problems *problems) {
    View *view = memory_alloc(sizeof *view);
    Reader reader = {.documents = documents, .problems = problems, .arena = &view->arena};
    const char *camera_path = arena_format(&view->arena, "%s/camera.json", assets);
    view->canvas = canvas;
    view->follow.def = reader_load(&reader, camera_path, &CAMERA_SHAPE);
    view->scenery = scenery_create(canvas, level->theme, assets, documents, problems);
    view->actors = actors_create(canvas, level, assets, documents, problems);
    if (!view->follow.def || !view->scenery || !view->actors) {
        view_destroy(view);
        return NULL;
    }
    return view;
}

void view_destroy(View *view) {
    if (view) {
        actors_destroy(view->actors);
        scenery_destroy(view->scenery);
        arena_free(&view->arena);
        free(view);
    }
}

void view_observe(View *view, const Sim *sim) {
    follow_observe(&view->follow, sim);
    actors_observe(view->actors, sim);
}

void view_cut(View *view, const World *world) {
    follow_cut(&view->follow, world);
    actors_cut(view->actors, world);
}

Camera view_camera(const View *view, const World *world, Vec2 size, double blend) {
    return follow_camera(&view->follow, &world->level->tiles, size, blend);
}

Camera view_whole_room(const Level *level, Vec2 size) {
    const Vec2 room = {fmax(level->tiles.width, 1), fmax(level->tiles.height, 1)};
    return (Camera){vec2_scale(room, 0.5), size, fmin(size.x / room.x, size.y / room.y)};
}

void view_draw(View *view, const World *world, const Camera *camera, double blend) {
    const Transform *hero = world_transform(world, world->now.hero);
    const Scene scene = {
        .tiles = &world->level->tiles,
        .camera = *camera,
        .seconds = (world->now.tick + blend) / TICKS_PER_SECOND,
        .has_hero = hero != NULL,
        .hero = hero ? vec2_lerp(hero->previous, hero->position, blend) : (Vec2){0, 0},
    };
    canvas_begin(view->canvas, camera->pixels_per_tile);
    scenery_draw_room(view->scenery, &scene);
    actors_draw(view->actors, world, camera, blend);
    scenery_draw_foreground(view->scenery, &scene);
    labels_draw(view->canvas, world, camera, blend);
}

void view_draw_hud(View *view, const World *world, double blend) {
    actors_draw_hud(view->actors, world, blend);
}
