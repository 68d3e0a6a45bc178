#include "content/maps/mason.h"

#include "base/memory.h"
#include "defs/level.h"

#define SNAP 0.04    /* A shape that was drawn by hand is often a pixel off. */
#define THIN 0.1     /* Of a wall that is a line. */
#define STEEPEST 3.0 /* Of a line that is not a wall. */
#define CEILING_STEP 0.25

enum {
    MOST_EFFORT = 8 * MOST_CELLS /* Edges and cells that are looked at. */
};

/* An edge's y at the two sides of a strip. */
typedef struct {
    double left, right;
} Crossing;

Mason mason_begin(int width, int height, Arena *arena) {
    return (Mason){width, height, .cells = arena_alloc(arena, (size_t)width * (size_t)height)};
}

bool mason_is_spent(const Mason *mason) {
    return mason->effort > MOST_EFFORT || mason->slabs.count > MOST_SLABS;
}

static uint8_t *cell_at(const Mason *mason, int x, int y) {
    return &mason->cells[(size_t)y * (size_t)mason->width + (size_t)x];
}

/* Solid outranks the rest. */
static void set_cell(Mason *mason, int x, int y, Tile tile) {
    if (y >= 0 && y < mason->height && *cell_at(mason, x, y) != TILE_SOLID) {
        *cell_at(mason, x, y) = (uint8_t)tile;
    }
}

static int row_of(const Mason *mason, double y) {
    return (int)clamp(y, 0, mason->height);
}

static void add_slab(Mason *mason, Slab slab) {
    const double top = fmin(slab.top_left, slab.top_right);
    if ((slab.one_way || slab.bottom > top) && top <= mason->height && slab.bottom > 0) {
        ARRAY_PUSH(&mason->slabs, slab);
        mason->effort += (size_t)(row_of(mason, slab.bottom) - row_of(mason, top));
    }
}

static void lay(Mason *mason, Slab slab) {
    const int x = (int)slab.left;
    const double high = fmin(slab.top_left, slab.top_right);
    const double low = fmax(slab.top_left, slab.top_right);
    const bool is_whole = slab.right - slab.left == 1;
    const bool on_grid = is_whole && high == floor(high) && high >= 0 && high < mason->height;
    if (slab.one_way && on_grid && high == low && !*cell_at(mason, x, (int)high)) {
        set_cell(mason, x, (int)high, TILE_ONE_WAY);
    } else if (slab.one_way || !is_whole || floor(slab.bottom) < ceil(low)) {
        add_slab(mason, slab);
    } else {
        if (on_grid && low == high + 1 && !*cell_at(mason, x, (int)high)) {
            set_cell(mason, x, (int)high,
                     low == slab.top_left ? TILE_SLOPE_RIGHT : TILE_SLOPE_LEFT);
        } else {
            add_slab(mason, (Slab){x, x + 1, slab.top_left, slab.top_right, ceil(low), false});
        }
        const double base = floor(slab.bottom);
        for (int y = row_of(mason, ceil(low)); y < row_of(mason, base); y++, mason->effort++) {
            set_cell(mason, x, y, TILE_SOLID);
        }
        add_slab(mason, (Slab){x, x + 1, base, base, slab.bottom, false});
    }
}

/* A slab's bottom is level, so a sloping ceiling becomes steps. */
static void lay_between(Mason *mason, Crossing sides, Crossing top, Crossing bottom, bool one_way) {
    const int steps =
        one_way ? 1 : (int)clamp(fabs(bottom.left - bottom.right) / CEILING_STEP, 1, 4);
    for (int i = 0; i < steps; i++) {
        const double from = (double)i / steps;
        const double to = (double)(i + 1) / steps;
        Slab slab = {lerp(sides.left, sides.right, from), lerp(sides.left, sides.right, to),
                     lerp(top.left, top.right, from), lerp(top.left, top.right, to),
                     .one_way = one_way};
        slab.bottom = fmax(slab.top_left, slab.top_right);
        if (!one_way) {
            slab.bottom = fmax(slab.bottom, lerp(bottom.left, bottom.right, (from + to) / 2));
        }
        lay(mason, slab);
    }
}

static double snap(double value) {
    return fabs(value - round(value)) < SNAP ? round(value) : value;
}

static Crossing cross(Vec2 from, Vec2 to, Crossing sides) {
    const double grade = (to.y - from.y) / (to.x - from.x);
    return (Crossing){from.y + grade * (sides.left - from.x),
                      from.y + grade * (sides.right - from.x)};
}

static int compare_crossings(const void *a, const void *b) {
    const Crossing *first = a;
    const Crossing *second = b;
    return sign(first->left + first->right - second->left - second->right);
}

