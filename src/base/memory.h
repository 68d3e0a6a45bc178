/* Heap memory for the game. Every file is held to a limit, so running out is not an error to pass
 * up: these end the program with a message. (The collision library returns failure instead.) */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. Release with free(). */
void *memory_alloc(size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

_Noreturn void memory_exhausted(void);

#endif
