#include "content/entity_shapes.h"

#include "base/hash.h"
#include "content/reader.h"
#include "defs/level.h"

static const char *const FACING_NAMES[] = {"right", "left", NULL};
static const char *const TERRAIN_NAMES[] = {"stops", "bounces", "destroys", NULL};
static const char *const PERSISTENCE_NAMES[] = {"never", "until_rest", "for_ever", NULL};
const char *const ABILITY_NAMES[] = {"dash",        "wall_jump", "double_jump",
                                     "shadow_dash", "spell",     NULL};

#define VECTOR(Type, member, help)                                                                 \
    FIELD(Type, member, FIELD_VECTOR, help, .min = -MOST_SPEED, .max = MOST_SPEED)
#define PART(member, part_shape, help)                                                             \
    FIELD(EntityDef, member, FIELD_OBJECT, help, .shape = &(part_shape))
#define COORDINATE(axis, text)                                                                     \
    {                                                                                              \
        .key = #axis, .kind = FIELD_NUMBER, .offset = offsetof(EntityDef, position.axis),          \
        .help = (text), .min = -MOST_CELLS, .max = MOST_CELLS                                      \
    }

static const Field BODY_FIELDS[] = {
    FIELD(BodyDef, size, FIELD_VECTOR, "[width, height] against terrain.", .required = true,
          .min = 0.01, .max = 64),
    SPEED_FIELD(BodyDef, gravity, "In tiles a second, each second; without it the entity flies."),
    SPEED_FIELD(BodyDef, max_fall, "The fastest that gravity makes it fall."),
    FIELD(BodyDef, terrain, FIELD_CHOICE, "What meeting terrain does to it.",
          .names = TERRAIN_NAMES),
};
static const Shape BODY_SHAPE = {"a body", SHAPE_OF(BodyDef, BODY_FIELDS),
                                 .defaults = &(const BodyDef){.max_fall = MOST_SPEED}};

static const Field REACTION_FIELDS[] = {
    VECTOR(ReactionDef, knockback, "[along the blow, upward], in tiles a second; needs a body."),
    TICKS_FIELD(ReactionDef, knockback_ticks, "It cannot steer for this long."),
    TICKS_FIELD(ReactionDef, hurt_freeze_ticks, "Hit-stop when it is hurt."),
    TICKS_FIELD(ReactionDef, death_freeze_ticks, "Hit-stop when it dies."),
};
static const Shape REACTION_SHAPE = {"a reaction", SHAPE_OF(ReactionDef, REACTION_FIELDS)};

static const Field PATROL_FIELDS[] = {
    SPEED_FIELD(PatrolDef, speed, "Its walk.", .required = true),
};
static const Shape PATROL_SHAPE = {"a patrol", SHAPE_OF(PatrolDef, PATROL_FIELDS)};

static const Field CHASE_FIELDS[] = {
    SPEED_FIELD(ChaseDef, speed, "At the most.", .required = true),
    SPEED_FIELD(ChaseDef, acceleration, "In tiles a second, each second.", .required = true),
    VECTOR(ChaseDef, keep, "[distance, height] that it keeps from its target."),
};
static const Shape CHASE_SHAPE = {"a chase", SHAPE_OF(ChaseDef, CHASE_FIELDS)};

static const Field SPAWNER_FIELDS[] = {
    FIELD(SpawnerDef, spawn, FIELD_PREFAB, "The type that it makes.", .required = true),
    TICKS_FIELD(SpawnerDef, every, "Ticks from one to the next.", .required = true, .min = 1),
    FIELD(SpawnerDef, most, FIELD_INTEGER, "It waits while this many of them are alive.",
          .required = true, .max = MOST_ENTITIES),
    SPEED_FIELD(SpawnerDef, speed, "Each leaves at this speed, in a random direction."),
};
static const Shape SPAWNER_SHAPE = {"a spawner", SHAPE_OF(SpawnerDef, SPAWNER_FIELDS)};

static const Field CUE_FIELDS[] = {
    TICKS_FIELD(CueDef, at, "The tick of the attack.", .required = true),
    FIELD(CueDef, spawn, FIELD_PREFAB, "The type to shoot. Without it, the attacker itself moves."),
    VECTOR(CueDef, offset, "Where the shot starts, from the feet."),
    VECTOR(CueDef, velocity, "Of the shot or the attacker, mirrored when facing left."),
    FIELD(CueDef, aimed, FIELD_BOOL, "The velocity keeps its speed and points at the target."),
    TICKS_FIELD(CueDef, arrives_in,
                "Its sideways speed is what reaches the target in this many ticks.", .min = 1),
    FIELD(CueDef, over_target, FIELD_BOOL, "The offset's x counts from the target."),
};
static const Shape CUE_SHAPE = {"a cue", SHAPE_OF(CueDef, CUE_FIELDS)};

