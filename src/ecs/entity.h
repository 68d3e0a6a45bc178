/* Entity handles. A slot's generation rises when its entity is destroyed, so an old handle stays
 * dead after the slot is used again. */
#ifndef ECS_ENTITY_H
#define ECS_ENTITY_H

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

/* Zero is no entity. */
typedef struct {
    uint32_t slot, generation;
} Entity;

/* Zero is empty. */
typedef struct {
    ARRAY(uint32_t) generations; /* By slot; odd while it is in use. */
    ARRAY(uint32_t) free_slots;
} Entities;

Entity entities_create(Entities *entities);
void entities_destroy(Entities *entities, Entity entity);
void entities_copy(Entities *to, const Entities *from);
void entities_free(Entities *entities);

static inline bool entity_equal(Entity a, Entity b) {
    return a.slot == b.slot && a.generation == b.generation;
}

static inline bool entities_alive(const Entities *entities, Entity entity) {
    return entity.generation && entity.slot < entities->generations.count &&
           entities->generations.items[entity.slot] == entity.generation;
}

#endif
