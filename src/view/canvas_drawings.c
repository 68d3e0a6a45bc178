/* Drawings: loaded as files, rasterised when first stamped. */
#include "view/canvas_internal.h"

#include "base/memory.h"
#include "view/image.h"

/* One way in which a drawing is held in the atlas. */
typedef struct {
    int width, height;
    bool white, mirrored;
    Patch patch;
} Raster;

struct Drawing {
    char *path;
    Text file;
    Vec2 size;
    double blur;
    ARRAY(Raster) rasters;
};

/* The size that a file declares, or zero when it is broken. */
static Vec2 measure(const Text *file) {
    /* SDL2_image would draw as much of a half-written SVG as there is. */
    if (strstr(text_string(file), "<svg") && !strstr(text_string(file), "</svg")) {
        return (Vec2){0, 0};
    }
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
    Drawing *drawing = NULL;
    ARRAY_EACH (loaded, &canvas->drawings) {
        drawing = (*loaded)->blur == blur && strcmp((*loaded)->path, path) == 0 ? *loaded : drawing;
    }
    if (drawing && text_equal(&drawing->file, &document->text)) {
        return drawing;
    }
    const Vec2 size = measure(&document->text);
    if (size.x < 1 || size.y < 1) {
        problems_add(problems, SEVERITY_ERROR,
                     "%s: expected a whole PNG, or a whole SVG with a width and a height", path);
        return NULL;
    }
    if (!drawing) {
        drawing = memory_alloc(sizeof *drawing);
        *drawing = (Drawing){.path = memory_copy_text(path), .blur = blur};
        ARRAY_PUSH(&canvas->drawings, drawing);
    }
    drawing->size = size;
    drawing_forget_patches(drawing);
    text_clear(&drawing->file);
    text_add_bytes(&drawing->file, document->text.bytes, document->text.length);
    return drawing;
}

Drawing *canvas_load(Canvas *canvas, Documents *documents, const char *path, Problems *problems) {
    return canvas_load_blurred(canvas, documents, path, 0, problems);
}

Vec2 drawing_size(const Drawing *drawing) {
    return drawing->size;
}

void drawing_forget_patches(Drawing *drawing) {
    drawing->rasters.count = 0;
}

void drawing_free(Drawing *drawing) {
    free(drawing->path);
    text_free(&drawing->file);
    ARRAY_FREE(&drawing->rasters);
    free(drawing);
}

static Raster raster_sized(Vec2 size) {
    const double fit = fmin(ATLAS_LARGEST_IMAGE / fmax(size.x, size.y), 1);
    return (Raster){.width = (int)fmax(round(size.x * fit), 1),
                    .height = (int)fmax(round(size.y * fit), 1)};
}

static Patch rasterise(Canvas *canvas, const Drawing *drawing, Raster raster) {
    SDL_Surface *image = image_decode(&drawing->file, raster.width, raster.height);
    if (!image) {
        return (Patch){0};
    }
    if (drawing->blur > 0) {
        image_blur(image, drawing->blur * raster.height / drawing->size.y);
    }
    if (raster.mirrored) {
        image_mirror(image);
    }
    if (raster.white) {
        image_whiten(image);
    } else {
        image_bleed(image);
    }
    const Patch patch = atlas_add(&canvas->atlas, image);
    SDL_FreeSurface(image);
    return patch;
}

static Patch patch_of(Canvas *canvas, Drawing *drawing, Raster wanted) {
    ARRAY_EACH (held, &drawing->rasters) {
        if (held->width == wanted.width && held->height == wanted.height &&
            held->white == wanted.white && held->mirrored == wanted.mirrored) {
            return held->patch;
        }
    }
    wanted.patch = rasterise(canvas, drawing, wanted);
    ARRAY_PUSH(&drawing->rasters, wanted);
    return wanted.patch;
}

/* Rasters are a power of two times the natural size, so that a changing scale needs only a few. */
static Raster raster_for(const Canvas *canvas, const Drawing *drawing, const Stamp *stamp) {
    const double scale = fmax(fabs(stamp->scale.x), fabs(stamp->scale.y));
    const double octave = exp2(ceil(log2(scale / 1.3))) * canvas->density;
    Raster raster = raster_sized(
        vec2_scale(drawing->size, octave * canvas->pixels_per_tile / DRAWING_UNITS_PER_TILE));
    /* The software renderer takes twenty times as long over a copy that it has to mirror. */
    raster.mirrored = canvas->is_software && stamp->scale.x < 0;
    return raster;
}

void canvas_stamp(Canvas *canvas, Drawing *drawing, const Stamp *stamp) {
    const Vec2 scale = vec2_scale(stamp->scale, canvas->pixels_per_tile / DRAWING_UNITS_PER_TILE);
    if (stamp->tint.a == 0 || scale.x == 0 || scale.y == 0) {
        return;
    }
    Raster raster = raster_for(canvas, drawing, stamp);
    const double first = raster.mirrored ? drawing->size.x : 0;
    const double last = drawing->size.x - first;
    Vec2 corners[] = {{first, 0}, {last, 0}, {last, drawing->size.y}, {first, drawing->size.y}};
    const double sine = sin(stamp->angle * M_PI / 180);
    const double cosine = cos(stamp->angle * M_PI / 180);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const double x = (corners[i].x - stamp->pivot.x) * scale.x;
        const double y = (corners[i].y - stamp->pivot.y) * scale.y;
        corners[i] = vec2_add(stamp->at, (Vec2){x * cosine - y * sine, x * sine + y * cosine});
    }
    if (!canvas_shows(canvas, corners)) {
        return;
    }
    if (stamp->flash < 1) {
        canvas_add_quad(canvas, patch_of(canvas, drawing, raster), corners, stamp->tint,
                        stamp->blend);
    }
    if (stamp->flash > 0) {
        raster.white = true;
        canvas_add_quad(canvas, patch_of(canvas, drawing, raster), corners,
                        color_fade((Color){255, 255, 255, stamp->tint.a}, stamp->flash),
                        stamp->blend);
    }
}

void canvas_stretch(Canvas *canvas, Drawing *drawing, Rect rect, Color tint, Blend blend) {
    const Raster raster =
        raster_sized(vec2_scale((Vec2){rect.width, rect.height}, canvas->density));
    canvas_add_rect(canvas, patch_of(canvas, drawing, raster), rect, tint, blend);
}
