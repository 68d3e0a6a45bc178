#include "solver/likeness.h"

#include "base/random.h"

#define SLASH_RANGE 4.5 /* Generous: a blow that misses is dropped. */
#define SPELL_RANGE 24.0
#define NOTICE_RANGE 6.0 /* Within it, the timing of a restless thing tells worlds apart. */
#define CRUMBLE_RANGE 7.0

enum {
    MOST_TIMED = 2,
    LONGEST_WAIT = 40 * TICKS_PER_SECOND,
    ARENA_WAVE_WORTH = 400,
    SHADOW_GRADES = 6
};

static uint64_t mix(uint64_t hash, int64_t value) {
    return random_next(&(Random){hash ^ (uint64_t)value});
}

static int64_t cell_of(double coordinate, double cell) {
    return (int64_t)floor(clamp(coordinate / cell, -1e15, 1e15) - 1e-6);
}

bool is_other_cell(Vec2 a, Vec2 b, Resolution resolution) {
    return cell_of(a.x, resolution.cell) != cell_of(b.x, resolution.cell) ||
           cell_of(a.y, resolution.cell) != cell_of(b.y, resolution.cell);
}

/* How far outside the rect, each way. */
static Vec2 gap_to(Rect rect, Vec2 point) {
    return (Vec2){fabs(clamp(point.x, rect.x, rect.x + rect.width) - point.x),
                  fabs(clamp(point.y, rect.y, rect.y + rect.height) - point.y)};
}

static uint64_t phase_of(const World *world, Entity entity, Resolution resolution) {
    const EntityDef *def = world_def(world, entity);
    const Transform *transform = world_transform(world, entity);
    const Attacker *attacker = world_attacker(world, entity);
    const Spawner *spawner = world_spawner(world, entity);
    const int clock = world->now.clock;
    const int age = clock - world_identity(world, entity)->born;
    const int grain = 2 * resolution.ticks;
    const Vec2 motion = vec2_sub(transform->position, transform->previous);
    uint64_t hash = mix(0, cell_of(transform->position.x, 2 * resolution.cell));
    hash = mix(hash, cell_of(transform->position.y, 2 * resolution.cell));
    hash = mix(hash, sign(motion.x) * 3 + sign(motion.y));
    hash =
        mix(hash, attacker && attacker->attack >= 0 ? 1 + (clock - attacker->started) / grain : 0);
    hash =
        mix(hash, spawner && spawner->ready_at > clock ? (spawner->ready_at - clock) / grain : 0);
    for (int kind = BOX_HIT; kind <= BOX_HURT; kind++) {
        ARRAY_EACH (box, entity_def_boxes(def, (BoxKind)kind)) {
            const int last = box->active.until == TICK_NEVER ? box->active.from : box->active.until;
            const int t = box->period ? age % box->period : (int)fmin(age, last);
            hash = mix(hash, box->attack ? 0 : t / grain);
        }
    }
    return hash;
}

typedef struct {
    Look look;
    Vec2 feet;
    uint64_t fixtures;
    bool has_shadowed;
    struct {
        Entity entity;
        double distance;
    } timed[MOST_TIMED]; /* The nearest first. */
} Scan;

static void wait_at_least(Scan *scan, double ticks) {
    Surroundings *near = &scan->look.surroundings;
    near->wait = (int)clamp(ticks, near->wait, LONGEST_WAIT);
}

static void note_restless(Scan *scan, const World *world, Entity entity, const Landmark *mark,
                          Vec2 gap) {
    const MoverDef *mover = world_def(world, entity)->mover;
    Vec2 to_path = gap;
    if (mover) {
        const Rect home = rect_place(mark->extent, world_mover(world, entity)->home, 1);
        const Rect far = {home.x + mover->by.x, home.y + mover->by.y, home.width, home.height};
        to_path = gap_to(rect_union(home, far), scan->feet);
    }
    if (vec2_length(to_path) < 2 * NOTICE_RANGE) {
        wait_at_least(scan, 2.0 * mark->period); /* Twice, as two that differ may have to meet. */
    }
    double distance = vec2_length(gap);
    for (int i = 0; i < MOST_TIMED && distance < NOTICE_RANGE; i++) {
        if (!scan->timed[i].entity.generation || distance < scan->timed[i].distance) {
            const Entity displaced = scan->timed[i].entity;
            const double its_distance = displaced.generation ? scan->timed[i].distance : INFINITY;
            scan->timed[i].entity = entity;
            scan->timed[i].distance = distance;
            entity = displaced;
            distance = its_distance;
        }
    }
}

static void note_fixture(Scan *scan, const EntityDef *def, const Fixture *fixture, Vec2 gap) {
    if (def->arena && fixture->state == FIXTURE_ACTIVE) {
        scan->fixtures += def->mark;
        scan->look.likeness.headway += ARENA_WAVE_WORTH * (int)fmin(fixture->wave, 1000);
        wait_at_least(scan, def->arena->pause_ticks + 2);
    }
    /* The one underfoot is shaking whichever way the hero came. */
    if (def->crumble && fixture->state == FIXTURE_DONE && vec2_length(gap) < CRUMBLE_RANGE) {
        scan->fixtures += def->mark;
    }
    if (def->crumble && fixture->state && vec2_length(gap) < CRUMBLE_RANGE) {
        wait_at_least(scan, (double)def->crumble->delay_ticks + def->crumble->return_ticks);
    }
}

