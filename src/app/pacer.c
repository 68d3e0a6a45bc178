#include "app/pacer.h"

#include "defs/entity_def.h"

int pacer_advance(Pacer *pacer, double seconds) {
    const double due = pacer->blend + clamp(seconds * TICKS_PER_SECOND, 0, MOST_TICKS_A_FRAME);
    const int ticks = (int)due;
    pacer->blend = due - ticks;
    return ticks;
}
