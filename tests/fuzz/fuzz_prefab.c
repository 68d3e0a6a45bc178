/* Prefabs. The first is the type "subject"; the others may replace any, the player too. */
#include "content/entity_shapes.h"
#include "disk.h"
#include "exercise.h"
#include "fuzzer.h"

const Shape *const FUZZED_SHAPE = &ENTITY_SHAPE;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    disk_insert(data, size, DISK_ASSETS "/entities/subject.json");
    exercise_file("tests/fuzz/world/pen.json");
    return 0;
}
