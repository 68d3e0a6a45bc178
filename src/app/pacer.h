/* Turns the time between frames into whole ticks, whatever the display's rate. Zero is fresh. */
#ifndef APP_PACER_H
#define APP_PACER_H

enum {
    MOST_TICKS_A_FRAME = 6 /* After a longer stall the game resumes, rather than catching up. */
};

typedef struct {
    double blend; /* How far the present lies past the last tick, from 0 to 1. */
} Pacer;

/* How many ticks to run now. */
int pacer_advance(Pacer *pacer, double seconds);

#endif
