#include "sim/rebase.h"

#include "base/name.h"
#include "sim/hero.h"
#include "sim/spawn.h"
#include "sim/terrain.h"

enum {
    FARTHEST_NUDGE = 64 /* Tiles. */
};

static bool vec2_equal(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_placed_alike(const EntityDef *a, const EntityDef *b) {
    return (a->hero && b->hero) ||
           (name_equal(a->type, b->type) && vec2_equal(a->position, b->position) &&
            vec2_equal(a->velocity, b->velocity) && a->facing == b->facing);
}

/* The same definition in `to`, or -1. */
static int counterpart(const Level *from, int index, const Level *to) {
    const EntityDef *def = &from->defs.items[index];
    if (index >= (int)from->placed) {
        return level_find_prefab(to, def->id);
    }
    const int found = level_find_placed(to, def->id);
    return found >= 0 && is_placed_alike(def, &to->defs.items[found]) ? found : -1;
}

static bool fits(const TileMap *map, Vec2 feet, Vec2 size) {
    return feet.x >= size.x / 2 && feet.x <= map->width - size.x / 2 &&
           !terrain_overlaps(map, feet, size);
}

/* The nearest cell that the body fits in, searched ring by ring; or `otherwise`. */
static Vec2 free_place(const TileMap *map, Vec2 feet, Vec2 size, Vec2 otherwise) {
    if (fits(map, feet, size)) {
        return feet;
    }
    Vec2 nearest = otherwise;
    double distance = INFINITY;
    for (int ring = 0; ring < FARTHEST_NUDGE && ring < distance + 1; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                const Vec2 tried = {floor(feet.x) + x + 0.5, round(feet.y) + y};
                if (vec2_length(vec2_sub(tried, feet)) < distance && fits(map, tried, size)) {
                    nearest = tried;
                    distance = vec2_length(vec2_sub(tried, feet));
                }
            }
        }
    }
    return nearest;
}

static void retune_hero(World *world, Entity entity, const EntityDef *old, const EntityDef *def) {
    const TileMap *map = &world->level->tiles;
    Hero *hero = world_hero(world, entity);
    const WaxDef *wax = def->hero->wax;
    hero->abilities ^= (hero->abilities ^ def->abilities) & (old->abilities ^ def->abilities);
    hero->wax = wax->start == old->hero->wax->start ? hero->wax : wax->start;
    hero->wax = hero->wax < wax->capacity ? hero->wax : wax->capacity;
    if (!fits(map, hero->safe_ground, def->body->size) ||
        !terrain_supports(map, hero->safe_ground, def->body->size)) {
        hero->safe_ground = def->position;
    }
}

static void retune(World *world, Entity entity, const EntityDef *old) {
    const EntityDef *def = world_def(world, entity);
    spawn_fit_components(world, entity);
    Vitals *vitals = world_vitals(world, entity);
    if (vitals && def->health != old->health) {
        vitals->health = def->health;
    }
    Attacker *attacker = world_attacker(world, entity);
    if (attacker && attacker->attack >= 0) {
        attacker->attack = entity_def_find_attack(def, old->attacks.items[attacker->attack].name);
    }
    if (def->hero) {
        retune_hero(world, entity, old, def);
    }
    Transform *transform = world_transform(world, entity);
    if (def->body && !fits(&world->level->tiles, transform->position, def->body->size)) {
        transform->previous = transform->position =
            free_place(&world->level->tiles, transform->position, def->body->size,
                       def->hero ? def->position : transform->position);
    }
}

static void carry_filters(World *world, const Level *next) {
    size_t kept = 0;
    ARRAY_EACH (change, &world->filters) {
        change->def = counterpart(world->level, change->def, next);
        if (change->def >= 0) {
            world->filters.items[kept++] = *change;
        }
    }
    world->filters.count = kept;
}

void world_rebase(World *world, const Level *next) {
    const Level *old = world->level;
    carry_filters(world, next);
    world->level = next;
    const Pool *all = &world->pools[POOL_Identity];
    /* Backward, because removing moves the last one into the gap. */
    for (size_t i = all->owners.count; i-- > 0;) {
        const Entity entity = all->owners.items[i];
        Identity *identity = world_identity(world, entity);
        const EntityDef *was = &old->defs.items[identity->def];
        const int def = counterpart(old, identity->def, next);
        if (def < 0 || !was->hero != !next->defs.items[def].hero) {
            world_remove(world, entity);
        } else {
            identity->def = def;
            retune(world, entity, was);
        }
    }
    for (int def = 0; def < (int)next->placed; def++) {
        if (counterpart(next, def, old) < 0) {
            spawn_placed(world, def);
        }
    }
}

void world_move_hero(World *world, Vec2 feet) {
    if (!world_hero(world, world->now.hero)) {
        spawn_placed(world, level_find_placed(world->level, PLAYER_ID));
    }
    const Entity hero = world->now.hero;
    const EntityDef *def = world_def(world, hero);
    Transform *transform = world_transform(world, hero);
    transform->previous = transform->position =
        free_place(&world->level->tiles, feet, def->body->size, def->position);
    transform->velocity = (Vec2){0, 0};
    *world_body(world, hero) = (Body){0};
    hero_interrupt(world, hero);
    hero_refresh(world_hero(world, hero));
}
