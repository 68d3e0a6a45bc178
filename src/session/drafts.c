#include "session/drafts.h"

enum {
    MOST_UNDO_BYTES = 256 * 1024 * 1024
};

static bool touches(const EditStep *step, const Document *document) {
    ARRAY_EACH (draft, &step->drafts) {
        if (draft->document == document) {
            return true;
        }
    }
    return false;
}

static void swap_texts(EditStep *step) {
    ARRAY_EACH (draft, &step->drafts) {
        Text *text = document_edit(draft->document);
        const Text present = *text;
        *text = draft->other;
        draft->other = present;
    }
}

static void free_step(EditStep *step) {
    ARRAY_EACH (draft, &step->drafts) {
        text_free(&draft->other);
    }
    ARRAY_FREE(&step->drafts);
    *step = (EditStep){0};
}

static void remove_step(Drafts *drafts, size_t index) {
    free_step(&drafts->steps.items[index]);
    ARRAY_REMOVE(&drafts->steps, index, 1);
    drafts->done -= index < drafts->done;
}

Text *drafts_touch(Drafts *drafts, Document *document) {
    if (!touches(&drafts->open, document)) {
        Draft draft = {.document = document};
        text_add_bytes(&draft.other, document->text.bytes, document->text.length);
        ARRAY_PUSH(&drafts->open.drafts, draft);
    }
    return document_edit(document);
}

bool drafts_have_changes(const Drafts *drafts) {
    ARRAY_EACH (draft, &drafts->open.drafts) {
        if (!text_equal(&draft->other, &draft->document->text)) {
            return true;
        }
    }
    return false;
}

static size_t bytes_held(const Drafts *drafts) {
    size_t bytes = 0;
    ARRAY_EACH (step, &drafts->steps) {
        ARRAY_EACH (draft, &step->drafts) {
            bytes += draft->other.capacity;
        }
    }
    return bytes;
}

void drafts_keep(Drafts *drafts, int gesture) {
    while (drafts->steps.count > drafts->done) {
        remove_step(drafts, drafts->steps.count - 1);
    }
    EditStep *last = drafts->done ? &drafts->steps.items[drafts->done - 1] : NULL;
    if (gesture && last && last->gesture == gesture) {
        last->only_filters &= drafts->open.only_filters;
        ARRAY_EACH (draft, &drafts->open.drafts) {
            if (!touches(last, draft->document)) {
                ARRAY_PUSH(&last->drafts, *draft);
                draft->other = (Text){0};
            }
        }
        free_step(&drafts->open);
        return;
    }
    drafts->open.gesture = gesture;
    ARRAY_PUSH(&drafts->steps, drafts->open);
    drafts->open = (EditStep){0};
    drafts->done++;
    while (drafts->done > 1 && bytes_held(drafts) > MOST_UNDO_BYTES) {
        remove_step(drafts, 0);
    }
}

void drafts_abandon(Drafts *drafts) {
    swap_texts(&drafts->open);
    free_step(&drafts->open);
}

const EditStep *drafts_undo(Drafts *drafts) {
    if (!drafts->done) {
        return NULL;
    }
    EditStep *step = &drafts->steps.items[--drafts->done];
    swap_texts(step);
    return step;
}

const EditStep *drafts_redo(Drafts *drafts) {
    if (drafts->done == drafts->steps.count) {
        return NULL;
    }
    EditStep *step = &drafts->steps.items[drafts->done++];
    swap_texts(step);
    return step;
}

void drafts_forget(Drafts *drafts, const Document *document) {
    for (size_t i = drafts->steps.count; i-- > 0;) {
        EditStep *step = &drafts->steps.items[i];
        for (size_t j = step->drafts.count; j-- > 0;) {
            if (step->drafts.items[j].document == document) {
                text_free(&step->drafts.items[j].other);
                ARRAY_REMOVE(&step->drafts, j, 1);
            }
        }
        if (!step->drafts.count) {
            remove_step(drafts, i);
        }
    }
}

void drafts_free(Drafts *drafts) {
    free_step(&drafts->open);
    while (drafts->steps.count) {
        remove_step(drafts, drafts->steps.count - 1);
    }
    ARRAY_FREE(&drafts->steps);
}
