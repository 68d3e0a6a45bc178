#include "easel.h"

#include "base/hash.h"
#include "testing.h"
#include "view/image.h"

Easel easel_open(int width, int height) {
    Easel easel = {0};
    easel.picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    easel.renderer = SDL_CreateSoftwareRenderer(easel.picture);
    assert_non_null(easel.renderer);
    easel.canvas = canvas_create(easel.renderer);
    return easel;
}

void easel_close(Easel *easel) {
    canvas_destroy(easel->canvas);
    SDL_DestroyRenderer(easel->renderer);
    SDL_FreeSurface(easel->picture);
    documents_free(&easel->documents);
    problems_free(&easel->problems);
}

void easel_edit(Easel *easel, const char *path, const char *text) {
    Document *document = documents_open(&easel->documents, path, &easel->problems);
    assert_non_null(document);
    text_clear(&document->text);
    text_add(&document->text, "%s", text);
}

Color easel_pixel(Easel *easel, Vec2 at) {
    canvas_flush(easel->canvas);
    SDL_RenderFlush(easel->renderer);
    assert_true(rect_contains((Rect){0, 0, easel->picture->w, easel->picture->h}, at));
    return color_hex(image_row(easel->picture, (int)at.y)[(int)at.x] << 8 | 0xff);
}

uint64_t easel_hash(Easel *easel) {
    uint64_t hash = HASH_START;
    for (int y = 0; y < easel->picture->h; y++) {
        for (int x = 0; x < easel->picture->w; x++) {
            const Color color = easel_pixel(easel, (Vec2){x, y});
            hash = hash_bytes(hash, (uint8_t[]){color.r, color.g, color.b}, 3);
        }
    }
    return hash;
}
