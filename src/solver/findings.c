#include "solver/findings.h"

size_t findings_rooms_reached(const Findings *findings) {
    size_t count = 0;
    ARRAY_EACH (reach, &findings->rooms) {
        count += reach->cells != NULL;
    }
    return count;
}

void findings_free(Findings *findings) {
    ARRAY_EACH (reach, &findings->rooms) {
        free(reach->cells);
        ARRAY_FREE(&reach->pickups);
        ARRAY_FREE(&reach->route);
    }
    ARRAY_FREE(&findings->rooms);
    ARRAY_FREE(&findings->route.gains);
    script_free(&findings->route.script);
}
