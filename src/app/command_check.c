#include "app/commands.h"
#include "app/job.h"
#include "content/json_write.h"

typedef struct {
    size_t solid, entities;
    Vec2 player;
} Summary;

static Summary summarise(const Level *level) {
    Summary summary = {.player = level->defs.items[level_find_placed(level, PLAYER_ID)].position};
    for (size_t i = 0; i < (size_t)level->tiles.width * (size_t)level->tiles.height; i++) {
        summary.solid += level->tiles.cells[i] == TILE_SOLID;
    }
    for (size_t i = 0; i < level->placed; i++) {
        summary.entities += !level->defs.items[i].is_terrain;
    }
    return summary;
}

static void add_room_as_json(Text *rooms, const Level *level) {
    const Summary summary = summarise(level);
    text_add(rooms, "%s{\"name\": ", rooms->length ? ", " : "");
    json_add_string(rooms, level->name);
    text_add(rooms,
             ", \"width\": %d, \"height\": %d, \"solid\": %zu, \"entities\": %zu, \"player\": [",
             level->tiles.width, level->tiles.height, summary.solid, summary.entities);
    text_add_number(rooms, summary.player.x);
    text_add(rooms, ", ");
    text_add_number(rooms, summary.player.y);
    text_add(rooms, "]}");
}

static void add_room_as_text(Text *rooms, const Level *level) {
    const size_t entities = summarise(level).entities;
    text_add_printable(rooms, level->path);
    text_add(rooms, ": ok: \"");
    text_add_printable(rooms, level->name);
    text_add(rooms, "\", %d x %d tiles, %zu %s\n", level->tiles.width, level->tiles.height,
             entities, entities == 1 ? "entity" : "entities");
}

static void print_messages(const char *key, const Problems *problems, Severity severity) {
    Text list = {0};
    ARRAY_EACH (problem, &problems->list) {
        if (problem->severity == severity) {
            text_add(&list, "%s", list.length ? ", " : "");
            json_add_string(&list, problem->message);
        }
    }
    printf(", \"%s\": [%s]", key, text_string(&list));
    text_free(&list);
}

Status command_check(const Arguments *arguments) {
    const bool as_json = arguments->options[OPTION_JSON];
    Problems problems = {0};
    Text rooms = {0};
    for (int i = 0; i < arguments->operand_count; i++) {
        Documents documents = {0};
        Problems found = {0};
        Level *level = job_load_level(arguments, arguments->operands[i], &documents, &found);
        if (level && !found.errors) {
            (as_json ? add_room_as_json : add_room_as_text)(&rooms, level);
        }
        ARRAY_EACH (problem, &found.list) {
            problems_add(&problems, problem->severity, "%s", problem->message);
        }
        problems_free(&found);
        level_free(level);
        documents_free(&documents);
    }
    const bool ok = !problems.errors;
    problems_print(&problems, stderr);
    if (as_json) {
        printf("{\"ok\": %s", ok ? "true" : "false");
        print_messages("errors", &problems, SEVERITY_ERROR);
        print_messages("warnings", &problems, SEVERITY_WARNING);
        printf(", \"rooms\": [%s]}\n", text_string(&rooms));
    } else {
        fputs(text_string(&rooms), stdout);
    }
    text_free(&rooms);
    problems_free(&problems);
    return ok ? STATUS_OK : STATUS_BAD_INPUT;
}
