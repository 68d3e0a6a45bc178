#include "view/actors/actors.h"

#include "base/memory.h"
#include "view/actors/glyph.h"
#include "view/actors/hud.h"
#include "view/actors/particles.h"
#include "view/actors/puppet.h"

#include <string.h>

/* In tiles from the hero. Farther effects would only crowd out the ones in the picture. */
static const double EFFECT_RANGE = 48;

enum {
    MOST_ALIKE = 8 /* Effects for one trigger in a tick: a slash through a swarm must not blind. */
};

typedef struct {
    Entity entity;
    const Costume *costume;
} Sighting;

struct Actors {
    Canvas *canvas;
    Wardrobe wardrobe;
    ARRAY(Puppet) puppets; /* By entity slot. */
    Particles particles;
    Hud hud;
    int played[TRIGGER_COUNT]; /* In this tick. */
    bool flashes;
    bool started;            /* It has seen a world. */
    int clock, wax;          /* As last seen. */
    bool frozen;             /* The last step was one of hit-stop. */
    double pixels_per_tile;  /* Of this frame. */
    ARRAY(Sighting) visible; /* Of this frame. */
};

Actors *actors_create(Canvas *canvas, const Level *level, const char *assets, Documents *documents,
                      Problems *problems) {
    Actors *actors = memory_alloc(sizeof *actors);
    actors->canvas = canvas;
    actors->flashes = true;
    const bool dressed =
        wardrobe_load(&actors->wardrobe, canvas, level, assets, documents, problems);
    if (!hud_load(&actors->hud, canvas, assets, documents, problems) || !dressed) {
        actors_destroy(actors);
        return NULL;
    }
    return actors;
}

void actors_destroy(Actors *actors) {
    if (!actors) {
        return;
    }
    wardrobe_free(&actors->wardrobe);
    particles_free(&actors->particles);
    ARRAY_FREE(&actors->puppets);
    ARRAY_FREE(&actors->visible);
    free(actors);
}

static int wax_of(const World *world) {
    const Hero *hero = world_hero(world, world->now.hero);
    return hero ? hero->wax : 0;
}

void actors_set_flashes(Actors *actors, bool flashes) {
    actors->flashes = flashes;
}

void actors_cut(Actors *actors, const World *world) {
    actors->puppets.count = 0;
    particles_free(&actors->particles);
    hud_cut(&actors->hud, world);
    actors->started = true;
    actors->clock = world->now.clock;
    actors->wax = wax_of(world);
    actors->frozen = false;
}

static const Costume *costume_of(const Actors *actors, const World *world, Identity identity) {
    return wardrobe_costume(&actors->wardrobe, world->level->defs.items[identity.def].art);
}

/* NULL when there is none. It outlasts its entity until the slot is used again. */
static Puppet *find_puppet(const Actors *actors, Entity entity, const Costume *costume) {
    if (!costume || entity.slot >= actors->puppets.count) {
        return NULL;
    }
    Puppet *puppet = &actors->puppets.items[entity.slot];
    return entity_equal(puppet->entity, entity) && puppet->costume == costume ? puppet : NULL;
}

static void play_bursts(Actors *actors, const World *world, const BurstList *bursts,
                        Emitter emitter) {
    const Transform *hero = world_transform(world, world->now.hero);
    if (!hero || vec2_length(vec2_sub(emitter.at, hero->position)) < EFFECT_RANGE) {
        particles_emit(&actors->particles, &actors->wardrobe, bursts, emitter);
    }
}

static void play_trails(Actors *actors, const World *world, const Puppet *puppet,
                        const Playback *playback) {
    if (!playback->animation) {
        return;
    }
    const Transform *transform = world_transform(world, puppet->entity);
    ARRAY_EACH (trail, &playback->animation->trails) {
        if (!playback_reached(playback, trail)) {
            continue;
        }
        play_bursts(actors, world, &trail->bursts,
                    (Emitter){transform->position, {(double)transform->facing, 0}});
        if (trail->echo.a) {
            Figure figure;
            puppet_pose(puppet, world, 0, &figure);
            particles_echo(&actors->particles, &figure, trail->echo);
        }
    }
}

static void advance_puppets(Actors *actors, const World *world) {
    WORLD_EACH (entity, world, Identity) {
        const Costume *costume = costume_of(actors, world, *world_identity(world, entity));
        if (!costume) {
            continue;
        }
        Puppet *puppet = find_puppet(actors, entity, costume);
        if (!puppet) {
            while (actors->puppets.count <= entity.slot) {
                ARRAY_PUSH(&actors->puppets, (Puppet){0});
            }
            puppet = &actors->puppets.items[entity.slot];
            *puppet = puppet_create(world, entity, costume);
        }
        if (!actors->frozen) {
            play_trails(actors, world, puppet, &puppet->reaction);
            puppet_advance(puppet, world);
            play_trails(actors, world, puppet, &puppet->always);
            play_trails(actors, world, puppet, &puppet->act.motion);
            play_trails(actors, world, puppet, &puppet->act.attack);
        }
    }
}

/* Plays one character's answer to a moment: its reaction and its effect. */
static void answer(Actors *actors, const World *world, Actor actor, Trigger trigger,
                   Emitter emitter) {
    const Costume *costume = costume_of(actors, world, actor.identity);
    Puppet *puppet = find_puppet(actors, actor.entity, costume);
    if (puppet) {
        puppet_react(puppet, trigger, world);
        if (trigger == TRIGGER_HURT) {
            puppet->blow_side = sign(emitter.direction.x);
        } else if (trigger == TRIGGER_DEATH && puppet->blow_side) {
            emitter.direction = (Vec2){puppet->blow_side, 0};
        }
    }
    const EffectDef *effect = wardrobe_effect(&actors->wardrobe, costume, trigger);
    if (effect && actors->played[trigger]++ < MOST_ALIKE) {
        play_bursts(actors, world, &effect->bursts, emitter);
    }
}

