#include "defs/progress.h"

#include "base/hash.h"
#include "base/name.h"

Mark mark_of(const char *room, const char *id) {
    const uint64_t hash = name_hash(HASH_START, room);
    return id ? name_hash(hash_bytes(hash, "/", 1), id) : hash;
}

static size_t count_below(const Marks *marks, Mark mark) {
    size_t low = 0;
    for (size_t high = marks->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (marks->items[middle] < mark) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool marks_contain(const Marks *marks, Mark mark) {
    const size_t index = count_below(marks, mark);
    return index < marks->count && marks->items[index] == mark;
}

void marks_add(Marks *marks, Mark mark) {
    if (!marks_contain(marks, mark)) {
        const size_t index = count_below(marks, mark);
        ARRAY_PUSH(marks, 0);
        array_move(marks->items + index + 1, marks->items + index, marks->count - 1 - index,
                   sizeof mark);
        marks->items[index] = mark;
    }
}

static int compare_marks(const void *a, const void *b) {
    return (*(const Mark *)a > *(const Mark *)b) - (*(const Mark *)a < *(const Mark *)b);
}

void marks_sort(Marks *marks) {
    ARRAY_SORT(marks, compare_marks);
    size_t kept = 0;
    ARRAY_EACH (mark, marks) {
        if (!kept || marks->items[kept - 1] != *mark) {
            marks->items[kept++] = *mark;
        }
    }
    marks->count = kept;
}

void progress_copy(Progress *to, const Progress *from) {
    to->terms = from->terms;
    to->standing = from->standing;
    ARRAY_COPY(&to->done, &from->done);
    ARRAY_COPY(&to->slain, &from->slain);
}

uint64_t progress_hash(const Progress *progress, uint64_t hash) {
    hash = hash_bytes(hash, &progress->standing, sizeof progress->standing);
    hash = hash_bytes(hash, progress->done.items, progress->done.count * sizeof(Mark));
    return hash_bytes(hash, progress->slain.items, progress->slain.count * sizeof(Mark));
}

void progress_free(Progress *progress) {
    ARRAY_FREE(&progress->done);
    ARRAY_FREE(&progress->slain);
    *progress = (Progress){0};
}
