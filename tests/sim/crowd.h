/* A seeded level in which entities of one box each drift through one another, six tiles to each.
 * Half of them strike, and half are struck but never die. The hero stands by. */
#ifndef TESTS_SIM_CROWD_H
#define TESTS_SIM_CROWD_H

#include "stage.h"

/* Each hitbox also gets `hitbox_keys`, which is empty or begins with a comma. */
Stage *crowd_open(int entities, const char *hitbox_keys);

#endif
