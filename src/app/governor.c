#include "app/governor.h"

#include <math.h>

/* In seconds. The gap between slow and quick is wider than what one step of detail saves. */
#define SLOW_FRAME (1.0 / 36)
#define QUICK_FRAME (1.0 / 56)
#define LONGEST_FRAME 0.1 /* One stall says little about the frames to come. */
#define SPELL 0.5         /* Frames are judged by their mean over this long. */
#define FIRST_WAIT 4.0

Governor governor_after(Governor governor, double seconds) {
    governor.seconds += fmin(seconds, LONGEST_FRAME);
    governor.frames++;
    if (governor.seconds < SPELL) {
        return governor;
    }
    const double mean = governor.seconds / governor.frames;
    Governor next = {.detail = governor.detail, .raises = governor.raises};
    if (mean > SLOW_FRAME && next.detail != DETAIL_LEAST) {
        next.detail++;
    } else if (mean < QUICK_FRAME && next.detail != DETAIL_FULL) {
        next.ease = governor.ease + governor.seconds;
    }
    if (next.ease >= ldexp(FIRST_WAIT, next.raises)) {
        return (Governor){.detail = next.detail - 1, .raises = next.raises + 1};
    }
    return next;
}
