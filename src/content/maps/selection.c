#include "content/maps/selection.h"

#include <string.h>

enum {
    MOST_PICKS = 256
};

/* "7" or "3-16". */
static bool read_ids(const char *text, Pick *pick) {
    char *end = NULL;
    const long first = strtol(text, &end, 10);
    long last = first;
    const bool is_number = end != text && first >= 0;
    end += strspn(end, " ");
    if (is_number && *end == '-') {
        last = strtol(end + 1, &end, 10);
    }
    if (!is_number || *end || last < first) {
        return false;
    }
    pick->first = first;
    pick->last = last;
    return true;
}

static bool offer(Suggestion *suggestion, const char *known) {
    suggestion_offer(suggestion, known[0] ? known : NULL);
    return name_equal(suggestion->typed, known);
}

static bool layer_knows(const SketchLayer *layer, Suggestion *suggestion) {
    bool known = offer(suggestion, layer->name) || name_equal(suggestion->typed, layer->type);
    ARRAY_EACH (group, &layer->groups) {
        known = known || name_equal(suggestion->typed, *group);
    }
    ARRAY_EACH (object, &layer->objects) {
        known = known || name_equal(suggestion->typed, object->type);
    }
    return known;
}

static bool sketch_knows(const Sketch *sketch, Suggestion *suggestion) {
    ARRAY_EACH (room, &sketch->rooms) {
        ARRAY_EACH (layer, &room->layers) {
            if (layer_knows(layer, suggestion)) {
                return true;
            }
        }
        const bool is_shared =
            room > sketch->rooms.items && room[-1].tiles.items == room->tiles.items;
        for (size_t i = 0; !is_shared && i < room->tiles.count; i++) {
            if (offer(suggestion, room->tiles.items[i].type) ||
                name_equal(suggestion->typed, room->tiles.items[i].set)) {
                return true;
            }
        }
    }
    return false;
}

static bool check_name(Reader *reader, const Setting *setting, const Sketch *sketch,
                       const char *name) {
    Suggestion suggestion = {.typed = name};
    const bool known =
        sketch_knows(sketch, &suggestion) ||
        reader_fail_suggesting(reader, &setting->place, "layer or class", &suggestion);
    text_free(&suggestion.choices);
    return known;
}

Selection selection_read(Reader *reader, const Setting *setting, const Sketch *sketch) {
    if (!setting->text) {
        return (Selection){0};
    }
    Pick picks[MOST_PICKS];
    size_t count = 0;
    const char *scope = NULL;
    char *rest = NULL;
    for (char *item = strtok_r(arena_copy_text(reader->arena, setting->text), ",", &rest); item;
         item = strtok_r(NULL, ",", &rest)) {
        item = text_trim(item);
        if (count == MOST_PICKS) {
            reader_fail(reader, &setting->place, "more than the limit of %d items", MOST_PICKS);
            break;
        }
        Pick pick = {scope, -1, -1};
        char *colon = strrchr(item, ':');
        if (item[0] && !read_ids(item, &pick)) {
            const bool has_ids = colon && read_ids(colon + 1, &pick);
            if (has_ids) {
                *colon = '\0';
            }
            pick.name = text_trim(item);
            scope = has_ids ? pick.name : NULL;
            if (!check_name(reader, setting, sketch, pick.name)) {
                break;
            }
        }
        picks[count] = pick;
        count += item[0] != '\0';
    }
    return (Selection){arena_copy(reader->arena, picks, count * sizeof *picks), count};
}

static bool is_named(const Piece *piece, const char *name) {
    ARRAY_EACH (group, &piece->layer->groups) {
        if (name_equal(*group, name)) {
            return true;
        }
    }
    return name_equal(piece->layer->name, name) || name_equal(piece->layer->type, name) ||
           name_equal(piece_type(piece), name) ||
           (piece->tile && name_equal(piece->tile->set, name));
}

bool selection_has(const Selection *selection, const Piece *piece) {
    const long id = piece->tile ? piece->tile->id : -1;
    ARRAY_EACH (pick, selection) {
        if ((pick->first < 0 || (pick->first <= id && id <= pick->last)) &&
            (!pick->name || is_named(piece, pick->name))) {
            return true;
        }
    }
    return false;
}
