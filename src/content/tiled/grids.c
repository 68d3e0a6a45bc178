#include "content/tiled/layers.h"

#include "content/tiled/unpack.h"
#include "defs/level.h"

#include <limits.h>

enum {
    MOST_CELLS_IN_ALL = 4 * MOST_CELLS
};

typedef struct {
    int x, y, width, height;
    TileCode *cells;
} Chunk;

typedef ARRAY(Chunk) Chunks;

bool tiled_grid_check_size(const Node *node, double width, double height) {
    return width * height <= MOST_CELLS ||
           node_fail(node, "%.0f by %.0f is more than the limit of %d cells", width, height,
                     MOST_CELLS);
}

static bool take_cells(const Node *node, size_t count) {
    node->import->cells += count;
    return node->import->cells <= MOST_CELLS_IN_ALL ||
           node_fail(node, "the layers together have more than the limit of %d cells",
                     MOST_CELLS_IN_ALL);
}

/* Of a chunk, or of a layer that is all one. Its `cells` are NULL when it has none. */
static Chunk read_chunk(TiledMap *map, const Node *node, Compression compression, Arena *arena) {
    Chunk chunk = {0};
    chunk.x = node_integer(node, "x", 0, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    chunk.y = node_integer(node, "y", 0, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    chunk.width = node_integer(node, "width", map->grid.width, 0, INT_MAX);
    chunk.height = node_integer(node, "height", map->grid.height, 0, INT_MAX);
    const size_t count = (size_t)chunk.width * (size_t)chunk.height;
    if (!count || !tiled_grid_check_size(node, chunk.width, chunk.height) ||
        !take_cells(node, count) || !node_require(node, "data") || node->import->failed) {
        return (Chunk){0};
    }
    const Node data = node_member(node, "data");
    chunk.cells = arena_alloc(arena, count * sizeof *chunk.cells);
    tiled_unpack(&data, compression, chunk.cells, count);
    /* Most cells are like the one before, and in data that packs well nearly all are. */
    uint32_t gid = 0;
    TileCode code = 0;
    for (size_t i = 0; i < count && !node->import->failed; i++) {
        if (i == 0 || chunk.cells[i] != gid) {
            gid = chunk.cells[i];
            code = used_tiles_add(&map->tiles, tile_numbering_find(&map->numbering, gid, &data),
                                  &data);
        }
        chunk.cells[i] = code;
    }
    return chunk;
}

/* The least rectangle that holds every tile. */
static Chunk bounds_of(const Chunks *chunks) {
    int left = INT_MAX;
    int top = INT_MAX;
    int right = INT_MIN;
    int bottom = INT_MIN;
    ARRAY_EACH (chunk, chunks) {
        for (int i = 0; i < chunk->width * chunk->height; i++) {
            if (chunk->cells[i]) {
                const int x = chunk->x + i % chunk->width;
                const int y = chunk->y + i / chunk->width;
                left = x < left ? x : left;
                top = y < top ? y : top;
                right = x > right ? x : right;
                bottom = y > bottom ? y : bottom;
            }
        }
    }
    return left > right ? (Chunk){0} : (Chunk){left, top, right - left + 1, bottom - top + 1, NULL};
}

/* `taken` cells have been counted for the chunks, which the grid replaces. */
static Chunk join(const Node *list, const Chunks *chunks, size_t taken) {
    Chunk all = bounds_of(chunks);
    const size_t count = (size_t)all.width * (size_t)all.height;
    if (!count || !tiled_grid_check_size(list, all.width, all.height) ||
        !take_cells(list, count > taken ? count - taken : 0)) {
        return (Chunk){0};
    }
    all.cells = arena_alloc(list->import->reader->arena, count * sizeof *all.cells);
    ARRAY_EACH (chunk, chunks) {
        for (int i = 0; i < chunk->width * chunk->height; i++) {
            if (chunk->cells[i]) {
                const int x = chunk->x + i % chunk->width - all.x;
                const int y = chunk->y + i / chunk->width - all.y;
                all.cells[y * all.width + x] = chunk->cells[i];
            }
        }
    }
    return all;
}

static Chunk read_chunks(TiledMap *map, const Node *list, Compression compression) {
    const size_t before = list->import->cells;
    Arena passing = {0};
    Chunks chunks = {0};
    for (Node item = node_first(list); item.json; node_next(&item)) {
        if (node_expect_object(&item) && node_require(&item, "width") &&
            node_require(&item, "height")) {
            ARRAY_PUSH(&chunks, read_chunk(map, &item, compression, &passing));
        }
    }
    const Chunk all =
        list->import->failed ? (Chunk){0} : join(list, &chunks, list->import->cells - before);
    ARRAY_FREE(&chunks);
    arena_free(&passing);
    return all;
}

void tiled_grid_read(TiledMap *map, const Node *layer, ArtLayer *art) {
    const Compression compression = tiled_compression_of(layer);
    const Node list = node_list(layer, "chunks");
    const bool is_chunked = list.json || (map->is_infinite && !node_member(layer, "data").json);
    const Chunk all = is_chunked
                          ? read_chunks(map, &list, compression)
                          : read_chunk(map, layer, compression, layer->import->reader->arena);
    const Vec2 cell = map->grid.cell;
    art->grid = map->grid;
    art->grid.width = all.width;
    art->grid.height = all.height;
    art->grid.cells = all.cells;
    art->offset = vec2_add(art->offset, (Vec2){all.x * cell.x, all.y * cell.y});
    node_check_reach(layer, art->offset);
    node_check_reach(layer, (Vec2){all.width * cell.x, all.height * cell.y});
}
