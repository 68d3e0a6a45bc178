#include "app/screens.h"

#include "base/memory.h"

#define PALE color_hex(0xeef2f8ff)
#define DIM color_hex(0x93a4bbff)
#define WARM color_hex(0xffcf87ff)
#define SHADE color_hex(0x04060cff)

/* Screens are laid out on 1280 x 720, from its middle, and scaled to fit. */
typedef struct {
    Canvas *canvas;
    Vec2 middle;
    double scale, opacity;
} Page;

static const struct {
    Button button;
    const char *name;
} ACTIONS[] = {{BUTTON_JUMP, "Jump"}, {BUTTON_ATTACK, "Slash"}, {BUTTON_DASH, "Dash"},
               {BUTTON_CAST, "Cast"}, {BUTTON_FOCUS, "Heal"},   {BUTTON_INTERACT, "Interact"}};

static double scale_of(Vec2 size) {
    return fmin(size.x / 1280, size.y / 720);
}

static Page page_of(Canvas *canvas, double opacity) {
    const Vec2 size = canvas_size(canvas);
    return (Page){canvas, vec2_scale(size, 0.5), scale_of(size), clamp(opacity, 0, 1)};
}

static Vec2 point(const Page *page, double x, double y) {
    return vec2_add(page->middle, vec2_scale((Vec2){x, y}, page->scale));
}

static void write_text(const Page *page, const char *text, Vec2 at, TextStyle style) {
    const Color color = color_fade(style.color, page->opacity);
    style.size *= page->scale;
    style.color = color_fade(SHADE, 0.8 * page->opacity);
    canvas_text(page->canvas, text, point(page, at.x + 1, at.y + 2), style);
    style.color = color;
    canvas_text(page->canvas, text, point(page, at.x, at.y), style);
}

static void write_centred(const Page *page, const char *text, double y, double size, Color color) {
    write_text(page, text, (Vec2){0, y}, (TextStyle){FACE_DISPLAY, size, color, 0.5});
}

/* A line that fades out toward both ends, with a light in its middle. */
static void draw_rule(const Page *page, double y, double half_width) {
    const int steps = 12;
    for (int i = 1; i <= steps; i++) {
        const Vec2 from = point(page, -half_width * i / steps, y);
        canvas_fill(page->canvas,
                    (Rect){from.x, from.y, 2 * (page->middle.x - from.x), fmax(1, page->scale)},
                    color_fade(WARM, 0.14 * page->opacity));
    }
    canvas_glow(page->canvas, point(page, 0, y), 14 * page->scale, color_fade(WARM, page->opacity));
}

static void darken(const Page *page, double share) {
    canvas_fill(page->canvas, (Rect){0, 0, 2 * page->middle.x, 2 * page->middle.y},
                color_fade(SHADE, share * page->opacity));
}

/* A soft shadow across the picture, for words to stand on. */
static void draw_band(const Page *page, double top, double height) {
    const int steps = 16;
    const double edge = 3 * page->scale;
    const Rect band = {0, point(page, 0, top).y, 2 * page->middle.x, height * page->scale};
    const Color shade = color_fade(SHADE, 0.55 * page->opacity);
    const Rect middle = {0, round(band.y + edge * steps / 2), band.width,
                         round(band.height - edge * steps)};
    canvas_fill(page->canvas, middle, shade);
    for (int i = 0; i < steps; i++) {
        const Color faint = color_fade(shade, 1 - (i + 1.0) / (steps + 1));
        const double from = round(edge * i);
        const double thickness = round(edge * (i + 1)) - from;
        canvas_fill(page->canvas, (Rect){0, middle.y - from - thickness, band.width, thickness},
                    faint);
        canvas_fill(page->canvas, (Rect){0, middle.y + middle.height + from, band.width, thickness},
                    faint);
    }
}

/* Fades in over the first second from `from`, and out over the last before `until`. */
static double shown_between(double seconds, double from, double until) {
    return fmin(seconds - from, until - seconds);
}

void screen_draw_arrival(Canvas *canvas, const char *room, const Controls *controls,
                         double seconds) {
    Page page = page_of(canvas, shown_between(seconds, 0.2, 4));
    if (page.opacity > 0) {
        draw_band(&page, -232, 104);
        write_centred(&page, room, -215, 52, PALE);
        draw_rule(&page, -148, 240);
    }
    page = page_of(canvas, shown_between(seconds, 0.5, 10));
    if (page.opacity > 0) {
        Text hint = {0};
        for (size_t i = 0; i < 3; i++) {
            text_add(&hint, "%s  %s      ", controls_name(controls, ACTIONS[i].button, 0),
                     ACTIONS[i].name);
        }
        text_add(&hint, "%s  All controls", controls->pad_is_latest ? "Start" : "Esc");
        write_centred(&page, text_string(&hint), 312, 22, DIM);
        text_free(&hint);
    }
}

