#include "defs/census.h"

#include "base/name.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int count_origins(const EntityDef *def) {
    int count = 0;
    for (const Origin *origin = def->origin; origin; origin = origin->base) {
        count++;
    }
    return count;
}

static bool is_prefab(const EntityDef *def) {
    return def->id == def->type;
}

/* The owner that a shared box is written in comes first, and a prefab before its instances. */
static int compare_owners(const EntityDef *first, const EntityDef *second) {
    int order = COMPARE(count_origins(first), count_origins(second));
    order = order ? order : COMPARE(!is_prefab(first), !is_prefab(second));
    return order ? order : COMPARE(first, second);
}

static int compare_boxes(const void *a, const void *b) {
    const CensusEntry *first = a;
    const CensusEntry *second = b;
    const int order = COMPARE((uintptr_t)first->box, (uintptr_t)second->box);
    return order ? order : compare_owners(first->owner, second->owner);
}

/* Boxes with one origin are one written box. */
static int compare_origins(const void *a, const void *b) {
    const CensusEntry *first = a;
    const CensusEntry *second = b;
    const int order = COMPARE((uintptr_t)first->box->origin, (uintptr_t)second->box->origin);
    return order ? order : compare_owners(first->owner, second->owner);
}

static int compare_for_listing(const void *a, const void *b) {
    const CensusEntry *first = a;
    const CensusEntry *second = b;
    int order = COMPARE(first->kind, second->kind);
    order = order ? order : COMPARE(!first->owner->hero, !second->owner->hero);
    /* Placed entities are in order of id already, and so are prefabs. */
    if (!order && is_prefab(first->owner) != is_prefab(second->owner)) {
        order = name_compare(first->owner->id, second->owner->id);
    }
    order = order ? order : COMPARE(first->owner, second->owner);
    return order ? order : COMPARE(first->index, second->index);
}

/* Keeps the first of each run of entries that `same` finds alike, and tells it of the others. */
static void merge_runs(Census *census, bool (*same)(const CensusEntry *, const CensusEntry *)) {
    size_t count = 0;
    ARRAY_EACH (entry, census) {
        CensusEntry *kept = &census->items[count ? count - 1 : 0];
        if (!count || !same(kept, entry)) {
            census->items[count++] = *entry;
        } else if (entry->in_play) {
            kept->sole_holder = kept->in_play ? NULL : entry->sole_holder;
            kept->in_play = true;
        }
    }
    census->count = count;
}

static bool same_box(const CensusEntry *a, const CensusEntry *b) {
    return a->box == b->box;
}

static bool same_origin(const CensusEntry *a, const CensusEntry *b) {
    return a->box->origin == b->box->origin;
}

/* The first box of each distinct list, which a whole room of entities may share. */
static Census take_lists(const Level *level) {
    Census lists = {0};
    ARRAY_EACH (def, &level->defs) {
        const bool placed = def < level->defs.items + level->placed;
        for (BoxKind kind = BOX_HIT; kind <= BOX_HURT; kind++) {
            const BoxList *boxes = entity_def_boxes(def, kind);
            if (boxes->count) {
                ARRAY_PUSH(&lists, (CensusEntry){def, kind, 0, boxes->items,
                                                 placed || def->is_spawned, placed ? def : NULL});
            }
        }
    }
    ARRAY_SORT(&lists, compare_boxes);
    merge_runs(&lists, same_box);
    return lists;
}

Census census_take(const Level *level) {
    Census lists = take_lists(level);
    Census census = {0};
    ARRAY_EACH (list, &lists) {
        const int count = (int)entity_def_boxes(list->owner, list->kind)->count;
        for (CensusEntry entry = *list; entry.index < count; entry.index++, entry.box++) {
            ARRAY_PUSH(&census, entry);
        }
    }
    ARRAY_FREE(&lists);
    ARRAY_SORT(&census, compare_origins);
    merge_runs(&census, same_origin);
    ARRAY_SORT(&census, compare_for_listing);
    return census;
}

void census_describe(const CensusEntry *entry, Text *text) {
    text_add(text, "%s.", entry->owner->id);
    entity_def_name_box(entry->owner, entry->kind, entry->index, text);
}
