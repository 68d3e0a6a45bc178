/* Drawings: loaded as files, rasterised when first stamped. */
#include "view/canvas_internal.h"

#include "base/memory.h"
#include "view/image.h"

/* A stamp far from its natural size gets a raster of its own, at a power of two times that size. */
enum {
    LOWEST_OCTAVE = -3,
    HIGHEST_OCTAVE = 12,
    OCTAVE_COUNT = HIGHEST_OCTAVE - LOWEST_OCTAVE + 1
};

struct Drawing {
    char *path;
    Text file;
    Vec2 size;
    double blur;
    Patch colored[OCTAVE_COUNT], white[OCTAVE_COUNT];
};

/* The size that a file declares, or zero with SDL's error set. */
static Vec2 measure(const Text *file) {
    SDL_Surface *image = image_decode(file, 0, 0);
    const Vec2 size = image ? (Vec2){image->w, image->h} : (Vec2){0, 0};
    SDL_FreeSurface(image);
    return size;
}

Drawing *canvas_load_blurred(Canvas *canvas, Documents *documents, const char *path, double blur,
                             Problems *problems) {
    const Document *document = documents_open(documents, path, problems);
    if (!document) {
        return NULL;
    }
    ARRAY_EACH (loaded, &canvas->drawings) {
        if ((*loaded)->blur == blur && strcmp((*loaded)->path, path) == 0) {
            return *loaded;
        }
    }
    const Vec2 size = measure(&document->text);
    if (size.x < 1 || size.y < 1) {
        problems_add(problems, SEVERITY_ERROR,
                     "%s: expected a PNG, or an SVG with a width and a height", path);
        return NULL;
    }
    Drawing *drawing = memory_alloc(sizeof *drawing);
    *drawing = (Drawing){.path = memory_copy_text(path), .size = size, .blur = blur};
    text_add_bytes(&drawing->file, document->text.bytes, document->text.length);
    ARRAY_PUSH(&canvas->drawings, drawing);
    return drawing;
}

Drawing *canvas_load(Canvas *canvas, Documents *documents, const char *path, Problems *problems) {
    return canvas_load_blurred(canvas, documents, path, 0, problems);
}

Vec2 drawing_size(const Drawing *drawing) {
    return drawing->size;
}

void drawing_forget_patches(Drawing *drawing) {
    SDL_zeroa(drawing->colored);
    SDL_zeroa(drawing->white);
}

void drawing_free(Drawing *drawing) {
    free(drawing->path);
    text_free(&drawing->file);
    free(drawing);
}

static Patch rasterise(Canvas *canvas, const Drawing *drawing, double pixels_per_unit, bool white) {
    const double scale =
        fmin(pixels_per_unit, ATLAS_LARGEST_IMAGE / fmax(drawing->size.x, drawing->size.y));
    SDL_Surface *image = image_decode(&drawing->file, (int)fmax(round(drawing->size.x * scale), 1),
                                      (int)fmax(round(drawing->size.y * scale), 1));
    if (!image) {
        return (Patch){0};
    }
    if (drawing->blur > 0) {
        image_blur(image, drawing->blur * scale);
    }
    if (white) {
        image_whiten(image);
    } else {
        image_bleed(image);
    }
    const Patch patch = atlas_add(&canvas->atlas, image);
    SDL_FreeSurface(image);
    return patch;
}

static void add_stamp(Canvas *canvas, Drawing *drawing, const Stamp *stamp, const Vec2 corners[4],
                      bool white) {
    const double scale = sqrt(fabs(stamp->scale.x * stamp->scale.y)) * canvas->density;
    const int octave = (int)clamp(ceil(log2(scale / 1.3)), LOWEST_OCTAVE, HIGHEST_OCTAVE);
    Patch *patch = &(white ? drawing->white : drawing->colored)[octave - LOWEST_OCTAVE];
    if (!patch->page) {
        const double natural = canvas->pixels_per_tile / DRAWING_UNITS_PER_TILE;
        *patch = rasterise(canvas, drawing, ldexp(natural, octave), white);
    }
    const Color color =
        white ? color_fade((Color){255, 255, 255, stamp->tint.a}, stamp->flash) : stamp->tint;
    if (patch->page) {
        canvas_add_quad(canvas, *patch, corners, color, stamp->blend);
    }
}

void canvas_stamp(Canvas *canvas, Drawing *drawing, const Stamp *stamp) {
    const Vec2 scale = vec2_scale(stamp->scale, canvas->pixels_per_tile / DRAWING_UNITS_PER_TILE);
    const double sine = sin(stamp->angle * M_PI / 180);
    const double cosine = cos(stamp->angle * M_PI / 180);
    Vec2 corners[] = {{0, 0}, {drawing->size.x, 0}, drawing->size, {0, drawing->size.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const double x = (corners[i].x - stamp->pivot.x) * scale.x;
        const double y = (corners[i].y - stamp->pivot.y) * scale.y;
        corners[i] = vec2_add(stamp->at, (Vec2){x * cosine - y * sine, x * sine + y * cosine});
    }
    if (stamp->tint.a == 0 || scale.x == 0 || scale.y == 0 || !canvas_shows(canvas, corners)) {
        return;
    }
    if (stamp->flash < 1) {
        add_stamp(canvas, drawing, stamp, corners, false);
    }
    if (stamp->flash > 0) {
        add_stamp(canvas, drawing, stamp, corners, true);
    }
}
