/* A flat grid of the bodies, sorted anew each tick, with cells that suit these scenes. It is the
 * simple thing to write when boxes are alike in size and evenly spread. */
#include "engine.h"

#include "base/array.h"
#include "base/memory.h"

#include <string.h>

#define CELLS_PER_TILE 0.25f

typedef struct {
    int left, top, right, bottom; /* All included. */
} Cells;

/* A body, in one of the cells that it touches. */
typedef struct {
    WickBox box;
    WickLayers layer;
    uint32_t id;
} Resident;

typedef struct {
    int columns, rows;
    uint32_t *starts; /* Of each cell's residents, and then their end. */
    ARRAY(Resident) residents;
} Grid;

static int cell_along(float at, int cells) {
    const int cell = (int)(at * CELLS_PER_TILE);
    const int from_first = cell < 0 ? 0 : cell;
    return from_first < cells ? from_first : cells - 1;
}

static inline Cells cells_under(const Grid *grid, WickBox box) {
    return (Cells){cell_along(box.min_x, grid->columns), cell_along(box.min_y, grid->rows),
                   cell_along(box.max_x, grid->columns), cell_along(box.max_y, grid->rows)};
}

static size_t cell_count(const Grid *grid) {
    return (size_t)grid->columns * (size_t)grid->rows;
}

static void *create(const Scene *scene) {
    Grid *grid = memory_alloc(sizeof *grid);
    *grid = (Grid){.columns = (int)(scene->bounds.max_x * CELLS_PER_TILE) + 1,
                   .rows = (int)(scene->bounds.max_y * CELLS_PER_TILE) + 1};
    grid->starts = memory_alloc((cell_count(grid) + 1) * sizeof *grid->starts);
    return grid;
}

/* Leaves each of `starts` at its cell's end, from where placing the bodies counts it down. */
static void count_bodies(Grid *grid, const Scene *scene) {
    memset(grid->starts, 0, (cell_count(grid) + 1) * sizeof *grid->starts);
    for (uint32_t id = 0; id < scene->first_attack; id++) {
        const Cells cells = cells_under(grid, scene->actors[id].box);
        for (int y = cells.top; y <= cells.bottom; y++) {
            for (int x = cells.left; x <= cells.right; x++) {
                grid->starts[y * grid->columns + x]++;
            }
        }
    }
    uint32_t total = 0;
    for (size_t cell = 0; cell <= cell_count(grid); cell++) {
        total += grid->starts[cell];
        grid->starts[cell] = total;
    }
    ARRAY_RESERVE(&grid->residents, total);
}

static void place_bodies(Grid *grid, const Scene *scene) {
    for (uint32_t id = 0; id < scene->first_attack; id++) {
        const Actor *body = &scene->actors[id];
        const Cells cells = cells_under(grid, body->box);
        for (int y = cells.top; y <= cells.bottom; y++) {
            for (int x = cells.left; x <= cells.right; x++) {
                const uint32_t place = --grid->starts[y * grid->columns + x];
                grid->residents.items[place] = (Resident){body->box, body->layer, id};
            }
        }
    }
}

/* Has no branch, since its outcome is hard to predict. */
static bool hits(const Actor *attack, const Resident *body) {
    const WickBox a = attack->box;
    const WickBox b = body->box;
    return (a.min_x < b.max_x) + (b.min_x < a.max_x) + (a.min_y < b.max_y) + (b.min_y < a.max_y) +
               wick_layers_any(attack->mask, body->layer) ==
           5;
}

static void search(const Grid *grid, const Actor *attack, uint32_t id, Tally *tally) {
    const Cells cells = cells_under(grid, attack->box);
    for (int y = cells.top; y <= cells.bottom; y++) {
        /* The residents of a row's cells follow each other. */
        const uint32_t *row = &grid->starts[(size_t)y * (size_t)grid->columns];
        for (uint32_t place = row[cells.left]; place < row[cells.right + 1]; place++) {
            const Resident *body = &grid->residents.items[place];
            if (!hits(attack, body)) {
                continue;
            }
            /* Boxes that share several cells count in the first. */
            const Cells own = cells_under(grid, body->box);
            const int first_x = own.left > cells.left ? own.left : cells.left;
            if ((y == cells.top || y == own.top) && place < row[first_x + 1]) {
                tally_pair(tally, id, body->id);
            }
        }
    }
}

static void tick(void *grid, const Scene *scene, Tally *tally) {
    count_bodies(grid, scene);
    place_bodies(grid, scene);
    for (uint32_t id = scene->first_attack; id < scene->def.boxes; id++) {
        search(grid, &scene->actors[id], id, tally);
    }
}

static void destroy(void *state) {
    Grid *grid = state;
    free(grid->starts);
    ARRAY_FREE(&grid->residents);
    free(grid);
}

const Engine GRID_ENGINE = {"grid", create, tick, destroy};
