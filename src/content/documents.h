/* The text of every file that has been read, by path. Loaders read through this, so it knows which
 * files to watch, and text that was edited here is what loads next. Zero is empty. */
#ifndef CONTENT_DOCUMENTS_H
#define CONTENT_DOCUMENTS_H

#include "base/file.h"
#include "base/problems.h"

enum {
    MOST_FILE_BYTES = 64 * 1024 * 1024
};

typedef struct {
    char *path;
    Text text;
    FileStamp stamp; /* Of the file when it was read. */
    int error;       /* Why it could not be, as an errno value. */
} Document;

typedef struct {
    ARRAY(Document *) all;
} Documents;

/* Reads the file once. NULL, with a problem added, when it cannot be read. */
Document *documents_open(Documents *documents, const char *path, Problems *problems);

void documents_free(Documents *documents);

#endif
