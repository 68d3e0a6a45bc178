#include "content/placements.h"

#include "content/prefabs.h"

static void overflow(Placements *placements, Reader *reader, const Place *place,
                     const char *limit) {
    if (!placements->overflowed) {
        reader_fail(reader, place, "more than the limit of %s", limit);
    }
    placements->overflowed = true;
}

void placements_overflow(Placements *placements, Reader *reader, const Place *place) {
    overflow(placements, reader, place, burden_excess(&(Burden){.entities = MOST_ENTITIES + 1}));
}

bool placements_add(Placements *placements, Reader *reader, const Place *place,
                    const EntityDef *def) {
    burden_add(&placements->burden, def);
    const char *limit = burden_excess(&placements->burden);
    if (limit) {
        overflow(placements, reader, place, limit);
        return false;
    }
    ARRAY_PUSH(&placements->all,
               (Placement){*def, place, def->id || def->hero, placements->all.count});
    return true;
}

static int compare_placements(const void *a, const void *b) {
    const Placement *first = a;
    const Placement *second = b;
    int order = name_compare(first->def.id, second->def.id);
    order = order ? order : second->has_own_id - first->has_own_id;
    return order ? order : (first->order > second->order) - (first->order < second->order);
}

/* One without an id is named by type and position, which edits to the others leave alone. */
static void give_id(Reader *reader, Placement *placement, Text *scratch) {
    EntityDef *def = &placement->def;
    const Place id = place_key(placement->place, "id");
    if (def->hero) {
        if (def->id && !name_equal(def->id, PLAYER_ID)) {
            reader_fail(reader, &id, "the player's id is always \"player\"");
        }
        def->id = PLAYER_ID;
    } else if (!def->id) {
        text_clear(scratch);
        text_add(scratch, "%s@", def->type);
        text_add_number(scratch, def->position.x);
        text_add(scratch, ",");
        text_add_number(scratch, def->position.y);
        def->id = arena_copy_text(reader->arena, text_string(scratch));
    }
}

static void fail_duplicate(Reader *reader, const Placement *first, const Placement *second) {
    Text other = {0};
    place_describe(first->place, &other);
    if (first->def.hero && second->def.hero) {
        reader_fail(reader, second->place, "a room has one player, and there is another at %s",
                    text_string(&other));
    } else {
        reader_fail(reader, second->place, "duplicate id \"%s\"; it is also at %s", second->def.id,
                    text_string(&other));
    }
    text_free(&other);
}

/* True when it had to number some of them. */
static bool separate_ids(Placements *placements, Reader *reader) {
    ARRAY_SORT(&placements->all, compare_placements);
    bool numbered = false;
    const Placement *first = NULL;
    ARRAY_EACH (placement, &placements->all) {
        if (!first || !name_equal(first->def.id, placement->def.id)) {
            first = placement;
        } else if (placement->has_own_id) {
            fail_duplicate(reader, first, placement);
        } else {
            placement->def.id =
                arena_format(reader->arena, "%s/%td", placement->def.id, placement - first + 1);
            numbered = true;
        }
    }
    return numbered;
}

void placements_finish(Placements *placements, Reader *reader, Level *level) {
    Text scratch = {0};
    ARRAY_EACH (placement, &placements->all) {
        give_id(reader, placement, &scratch);
    }
    text_free(&scratch);
    const size_t errors = reader->problems->errors;
    while (separate_ids(placements, reader) && reader->problems->errors == errors) {
    }

    prefabs_read_spawned(reader);
    const size_t most = placements->all.count + reader->prefabs->all.count;
    EntityDef *defs = arena_alloc(reader->arena, most * sizeof *defs);
    level->defs.items = defs;
    ARRAY_EACH (placement, &placements->all) {
        level->has_latecomers |= placement->def.appears_after.count > 0;
        placement->def.mark = mark_of(level->key, placement->def.id);
        defs[level->defs.count++] = placement->def;
    }
    level->placed = level->defs.count;
    ARRAY_EACH (prefab, &reader->prefabs->all) {
        if (prefab->state == PREFAB_READ) {
            defs[level->defs.count] = prefab->def;
            defs[level->defs.count++].is_spawned = prefab->spawned_by != NULL;
        }
    }
}
