#include "content/ldtk/fields.h"

#include "base/memory.h"

#include <string.h>

static cJSON *made(cJSON *json) {
    if (!json) {
        memory_exhausted();
    }
    return json;
}

void ldtk_property_add(cJSON *object, const char *name, cJSON *value) {
    if (value && !cJSON_AddItemToObject(object, name, value)) {
        memory_exhausted();
    }
}

cJSON *ldtk_plain_copy(const cJSON *json, const LdtkNode *blamed) {
    if (!json || cJSON_IsNull(json)) {
        return NULL;
    }
    if (cJSON_IsNumber(json) && !isfinite(json->valuedouble)) {
        ldtk_fail(blamed, "holds a number that is too large");
    }
    cJSON *copy = made(cJSON_Duplicate(json, false));
    for (const cJSON *child = json->child; child; child = child->next) {
        /* A member's copy has its key already. */
        cJSON_AddItemToArray(copy, ldtk_plain_copy(child, blamed));
    }
    return copy;
}

static cJSON *wrap(const char *key, cJSON *value) {
    cJSON *object = made(cJSON_CreateObject());
    ldtk_property_add(object, key, made(value));
    return object;
}

static cJSON *read_point(const LdtkNode *value, LdtkLattice lattice) {
    const double farthest = floor(LDTK_FARTHEST / fmax(lattice.step, 1));
    const LdtkRange cells = {-farthest, farthest};
    const double x = ldtk_number(value, "cx", cells, LDTK_REQUIRED);
    const double y = ldtk_number(value, "cy", cells, LDTK_REQUIRED);
    const double point[] = {lattice.origin.x + x * lattice.step,
                            lattice.origin.y + y * lattice.step};
    return wrap("$point", cJSON_CreateDoubleArray(point, 2));
}

static cJSON *read_value(const LdtkNode *value, const char *type, LdtkLattice lattice) {
    if (!value->json || cJSON_IsNull(value->json)) {
        return NULL;
    }
    if (strcmp(type, "Point") == 0) {
        return read_point(value, lattice);
    }
    if (strcmp(type, "EntityRef") == 0) {
        const char *id = ldtk_text(value, "entityIid");
        if (!id[0]) {
            ldtk_fail(value, "a reference needs an \"entityIid\"");
        }
        return wrap("$object", cJSON_CreateString(id));
    }
    const bool holds_points = strcmp(type, "Array<Point>") == 0;
    if (holds_points || strcmp(type, "Array<EntityRef>") == 0) {
        cJSON *list = made(cJSON_CreateArray());
        LDTK_EACH (item, value) {
            cJSON_AddItemToArray(list,
                                 read_value(&item, holds_points ? "Point" : "EntityRef", lattice));
        }
        return list;
    }
    return ldtk_plain_copy(value->json, value);
}

Properties ldtk_fields_read(LdtkProject *project, const LdtkNode *owner, LdtkLattice lattice) {
    const LdtkNode fields = ldtk_member(owner, "fieldInstances");
    cJSON *properties = NULL;
    LDTK_EACH (field, &fields) {
        const char *name = ldtk_text(&field, "__identifier");
        if (!name[0]) {
            ldtk_fail(&field, "a field needs an \"__identifier\"");
        }
        const LdtkNode given = ldtk_member(&field, "__value");
        cJSON *value = read_value(&given, ldtk_text(&field, "__type"), lattice);
        if (value) {
            properties = properties ? properties : sketch_new_properties(project->sketch);
            ldtk_property_add(properties, name, value);
        }
    }
    return properties;
}
