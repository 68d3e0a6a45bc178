#include "view/atlas.h"

#include "view/image.h"

/* Filtering reads one texel past an image's edge, so each is framed with a copy of that edge. */
enum {
    FRAME = 1
};

/* Taller images get pages of their own. They are few and fill pages fast, and would scatter the
 * many small ones that are drawn in turn. */
enum {
    TALLEST_SMALL = 160
};

static bool has_room(const AtlasPage *page, int height) {
    return page->used == 0 ||
           (page->holds_tall == (height > TALLEST_SMALL) && page->used + height <= ATLAS_PAGE_SIDE);
}

static bool add_page(Atlas *atlas) {
    SDL_Texture *texture =
        SDL_CreateTexture(atlas->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                          ATLAS_PAGE_SIDE, ATLAS_PAGE_SIDE);
    if (!texture) {
        return false;
    }
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    ARRAY_PUSH(&atlas->pages, (AtlasPage){.texture = texture});
    return true;
}

static Shelf *find_shelf(Atlas *atlas, int width, int height) {
    ARRAY_EACH (shelf, &atlas->shelves) {
        const bool snug = height <= shelf->height && shelf->height <= height * 3 / 2 + 8;
        const bool alike = (height > TALLEST_SMALL) == (shelf->height > TALLEST_SMALL);
        if (snug && alike && shelf->used + width <= ATLAS_PAGE_SIDE) {
            return shelf;
        }
    }
    size_t page = 0;
    while (page < atlas->pages.count && !has_room(&atlas->pages.items[page], height)) {
        page++;
    }
    if (page == atlas->pages.count && !add_page(atlas)) {
        return NULL;
    }
    ARRAY_PUSH(&atlas->shelves, (Shelf){page, atlas->pages.items[page].used, height, 0});
    atlas->pages.items[page].used += height;
    atlas->pages.items[page].holds_tall = height > TALLEST_SMALL;
    return &atlas->shelves.items[atlas->shelves.count - 1];
}

Patch atlas_add(Atlas *atlas, const SDL_Surface *image) {
    if (image->w > ATLAS_LARGEST_IMAGE || image->h > ATLAS_LARGEST_IMAGE) {
        return (Patch){0};
    }
    Shelf *shelf = find_shelf(atlas, image->w + 2 * FRAME, image->h + 2 * FRAME);
    if (!shelf) {
        return (Patch){0};
    }
    SDL_Surface *framed = image_frame(image, FRAME);
    const SDL_Rect space = {shelf->used, shelf->top, framed->w, framed->h};
    SDL_Texture *page = atlas->pages.items[shelf->page].texture;
    SDL_UpdateTexture(page, &space, framed->pixels, framed->pitch);
    SDL_FreeSurface(framed);
    shelf->used += space.w;
    return (Patch){page, {space.x + FRAME, space.y + FRAME, image->w, image->h}};
}

size_t atlas_pages_used(const Atlas *atlas) {
    size_t used = 0;
    ARRAY_EACH (page, &atlas->pages) {
        used += page->used > 0;
    }
    return used;
}

void atlas_clear(Atlas *atlas) {
    atlas->shelves.count = 0;
    ARRAY_EACH (page, &atlas->pages) {
        page->used = 0;
    }
}

void atlas_free(Atlas *atlas) {
    ARRAY_EACH (page, &atlas->pages) {
        SDL_DestroyTexture(page->texture);
    }
    ARRAY_FREE(&atlas->pages);
    ARRAY_FREE(&atlas->shelves);
}
