#include "session/saving.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum {
    DEEPEST_FOLDER = 16
};

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int saving_list_unsaved(const Session *session, Text *names) {
    int count = 0;
    ARRAY_EACH (document, &session->documents.all) {
        if (document_is_unsaved(*document) && ++count && names) {
            text_add(names, "%s%s", count > 1 ? ", " : "", file_name((*document)->path));
        }
    }
    return count;
}

const Document *saving_find_conflict(const Session *session) {
    ARRAY_EACH (document, &session->documents.all) {
        if ((*document)->conflicts) {
            return *document;
        }
    }
    return NULL;
}

static SaveResult check_all(Session *session) {
    ARRAY_EACH (each, &session->documents.all) {
        Document *document = *each;
        if (document_check_conflict(document)) {
            session_tell(session, SEVERITY_ERROR,
                         "Not saved: %s has changed on disk since it was loaded.", document->path);
            return SAVE_CONFLICT;
        }
        if (document_is_unsaved(document) && file_check_writable(document->path) != 0) {
            session_tell(session, SEVERITY_ERROR, "Not saved: %s is read-only.", document->path);
            return SAVE_READ_ONLY;
        }
    }
    return SAVE_DONE;
}

static SaveResult write_all(Session *session) {
    ARRAY_EACH (document, &session->documents.all) {
        const int error = document_is_unsaved(*document) ? document_save(*document) : 0;
        if (error) {
            session_tell(session, SEVERITY_ERROR, "Not saved: %s: %s.", (*document)->path,
                         strerror(error));
            return SAVE_FAILED;
        }
    }
    return SAVE_DONE;
}

SaveResult saving_save(Session *session) {
    Text names = {0};
    const int unsaved = saving_list_unsaved(session, &names);
    SaveResult result = check_all(session);
    result = result == SAVE_DONE ? write_all(session) : result;
    if (result == SAVE_DONE) {
        session_tell(session, SEVERITY_WARNING,
                     unsaved ? "Saved %s." : "There is nothing to save.%s", text_string(&names));
    }
    text_free(&names);
    return result;
}

void saving_take_theirs(Session *session) {
    ARRAY_EACH (document, &session->documents.all) {
        if ((*document)->conflicts) {
            drafts_touch(&session->drafts, *document);
            document_revert(*document);
        }
    }
    drafts_keep(&session->drafts, 0);
    session_reload(session, "a reload");
}

/* Returns 0 or an errno value. */
static int copy_folder(const char *from, const char *to, int depth) {
    Arena arena = {0};
    NameList names = {0};
    int error = mkdir(to, 0777) == 0 ? folder_list(from, "", &arena, &names) : errno;
    for (size_t i = 0; !error && i < names.count; i++) {
        const char *source = arena_format(&arena, "%s/%s", from, names.items[i]);
        const char *target = arena_format(&arena, "%s/%s", to, names.items[i]);
        Text contents = {0};
        error = file_read(source, MOST_FILE_BYTES, &contents);
        if (error == EISDIR) {
            error = depth < DEEPEST_FOLDER ? copy_folder(source, target, depth + 1) : ELOOP;
        } else if (!error) {
            error = file_create(target, &contents);
        }
        text_free(&contents);
    }
    ARRAY_FREE(&names);
    arena_free(&arena);
    return error;
}

/* Returns 0 or an errno value. */
static int make_new_folder(Arena *arena, const char *parent, const char **folder) {
    for (int number = 1;; number++) {
        *folder = arena_format(arena, "%s/copy-%d", path_real(arena, parent), number);
        if (mkdir(*folder, 0777) == 0) {
            return 0;
        }
        if (errno != EEXIST) {
            return errno;
        }
    }
}

/* What follows `folder` and a slash in `path`, or NULL. */
static const char *inside(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

/* A world's rooms keep their places beside its file; NULL for one that lies elsewhere. An editor's
 * map is never changed, and stays where it is. */
static const char *path_in_copy(Session *session, const char *copy, const char *path) {
    const char *asset = strcmp(path, session->path) ? inside(path, session->assets) : NULL;
    if (asset) {
        return arena_format(&session->arena, "%s/assets/%s", copy, asset);
    }
    if (session_level(session)->import) {
        return path;
    }
    const char *folder = path_folder(&session->arena, session->path);
    const char *room =
        inside(path, folder) || strcmp(folder, ".") != 0 ? inside(path, folder) : path;
    return room && room[0] != '/' && !strstr(room, "../")
               ? arena_format(&session->arena, "%s/levels/%s", copy, room)
               : NULL;
}

static int write_into_copy(Session *session, const char *copy, const Document *document) {
    const char *path = path_in_copy(session, copy, document->path);
    if (!path || path == document->path) {
        return path ? 0 : EXDEV;
    }
    for (const char *slash = path + strlen(copy); slash; slash = strchr(slash + 1, '/')) {
        mkdir(arena_format(&session->arena, "%.*s", (int)(slash - path), path), 0777);
    }
    return file_replace(path, &document->text);
}

static int fill_copy(Session *session, const char *copy) {
    Arena *arena = &session->arena;
    int error = copy_folder(session->assets, arena_format(arena, "%s/assets", copy), 0);
    ARRAY_EACH (document, &session->documents.all) {
        if (!error && !(*document)->error) {
            error = write_into_copy(session, copy, *document);
        }
    }
    return error;
}

bool saving_save_copy(Session *session, const char *parent) {
    const char *copy = NULL;
    int error = make_new_folder(&session->arena, parent, &copy);
    error = error ? error : fill_copy(session, copy);
    if (error) {
        session_tell(session, SEVERITY_ERROR, "Not saved: %s: %s.", copy, strerror(error));
        return false;
    }
    ARRAY_EACH (each, &session->documents.all) {
        Document *document = *each;
        const char *path = path_in_copy(session, copy, document->path);
        char *moved = memory_copy_text(path ? path : document->path);
        free(document->path);
        document->path = moved;
        document_revert(document);
    }
    session->path = path_in_copy(session, copy, session->path);
    session->assets = arena_format(&session->arena, "%s/assets", copy);
    session_reload(session, "a move to other files");
    session_tell(session, SEVERITY_WARNING,
                 "Saved a copy, where edits now go. Play it with: wick '%s' --assets '%s'",
                 session->path, session->assets);
    return true;
}
