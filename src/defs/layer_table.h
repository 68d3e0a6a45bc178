/* The names of the 32 layer bits. */
#ifndef DEFS_LAYER_TABLE_H
#define DEFS_LAYER_TABLE_H

#include "defs/origin.h"

#include <wick/layers.h>

typedef struct {
    const char *names[WICK_LAYER_COUNT];   /* NULL for a free bit. */
    const Place *places[WICK_LAYER_COUNT]; /* Where each is declared. */
} LayerTable;

/* The bit of that name, or -1. */
int layer_table_find(const LayerTable *table, const char *name);

/* The name of the lowest layer in `layer`. */
const char *layer_table_name(const LayerTable *table, WickLayers layer);

/* The layers that have names. */
WickLayers layer_table_used(const LayerTable *table);

/* Adds `enemy, prop`, `all` or `nothing`. */
void layer_table_describe(const LayerTable *table, WickLayers mask, Text *text);

#endif
