#include "sim/pose.h"

#include "sim/systems.h"

static Pose pose_of_hero(const Hero *hero, Pose ordinary, bool grounded) {
    if (hero->state == HERO_DASHING) {
        return (Pose){hero->shadowed ? "shadow_dash" : "dash", hero->state_ticks};
    }
    if (hero->state == HERO_FOCUSING) {
        return (Pose){"focus", hero->state_ticks};
    }
    if (hero->rise == RISE_DOUBLE_JUMP) {
        return (Pose){"double_jump", hero->rise_ticks};
    }
    if (hero->sliding && !grounded) {
        return (Pose){"wall_slide", ordinary.ticks};
    }
    if (hero->look) {
        return (Pose){hero->look < 0 ? "look_up" : "look_down", ordinary.ticks};
    }
    return ordinary;
}

static const char *gait_of(const World *world, Entity entity) {
    const BodyDef *def = world_def(world, entity)->body;
    const Vec2 velocity = world_transform(world, entity)->velocity;
    if (!def) {
        return vec2_length(velocity) > 0 ? "fly" : "idle";
    }
    if (def->gravity <= 0) {
        return brain_target(world, entity).generation ? "chase" : "fly";
    }
    if (world_body(world, entity)->grounded) {
        return fabs(velocity.x) > 0.1 ? "run" : "idle";
    }
    return velocity.y < 0 ? "jump" : "fall";
}

Pose pose_of_motion(const World *world, Entity entity) {
    const int age = world->now.clock - world_identity(world, entity)->born;
    const ReactionDef *reaction = world_def(world, entity)->reaction;
    const Vitals *vitals = world_vitals(world, entity);
    const Hero *hero = world_hero(world, entity);
    if (vitals && vitals->hurt_at >= 0) {
        const int since = world->now.clock - vitals->hurt_at;
        const int length = reaction && reaction->knockback_ticks
                               ? reaction->knockback_ticks
                               : world_def(world, entity)->invulnerable_ticks;
        if (since <= length) {
            return (Pose){"hurt", since};
        }
    }
    const Fixture *fixture = world_fixture(world, entity);
    const Mark mark = world_def(world, entity)->mark;
    if (fixture) {
        static const char *const STATES[] = {"idle", "active", "done"};
        return (Pose){STATES[fixture->state], world->now.clock - fixture->since};
    }
    if (mark && mark == world->progress.standing.shrine) {
        return (Pose){"done", age > 0 ? age : 0};
    }
    const Pose ordinary = {gait_of(world, entity), age > 0 ? age : 0};
    return hero ? pose_of_hero(hero, ordinary, world_body(world, entity)->grounded) : ordinary;
}

Pose pose_of(const World *world, Entity entity) {
    const AttackDef *attack = attack_of(world, entity);
    return attack ? (Pose){attack->name, world->now.clock - world_attacker(world, entity)->started}
                  : pose_of_motion(world, entity);
}
