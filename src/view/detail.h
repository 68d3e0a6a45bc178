/* How many of its effects the picture has. Nothing that bears on play is ever left out. */
#ifndef VIEW_DETAIL_H
#define VIEW_DETAIL_H

typedef enum {
    DETAIL_FULL,
    DETAIL_LESS, /* No mist, shafts of light, motes, after-images or halos of particles. */
    DETAIL_LEAST /* Nor the foreground or the faintest stones, and fewer things are turned. */
} Detail;

#endif
