/* Four floats worked on at once, and boxes in the form that suits them. The compiler turns these
 * into the vector instructions that every machine of its target has, or else into plain ones. */
#ifndef COLLISION_QUADTREE_QUAD_H
#define COLLISION_QUADTREE_QUAD_H

#include <wick/quadtree.h>

#include <float.h>
#include <stdbool.h>
#include <stdint.h>

typedef float Quad __attribute__((vector_size(16), aligned(4)));
/* A comparison of Quads gives one of these, with -1 where it holds and 0 elsewhere. */
typedef int32_t IntQuad __attribute__((vector_size(16), aligned(4)));

/* Where either side is a NaN, quad_min and quad_max give `b`. */
#ifdef __SSE__
#include <xmmintrin.h>

static inline Quad quad_min(Quad a, Quad b) {
    return _mm_min_ps(a, b);
}

static inline Quad quad_max(Quad a, Quad b) {
    return _mm_max_ps(a, b);
}

static inline bool quad_all(IntQuad holds) {
    return _mm_movemask_ps((Quad)holds) == 0xf;
}
#else
static inline Quad quad_min(Quad a, Quad b) {
    return (Quad)(((IntQuad)a & (a < b)) | ((IntQuad)b & ~(a < b)));
}

static inline Quad quad_max(Quad a, Quad b) {
    return (Quad)(((IntQuad)a & (a > b)) | ((IntQuad)b & ~(a > b)));
}

static inline bool quad_all(IntQuad holds) {
    return (holds[0] & holds[1] & holds[2] & holds[3]) != 0;
}
#endif

static inline Quad quad_of(float value) {
    return (Quad){value, value, value, value};
}

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

/* A NaN fails every comparison. */
static inline bool box_is_valid(WickBox box) {
    return -FLT_MAX <= box.min_x && box.min_x <= box.max_x && box.max_x <= FLT_MAX &&
           -FLT_MAX <= box.min_y && box.min_y <= box.max_y && box.max_y <= FLT_MAX;
}

/* A box as min_x, min_y, -max_x, -max_y. All four edges then behave alike: a union is one minimum
 * and an overlap one comparison. */
typedef Quad Edges;

/* Overlaps nothing, and adds nothing to a union. */
#define NO_EDGES ((Edges){FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX})

/* A box arrives as two corners in two registers. Joining them as corners keeps gcc from going
 * through memory, which stalls for longer than the rest of a move takes. */
static inline Edges box_edges(WickBox box) {
    typedef double Corners __attribute__((vector_size(16)));
    const union {
        WickBox box;
        double corners[2];
    } given = {box};
    return (Quad)(Corners){given.corners[0], 0} - (Quad)(Corners){0, given.corners[1]};
}

static inline WickBox edges_box(Edges edges) {
    return (WickBox){edges[0], edges[1], -edges[2], -edges[3]};
}

/* What each edge of another box must be below to overlap this one. */
static inline Quad edges_limits(Edges edges) {
    return -(Quad){edges[2], edges[3], edges[0], edges[1]};
}

/* What decides a box's node: its centre's x and y, its width and its height. */
typedef Quad Footprint;

/* Halving first keeps the centre finite. The size is infinite if it overflows. */
static inline Footprint edges_footprint(Edges edges) {
    return (Quad){edges[0], edges[1], edges[0], edges[1]} * (Quad){0.5f, 0.5f, -1, -1} -
           (Quad){edges[2], edges[3], edges[2], edges[3]} * (Quad){0.5f, 0.5f, 1, 1};
}

static inline float footprint_extent(Footprint at) {
    return greater(at[2], at[3]);
}

#endif
