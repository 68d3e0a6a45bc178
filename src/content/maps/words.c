#include "content/maps/words.h"

#include <ctype.h>
#include <stddef.h>

static int class_of(char letter) {
    const unsigned char byte = (unsigned char)letter;
    return byte >= 0x80 || isalpha(byte) ? 1 : 2 * !!isdigit(byte);
}

/* Whether a word ends before `at`, which is not the name's first byte. */
static bool is_boundary(const char *at) {
    return class_of(at[0]) != class_of(at[-1]) ||
           (isupper((unsigned char)at[0]) && islower((unsigned char)at[-1]));
}

static const char *skip_punctuation(const char *at) {
    while (*at && !class_of(*at)) {
        at++;
    }
    return at;
}

/* What follows the word, or NULL when it does not stand at `at`. */
static const char *after_word(const char *at, const char *word) {
    for (; *word; word++, at++) {
        at = skip_punctuation(at);
        if (tolower((unsigned char)*at) != *word) {
            return NULL;
        }
    }
    at += !is_boundary(at) && tolower((unsigned char)*at) == 's';
    return is_boundary(at) ? skip_punctuation(at) : NULL;
}

static bool has_any(const char *name, const char *const *words) {
    for (const char *at = name; *at; at++) {
        const bool starts_word = class_of(*at) && (at == name || is_boundary(at));
        for (const char *const *word = words; starts_word && *word; word++) {
            if (after_word(at, *word)) {
                return true;
            }
        }
    }
    return false;
}

bool words_include(const char *name, const char *const *words) {
    static const char *const DENIALS[] = {"no", "non", "not", NULL};
    return has_any(name, words) && !has_any(name, DENIALS);
}

int words_find(const char *name, const char *const *words) {
    const char *bare = after_word(name, "is");
    for (int i = 0; words[i]; i++) {
        const char *rest = after_word(bare ? bare : name, words[i]);
        if (rest && !*rest) {
            return i;
        }
    }
    return -1;
}
