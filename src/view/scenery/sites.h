/* The places in a tile grid where decor can be fixed. */
#ifndef VIEW_SCENERY_SITES_H
#define VIEW_SCENERY_SITES_H

#include "defs/theme.h"
#include "view/scenery/scene.h"

/* A cell that is not solid, and the way that decor in it faces: 1 has its wall on the left. */
typedef struct {
    int x, y, facing;
} Spot;

typedef struct {
    Vec2 fixing; /* The point of the cell and of the drawing that meet, in shares, facing right. */
    int away_x, away_y; /* Out from the surface. */
    bool sided;         /* Whether the grid decides the facing. */
} SiteRule;

SiteRule site_rule(Site site);

/* Whether the grid has the decor's kind of site there, with the span and clearance it needs. */
bool site_suits(const Scene *scene, const DecorDef *decor, Spot spot);

#endif
