#include "content/ldtk/entities.h"

#include "content/ldtk/definitions.h"
#include "content/ldtk/entity_picture.h"
#include "content/ldtk/fields.h"
#include "defs/level.h"

static LdtkEntity read_box(const LdtkNode *node, const LdtkEntityDef *def) {
    LdtkEntity entity = {.def = def, .at = ldtk_pair(node, "px", LDTK_POSITION)};
    entity.size.x = ldtk_number(node, "width", LDTK_SIZE, def->size.x);
    entity.size.y = ldtk_number(node, "height", LDTK_SIZE, def->size.y);
    const bool has_pivot = ldtk_member(node, "__pivot").json;
    entity.pivot = has_pivot ? ldtk_pair(node, "__pivot", LDTK_PIVOT) : def->pivot;
    return entity;
}

static void set_outline(const LdtkLayer *layer, const LdtkEntity *entity, SketchObject *object) {
    const Vec2 size = entity->size;
    const Rect box = rect_scale((Rect){entity->at.x - entity->pivot.x * size.x,
                                       entity->at.y - entity->pivot.y * size.y, size.x, size.y},
                                layer->def->scale);
    const Vec2 corners[] = {{box.x, box.y},
                            {box.x + box.width, box.y},
                            {box.x + box.width, box.y + box.height},
                            {box.x, box.y + box.height}};
    object->form = FORM_AREA;
    object->outline.items = arena_copy(layer->project->arena, corners, sizeof corners);
    object->outline.count = 4;
}

/* A point field names a cell. It stands for where the entity's feet would be if the entity were put
 * on that cell, so that a point in the entity's own row is level with it. */
static LdtkLattice lattice_of(const LdtkLayer *layer, const LdtkEntity *entity) {
    const Vec2 pivot = entity->pivot;
    const Vec2 feet = {pivot.x * layer->grid + (0.5 - pivot.x) * entity->size.x,
                       pivot.y * layer->grid + (1 - pivot.y) * entity->size.y};
    const double scale = layer->def->scale;
    return (LdtkLattice){vec2_add(layer->offset, vec2_scale(feet, scale)), layer->grid * scale};
}

static void read_tags(Arena *arena, const LdtkNode *node, SketchObject *object) {
    const LdtkNode list = ldtk_member(node, "__tags");
    const char **tags = arena_alloc(arena, ldtk_count(&list) * sizeof *tags);
    object->tags.items = tags;
    LDTK_EACH (tag, &list) {
        tags[object->tags.count++] = ldtk_as_name(&tag);
    }
}

static void read_entity(const LdtkLayer *layer, const LdtkNode *node, SketchObject *object) {
    LdtkProject *project = layer->project;
    const LdtkEntityDef *def = ldtk_definition_find(project, LDTK_ENTITY, node, "defUid");
    if (!def) {
        return;
    }
    const LdtkEntity entity = read_box(node, def);
    object->id = ldtk_name(node, "iid");
    object->name = "";
    object->type = ldtk_name(node, "__identifier");
    object->properties = ldtk_fields_read(project, node, lattice_of(layer, &entity));
    object->visible = true;
    read_tags(project->arena, node, object);
    set_outline(layer, &entity, object);
    const LdtkNode tile = ldtk_member(node, "__tile");
    ldtk_entity_picture(layer, &entity, &tile, object);
}

void ldtk_entities_read(const LdtkLayer *layer, SketchLayer *out, size_t *in_level) {
    Arena *arena = layer->project->arena;
    const LdtkNode list = ldtk_member(layer->node, "entityInstances");
    const size_t count = ldtk_count(&list);
    *in_level += count;
    if (*in_level > MOST_ENTITIES) {
        ldtk_fail(&list, "more than the limit of %d entities a level", MOST_ENTITIES);
        return;
    }
    const Place *list_place = place_keep(&list.place, arena);
    SketchObject *objects = arena_alloc(arena, count * sizeof *objects);
    out->objects.items = objects;
    LDTK_EACH (item, &list) {
        const Place place = place_index(list_place, item.place.index);
        SketchObject *object = &objects[out->objects.count++];
        object->place = place_keep(&place, arena);
        read_entity(layer, &item, object);
    }
}
