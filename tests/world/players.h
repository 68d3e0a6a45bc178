/* Two players that only press buttons. Each tries its presses on a copy of the world first. */
#ifndef TESTS_WORLD_PLAYERS_H
#define TESTS_WORLD_PLAYERS_H

#include "sim/stage.h"

/* The shipped world, with the hero at the start of that room and just these abilities. */
Stage *players_open(const char *room, uint32_t abilities);

/* The hero's feet on the world's grid. */
Vec2 players_feet(const World *world);

/* Looks for a way to stand near `goal` unhurt, without leaving `bounds`, both on the world's grid,
 * and with foes taken out. Choices are 5 ticks long, and places 0.6 of a tile apart count as one.
 * On success the stage is there. */
bool scout_reach(Stage *stage, Vec2 goal, Rect bounds);

/* Lets time pass with foes taken out, which wins an arena. */
void scout_wait(Stage *stage, Buttons held, int ticks);

/* Fights until the room's arena is won, and adds its presses to `script`. False if it dies. */
bool fighter_win(Stage *stage, Script *script);

#endif
