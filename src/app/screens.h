/* What is written over the game: the room's name, the pause menu, and the ends of a room. */
#ifndef APP_SCREENS_H
#define APP_SCREENS_H

#include "app/controls.h"
#include "view/canvas.h"

typedef enum {
    MENU_RESUME,
    MENU_RESTART,
    MENU_FULL_SCREEN,
    MENU_QUIT,
    MENU_COUNT
} MenuItem;

/* `seconds` is how long each has been shown. */
void screen_draw_arrival(Canvas *canvas, const char *room, const Controls *controls,
                         double seconds);
void screen_draw_death(Canvas *canvas, const Controls *controls, double seconds);
void screen_draw_finish(Canvas *canvas, double seconds);

void screen_draw_pause(Canvas *canvas, const Controls *controls, MenuItem chosen);

/* The item of the pause menu under a pixel, or MENU_COUNT. */
MenuItem screen_menu_item_at(Vec2 size, Vec2 pixel);

/* A word in the corner, such as "Replay". */
void screen_draw_tag(Canvas *canvas, const char *text);

#endif
