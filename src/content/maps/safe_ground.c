/* Chooses a start where a map marks none. */
#include "content/maps/start.h"

typedef enum {
    SPACE_OPEN,
    SPACE_SEEN,
    SPACE_FLOOR, /* Shut, with a top to stand on. */
    SPACE_SHUT
} Space;

typedef struct {
    const TileMap *map;
    uint8_t *cells;
    ARRAY(uint32_t) waiting;
} Survey;

static uint8_t *space_at(const Survey *survey, int x, int y) {
    const TileMap *map = survey->map;
    const bool is_inside = x >= 0 && y >= 0 && x < map->width && y < map->height;
    return is_inside ? &survey->cells[(size_t)y * (size_t)map->width + (size_t)x] : NULL;
}

static bool is_open(const Survey *survey, int x, int y) {
    return space_at(survey, x, y) && *space_at(survey, x, y) <= SPACE_SEEN;
}

static bool is_footing(const Survey *survey, int x, int y) {
    const uint8_t *below = space_at(survey, x, y + 1);
    return below && *below == SPACE_FLOOR && is_open(survey, x, y) && is_open(survey, x, y - 1);
}

static void chart(Survey *survey) {
    const TileMap *map = survey->map;
    for (size_t i = 0; i < (size_t)map->width * (size_t)map->height; i++) {
        const Tile tile = map->cells[i];
        const Space shut = tile == TILE_SOLID || tile == TILE_ONE_WAY ? SPACE_FLOOR : SPACE_SHUT;
        survey->cells[i] = (uint8_t)(tile ? shut : SPACE_OPEN);
    }
    ARRAY_EACH (slab, &map->slabs.all) {
        const int x = (int)slab->left;
        const int top = (int)clamp(fmin(slab->top_left, slab->top_right), 0, map->height);
        for (int y = top; y < map->height && (y == top || y < slab->bottom); y++) {
            uint8_t *space = space_at(survey, x, y);
            const bool is_floor = y == top && slab->left <= x + 0.5 && slab->right >= x + 0.5;
            if (tile_at(map, x, y) == TILE_EMPTY && *space != SPACE_FLOOR) {
                *space = is_floor ? SPACE_FLOOR : SPACE_SHUT;
            }
        }
    }
}

static void reach(Survey *survey, int x, int y) {
    uint8_t *space = space_at(survey, x, y);
    if (space && *space == SPACE_OPEN) {
        *space = SPACE_SEEN;
        ARRAY_PUSH(&survey->waiting, (uint32_t)(space - survey->cells));
    }
}

/* Floods the open space around a cell. Returns its size, or 0 when it has no footing. */
static size_t flood(Survey *survey, int from_x, int from_y, Vec2 *feet) {
    const TileMap *map = survey->map;
    size_t size = 0;
    double best = -INFINITY;
    reach(survey, from_x, from_y);
    for (; survey->waiting.count; size++) {
        const int index = (int)survey->waiting.items[--survey->waiting.count];
        const int x = index % map->width;
        const int y = index / map->width;
        if (is_footing(survey, x, y)) {
            const int width = is_footing(survey, x - 1, y) + is_footing(survey, x + 1, y);
            const double worth = (double)width * map->width - x + (double)y / map->height;
            *feet = worth > best ? (Vec2){x + 0.5, y + 1} : *feet;
            best = fmax(best, worth);
        }
        reach(survey, x - 1, y);
        reach(survey, x + 1, y);
        reach(survey, x, y - 1);
        reach(survey, x, y + 1);
    }
    return isfinite(best) ? size : 0;
}

/* From the top of a cell down to the slab in it, if that is what is stood on. */
static double floor_at(const TileMap *map, Vec2 feet) {
    double floor = tile_at(map, (int)feet.x, (int)feet.y) ? feet.y : feet.y + 1;
    const SlabList column = slabs_between(&map->slabs, feet.x, feet.x);
    ARRAY_EACH (slab, &column) {
        const double top = fmin(slab->top_left, slab->top_right);
        floor = top >= feet.y ? fmin(floor, top) : floor;
    }
    return floor;
}

bool start_find_safe(const TileMap *map, Vec2 *feet) {
    Survey survey = {map, memory_alloc((size_t)map->width * (size_t)map->height), {0}};
    chart(&survey);
    size_t largest = 0;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            Vec2 found = {0};
            const size_t size = flood(&survey, x, y, &found);
            *feet = size > largest ? found : *feet;
            largest = size > largest ? size : largest;
        }
    }
    ARRAY_FREE(&survey.waiting);
    free(survey.cells);
    feet->y = largest ? floor_at(map, *feet) : feet->y;
    return largest;
}
