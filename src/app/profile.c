#include "app/profile.h"

#include "content/save_file.h"

#include <errno.h>

/* Renames the file to a name that is free. If that fails, `*path` is no longer to be written. */
static const char *set_aside(Profile *profile, const char **path, const char *why, Text *trouble) {
    const char *aside = NULL;
    for (int number = 1; !aside || file_stamp(aside).inode; number++) {
        aside = arena_format(&profile->arena, "%s.%s-%d", *path, why, number);
    }
    if (rename(*path, aside) == 0) {
        return aside;
    }
    text_add(trouble, "%s cannot be moved aside, so it will not be written: %s. ", *path,
             strerror(errno));
    *path = NULL;
    return NULL;
}

static void report_damage(Profile *profile, const char **path, Problems *problems, Text *trouble) {
    if (problems->errors) {
        text_add(trouble, "%s. ", problems->list.items[0].message);
        const char *aside = set_aside(profile, path, "damaged", trouble);
        if (aside) {
            text_add(trouble, "The damaged file is kept as %s. ", aside);
        }
    }
    problems_free(problems);
}

Profile profile_open(bool with_save, Text *trouble) {
    Profile profile = {.options = options_default()};
    char *folder = SDL_GetPrefPath("", "wick");
    if (!folder) {
        text_add(trouble, "Nothing can be saved: %s. ", SDL_GetError());
        return profile;
    }
    profile.folder = arena_copy_text(&profile.arena, folder);
    profile.options_path = arena_format(&profile.arena, "%soptions.json", folder);
    profile.save_path = with_save ? arena_format(&profile.arena, "%ssave.json", folder) : NULL;
    SDL_free(folder);
    file_sweep_drafts(profile.options_path);
    if (with_save) {
        file_sweep_drafts(profile.save_path);
    }
    Problems problems = {0};
    if (file_stamp(profile.options_path).inode) {
        options_load(profile.options_path, &problems, &profile.options);
        report_damage(&profile, &profile.options_path, &problems, trouble);
    }
    if (with_save && file_stamp(profile.save_path).inode) {
        profile.has_save = save_load(profile.save_path, &problems, &profile.save);
        report_damage(&profile, &profile.save_path, &problems, trouble);
    }
    return profile;
}

void profile_close(Profile *profile) {
    progress_free(&profile->save);
    arena_free(&profile->arena);
}

static void report_write(const char *path, int error, Text *trouble) {
    if (error) {
        text_add(trouble, "Not saved: %s: %s. ", path, strerror(error));
    }
}

void profile_store_options(const Profile *profile, Text *trouble) {
    if (profile->options_path) {
        report_write(profile->options_path, options_write(profile->options_path, &profile->options),
                     trouble);
    }
}

void profile_store_save(Profile *profile, const Progress *progress, const Level *level,
                        Text *trouble) {
    progress_copy(&profile->save, progress);
    profile->has_save = true;
    if (profile->save_path) {
        report_write(profile->save_path, save_write(profile->save_path, progress, level), trouble);
    }
}

void profile_retire_save(Profile *profile, Text *trouble) {
    if (profile->save_path && file_stamp(profile->save_path).inode) {
        set_aside(profile, &profile->save_path, "earlier", trouble);
    }
    progress_free(&profile->save);
    profile->has_save = false;
}
