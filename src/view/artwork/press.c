#include "view/artwork/press.h"

#include "base/memory.h"
#include "view/image.h"

#include <string.h>

enum {
    MOST_PAGES = 24,
    FEWEST_SLOTS = 1024,
    MOST_SLOTS = 1 << 18,
    MOST_COATS = 200,      /* Of the window, in a frame. */
    LEAST_WINDOW = 1 << 20 /* Pixels that a window counts as. */
};

/* All that decides a piece's pixels, as words that can be hashed and compared. */
typedef struct {
    uint64_t words[15];
} PieceKey;

typedef struct {
    PieceKey key;
    bool taken;
    Patch patch; /* None for a piece that is all clear. */
} Slot;

struct Press {
    Canvas *canvas;
    Atlas atlas;
    Slot *slots; /* An open hash table, at most half full. */
    size_t slot_count, taken;
    Rect window;
    double pixels_per_tile;
    double pixels_left; /* Of this frame. */
};

static const Blend BLENDS[] = {[ART_BLEND_NORMAL] = BLEND_NORMAL,
                               [ART_BLEND_ADD] = BLEND_ADD,
                               [ART_BLEND_MULTIPLY] = BLEND_MULTIPLY};

static void forget_pieces(Press *press) {
    canvas_flush(press->canvas);
    atlas_clear(&press->atlas);
    free(press->slots);
    press->slots = memory_alloc(FEWEST_SLOTS * sizeof *press->slots);
    press->slot_count = FEWEST_SLOTS;
    press->taken = 0;
}

Press *press_create(Canvas *canvas) {
    Press *press = memory_alloc(sizeof *press);
    press->canvas = canvas;
    press->atlas = canvas_create_atlas(canvas);
    forget_pieces(press);
    return press;
}

void press_destroy(Press *press) {
    canvas_flush(press->canvas);
    atlas_free(&press->atlas);
    free(press->slots);
    free(press);
}

void press_begin(Press *press, Rect window, double pixels_per_tile) {
    if (pixels_per_tile != press->pixels_per_tile) {
        forget_pieces(press);
    }
    press->window = window;
    press->pixels_per_tile = pixels_per_tile;
    press->pixels_left = MOST_COATS * fmax(window.width * window.height, LEAST_WINDOW);
}

bool press_is_spent(const Press *press) {
    return press->pixels_left < 0;
}

static PieceKey key_of(const Print *print, Vec2 from) {
    const Ink *ink = &print->ink;
    const double figures[] = {ink->source.x,      ink->source.y,   ink->source.width,
                              ink->source.height, print->across.x, print->across.y,
                              print->down.x,      print->down.y,   print->copies.x,
                              print->copies.y,    from.x,          from.y};
    const Color colors[] = {ink->key, ink->tint};
    PieceKey key = {{(uintptr_t)ink->image, print->blend}};
    memcpy(&key.words[2], colors, sizeof colors);
    memcpy(&key.words[3], figures, sizeof figures);
    return key;
}

/* The one that holds the key, or else the free one that would. */
static Slot *find_slot(const Press *press, const PieceKey *key) {
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(key->words); i++) {
        hash = (hash ^ hash >> 32 ^ key->words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    for (size_t i = hash >> 40;; i++) {
        Slot *slot = &press->slots[i & (press->slot_count - 1)];
        if (!slot->taken || memcmp(&slot->key, key, sizeof *key) == 0) {
            return slot;
        }
    }
}

static void grow_slots(Press *press) {
    Slot *old = press->slots;
    const size_t old_count = press->slot_count;
    press->slot_count *= 2;
    press->slots = memory_alloc(press->slot_count * sizeof *press->slots);
    for (size_t i = 0; i < old_count; i++) {
        if (old[i].taken) {
            *find_slot(press, &old[i].key) = old[i];
        }
    }
    free(old);
}

static void make_room(Press *press) {
    if (atlas_pages_used(&press->atlas) > MOST_PAGES || 2 * press->taken >= MOST_SLOTS) {
        forget_pieces(press);
    } else if (2 * press->taken >= press->slot_count) {
        grow_slots(press);
    }
}

static Patch patch_of(Press *press, const Print *print, Vec2 from) {
    const PieceKey key = key_of(print, from);
    const Slot *known = find_slot(press, &key);
    if (known->taken) {
        return known->patch;
    }
    make_room(press);
    const Vec2 rest = vec2_sub(print_size(print), from);
    SDL_Surface *piece = image_create((int)clamp(ceil(rest.x), 1, PIECE_SIDE),
                                      (int)clamp(ceil(rest.y), 1, PIECE_SIDE));
    const Patch patch =
        print_render(print, from, piece) ? atlas_add(&press->atlas, piece) : (Patch){0};
    SDL_FreeSurface(piece);
    *find_slot(press, &key) = (Slot){key, true, patch};
    press->taken++;
    return patch;
}

void press_draw(Press *press, const Print *print, Vec2 corner) {
    const Vec2 size = print_size(print);
    const Rect seen = rect_intersection(press->window, (Rect){corner.x, corner.y, size.x, size.y});
    if (seen.width <= 0 || seen.height <= 0 || press_is_spent(press)) {
        return;
    }
    press->pixels_left -= seen.width * seen.height;
    const Vec2 first = {floor((seen.x - corner.x) / PIECE_SIDE) * PIECE_SIDE,
                        floor((seen.y - corner.y) / PIECE_SIDE) * PIECE_SIDE};
    const Vec2 start = vec2_add(corner, first);
    const double columns = fmin(seen.x - start.x, PIECE_SIDE) + seen.width;
    const double rows = fmin(seen.y - start.y, PIECE_SIDE) + seen.height;
    for (int y = 0; y < rows; y += PIECE_SIDE) {
        for (int x = 0; x < columns; x += PIECE_SIDE) {
            const Vec2 step = {x, y};
            canvas_copy(press->canvas, patch_of(press, print, vec2_add(first, step)),
                        vec2_add(start, step), BLENDS[print->blend]);
        }
    }
}

void press_draw_piece(Press *press, const SDL_Surface *piece, Vec2 corner, ArtBlend blend) {
    make_room(press);
    press->pixels_left -= piece->w * piece->h;
    canvas_copy(press->canvas, atlas_add(&press->atlas, piece), corner, BLENDS[blend]);
}
