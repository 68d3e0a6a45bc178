/* A level's rigs and effects with their drawings loaded. The canvas outlives it. Zero is empty. */
#ifndef VIEW_ACTORS_WARDROBE_H
#define VIEW_ACTORS_WARDROBE_H

#include "content/rig_set.h"
#include "view/canvas.h"

typedef struct {
    const char *art;
    const RigDef *rig;
    Drawing *drawings[MOST_PARTS]; /* By part; NULL where it has none. */
    double reach;                  /* In tiles from the feet: nothing is drawn farther out. */
} Costume;

typedef struct {
    RigSet set;
    ARRAY(Drawing *) drawings; /* In the order of the set's. */
    ARRAY(Costume) costumes;
} Wardrobe;

/* False, with problems added, when a file is broken. Free it either way. */
bool wardrobe_load(Wardrobe *wardrobe, Canvas *canvas, const Level *level, const char *assets,
                   Documents *documents, Problems *problems);
void wardrobe_free(Wardrobe *wardrobe);

/* Each takes NULL, and gives NULL for a name that was not loaded. */
const Costume *wardrobe_costume(const Wardrobe *wardrobe, const char *art);
Drawing *wardrobe_drawing(const Wardrobe *wardrobe, const char *name);

/* The costume's own effect, or the shared one, or NULL. The costume may be NULL. */
const EffectDef *wardrobe_effect(const Wardrobe *wardrobe, const Costume *costume, Trigger trigger);

#endif
