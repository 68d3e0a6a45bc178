#include "defs/layer_table.h"

#include "base/name.h"

int layer_table_find(const LayerTable *table, const char *name) {
    for (int bit = 0; bit < WICK_LAYER_COUNT; bit++) {
        if (name_equal(table->names[bit], name)) {
            return bit;
        }
    }
    return -1;
}

const char *layer_table_name(const LayerTable *table, WickLayers layer) {
    const char *name = layer ? table->names[__builtin_ctz(layer)] : NULL;
    return name ? name : "unnamed";
}

WickLayers layer_table_used(const LayerTable *table) {
    WickLayers used = 0;
    for (int bit = 0; bit < WICK_LAYER_COUNT; bit++) {
        used |= table->names[bit] ? wick_layer(bit) : 0;
    }
    return used;
}

void layer_table_describe(const LayerTable *table, WickLayers mask, Text *text) {
    const WickLayers named = mask & layer_table_used(table);
    if (mask == WICK_LAYERS_ALL || !named) {
        text_add(text, named ? "all" : "nothing");
        return;
    }
    for (WickLayers rest = named; rest; rest &= rest - 1) {
        text_add(text, "%s%s", rest == named ? "" : ", ", layer_table_name(table, rest));
    }
}
