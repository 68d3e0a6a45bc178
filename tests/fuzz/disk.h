/* The files that the readers see while they are fuzzed: those of the input, over a copy in memory
 * of the project's layers, prefabs and themes. The linker puts these in place of file_read and
 * folder_list, so no path in an input reads a real file. */
#ifndef TESTS_FUZZ_DISK_H
#define TESTS_FUZZ_DISK_H

#include "bundle.h"

#define DISK_ASSETS "assets"

/* A small world that is always there, for inputs and saves to be played in. */
#define DISK_WORLD "tests/fuzz/world/world.json"

/* In place of the last input, which need no longer exist. */
void disk_insert(const uint8_t *data, size_t size, const char *first_path);

#endif
