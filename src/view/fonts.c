#include "view/fonts.h"

#include "base/memory.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

enum {
    FACE_COUNT = FACE_SANS + 1,
    BUCKET_COUNT = 1024,
    REPLACEMENT_CHARACTER = 0xfffd
};

static const char *const FACE_PATTERNS[FACE_COUNT] = {
    [FACE_DISPLAY] = "EB Garamond 12,EB Garamond,serif:scalable=true",
    [FACE_SANS] = "DejaVu Sans,sans\\-serif:scalable=true",
};

typedef struct {
    uint32_t character, face, em;
} GlyphKey;

typedef struct CachedGlyph {
    const struct CachedGlyph *next;
    GlyphKey key;
    Glyph glyph;
} CachedGlyph;

typedef struct {
    const FcPattern *pattern;
    TTF_Font *font; /* NULL when it would not open. */
} OpenFont;

struct Fonts {
    Atlas *atlas;
    FcConfig *config;
    FcFontSet *candidates[FACE_COUNT]; /* Nearest first. */
    ARRAY(OpenFont) open;
    Arena glyphs;
    const CachedGlyph *buckets[BUCKET_COUNT];
};

Fonts *fonts_create(Atlas *atlas) {
    Fonts *fonts = memory_alloc(sizeof *fonts);
    fonts->atlas = atlas;
    TTF_Init();
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    ARRAY_EACH (open, &fonts->open) {
        TTF_CloseFont(open->font);
    }
    ARRAY_FREE(&fonts->open);
    TTF_Quit();
    for (int face = 0; face < FACE_COUNT; face++) {
        if (fonts->candidates[face]) {
            FcFontSetDestroy(fonts->candidates[face]);
        }
    }
    if (fonts->config) {
        FcConfigDestroy(fonts->config);
    }
    arena_free(&fonts->glyphs);
    free(fonts);
}

void fonts_forget_glyphs(Fonts *fonts) {
    arena_free(&fonts->glyphs);
    SDL_zeroa(fonts->buckets);
}

static const FcFontSet *candidates_for(Fonts *fonts, Face face) {
    if (!fonts->config) {
        fonts->config = FcInitLoadConfigAndFonts();
    }
    if (!fonts->candidates[face]) {
        FcPattern *wanted = FcNameParse((const FcChar8 *)FACE_PATTERNS[face]);
        FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result = FcResultMatch;
        fonts->candidates[face] = FcFontSort(fonts->config, wanted, FcTrue, NULL, &result);
        FcPatternDestroy(wanted);
    }
    return fonts->candidates[face];
}

static TTF_Font *open_font(Fonts *fonts, const FcPattern *pattern) {
    ARRAY_EACH (open, &fonts->open) {
        if (open->pattern == pattern) {
            return open->font;
        }
    }
    FcChar8 *file = NULL;
    int index = 0;
    FcPatternGetString(pattern, FC_FILE, 0, &file);
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    TTF_Font *font = TTF_OpenFontIndex((const char *)file, 16, index);
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    }
    ARRAY_PUSH(&fonts->open, (OpenFont){pattern, font});
    return font;
}

/* When no font has the character, the face's own shows its sign for a missing one. */
static TTF_Font *font_for(Fonts *fonts, Face face, uint32_t character) {
    const FcFontSet *candidates = candidates_for(fonts, face);
    if (!candidates || candidates->nfont == 0) {
        return NULL;
    }
    for (int i = 0; i < candidates->nfont; i++) {
        FcCharSet *covered = NULL;
        FcPatternGetCharSet(candidates->fonts[i], FC_CHARSET, 0, &covered);
        if (FcCharSetHasChar(covered, character)) {
            return open_font(fonts, candidates->fonts[i]);
        }
    }
    return open_font(fonts, candidates->fonts[0]);
}

static Glyph render_glyph(Fonts *fonts, GlyphKey key) {
    Glyph glyph = {0};
    TTF_Font *font = font_for(fonts, (Face)key.face, key.character);
    if (!font || TTF_SetFontSize(font, (int)key.em) != 0) {
        return glyph;
    }
    int left = 0;
    int height = 0;
    TTF_GlyphMetrics32(font, key.character, &left, NULL, NULL, &height, &glyph.advance);
    glyph.left = SDL_min(left, 0);
    glyph.top = -SDL_max(height, TTF_FontAscent(font));
    SDL_Surface *image =
        TTF_RenderGlyph32_Blended(font, key.character, (SDL_Color){255, 255, 255, 255});
    if (image) {
        glyph.patch = atlas_add(fonts->atlas, image);
        SDL_FreeSurface(image);
    }
    return glyph;
}

static uint32_t take_character(const char **text) {
    FcChar32 character = 0;
    const int length = FcUtf8ToUcs4((const FcChar8 *)*text, &character, (int)strnlen(*text, 4));
    *text += SDL_max(length, 1);
    return length > 0 ? character : REPLACEMENT_CHARACTER;
}

Glyph fonts_next_glyph(Fonts *fonts, const char **text, Face face, int em) {
    const GlyphKey key = {take_character(text), face, (uint32_t)em};
    const size_t bucket = (key.character + 131 * (key.em * FACE_COUNT + key.face)) % BUCKET_COUNT;
    for (const CachedGlyph *cached = fonts->buckets[bucket]; cached; cached = cached->next) {
        if (memcmp(&cached->key, &key, sizeof key) == 0) {
            return cached->glyph;
        }
    }
    const CachedGlyph cached = {fonts->buckets[bucket], key, render_glyph(fonts, key)};
    fonts->buckets[bucket] = arena_copy(&fonts->glyphs, &cached, sizeof cached);
    return cached.glyph;
}
