#include "support/scratch.h"

#include "testing.h"

#include <sys/wait.h>

Scratch scratch_open(void) {
    Scratch scratch = {.assets = WICK_PROJECT "/assets"};
    scratch.folder = mkdtemp(arena_copy_text(&scratch.arena, WICK_BUILD "/scratch-XXXXXX"));
    assert_non_null(scratch.folder);
    return scratch;
}

void scratch_close(Scratch *scratch) {
    assert_int_equal(system(arena_format(&scratch->arena, "chmod -R u+w '%s' && rm -r '%s'",
                                         scratch->folder, scratch->folder)),
                     0);
    arena_free(&scratch->arena);
}

void scratch_copy_assets(Scratch *scratch) {
    assert_int_equal(scratch_run(scratch, "cp -r '%s' assets", scratch->assets).status, 0);
    scratch->assets = scratch_path(scratch, "assets");
}

const char *scratch_path(Scratch *scratch, const char *name) {
    return path_resolve(&scratch->arena, scratch->folder, name);
}

const char *scratch_read(Scratch *scratch, const char *name) {
    Text text = {0};
    assert_int_equal(file_read(scratch_path(scratch, name), SIZE_MAX, &text), 0);
    const char *kept = arena_copy_text(&scratch->arena, text_string(&text));
    text_free(&text);
    return kept;
}

const char *scratch_write_bytes(Scratch *scratch, const char *name, const char *bytes,
                                size_t length) {
    Text text = {0};
    text_add_bytes(&text, bytes, length);
    assert_int_equal(file_replace(scratch_path(scratch, name), &text), 0);
    text_free(&text);
    return scratch_path(scratch, name);
}

const char *scratch_quote(Scratch *scratch, const char *json) {
    char *quoted = arena_copy_text(&scratch->arena, json);
    for (char *at = strchr(quoted, '\''); at; at = strchr(at, '\'')) {
        *at = '"';
    }
    return quoted;
}

const char *scratch_write(Scratch *scratch, const char *name, const char *json) {
    return scratch_write_bytes(scratch, name, scratch_quote(scratch, json), strlen(json));
}

const char *scratch_replace(Scratch *scratch, const char *text, const char *from, const char *to) {
    text = scratch_quote(scratch, text);
    from = scratch_quote(scratch, from);
    assert_contains(text, from);
    const char *at = strstr(text, from);
    return arena_format(&scratch->arena, "%.*s%s%s", (int)(at - text), text,
                        scratch_quote(scratch, to), at + strlen(from));
}

Outcome scratch_run(Scratch *scratch, const char *format, ...) {
    Text command = {0};
    text_add(&command,
             "cd '%s' && export PATH='%s':\"$PATH\" XDG_DATA_HOME=\"$PWD/data\" && unset DISPLAY "
             "WAYLAND_DISPLAY && { ",
             scratch->folder, path_folder(&scratch->arena, WICK_PROGRAM));
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&command, format, arguments);
    va_end(arguments);
    text_add(&command, "; } >.out 2>.err");
    const int status = system(text_string(&command));
    text_free(&command);
    assert_true(WIFEXITED(status));
    return (Outcome){WEXITSTATUS(status), scratch_read(scratch, ".out"),
                     scratch_read(scratch, ".err")};
}
