/* Tiled's maps and worlds, as JSON or XML, with their tilesets and templates. */
#include "disk.h"
#include "exercise.h"
#include "fuzzer.h"

const Shape *const FUZZED_SHAPE = NULL;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    disk_insert(data, size, "map.tmj");
    exercise_file("map.tmj");
    return 0;
}