static const Field ATTACK_FIELDS[] = {
    FIELD(AttackDef, name, FIELD_NAME, "Boxes and animations refer to it.", .required = true),
    TICKS_FIELD(AttackDef, ticks, "Its length.", .required = true, .min = 1),
    TICKS_FIELD(AttackDef, cooldown, "From its start until the next attack can start."),
    SPEED_FIELD(AttackDef, range, "A foe uses it on a noticed target that is this near."),
    SPEED_FIELD(AttackDef, min_range, "And no nearer than this."),
    FIELD(AttackDef, phase, FIELD_INTEGER,
          "A boss uses it from this phase on; 1 by default. With 0 it is never chosen.", .max = 16),
    FIELD(AttackDef, cues, FIELD_LIST, "What happens along the way.", .shape = &CUE_SHAPE,
          .max = 256),
};
static const Shape ATTACK_SHAPE = {"an attack", SHAPE_OF(AttackDef, ATTACK_FIELDS),
                                   .defaults = &(const AttackDef){.range = MOST_SPEED, .phase = 1}};

static const Field PHASE_FIELDS[] = {
    FIELD(PhaseDef, health, FIELD_INTEGER, "It begins at this much health or less.",
          .required = true, .max = MOST_POINTS),
    FIELD(PhaseDef, opens_with, FIELD_NAME, "The attack that announces it."),
    TICKS_FIELD(PhaseDef, haste_ticks, "Taken off every cooldown."),
};
static const Shape PHASE_SHAPE = {"a phase", SHAPE_OF(PhaseDef, PHASE_FIELDS)};

static const Field BOSS_FIELDS[] = {
    FIELD(BossDef, title, FIELD_TEXT, "Shown during the fight, over its health."),
    FIELD(BossDef, phases, FIELD_LIST, "Those after the first, in order.", .shape = &PHASE_SHAPE,
          .max = 15),
    FIELD(BossDef, stagger, FIELD_NAME, "The attack that it is forced into when staggered."),
    TICKS_FIELD(BossDef, stagger_hits, "It staggers after this many hits.", .min = 1),
    TICKS_FIELD(BossDef, most_repeats, "It uses no attack more often than this running.", .min = 1,
                .required = true),
    TICKS_FIELD(BossDef, freeze_ticks, "Hit-stop on a stagger or a new phase."),
};
static const Shape BOSS_SHAPE = {"a boss", SHAPE_OF(BossDef, BOSS_FIELDS)};

static const Field ENTITY_FIELDS[] = {
    FIELD(EntityDef, type, FIELD_NAME, "The prefab in assets/entities that it starts from."),
    FIELD(EntityDef, id, FIELD_NAME, "Unique in its room."),
    COORDINATE(x, "The middle of its feet, in tiles from the room's left."),
    COORDINATE(y, "Its feet, in tiles from the room's top."),
    FIELD(EntityDef, facing, FIELD_CHOICE, "Right by default.", .names = FACING_NAMES),
    VECTOR(EntityDef, velocity, "At the start, in tiles a second."),
    FIELD(EntityDef, art, FIELD_NAME, "The rig in assets/rigs that draws it."),
    FIELD(EntityDef, label, FIELD_TEXT, "Words that are shown above it."),
    FIELD(EntityDef, prompt, FIELD_TEXT,
          "Shown while one of its sensors touches the hero; {jump} and the like become keys."),
    FIELD(EntityDef, shakes, FIELD_BOOL, "The picture shakes when it is spawned."),
    FIELD(EntityDef, shows_damage, FIELD_BOOL, "The damage that it has taken is shown above it."),
    FIELD(EntityDef, health, FIELD_INTEGER, "Without it, it never dies.", .min = 1,
          .max = MOST_POINTS),
    TICKS_FIELD(EntityDef, invulnerable_ticks, "After a hit, it ignores others for this long."),
    TICKS_FIELD(EntityDef, lifetime, "It vanishes this many ticks after its spawn.", .min = 1),
    TICKS_FIELD(EntityDef, memory_ticks, "It keeps a target this long after last noticing it."),
    FIELD(EntityDef, glass, FIELD_INTEGER, "What its death adds to the hero's purse.",
          .max = 1000000),
    FIELD(EntityDef, persists, FIELD_CHOICE,
          "How long it stays gone, or done, once the hero has left the room.",
          .names = PERSISTENCE_NAMES),
    FIELD(EntityDef, appears_after, FIELD_NAMES, "It is not there until all of these are done."),
    FIELD(EntityDef, lever, FIELD_BOOL, "It is done once it has been hit."),
    FIELD(EntityDef, abilities, FIELD_FLAGS, "The player's moves besides run, jump and slash.",
          .names = ABILITY_NAMES),
    FIELD(EntityDef, hitboxes, FIELD_LIST, "The boxes that hit.", .shape = &HITBOX_SHAPE,
          .max = MOST_BOXES),
    FIELD(EntityDef, hurtboxes, FIELD_LIST, "The boxes that can be hit.", .shape = &HURTBOX_SHAPE,
          .max = MOST_BOXES),
    FIELD(EntityDef, attacks, FIELD_LIST, "Timed moves.", .shape = &ATTACK_SHAPE, .max = 64),
    PART(body, BODY_SHAPE, "Gravity, and collision with terrain."),
    PART(reaction, REACTION_SHAPE, "Knockback and hit-stop."),
    PART(patrol, PATROL_SHAPE, "It walks, and turns at walls, ledges and spikes."),
    PART(chase, CHASE_SHAPE, "It goes after what it has noticed."),
    PART(spawner, SPAWNER_SHAPE, "It makes other entities."),
    PART(boss, BOSS_SHAPE, "Phases and staggers."),
    PART(solid, SOLID_SHAPE, "Bodies collide with it, until it is done."),
    PART(mover, MOVER_SHAPE, "It goes to and fro, carrying what stands on it."),
    PART(crumble, CRUMBLE_SHAPE, "It gives way under the hero."),
    PART(gate, GATE_SHAPE, "It opens and shuts with other entities."),
    PART(arena, ARENA_SHAPE, "Once activated, it summons its waves."),
    PART(wave, SUMMONS_SHAPE, "It is not there until an arena summons it."),
    PART(reward, REWARD_SHAPE, "What its hitbox with the effect give hands over."),
    PART(hero, HERO_SHAPE, "The player's movement."),
};