static void note_entity(Scan *scan, const World *world, Entity entity, const Landmark *mark) {
    const EntityDef *def = world_def(world, entity);
    const Rect extent = world_place(world, entity, mark->extent);
    const Vec2 gap = gap_to(extent, scan->feet);
    const uint32_t traits = mark->traits;
    Surroundings *near = &scan->look.surroundings;
    const bool is_near = gap.x < SLASH_RANGE && gap.y < SLASH_RANGE;
    near->beside |= is_near ? traits : 0;
    near->below |=
        is_near && gap.x < SLASH_RANGE / 2 && extent.y + extent.height > scan->feet.y ? traits : 0;
    near->in_line |= gap.x < SPELL_RANGE && gap.y < SLASH_RANGE / 2 ? traits : 0;
    near->touching |= gap.x < 1 && gap.y < 1 ? traits : 0;
    scan->has_shadowed |= (traits & TRAIT_SHADOWED) && vec2_length(gap) < SPELL_RANGE;
    if (traits & TRAIT_RESTLESS) {
        note_restless(scan, world, entity, mark, gap);
    }
    if (def->arena || def->crumble) {
        note_fixture(scan, def, world_fixture(world, entity), gap);
    }
    if (def->health && (def->wave || (traits & TRAIT_MILESTONE))) {
        const int left = (int)fmin(world_vitals(world, entity)->health, 1000);
        scan->look.likeness.headway += (def->wave ? 0 : (int)fmin(def->health, 1000)) - left;
    }
}

static void add_ready(Look *look, bool is_ready) {
    look->likeness.ready = look->likeness.ready << 1 | is_ready;
    look->spent += !is_ready;
}

static void note_hero(Scan *scan, const World *world, Resolution resolution) {
    const Hero *hero = world_hero(world, world->now.hero);
    const EntityDef *def = world_def(world, world->now.hero);
    const Attacker *attacker = world_attacker(world, world->now.hero);
    const int slash_in = attacker ? attacker->ready_at - world->now.clock - 1 : 0;
    const int shadow_in = scan->has_shadowed ? hero->shadow_cooldown : 0;
    const bool grounded = world_body(world, world->now.hero)->grounded;
    Look *look = &scan->look;
    look->likeness.ready = hero->abilities;
    add_ready(look, grounded || !hero->air_dash_spent);
    add_ready(look, grounded || !hero->double_jump_spent);
    add_ready(look, hero->dash_cooldown <= 1);
    add_ready(look, hero->dash_cooldown <= 2 * resolution.ticks);
    add_ready(look, slash_in <= 0);
    add_ready(look, slash_in <= 2 * resolution.ticks);
    for (int i = 0; i < SHADOW_GRADES; i++) {
        add_ready(look, shadow_in <= 1 + i * def->hero->dash->shadow_cooldown / SHADOW_GRADES);
    }
    if (hero->abilities & ABILITY_SPELL) {
        const WaxDef *wax = def->hero->wax;
        look->likeness.headway += (int)(fmin(hero->wax, wax->spell_cost) / fmax(wax->per_hit, 1));
    }
    const double grain = fmax(def->body->gravity * resolution.ticks / TICKS_PER_SECOND, 0.5);
    const double fall = world_transform(world, world->now.hero)->velocity.y;
    /* A jump can be cut short, so it can do all that a fall from the same place can. */
    look->likeness.lift = hero->rise ? INT16_MAX - hero->rise_ticks / resolution.ticks
                                     : (int32_t)floor(clamp(-fall / grain, -1000, 1000));
    look->likeness.lift = grounded ? 0 : look->likeness.lift;
    const int rise = hero->rise == RISE_JUMP ? RISE_NONE : hero->rise;
    const int state = grounded + 2 * hero->sliding + 4 * (!grounded && hero->coyote > 1) +
                      8 * (hero->wall_lock ? hero->wall_side + 2 : 0) + 32 * rise +
                      128 * (!hero->sliding && hero->wall_coyote > 1);
    look->spot = mix(mix(world->now.room, state), cell_of(scan->feet.x, resolution.cell));
    look->spot = mix(look->spot, cell_of(scan->feet.y, resolution.cell));
}

Look look_at(const World *world, const Landmark *marks, Resolution resolution) {
    Scan scan = {.feet = world_transform(world, world->now.hero)->position};
    WORLD_EACH (entity, world, Identity) {
        const Landmark *mark = &marks[world_identity(world, entity)->def];
        if (mark->traits || world_fixture(world, entity)) {
            note_entity(&scan, world, entity, mark);
        }
    }
    note_hero(&scan, world, resolution);
    uint64_t moving = scan.fixtures;
    for (int i = 0; i < MOST_TIMED && scan.timed[i].entity.generation; i++) {
        moving += phase_of(world, scan.timed[i].entity, resolution);
    }
    scan.look.likeness.kind = scan.look.spot + moving;
    return scan.look;
}