static void answer_event(Actors *actors, const World *world, const Event *event) {
    static const Trigger OF_SOURCE[EVENT_TYPE_COUNT] = {
        [EVENT_HIT] = TRIGGER_HIT,
        [EVENT_PARRY] = TRIGGER_PARRY,
        [EVENT_DEATH] = TRIGGER_DEATH,
        [EVENT_VANISH] = TRIGGER_VANISH,
        [EVENT_SPAWN] = TRIGGER_SPAWN,
        [EVENT_NOTICE] = TRIGGER_NOTICE,
        [EVENT_LAND] = TRIGGER_LAND,
        [EVENT_JUMP] = TRIGGER_JUMP,
        [EVENT_WALL_JUMP] = TRIGGER_WALL_JUMP,
        [EVENT_DOUBLE_JUMP] = TRIGGER_DOUBLE_JUMP,
        [EVENT_DASH] = TRIGGER_DASH,
        [EVENT_SHADOW_DASH] = TRIGGER_SHADOW_DASH,
        [EVENT_POGO] = TRIGGER_POGO,
        [EVENT_HEAL] = TRIGGER_HEAL,
        [EVENT_RETURN] = TRIGGER_RETURN,
        [EVENT_GOAL] = TRIGGER_GOAL,
        [EVENT_RESET] = TRIGGER_RESET,
        [EVENT_ACTIVATE] = TRIGGER_ACTIVATE,
        [EVENT_COMPLETE] = TRIGGER_COMPLETE,
        [EVENT_REST] = TRIGGER_REST,
        [EVENT_REWARD] = TRIGGER_REWARD,
        [EVENT_STAGGER] = TRIGGER_STAGGER,
        [EVENT_PHASE] = TRIGGER_PHASE,
    };
    static const Trigger OF_TARGET[EVENT_TYPE_COUNT] = {
        [EVENT_HIT] = TRIGGER_HURT,
        [EVENT_BLOCKED] = TRIGGER_BLOCKED,
    };
    const Emitter emitter = {event->at, event->direction};
    if (OF_TARGET[event->type]) {
        /* Spikes ring rather than bleed. */
        const bool stone = world->level->defs.items[event->target.identity.def].is_terrain;
        answer(actors, world, event->target, stone ? TRIGGER_BLOCKED : OF_TARGET[event->type],
               emitter);
    }
    if (OF_SOURCE[event->type]) {
        answer(actors, world, event->source, OF_SOURCE[event->type], emitter);
    }
    if (event->type == EVENT_HIT && entity_equal(event->source.entity, world->now.hero) &&
        wax_of(world) > actors->wax) {
        answer(actors, world, event->source, TRIGGER_WAX, emitter);
    }
}

void actors_observe(Actors *actors, const Sim *sim) {
    const World *world = &sim->world;
    bool restarted = !actors->started;
    ARRAY_EACH (event, &sim->events) {
        restarted = restarted || event_changes_room(event);
    }
    if (restarted) {
        actors_cut(actors, world);
    }
    actors->frozen = !restarted && world->now.clock == actors->clock;
    particles_step(&actors->particles, world);
    advance_puppets(actors, world);
    memset(actors->played, 0, sizeof actors->played);
    ARRAY_EACH (event, &sim->events) {
        answer_event(actors, world, event);
    }
    hud_observe(&actors->hud, world);
    actors->clock = world->now.clock;
    actors->wax = wax_of(world);
}

static int compare_depth(const void *first, const void *second) {
    const Sighting *a = first;
    const Sighting *b = second;
    const int depth = a->costume->rig->depth - b->costume->rig->depth;
    return depth ? depth : sign((double)a->entity.slot - b->entity.slot);
}

void actors_draw(Actors *actors, const World *world, const Camera *camera, double blend) {
    if (!actors->started) {
        actors_cut(actors, world);
    }
    const double clock_blend = actors->frozen ? 1 : blend;
    const Rect picture = camera_visible(camera);
    actors->pixels_per_tile = camera->pixels_per_tile;
    actors->visible.count = 0;
    WORLD_EACH (entity, world, Identity) {
        const Costume *costume = costume_of(actors, world, *world_identity(world, entity));
        if (!costume) {
            glyph_draw(actors->canvas, camera, world, entity, clock_blend);
        } else if (rect_contains(rect_grow(picture, costume->reach),
                                 world_transform(world, entity)->position)) {
            ARRAY_PUSH(&actors->visible, (Sighting){entity, costume});
        }
    }
    ARRAY_SORT(&actors->visible, compare_depth);

    particles_draw(&actors->particles, actors->canvas, camera, blend, true);
    ARRAY_EACH (seen, &actors->visible) {
        const Puppet *known = find_puppet(actors, seen->entity, seen->costume);
        const Puppet puppet = known ? *known : puppet_create(world, seen->entity, seen->costume);
        Figure figure;
        puppet_pose(&puppet, world, clock_blend, &figure);
        figure.tint = puppet_wound_tint(&puppet, world, figure.tint, actors->flashes);
        figure.flash *= actors->flashes;
        figure_draw(&figure, actors->canvas, camera);
    }
    particles_draw(&actors->particles, actors->canvas, camera, blend, false);
}

void actors_draw_hud(Actors *actors, const World *world, double blend) {
    hud_draw(&actors->hud, actors->canvas, actors->pixels_per_tile, world->now.tick - 1 + blend);
}
