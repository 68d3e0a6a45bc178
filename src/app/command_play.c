#include "app/commands.h"
#include "app/game.h"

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

Status command_play(const Arguments *arguments) {
    const char *level = arguments->operand_count ? arguments->operands[0] : NULL;
    const char *record = arguments->options[OPTION_RECORD];
    Job job;
    const bool ok = job_open(&job, arguments, level, arguments->options[OPTION_REPLAY]) &&
                    (!record || job_can_write(&job, record)) && play(arguments, &job);
    job_free(&job);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
