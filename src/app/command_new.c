#include "app/commands.h"
#include "content/documents.h"

#include <errno.h>
#include <string.h>

Status command_new(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Arena arena = {0};
    Documents documents = {0};
    Problems problems = {0};
    const Document *starter = documents_open(
        &documents, path_resolve(&arena, arguments->assets, "new_level.json"), &problems);
    problems_print(&problems, stderr);
    const int error = starter ? file_create(path, &starter->text) : 0;
    if (error == EEXIST) {
        complain("%s: already exists, and is left as it is", path);
    } else if (error) {
        complain("%s: cannot be written: %s", path, strerror(error));
    } else if (starter) {
        complain("wrote %s; play it with: wick %s", path, path);
    }
    problems_free(&problems);
    documents_free(&documents);
    arena_free(&arena);
    return starter && !error ? STATUS_OK : STATUS_BAD_INPUT;
}
