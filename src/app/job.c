#include "app/job.h"

#include "base/name.h"
#include "content/level_file.h"

Level *job_load_level(const Arguments *arguments, const char *path, Documents *documents,
                      Problems *problems) {
    Level *level = level_load(path, arguments->assets, documents, problems);
    const char *room = arguments->options[OPTION_ROOM];
    if (level && room && !name_equal(room, level->name) &&
        !name_equal(room, path_stem(&level->arena, path))) {
        problems_add(problems, SEVERITY_ERROR,
                     "%s: no room is named \"%s\"; its one room is \"%s\"", path, room,
                     level->name);
        level_free(level);
        return NULL;
    }
    return level;
}

bool job_open(Job *job, const Arguments *arguments, const char *level_path,
              const char *input_path) {
    *job = (Job){.input_path = input_path};
    Problems problems = {0};
    job->level = job_load_level(arguments, level_path, &job->documents, &problems);
    const bool ok =
        job->level && (!input_path || replay_load(input_path, job->level, &problems, &job->replay));
    job->ticks = arguments->ticks >= 0 ? arguments->ticks : job->replay.script.ticks;
    problems_print(&problems, stderr);
    problems_free(&problems);
    return ok;
}

void job_free(Job *job) {
    script_free(&job->replay.script);
    level_free(job->level);
    documents_free(&job->documents);
}

void job_check_replay(const Job *job, const World *world) {
    if (job->replay.has_hash && world->now.tick == job->replay.script.ticks &&
        world_hash(world) != job->replay.hash) {
        complain(
            "%s: the replay does not end as it was recorded; has the level or a prefab changed?",
            job->input_path);
    }
}

void job_step(const Job *job, Sim *sim) {
    const Input input = script_input_at(&job->replay.script, sim->world.now.tick);
    sim_step(sim, &input);
    job_check_replay(job, &sim->world);
}
