/* One input of a fuzzer as several files, so that it can hold a map together with its tilesets. A
 * line "--- PATH" begins each file after the first. A bundle points into the input. */
#ifndef TESTS_FUZZ_BUNDLE_H
#define TESTS_FUZZ_BUNDLE_H

#include <stddef.h>
#include <stdint.h>

enum {
    MOST_PARTS = 8
};

typedef struct {
    const char *bytes;
    size_t length;
} Span;

typedef struct {
    Span path, text;
} Part;

typedef struct {
    Part parts[MOST_PARTS];
    int count;
} Bundle;

Bundle bundle_split(const uint8_t *data, size_t size, const char *first_path);

#endif
