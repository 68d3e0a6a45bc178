/* Random JSON values that lean to the edges of what a key allows. */
#ifndef TESTS_FUZZ_INVENT_H
#define TESTS_FUZZ_INVENT_H

#include "base/random.h"
#include "content/shape.h"

#include <cJSON.h>

/* Near `old`, or an extreme. */
double invent_number(Random *random, double old);

/* Of any type. */
cJSON *invent_anything(Random *random);

/* Gives `object` a new value for one of the shape's keys. */
void invent_member(Random *random, const Shape *shape, cJSON *object);

#endif
