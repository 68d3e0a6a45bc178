#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void memory_exhausted(void) {
    fputs("wick: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

static void *granted(void *block) {
    if (!block) {
        memory_exhausted();
    }
    return block;
}

void *memory_alloc(size_t size) {
    return granted(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size) {
    return granted(realloc(block, size ? size : 1));
}

char *memory_copy_text(const char *text) {
    return granted(strdup(text));
}
