/* Remembers the hero's last safe ground, and returns it there from spikes and pits. */
#include "sim/boxes.h"
#include "sim/hero.h"
#include "sim/terrain.h"
#include "sim/tile_sweep.h"

void footing_send_back(Sim *sim, Entity entity) {
    World *world = &sim->world;
    Hero *hero = world_hero(world, entity);
    if (hero) {
        hero_interrupt(world, entity);
        hero_enter(hero, HERO_RETURNING);
        world_body(world, entity)->stunned = 0;
        world_transform(world, entity)->velocity = (Vec2){0, 0};
    }
}

/* Whether a box that sends the hero back, live or not, covers that spot. */
static bool is_dangerous(const HeroControl *control, Vec2 feet) {
    const World *world = &control->sim->world;
    const Rect body = rect_on_feet(feet, control->def->body->size);
    WORLD_EACH (entity, world, Identity) {
        const BoxList *hitboxes = &world_def(world, entity)->hitboxes;
        for (int i = 0; i < (int)hitboxes->count; i++) {
            if ((hitboxes->items[i].effects & EFFECT_SEND_BACK) &&
                rect_overlaps(body, box_of(world, entity, BOX_HIT, i).rect)) {
                return true;
            }
        }
    }
    return false;
}

/* The middle of the tile under its feet, so that it never returns to the very edge of a drop. */
static void remember_ground(const HeroControl *control) {
    const TileMap *map = &control->sim->world.level->tiles;
    const Vec2 feet = control->transform->position;
    const Vec2 middle = {floor(feet.x) + 0.5, feet.y};
    const Tile under = tiles_at(map, (Vec2){middle.x, feet.y + 0.5});
    const Vec2 known = control->hero->safe_ground;
    if ((middle.x != known.x || middle.y != known.y) && feet.y == floor(feet.y) &&
        (under == TILE_SOLID || under == TILE_ONE_WAY) &&
        !terrain_overlaps(&control->sim->world, middle, control->def->body->size) &&
        !is_dangerous(control, middle)) {
        control->hero->safe_ground = middle;
    }
}

static void continue_return(const HeroControl *control) {
    Hero *hero = control->hero;
    Transform *transform = control->transform;
    if (hero->state_ticks == 0) {
        transform->position = transform->previous = hero->safe_ground;
        transform->velocity = (Vec2){0, 0};
        control->body->grounded =
            terrain_supports(&control->sim->world, hero->safe_ground, control->def->body->size);
        sim_emit(control->sim, EVENT_RETURN, control->entity);
    }
    if (++hero->state_ticks >= control->tuning->return_ticks) {
        hero_enter(hero, HERO_FREE);
    }
}

void footing_system(Sim *sim) {
    HeroControl control;
    if (!hero_control(sim, &control)) {
        return;
    }
    const double depth = control.transform->position.y - sim->world.level->tiles.height;
    if (control.hero->state == HERO_RETURNING) {
        continue_return(&control);
    } else if (depth > control.tuning->pit_depth) {
        sim_emit(sim, EVENT_FALL, control.entity)->damage = control.tuning->pit_damage;
        damage_apply(sim, control.entity, control.tuning->pit_damage);
        footing_send_back(sim, control.entity);
    } else if (control.body->grounded) {
        remember_ground(&control);
    }
}
