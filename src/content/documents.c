#include "content/documents.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>

static Document *find_or_read(Documents *documents, const char *path) {
    ARRAY_EACH (known, &documents->all) {
        if (strcmp((*known)->path, path) == 0) {
            return *known;
        }
    }
    Document *document = memory_alloc(sizeof *document);
    document->path = memory_copy_text(path);
    document->stamp = file_stamp(path);
    document->error = file_read(path, MOST_FILE_BYTES, &document->text);
    ARRAY_PUSH(&documents->all, document);
    return document;
}

Document *documents_open(Documents *documents, const char *path, Problems *problems) {
    Document *document = find_or_read(documents, path);
    if (document->error == EFBIG) {
        problems_add(problems, SEVERITY_ERROR, "%s: larger than the limit of 64 MiB a file", path);
    } else if (document->error) {
        problems_add(problems, SEVERITY_ERROR, "%s: cannot be read: %s", path,
                     strerror(document->error));
    }
    return document->error ? NULL : document;
}

void documents_free(Documents *documents) {
    ARRAY_EACH (document, &documents->all) {
        free((*document)->path);
        text_free(&(*document)->text);
        free(*document);
    }
    ARRAY_FREE(&documents->all);
}