/* The strip from `left` to the next grid line or corner. */
static Crossing strip_from(const Outline *outline, double left) {
    Crossing sides = {left, floor(left) + 1};
    ARRAY_EACH (point, outline) {
        sides.right = point->x > left ? fmin(sides.right, point->x) : sides.right;
    }
    return sides;
}

/* Returns its extent in x, within the room. */
static Crossing snap_outline(const Mason *mason, Outline *outline) {
    Crossing extent = {INFINITY, -INFINITY};
    ARRAY_EACH (point, outline) {
        *point = (Vec2){snap(point->x), snap(point->y)};
        extent = (Crossing){fmin(extent.left, point->x), fmax(extent.right, point->x)};
    }
    return (Crossing){fmax(extent.left, 0), fmin(extent.right, mason->width)};
}

void mason_add_area(Mason *mason, Outline *outline, bool one_way) {
    const Crossing extent = snap_outline(mason, outline);
    ARRAY(Crossing) crossings = {0};
    for (Crossing sides = strip_from(outline, extent.left);
         sides.left < extent.right && !mason_is_spent(mason);
         sides = strip_from(outline, sides.right)) {
        crossings.count = 0;
        mason->effort += outline->count;
        for (size_t i = 0; i < outline->count; i++) {
            const Vec2 from = outline->items[i];
            const Vec2 to = outline->items[(i + 1) % outline->count];
            if (fmin(from.x, to.x) <= sides.left && fmax(from.x, to.x) >= sides.right) {
                ARRAY_PUSH(&crossings, cross(from, to, sides));
            }
        }
        ARRAY_SORT(&crossings, compare_crossings);
        for (size_t i = 0; i + 1 < crossings.count; i += 2) {
            lay_between(mason, sides, crossings.items[i], crossings.items[i + 1], one_way);
        }
    }
    ARRAY_FREE(&crossings);
}

void mason_add_line(Mason *mason, Outline *outline, bool one_way) {
    for (size_t i = 0; i + 1 < outline->count; i++) {
        const Vec2 from = outline->items[i];
        const Vec2 to = outline->items[i + 1];
        const bool is_upright = fabs(to.y - from.y) > STEEPEST * fabs(to.x - from.x);
        const Vec2 half = {is_upright ? THIN / 2 : 0, 0};
        Vec2 corners[] = {vec2_sub(from, half), vec2_add(from, half), vec2_add(to, half),
                          vec2_sub(to, half)};
        if (!is_upright || !one_way) {
            mason_add_area(mason, &(Outline){corners, COUNT_OF(corners), 0}, !is_upright);
        }
    }
}

/* Which of a cell's 4 x 4 sample points, a bit each, lie in the slab. */
static uint16_t samples_within(const Slab *slab, int y) {
    static const double AT[] = {0.02, 0.34, 0.66, 0.98};
    uint16_t samples = 0;
    for (int i = 0; i < 16; i++) {
        const Vec2 point = {floor(slab->left) + AT[i % 4], y + AT[i / 4]};
        const double share = (point.x - slab->left) / (slab->right - slab->left);
        const bool is_in = share >= 0 && share <= 1 && point.y <= slab->bottom &&
                           point.y >= lerp(slab->top_left, slab->top_right, share);
        samples |= (uint16_t)(is_in << i);
    }
    return samples;
}

/* Cells that slabs fill between them become solid, and slabs that are buried go. */
static void merge_slabs(Mason *mason) {
    uint16_t *filled = memory_alloc((size_t)mason->width * (size_t)mason->height * sizeof *filled);
    for (int pass = 0; pass < 2; pass++) {
        size_t kept = 0;
        ARRAY_EACH (slab, &mason->slabs) {
            const double top = fmin(slab->top_left, slab->top_right);
            bool shows = slab->one_way || top < 0 || slab->bottom > mason->height;
            for (int y = row_of(mason, top);
                 !slab->one_way && y < row_of(mason, ceil(slab->bottom)); y++) {
                uint8_t *cell = cell_at(mason, (int)slab->left, y);
                if (pass == 0 &&
                    (filled[cell - mason->cells] |= samples_within(slab, y)) == 0xffff) {
                    *cell = TILE_SOLID;
                }
                shows |= *cell != TILE_SOLID;
            }
            mason->slabs.items[kept] = *slab;
            kept += shows;
        }
        mason->slabs.count = kept;
    }
    free(filled);
}

TileMap mason_finish(Mason *mason, Arena *arena) {
    if (mason->slabs.count && !mason_is_spent(mason)) {
        merge_slabs(mason);
    }
    const TileMap map = {mason->width, mason->height, mason->cells,
                         slabs_index(mason->slabs.items, mason->slabs.count, mason->width, arena)};
    ARRAY_FREE(&mason->slabs);
    return map;
}
