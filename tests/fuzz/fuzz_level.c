/* Levels, and worlds with their rooms. */
#include "content/room_file.h"
#include "disk.h"
#include "exercise.h"
#include "fuzzer.h"

const Shape *const FUZZED_SHAPE = &LEVEL_SHAPE;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    disk_insert(data, size, "level.json");
    exercise_file("level.json");
    return 0;
}
