#include "defs/origin.h"

const char *place_file(const Place *place) {
    return place->parent ? place_file(place->parent) : place->key;
}

void place_describe(const Place *place, Text *text) {
    if (!place->parent) {
        text_add(text, "%s", place->key);
        return;
    }
    place_describe(place->parent, text);
    if (place->key) {
        text_add(text, "%s%s", place->parent->parent ? "." : ": ", place->key);
    } else {
        text_add(text, "[%zu]", place->index);
    }
}

const Place *place_keep(const Place *place, Arena *arena) {
    if (place->kept) {
        return place;
    }
    Place *kept = arena_copy(arena, place, sizeof *place);
    kept->kept = true;
    if (place->parent) {
        kept->parent = place_keep(place->parent, arena);
        kept->key = place->key ? arena_copy_text(arena, place->key) : NULL;
    }
    return kept;
}
