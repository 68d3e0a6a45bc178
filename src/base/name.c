#include "base/name.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define FOLDING (UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD)

enum {
    LONGEST_COMPARED = 48,
    MOST_CHOICES = 32
};

/* Decomposed, so that it orders as the ASCII that it begins with does. */
static char *fold(const char *name) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded, UTF8PROC_NULLTERM | FOLDING);
    return (char *)folded;
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

/* The first character folded, and its length in bytes. That is 0 when folding it takes more than a
 * look at it alone. */
static int fold_first(const char *name, utf8proc_int32_t *character) {
    *character = lower(*name);
    if (*character < 0x80) {
        return 1;
    }
    const int length = (int)utf8proc_iterate((const utf8proc_uint8_t *)name, -1, character);
    const bool alone = length > 0 &&
                       utf8proc_decompose_char(*character, character, 1, FOLDING, NULL) == 1 &&
                       utf8proc_get_property(*character)->combining_class == 0;
    return alone ? length : 0;
}

int name_compare(const char *a, const char *b) {
    for (;;) {
        utf8proc_int32_t first = 0;
        utf8proc_int32_t second = 0;
        const int first_length = fold_first(a, &first);
        const int second_length = fold_first(b, &second);
        if (!first_length || !second_length) {
            break;
        }
        if (!first || first != second) {
            return first - second;
        }
        a += first_length;
        b += second_length;
    }
    char *folded_a = fold(a);
    char *folded_b = fold(b);
    /* A name from the command line or a folder need not be UTF-8, and then has no folded form. */
    const int order = strcmp(folded_a ? folded_a : a, folded_b ? folded_b : b);
    free(folded_a);
    free(folded_b);
    return order;
}

uint64_t name_hash(uint64_t hash, const char *name) {
    char *folded = fold(name);
    hash = hash_bytes(hash, folded ? folded : name, strlen(folded ? folded : name));
    free(folded);
    return hash;
}

bool name_equal(const char *a, const char *b) {
    return a && b && name_compare(a, b) == 0;
}

int name_find(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++) {
        if (name_equal(names[i], name)) {
            return i;
        }
    }
    return -1;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const char *a, const char *b) {
    const int rows = (int)strnlen(a, LONGEST_COMPARED);
    const int columns = (int)strnlen(b, LONGEST_COMPARED);
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1])) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

void suggestion_offer(Suggestion *suggestion, const char *known) {
    if (!known) {
        return;
    }
    const int distance = edit_distance(suggestion->typed, known);
    if (!suggestion->nearest || distance < suggestion->distance) {
        suggestion->nearest = known;
        suggestion->distance = distance;
    }
    if (suggestion->offered < MOST_CHOICES) {
        text_add(&suggestion->choices, "%s%s", suggestion->offered ? ", " : "", known);
    } else if (suggestion->offered == MOST_CHOICES) {
        text_add(&suggestion->choices, ", ...");
    }
    suggestion->offered++;
}

void suggestion_finish(Suggestion *suggestion, Text *message) {
    if (suggestion->nearest) {
        text_add(message, "; did you mean \"%s\"?", suggestion->nearest);
        if (suggestion->distance > 2 && suggestion->offered > 1) {
            text_add(message, " The choices are %s", text_string(&suggestion->choices));
        }
    }
    text_free(&suggestion->choices);
}