/* The index of the attack that `object` names under `key`, or -1 when it names none. */
static int link_attack(Reader *reader, const EntityDef *def, const Shape *shape, const void *object,
                       const char *key) {
    const char *name =
        *(const char *const *)((const char *)object + shape_field(shape, key)->offset);
    const int index = entity_def_find_attack(def, name);
    if (name && index < 0) {
        const Place place = place_key(shape_origin(shape, object, key)->place, key);
        Suggestion suggestion = {.typed = name};
        ARRAY_EACH (attack, &def->attacks) {
            suggestion_offer(&suggestion, attack->name);
        }
        reader_fail_suggesting(reader, &place, "attack", &suggestion);
    }
    return index;
}

/* Turns the names in boxes into indices, copying the list only if that changes it. */
static void link_boxes(Reader *reader, const EntityDef *def, BoxKind kind, BoxList *boxes) {
    BoxDef *changed = NULL;
    uint64_t group_hashes[MOST_BOXES];
    for (int i = 0; i < (int)boxes->count; i++) {
        const BoxDef *box = &boxes->items[i];
        const int attack =
            box->attack ? link_attack(reader, def, box_shape(kind), box, "attack") : -1;
        group_hashes[i] = box->group ? name_hash(HASH_START, box->group) : 0;
        int group = box->group || kind == BOX_HURT ? 0 : i;
        while (box->group && group < i &&
               (group_hashes[group] != group_hashes[i] ||
                !name_equal(boxes->items[group].group, box->group))) {
            group++;
        }
        if (attack != box->attack_index || group != box->group_index) {
            if (!changed) {
                changed = arena_copy(reader->arena, boxes->items, boxes->count * sizeof *box);
                boxes->items = changed;
            }
            changed[i].attack_index = attack;
            changed[i].group_index = group;
        }
    }
}

static void finish_entity(Reader *reader, const Place *place, void *object) {
    EntityDef *def = object;
    link_boxes(reader, def, BOX_HIT, &def->hitboxes);
    link_boxes(reader, def, BOX_HURT, &def->hurtboxes);
    if (def->boss) {
        link_attack(reader, def, &BOSS_SHAPE, def->boss, "stagger");
        ARRAY_EACH (phase, &def->boss->phases) {
            link_attack(reader, def, &PHASE_SHAPE, phase, "opens_with");
        }
    }
    if (def->abilities && !def->hero) {
        const Place abilities = place_key(place, "abilities");
        reader_fail(reader, &abilities, "only the player takes abilities");
    }
    if ((def->hero || def->patrol || def->chase) && !def->body) {
        reader_fail(reader, place, "\"hero\", \"patrol\" and \"chase\" each need a \"body\"");
    }
    if (def->solid && (def->body || (def->mover && !def->solid->one_way))) {
        reader_fail(
            reader, place,
            "a \"solid\" cannot have a \"body\", and with a \"mover\" it must be \"one_way\"");
    }
    if (def->mover && def->body) {
        reader_fail(reader, place, "a \"mover\" cannot have a \"body\"");
    }
    if (def->hero && (def->wave || def->appears_after.count || def->persists)) {
        reader_fail(reader, place,
                    "the player cannot have \"wave\", \"appears_after\" or \"persists\"");
    }
    if (def->hero && (def->patrol || def->chase)) {
        reader_fail(reader, place, "the player cannot have \"patrol\" or \"chase\"");
    }
}

const Shape ENTITY_SHAPE = {"an entity", SHAPE_OF(EntityDef, ENTITY_FIELDS),
                            .finish = finish_entity, .always_finishes = true};
