#include "base/name.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    LONGEST_COMPARED = 48,
    MOST_CHOICES = 32
};

/* Decomposed, so that it orders as the ASCII that it begins with does. */
static char *fold(const char *name) {
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &folded,
                 UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    return (char *)folded;
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

int name_compare(const char *a, const char *b) {
    for (; lower(*a) < 0x80 && lower(*b) < 0x80; a++, b++) {
        if (!*a || lower(*a) != lower(*b)) {
            return lower(*a) - lower(*b);
        }
    }
    char *folded_a = fold(a);
    char *folded_b = fold(b);
    /* A name from the command line or a folder need not be UTF-8, and then has no folded form. */
    const int order = strcmp(folded_a ? folded_a : a, folded_b ? folded_b : b);
    free(folded_a);
    free(folded_b);
    return order;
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
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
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
