#include "view/sight.h"

static double extent_of(Rect rect) {
    return fmax(fmax(-rect.x, rect.x + rect.width), fmax(-rect.y, rect.y + rect.height));
}

double sight_measure_reach(const Level *room) {
    double reach = 0;
    ARRAY_EACH (def, &room->defs) {
        if (def->body) {
            reach = fmax(reach, def->body->size.y);
        }
        if (def->solid) {
            reach = fmax(reach, fmax(extent_of(def->solid->rect), extent_of(def->solid->hides)));
        }
        for (BoxKind kind = BOX_HIT; kind <= BOX_HURT; kind++) {
            ARRAY_EACH (box, entity_def_boxes(def, kind)) {
                reach = fmax(reach, extent_of(box->rect));
            }
        }
    }
    return reach;
}

void sight_gather(Sight *sight, const World *world, Rect area) {
    sight->entities.count = sight->secrets.count = 0;
    const Members members = world_members(world);
    for (size_t i = 0; i < members.count; i++) {
        if (rect_contains(area, members.transforms[i].position)) {
            ARRAY_PUSH(&sight->entities, members.entities[i]);
            secrets_add(&sight->secrets, world, members.entities[i]);
        }
    }
}

void sight_free(Sight *sight) {
    ARRAY_FREE(&sight->entities);
    ARRAY_FREE(&sight->secrets);
}
