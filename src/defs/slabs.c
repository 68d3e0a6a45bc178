#include "defs/slabs.h"

static bool is_within(const Slab *slab, int columns) {
    return slab->left >= 0 && slab->left < columns;
}

Slabs slabs_index(const Slab *slabs, size_t count, int columns, Arena *arena) {
    if (!count) {
        return (Slabs){0};
    }
    uint32_t *starts = arena_alloc(arena, ((size_t)columns + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        if (is_within(&slabs[i], columns)) {
            starts[(int)slabs[i].left]++;
        }
    }
    for (int x = 0; x < columns; x++) {
        starts[x + 1] += starts[x];
    }
    /* Each start is its column's end for now, and moves back as the column fills. */
    Slab *sorted = arena_alloc(arena, starts[columns] * sizeof *sorted);
    for (size_t i = count; i-- > 0;) {
        if (is_within(&slabs[i], columns)) {
            sorted[--starts[(int)slabs[i].left]] = slabs[i];
        }
    }
    return (Slabs){{sorted, starts[columns]}, starts, columns};
}
