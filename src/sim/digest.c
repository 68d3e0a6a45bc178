#include "sim/digest.h"

static void add_boxes(Digest *digest, const BoxList *boxes, Traits *traits) {
    ARRAY_EACH (box, boxes) {
        ARRAY_PUSH(&digest->rects, box->rect);
        traits->boxes++;
        traits->is_plain &= box->attack_index < 0 && !box->period && box->active.from <= 0 &&
                            box->active.until == TICK_NEVER;
        traits->sends_back |= (box->effects & EFFECT_SEND_BACK) != 0;
    }
}

void digest_fill(Digest *digest, const Level *level) {
    digest->level = level;
    digest->traits.count = digest->rects.count = 0;
    ARRAY_EACH (def, &level->defs) {
        Traits traits = {.first_rect = (uint32_t)digest->rects.count,
                         .is_plain = !def->hero,
                         .has_hurtboxes = def->hurtboxes.count > 0,
                         .one_hit_a_tick = def->invulnerable_ticks > 0,
                         .expires =
                             def->lifetime || (def->body && def->body->gravity > 0 && !def->hero)};
        add_boxes(digest, &def->hitboxes, &traits);
        add_boxes(digest, &def->hurtboxes, &traits);
        ARRAY_PUSH(&digest->traits, traits);
    }
}

void digest_free(Digest *digest) {
    ARRAY_FREE(&digest->traits);
    ARRAY_FREE(&digest->rects);
    digest->level = NULL;
}
