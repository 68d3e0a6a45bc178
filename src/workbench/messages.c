/* Errors, notices and questions, which show whether or not the workbench is open. */
#include "workbench/parts.h"

#include "session/saving.h"

enum {
    MOST_ERRORS_SHOWN = 5,
    WIDEST = 760,
    DIALOG_WIDTH = 520
};

void add_with_short_paths(const Workbench *bench, const char *message, Text *text) {
    Arena arena = {0};
    const char *assets = arena_format(&arena, "%s/", bench->session->assets);
    const char *path = session_level(bench->session)->path;
    const char *slash = strrchr(path, '/');
    while (*message) {
        if (strncmp(message, assets, strlen(assets)) == 0 && assets[0] == '/') {
            text_add(text, "assets/");
            message += strlen(assets);
        } else if (slash && strncmp(message, path, strlen(path)) == 0) {
            text_add(text, "%s", slash + 1);
            message += strlen(path);
        } else {
            text_add_bytes(text, message++, 1);
        }
    }
    arena_free(&arena);
}

static void draw_banner(Workbench *bench, Column *column, Color edge, const char *message) {
    Ui *ui = &bench->ui;
    const double height = ui_paragraph_height(ui, column->area.width - 4 * UI_GAP, message);
    const Rect banner = ui_row(column, height + 2 * UI_GAP);
    ui_fill(ui, banner, color_fade(UI_PANEL, 0.94));
    ui_fill(ui, (Rect){banner.x, banner.y, 3, banner.height}, edge);
    const Rect inside = {banner.x + 2 * UI_GAP, banner.y, banner.width - 4 * UI_GAP, height};
    ui_paragraph(ui, &(Column){inside, banner.y + UI_GAP + 1}, UI_INK, message);
}

static void draw_errors(Workbench *bench, Column *column, const Problems *problems) {
    Text message = {0};
    text_add(&message, "Playing on with the last version that loaded:");
    for (size_t i = 0; i < problems->list.count && i < MOST_ERRORS_SHOWN; i++) {
        text_add(&message, "\n");
        add_with_short_paths(bench, problems->list.items[i].message, &message);
    }
    if (problems->errors > MOST_ERRORS_SHOWN) {
        text_add(&message, "\nand %zu more", problems->errors - MOST_ERRORS_SHOWN);
    }
    if (problems->errors) {
        draw_banner(bench, column, UI_BAD, text_string(&message));
    }
    text_free(&message);
}

void messages_draw(Workbench *bench, Rect area, double seconds, const Problems *art_faults) {
    const double width = fmin(WIDEST, area.width - 4 * UI_GAP);
    Column column = {{area.x + (area.width - width) / 2, area.y, width, area.height},
                     area.y + UI_GAP};
    draw_errors(bench, &column, &bench->session->faults);
    draw_errors(bench, &column, art_faults);

    const Document *conflict = saving_find_conflict(bench->session);
    if (conflict && !bench->dialog) {
        Text message = {0};
        add_with_short_paths(bench, conflict->path, &message);
        text_add(&message,
                 " has changed on disk, and has unsaved edits here. Save in the workbench "
                 "(Ctrl+S) to choose between the two.");
        draw_banner(bench, &column, UI_BAD, text_string(&message));
        text_free(&message);
    }
    const Notice *notice = &bench->session->notice;
    if (notice->serial != bench->notice_seen) {
        bench->notice_seen = notice->serial;
        bench->notice_seconds = 2.5 + (double)notice->text.length / 12; /* Time to read it. */
    } else {
        bench->notice_seconds -= seconds;
    }
    if (bench->notice_seconds > 0 && !bench->dialog) {
        draw_banner(bench, &column, notice->severity == SEVERITY_ERROR ? UI_BAD : UI_ACCENT,
                    text_string(&notice->text));
    }
}

typedef struct {
    const char *label;
    SDL_Keycode key;
    void (*act)(Workbench *bench);
} Choice;

static void save_and_quit(Workbench *bench) {
    action_save(bench);
    bench->wants_quit = !saving_list_unsaved(bench->session, NULL);
}

static void quit_anyway(Workbench *bench) {
    bench->wants_quit = true;
}

static void take_theirs(Workbench *bench) {
    saving_take_theirs(bench->session);
}

static const struct {
    const char *question;
    Choice choices[3];
} DIALOGS[] = {
    [DIALOG_QUIT] = {"Quit with unsaved edits?",
                     {{"Save and quit (Enter)", SDLK_RETURN, save_and_quit},
                      {"Discard them (D)", SDLK_d, quit_anyway},
                      {"Stay (Esc)", SDLK_ESCAPE, NULL}}},
    [DIALOG_READ_ONLY] =
        {"Save a copy of the assets and the level in your own folder, and go on there?",
         {{"Save a copy (Enter)", SDLK_RETURN, workbench_save_copy},
          {"Not now (Esc)", SDLK_ESCAPE, NULL}}},
    [DIALOG_CONFLICT] =
        {"Wick does not write over another editor's change. If you take the file as it "
         "is on disk, undo brings your edits back.",
         {{"Take the disk's (T)", SDLK_t, take_theirs},
          {"Save a copy (Enter)", SDLK_RETURN, workbench_save_copy},
          {"Not now (Esc)", SDLK_ESCAPE, NULL}}},
};

void dialog_handle_key(Workbench *bench, SDL_Keycode key) {
    const Choice *choices = DIALOGS[bench->dialog].choices;
    for (const Choice *choice = choices; choice < choices + 3 && choice->label; choice++) {
        if (choice->key == key) {
            bench->dialog = DIALOG_NONE;
            if (choice->act) {
                choice->act(bench);
            }
        }
    }
}

void dialog_draw(Workbench *bench) {
    Ui *ui = &bench->ui;
    const Rect screen = ui_screen(ui);
    Text message = {0};
    if (bench->dialog == DIALOG_QUIT) {
        text_add(&message, "%s\n\n", DIALOGS[DIALOG_QUIT].question);
        saving_list_unsaved(bench->session, &message);
    } else {
        text_add(&message, "%s\n\n%s", text_string(&bench->session->notice.text),
                 DIALOGS[bench->dialog].question);
    }
    const double height = ui_paragraph_height(ui, DIALOG_WIDTH, text_string(&message)) + 44;
    const Rect area = {(screen.width - DIALOG_WIDTH) / 2, (screen.height - height) / 2,
                       DIALOG_WIDTH, height};
    ui_fill(ui, screen, color_hex(0x000000a0));
    ui_fill(ui, rect_grow(area, 18), UI_PANEL);
    ui_outline(ui, rect_grow(area, 18), UI_ACCENT);
    Column column = {area, area.y};
    ui_paragraph(ui, &column, UI_INK, text_string(&message));
    text_free(&message);
    column.y += 16;
    Rect row = ui_row(&column, 26);
    const Choice *choices = DIALOGS[bench->dialog].choices;
    for (const Choice *choice = choices; choice < choices + 3 && choice->label; choice++) {
        if (ui_button(ui, cut_left(&row, 171), choice->label, choice->key == SDLK_RETURN, NULL)) {
            dialog_handle_key(bench, choice->key);
        }
    }
}
