#include "content/level_file.h"

#include "content/json_syntax.h"
#include "content/realm_file.h"

#include <cJSON.h>

Level *level_load(const char *path, const char *assets, Documents *documents, Problems *problems) {
    const Document *document = documents_open(documents, path, problems);
    cJSON *json = document ? json_parse(document, problems) : NULL;
    Level *level = realm_file_matches(json)
                       ? realm_read(json, path, assets, documents, problems)
                       : room_read(json, path, "", assets, documents, problems);
    cJSON_Delete(json);
    return level;
}
