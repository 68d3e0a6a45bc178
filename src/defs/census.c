#include "defs/census.h"

#include "base/name.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Boxes with one origin are one written box. The prefab's own copy comes first. */
static int compare_origins(const void *a, const void *b) {
    const CensusEntry *first = a;
    const CensusEntry *second = b;
    int order = COMPARE((uintptr_t)first->box->origin, (uintptr_t)second->box->origin);
    order = order ? order
                  : COMPARE(!!first->owner->origin->place->parent,
                            !!second->owner->origin->place->parent);
    order = order ? order
                  : COMPARE(first->owner->id != first->owner->type,
                            second->owner->id != second->owner->type);
    order = order ? order : COMPARE(!!first->owner->origin->base, !!second->owner->origin->base);
    return order ? order : COMPARE(first->owner, second->owner);
}

static int compare_for_listing(const void *a, const void *b) {
    const CensusEntry *first = a;
    const CensusEntry *second = b;
    int order = COMPARE(first->kind, second->kind);
    order = order ? order : COMPARE(!first->owner->hero, !second->owner->hero);
    order = order ? order : name_compare(first->owner->id, second->owner->id);
    order = order ? order : COMPARE(first->owner, second->owner);
    return order ? order : COMPARE(first->index, second->index);
}

Census census_take(const Level *level) {
    Census census = {0};
    ARRAY_EACH (def, &level->defs) {
        const bool in_play = def < level->defs.items + level->placed || def->is_spawned;
        for (BoxKind kind = BOX_HIT; kind <= BOX_HURT; kind++) {
            const BoxList *boxes = entity_def_boxes(def, kind);
            for (int i = 0; i < (int)boxes->count; i++) {
                ARRAY_PUSH(&census, (CensusEntry){def, kind, i, &boxes->items[i], in_play});
            }
        }
    }
    ARRAY_SORT(&census, compare_origins);
    size_t kept = 0;
    ARRAY_EACH (entry, &census) {
        if (kept && census.items[kept - 1].box->origin == entry->box->origin) {
            census.items[kept - 1].in_play |= entry->in_play;
        } else {
            census.items[kept++] = *entry;
        }
    }
    census.count = kept;
    ARRAY_SORT(&census, compare_for_listing);
    return census;
}

void census_describe(const CensusEntry *entry, Text *text) {
    text_add(text, "%s.", entry->owner->id);
    entity_def_name_box(entry->owner, entry->kind, entry->index, text);
}
