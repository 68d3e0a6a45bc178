#include "bundle.h"

#include <string.h>

#define HEADING "--- "

Bundle bundle_split(const uint8_t *data, size_t size, const char *first_path) {
    const char *line = (const char *)data;
    const char *end = line + size;
    Bundle bundle = {.parts = {{{first_path, strlen(first_path)}, {line, size}}}, .count = 1};
    const size_t heading = strlen(HEADING);
    while (bundle.count < MOST_PARTS) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        if (!line_end) {
            break;
        }
        const size_t length = (size_t)(line_end - line);
        if (length > heading && memcmp(line, HEADING, heading) == 0) {
            bundle.parts[bundle.count - 1].text.length -= (size_t)(end - line);
            bundle.parts[bundle.count++] = (Part){{line + heading, length - heading},
                                                  {line_end + 1, (size_t)(end - line_end - 1)}};
        }
        line = line_end + 1;
    }
    return bundle;
}
