/* Walks the JSON of Tiled's files without trusting it. The first fault is reported and ends the
 * import: lists stop and getters give harmless values, so callers need not check each step. */
#ifndef CONTENT_TILED_NODE_H
#define CONTENT_TILED_NODE_H

#include "content/maps/sketch.h"
#include "content/tiled/lookup.h"

#include <cJSON.h>

enum {
    FARTHEST_PIXEL = 100000000 /* Low enough that the sum of a few is within a Sketch's range. */
};

/* Cases of one kind, for one warning. */
typedef struct {
    size_t count;
    const Place *first;
} Tally;

/* One call of tiled_read. */
typedef struct {
    Reader *reader;
    Sketch *sketch;
    Arena scratch;
    bool failed;
    Lookup files; /* The tilesets and templates that are open. */
    cJSON *trees; /* An array that owns their JSON. */
    uint32_t tileset_count;
    size_t cells, bytes; /* Taken so far, against the limits. */
    size_t linked_bytes; /* Of the files of tilesets and templates. */
    Tally missing_tiles, other_blends;
} TiledImport;

/* A value and its place. A child points at its parent's place, so must not outlive it. */
typedef struct {
    TiledImport *import;
    const cJSON *json; /* NULL when absent or null. */
    Place place;
} Node;

Node node_root(TiledImport *import, const cJSON *json, const char *path);
Node node_member(const Node *object, const char *key);

/* for (Node item = node_first(&list); item.json; node_next(&item)) */
Node node_first(const Node *list);
void node_next(Node *item);

/* The same, for items that outlive `list` or whose places are kept. */
Node node_first_kept(const Node *list);
const Place *node_keep_place(const Node *node);

/* Always false. */
bool node_fail(const Node *node, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool node_fail_type(const Node *node, const char *wanted);
void node_tally(const Node *node, Tally *tally);

/* Each is false, after failing, when its condition does not hold. */
bool node_expect_object(const Node *node);
bool node_require(const Node *object, const char *key);
bool node_check_reach(const Node *node, Vec2 figures);

/* Counts memory that a few bytes of a file can ask for many times over. False past the limit. */
bool node_spend(const Node *node, size_t bytes);

/* These read a member, and give `fallback` or else an empty value for one that is absent. */
Node node_list(const Node *object, const char *key);
double node_number(const Node *object, const char *key, double fallback);
Vec2 node_pair(const Node *object, const char *x, const char *y, Vec2 fallback);
int node_integer(const Node *object, const char *key, int fallback, int least, int most);
bool node_flag(const Node *object, const char *key, bool fallback);
Color node_color(const Node *object, const char *key, Color fallback);
const char *node_text(const Node *object, const char *key);

/* A copy for the sketch; `fallback` stands for an empty text too. */
const char *node_keep_text(const Node *object, const char *key, const char *fallback);

/* The index in `choices`, which ends in NULL; 0 when absent. */
int node_choice(const Node *object, const char *key, const char *const *choices);

/* As seen from the file that holds it. NULL when absent or empty. */
const char *node_path(const Node *object, const char *key, Arena *arena);

/* The value itself, as a tile's number in its map with the flips above it. */
uint32_t node_as_gid(const Node *node);

/* "#RRGGBB" or "#AARRGGBB", with or without the #. */
bool tiled_color_parse(const char *text, Color *color);

#endif
