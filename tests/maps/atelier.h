/* Small Tiled maps of 10-pixel cells, written for one test and loaded as a user's would be. JSON is
 * given with ' for ". */
#ifndef TESTS_MAPS_ATELIER_H
#define TESTS_MAPS_ATELIER_H

#include "defs/level.h"
#include "support/scratch.h"

#define PROPERTY(name, value) "{'name': '" name "', 'value': " value "}"
#define PROPERTIES(list) "'properties': [" list "]"
#define OBJECTS(name, list) "{'type': 'objectgroup', 'name': '" name "', 'objects': [" list "]}"

/* 4 x 4 cells. `cells` are its two bottom rows, where tile id 0 is 1. */
#define TILES(name, cells, ...)                                                                    \
    "{'type': 'tilelayer', 'name': '" name "', 'width': 4, 'height': 4, "                          \
    "'data': [0,0,0,0, 0,0,0,0, " cells "]" __VA_ARGS__ "}"

typedef struct {
    const char *layers;
    const char *tiles;      /* Entries of its tileset. */
    const char *properties; /* The map's. */
    MapHints hints;
} Plan;

typedef struct {
    Scratch scratch;
    Level *level;         /* NULL after an error. */
    const char *problems; /* One a line. */
} Atelier;

/* The map is map.tmj in the scratch folder. */
Atelier atelier_open(Plan plan);
void atelier_close(Atelier *atelier);

/* The two bottom rows in the characters of a level file, as "..<#/####". */
const char *atelier_ground(Atelier *atelier);

const EntityDef *atelier_entity(const Atelier *atelier, const char *id);

#endif
