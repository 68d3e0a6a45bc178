/* The camera that follows the hero. It moves by ticks, and frames are placed between them. */
#ifndef VIEW_FOLLOW_H
#define VIEW_FOLLOW_H

#include "defs/theme.h"
#include "sim/sim.h"
#include "view/camera.h"

/* Set `def`, which outlives it, and cut. */
typedef struct {
    const CameraDef *def;
    double lead;    /* From -1, left of the hero, to 1. */
    double footing; /* The height that it holds during a jump. */
    int look_ticks;
    Vec2 aim, centre, previous_centre;
    double shake, shake_left; /* In tiles, and as a share of its time. */
    Vec2 jolt, previous_jolt;
} Follow;

/* Jumps to the hero or, where there is none and it has not yet been anywhere, the room's middle. */
void follow_cut(Follow *follow, const World *world);

/* Once after each step. */
void follow_observe(Follow *follow, const Sim *sim);

/* What any window shows at the least. */
Rect follow_area(const Follow *follow);

Camera follow_camera(const Follow *follow, const TileMap *room, Vec2 size, double blend);

#endif
