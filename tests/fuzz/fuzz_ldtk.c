/* LDtk's projects, with the files of their levels. */
#include "disk.h"
#include "exercise.h"
#include "fuzzer.h"

const Shape *const FUZZED_SHAPE = NULL;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    disk_insert(data, size, "project.ldtk");
    exercise_file("project.ldtk");
    return 0;
}
