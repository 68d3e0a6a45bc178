#include "view/scenery/slabs.h"

/* Thicknesses, in tiles. */
#define RIM 0.08
#define LEDGE 0.22

/* The part of a slab's column between two lines, each given by its y at the left and the right. */
static void fill_band(const SceneryArt *art, const Scene *scene, const Slab *slab, Vec2 top,
                      Vec2 bottom, Color color) {
    Vec2 corners[] = {
        {slab->left, top.x}, {slab->right, top.y}, {slab->right, bottom.y}, {slab->left, bottom.x}};
    for (int i = 0; i < 4; i++) {
        const Vec2 pixel = camera_to_pixels(&scene->camera, corners[i]);
        const double height = scene->camera.size.y;
        corners[i] = (Vec2){round(pixel.x), round(clamp(pixel.y, -8 * height, 9 * height))};
    }
    canvas_fill_quad(art->canvas, corners, color);
}

static Vec2 below_top(const Slab *slab, double depth) {
    return (Vec2){slab->top_left + depth, slab->top_right + depth};
}

static bool is_buried(const Scene *scene, const Slab *slab) {
    const double above = (slab->top_left + slab->top_right) / 2 - RIM / 2;
    return scene_is_solid(scene, (int)floor(slab->left),
                          (int)floor(clamp(above, -1, scene->tiles->height)));
}

void slabs_draw(const SceneryArt *art, const Scene *scene) {
    const Slabs *slabs = &scene->tiles->slabs;
    if (slabs->all.count == 0) {
        return;
    }
    const MasonryDef *def = art->theme->masonry;
    const CellRange cells = scene_cells(scene, 0, 0);
    const Slab *first = &slabs->all.items[slabs->starts[SDL_min(cells.left, slabs->columns)]];
    const Slab *end = &slabs->all.items[slabs->starts[SDL_min(cells.right, slabs->columns)]];
    const double rim = fmax(RIM, 1 / scene->camera.pixels_per_tile);
    for (const Slab *slab = first; slab < end; slab++) {
        fill_band(art, scene, slab, below_top(slab, 0), below_top(slab, rim),
                  is_buried(scene, slab) ? def->rock : def->rim);
    }
    /* The rock reaches a rim too low, and so hides that of a slab on which it rests. */
    for (const Slab *slab = first; slab < end; slab++) {
        const Vec2 bottom = slab->one_way ? below_top(slab, fmax(LEDGE, rim))
                                          : (Vec2){slab->bottom + rim, slab->bottom + rim};
        fill_band(art, scene, slab, below_top(slab, rim), bottom, def->rock);
    }
}
