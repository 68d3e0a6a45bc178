#include "app/commands.h"
#include "app/game.h"

#define FIRST_LEVEL "levels/world.json"

static bool play(const Arguments *arguments, Job *job) {
    const bool has_title =
        !arguments->operand_count && !job->input_path && !arguments->options[OPTION_ROOM];
    Window window;
    bool ok = window_open(&window);
    if (ok) {
        Game game;
        ok = game_open(&game, job,
                       (GameSetup){arguments->assets, arguments->options[OPTION_RECORD], has_title},
                       &window);
        while (ok && game_frame(&game)) {
        }
        ok = game_close(&game) && ok;
    }
    window_close(&window);
    return ok;
}

static const char *choose_level(const Arguments *arguments, Arena *arena) {
    if (arguments->operand_count) {
        return arguments->operands[0];
    }
    const char *replay = arguments->options[OPTION_REPLAY];
    const char *recorded_in = replay ? replay_read_origin(replay, arena).level : NULL;
    if (recorded_in) {
        return recorded_in;
    }
    /* A copy of the assets brings its own levels along. */
    const char *copied = arena_format(arena, "%s/../" FIRST_LEVEL, arguments->assets);
    return path_real(arena, file_stamp(copied).inode
                                ? copied
                                : path_resolve(arena, arguments->shipped, FIRST_LEVEL));
}

Status command_play(const Arguments *arguments) {
    Arena arena = {0};
    const char *level = choose_level(arguments, &arena);
    const char *record = arguments->options[OPTION_RECORD];
    Job job;
    const bool ok = job_open(&job, arguments, level, arguments->options[OPTION_REPLAY]) &&
                    (!record || job_can_write(&job, record)) && play(arguments, &job);
    job_free(&job);
    arena_free(&arena);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
