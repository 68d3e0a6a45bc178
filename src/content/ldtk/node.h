/* Checked steps through LDtk's JSON. Only the first fault is reported. After it, lists are empty
 * and numbers stay in their range, so callers need not test every step. Null counts as absent. */
#ifndef CONTENT_LDTK_NODE_H
#define CONTENT_LDTK_NODE_H

#include "base/color.h"
#include "base/geometry.h"
#include "content/reader.h"

#include <cJSON.h>

typedef struct {
    Reader *reader;
    bool failed;
} LdtkWalk;

/* It must not outlive the node that it came from. */
typedef struct {
    LdtkWalk *walk;
    const cJSON *json; /* NULL when absent. */
    Place place;
} LdtkNode;

typedef struct {
    double min, max;
} LdtkRange;

/* Small enough that sums of a few of them, scaled, stay within what a sketch may hold. */
#define LDTK_FARTHEST 1e7
#define LDTK_POSITION ((LdtkRange){-LDTK_FARTHEST, LDTK_FARTHEST})
#define LDTK_LENGTH ((LdtkRange){0, LDTK_FARTHEST})
#define LDTK_SIZE ((LdtkRange){1, LDTK_FARTHEST})
#define LDTK_SHARE ((LdtkRange){0, 1})
#define LDTK_PIVOT ((LdtkRange){-16, 16})
#define LDTK_ID ((LdtkRange){0, 1e9})

/* As a fallback: there is none. */
#define LDTK_REQUIRED ((double)NAN)

#define LDTK_EACH(item, list)                                                                      \
    for (LdtkNode(item) = ldtk_first(list); (item).json && !(item).walk->failed; ldtk_next(&(item)))

void ldtk_fail(const LdtkNode *node, const char *format, ...) __attribute__((format(printf, 2, 3)));

LdtkNode ldtk_member(const LdtkNode *object, const char *key);
LdtkNode ldtk_first(const LdtkNode *list);
void ldtk_next(LdtkNode *item);
size_t ldtk_count(const LdtkNode *list);

/* The node's own value. */
int ldtk_as_integer(const LdtkNode *node, LdtkRange range);

/* A member's value. */
double ldtk_number(const LdtkNode *object, const char *key, LdtkRange range, double fallback);
int ldtk_integer(const LdtkNode *object, const char *key, LdtkRange range, double fallback);
bool ldtk_flag(const LdtkNode *object, const char *key, bool fallback);
Color ldtk_color(const LdtkNode *object, const char *key, Color fallback);
Vec2 ldtk_pair(const LdtkNode *object, const char *key, LdtkRange range);
Rect ldtk_rect(const LdtkNode *object, const char *key);

/* "" when absent. It belongs to the JSON. */
const char *ldtk_text(const LdtkNode *object, const char *key);

/* Its index in `choices`, which ends in NULL. The first when absent. */
int ldtk_choice(const LdtkNode *object, const char *key, const char *const *choices);

/* Short text, copied to the reader's arena. "" when absent. */
const char *ldtk_as_name(const LdtkNode *node);
const char *ldtk_name(const LdtkNode *object, const char *key);

#endif