void screen_draw_death(Canvas *canvas, const Controls *controls, double seconds) {
    const Page page = page_of(canvas, seconds - 0.5);
    Text prompt = {0};
    text_add(&prompt, "Press %s to rekindle", controls_name(controls, BUTTON_JUMP, 0));
    darken(&page, 0.7);
    write_centred(&page, "The flame is out", -80, 60, PALE);
    draw_rule(&page, 0, 260);
    write_centred(&page, text_string(&prompt), 24, 28, WARM);
    text_free(&prompt);
}

void screen_draw_finish(Canvas *canvas, double seconds) {
    const Page page = page_of(canvas, shown_between(seconds, 0.3, 7));
    if (page.opacity > 0) {
        draw_band(&page, -252, 156);
        write_centred(&page, "The lantern is lit", -235, 56, WARM);
        draw_rule(&page, -160, 260);
        write_centred(&page, "Wander on, or pause to begin again", -146, 24, PALE);
    }
}

enum {
    MENU_TOP = -140,
    MENU_STEP = 46
};

static void draw_controls(const Page *page, const Controls *controls) {
    const TextStyle label = {FACE_DISPLAY, 22, DIM, 0.5};
    const TextStyle key = {FACE_DISPLAY, 22, PALE, 0.5};
    const int sets = controls->pad_is_latest ? 1 : 2;
    write_text(page, "Move", (Vec2){-360, 110}, label);
    for (int set = 0; set < sets; set++) {
        static const Button WAYS[] = {BUTTON_UP, BUTTON_LEFT, BUTTON_DOWN, BUTTON_RIGHT};
        Text ways = {0};
        for (size_t i = 0; set && i < COUNT_OF(WAYS); i++) {
            text_add(&ways, "%s", controls_name(controls, WAYS[i], set));
        }
        text_add(&ways, "%s", set ? "" : (const char *[]){"Stick", "Arrows"}[sets - 1]);
        write_text(page, text_string(&ways), (Vec2){-360, 142 + 28 * set}, key);
        text_free(&ways);
        for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
            const double x = -240 + 120 * (double)i;
            write_text(page, controls_name(controls, ACTIONS[i].button, set),
                       (Vec2){x, 142 + 28 * set}, key);
            if (set == 0) {
                write_text(page, ACTIONS[i].name, (Vec2){x, 110}, label);
            }
        }
    }
    write_centred(page,
                  "Slash up or down to aim; a down slash bounces off foes and spikes. "
                  "Down and Jump drops through a ledge.",
                  228, 20, DIM);
    write_centred(page, "F1  Boxes and quadtree      Tab  Workbench      F11  Full screen", 262, 20,
                  DIM);
}

void screen_draw_pause(Canvas *canvas, const Controls *controls, MenuItem chosen) {
    static const char *const LABELS[MENU_COUNT] = {"Resume", "Begin the room again", "Full screen",
                                                   "Quit"};
    const Page page = page_of(canvas, 1);
    darken(&page, 0.8);
    write_centred(&page, "Paused", -250, 56, PALE);
    draw_rule(&page, -174, 220);
    for (MenuItem item = MENU_RESUME; item < MENU_COUNT; item++) {
        const double y = MENU_TOP + MENU_STEP * (double)item;
        if (item == chosen) {
            const TextStyle style = {FACE_DISPLAY, 30 * page.scale, WARM, 0};
            const double reach =
                canvas_text_width(canvas, LABELS[item], style) / 2 / page.scale + 22;
            canvas_glow(canvas, point(&page, -reach, y + 20), 13 * page.scale, WARM);
            canvas_glow(canvas, point(&page, reach, y + 20), 13 * page.scale, WARM);
        }
        write_centred(&page, LABELS[item], y, 30, item == chosen ? WARM : DIM);
    }
    draw_rule(&page, 84, 420);
    draw_controls(&page, controls);
}

MenuItem screen_menu_item_at(Vec2 size, Vec2 pixel) {
    const Vec2 at = vec2_scale(vec2_sub(pixel, vec2_scale(size, 0.5)), 1 / scale_of(size));
    const double row = (at.y - MENU_TOP) / MENU_STEP;
    return fabs(at.x) < 200 && row >= 0 && row < MENU_COUNT ? (MenuItem)row : MENU_COUNT;
}

void screen_draw_tag(Canvas *canvas, const char *text) {
    Page page = page_of(canvas, 1);
    page.middle = (Vec2){canvas_size(canvas).x, 0};
    write_text(&page, text, (Vec2){-28, 22}, (TextStyle){FACE_DISPLAY, 24, PALE, 1});
}
