#include "content/links.h"

#include "content/entity_shapes.h"

enum {
    MOST_COMPARISONS = 100000 /* Of ids, for all the suggestions but the first. */
};

static void check_id(Reader *reader, const Level *level, const Place *place, const char *id,
                     bool wants_arena) {
    const int found = level_find_placed(level, id);
    if (found >= 0 && wants_arena && !level->defs.items[found].arena) {
        reader_fail(reader, place, "\"%s\" is not an arena", id);
    } else if (found < 0 && !problems_are_full(reader->problems)) {
        Suggestion suggestion = {.typed = id};
        const bool has_time = reader->problems->errors * level->placed <= MOST_COMPARISONS;
        for (const EntityDef *def = level->defs.items;
             has_time && def < level->defs.items + level->placed; def++) {
            const bool is_named = shape_origin(&ENTITY_SHAPE, def, "id");
            suggestion_offer(&suggestion,
                             is_named && (def->arena || !wants_arena) ? def->id : NULL);
        }
        reader_fail_suggesting(reader, place, "id", &suggestion);
    }
}

static void check_list(Reader *reader, const Level *level, const Shape *shape, const void *object,
                       const char *key, bool wants_arena) {
    const Origin *origin = object ? shape_origin(shape, object, key) : NULL;
    if (!origin) {
        return;
    }
    const Links *links = (const Links *)((const char *)object + shape_field(shape, key)->offset);
    const Place list = place_key(origin->place, key);
    for (size_t i = 0; i < links->count; i++) {
        const Place item = place_index(&list, i);
        if (links->items[i]) {
            check_id(reader, level, &item, links->items[i], wants_arena);
        }
    }
}

void links_check(Reader *reader, const Level *level) {
    for (const EntityDef *def = level->defs.items; def < level->defs.items + level->placed; def++) {
        check_list(reader, level, &ENTITY_SHAPE, def, "appears_after", false);
        check_list(reader, level, &MOVER_SHAPE, def->mover, "starts_with", false);
        check_list(reader, level, &GATE_SHAPE, def->gate, "opens_with", false);
        check_list(reader, level, &GATE_SHAPE, def->gate, "locks_with", true);
        if (def->wave && def->wave->arena) {
            const Place place =
                place_key(shape_origin(&SUMMONS_SHAPE, def->wave, "arena")->place, "arena");
            check_id(reader, level, &place, def->wave->arena, true);
        }
    }
}
