/* Input files and replays. */
#include "content/input_file.h"
#include "disk.h"
#include "exercise.h"
#include "fuzzer.h"

#define PATH "input.json"

const Shape *const FUZZED_SHAPE = &INPUT_FILE_SHAPE;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Level *world = exercise_world();
    disk_insert(data, size, PATH);
    Documents documents = {0};
    Arena arena = {0};
    replay_read_origin(PATH, &documents, &arena);
    arena_free(&arena);

    Problems problems = {0};
    Replay replay;
    const bool was_read = replay_load(PATH, world, &documents, &problems, &replay);
    documents_free(&documents);
    exercise_problems(was_read, &problems);
    if (was_read) {
        exercise_play(world, &replay.save, &replay.script);
    }
    replay_free(&replay);
    return 0;
}
