/* Saves. One that is read is also played, written and read again. */
#include "base/hash.h"
#include "content/save_file.h"
#include "disk.h"
#include "exercise.h"
#include "fuzzer.h"

#define PATH "save.json"

const Shape *const FUZZED_SHAPE = &SAVE_SHAPE;

static bool load(const void *data, size_t size, Progress *progress) {
    disk_insert(data, size, PATH);
    Problems problems = {0};
    const bool was_read = save_load(PATH, &problems, progress);
    exercise_problems(was_read, &problems);
    return was_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Level *world = exercise_world();
    Progress progress = {0};
    if (load(data, size, &progress)) {
        exercise_play(world, &progress, NULL);
        Text text = {0};
        Progress again = {0};
        save_describe(&progress, world, "", &text);
        exercise_require(load(text.bytes, text.length, &again) &&
                             progress_hash(&again, HASH_START) ==
                                 progress_hash(&progress, HASH_START),
                         "a save is read as it was written");
        progress_free(&again);
        text_free(&text);
    }
    progress_free(&progress);
    return 0;
}
