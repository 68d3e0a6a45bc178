#include "content/ldtk/ldtk.h"

#include "content/ldtk/definitions.h"
#include "content/ldtk/fields.h"
#include "content/ldtk/layers.h"
#include "defs/level.h"
#include "defs/realm.h"

typedef enum {
    LAYOUT_FREE,
    LAYOUT_GRID,
    LAYOUT_ROW,
    LAYOUT_COLUMN
} Layout;

/* The worlds so far, and the one that is being read. */
typedef struct {
    int count, planes;
    const char *name;
    Layout layout;
    Vec2 next_corner; /* In a row or a column. */
} Worlds;

static bool has(const cJSON *json, const char *key) {
    return cJSON_IsObject(json) && cJSON_GetObjectItemCaseSensitive(json, key);
}

static bool is_project(const cJSON *json) {
    return has(json, "jsonVersion") && has(json, "defs");
}

bool ldtk_matches(const cJSON *json) {
    return is_project(json) || has(json, "layerInstances");
}

static void place_room(LdtkProject *project, Worlds *worlds, const LdtkNode *level,
                       SketchRoom *room) {
    const int depth = ldtk_integer(level, "worldDepth", LDTK_POSITION, 0);
    int *ordinal = ldtk_index_get(&project->index, LDTK_KEY(LDTK_PLANE, worlds->count, depth),
                                  sizeof *ordinal);
    *ordinal = *ordinal ? *ordinal : ++worlds->planes;
    room->plane = *ordinal - 1;
    room->corner = worlds->next_corner;
    if (worlds->layout == LAYOUT_ROW) {
        worlds->next_corner.x += room->size.x;
    } else if (worlds->layout == LAYOUT_COLUMN) {
        worlds->next_corner.y += room->size.y;
    } else {
        room->corner.x = ldtk_number(level, "worldX", LDTK_POSITION, 0);
        room->corner.y = ldtk_number(level, "worldY", LDTK_POSITION, 0);
    }
    if (fmax(room->corner.x, room->corner.y) > LDTK_FARTHEST) {
        ldtk_fail(level, "lies past the limit of %.0f pixels from the first level", LDTK_FARTHEST);
    }
}

static int *namesakes(LdtkProject *project, LdtkTable table, const char *name) {
    return ldtk_index_get(&project->index, (LdtkKey){.table = table, .name = name}, sizeof(int));
}

static void read_level(LdtkProject *project, Worlds *worlds, const LdtkNode *level) {
    SketchRoom room = {.place = place_keep(&level->place, project->arena),
                       .name = ldtk_name(level, "identifier")};
    if (!room.name[0]) {
        ldtk_fail(level, "a level needs an \"identifier\"");
    }
    /* finish_room drops the world's name where the level's is enough. */
    room.key = worlds->name[0] ? arena_format(project->arena, "%s/%s", worlds->name, room.name)
                               : room.name;
    ++*namesakes(project, LDTK_NAMESAKE, room.name);
    room.size.x = ldtk_number(level, "pxWid", LDTK_SIZE, LDTK_REQUIRED);
    room.size.y = ldtk_number(level, "pxHei", LDTK_SIZE, LDTK_REQUIRED);
    room.parallax_origin = vec2_scale(room.size, 0.5);
    room.background = ldtk_color(level, "__bgColor", (Color){0});
    const LdtkLattice centres = {{project->grid / 2, project->grid / 2}, project->grid};
    room.properties = ldtk_fields_read(project, level, centres);
    place_room(project, worlds, level, &room);
    ldtk_layers_read(project, level, &room);
    ARRAY_PUSH(&project->sketch->rooms, room);
}

static void read_level_file(LdtkProject *project, Worlds *worlds, const LdtkNode *entry,
                            const char *name) {
    Arena *scratch = &project->index.arena;
    const char *path = path_resolve(scratch, project->folder, name);
    /* Reading one file for many levels would cost far more than its size, and it has many paths. */
    const FileStamp stamp = file_stamp(path);
    const LdtkKey key = LDTK_KEY(LDTK_FILE, (uint32_t)(stamp.inode >> 32), (uint32_t)stamp.inode,
                                 (double)stamp.size, (double)stamp.changed_nanoseconds);
    bool *was_read = ldtk_index_get(&project->index, key, sizeof *was_read);
    if (*was_read && stamp.inode) {
        ldtk_fail(entry, "\"%s\" is already the file of another level", name);
        return;
    }
    *was_read = true;
    LdtkNode level = {.walk = &project->walk};
    cJSON *json = reader_open(project->walk.reader, path, &level.place);
    level.json = json;
    if (json) {
        read_level(project, worlds, &level);
    } else {
        project->walk.failed = true;
    }
    cJSON_Delete(json);
}

/* A project with one world is that world. */
static void read_world(LdtkProject *project, Worlds *worlds, const LdtkNode *world) {
    static const char *const LAYOUTS[] = {"Free", "GridVania", "LinearHorizontal", "LinearVertical",
                                          NULL};
    worlds->count++;
    worlds->name = ldtk_name(world, "identifier");
    worlds->layout = (Layout)ldtk_choice(world, "worldLayout", LAYOUTS);
    worlds->next_corner = (Vec2){0};
    const LdtkNode levels = ldtk_member(world, "levels");
    if (project->sketch->rooms.count + ldtk_count(&levels) > MOST_ROOMS) {
        ldtk_fail(&levels, "more than the limit of %d levels a project", MOST_ROOMS);
    }
    LDTK_EACH (level, &levels) {
        const char *file = ldtk_text(&level, "externalRelPath");
        if (file[0] && !ldtk_member(&level, "layerInstances").json) {
            read_level_file(project, worlds, &level, file);
        } else {
            read_level(project, worlds, &level);
        }
    }
}

static void finish_room(LdtkProject *project, SketchRoom *room) {
    const LdtkNode level = {.walk = &project->walk, .place = *room->place};
    if (*namesakes(project, LDTK_NAMESAKE, room->name) == 1) {
        room->key = room->name;
    }
    if (++*namesakes(project, LDTK_ROOM, room->key) > 1) {
        ldtk_fail(&level, "another level is also called \"%s\"", room->key);
    }
    const Vec2 cells = {ceil(room->size.x / room->cell.x), ceil(room->size.y / room->cell.y)};
    if (cells.x * cells.y > MOST_CELLS) {
        ldtk_fail(&level, "%.0f by %.0f is more than the limit of %d cells a level", cells.x,
                  cells.y, MOST_CELLS);
    }
}

/* Sets what depends on all the levels. */
static void finish_rooms(LdtkProject *project) {
    const double grid = ldtk_main_grid(project);
    const size_t count = project->tiles.count;
    SketchTile *tiles = arena_alloc(project->arena, count * sizeof *tiles);
    array_move(tiles, project->tiles.items, count, sizeof *tiles);
    ARRAY_EACH (room, &project->sketch->rooms) {
        room->cell = (Vec2){grid, grid};
        room->tiles.items = tiles;
        room->tiles.count = count;
        finish_room(project, room);
    }
}

bool ldtk_read(Reader *reader, const cJSON *json, const char *path, Sketch *sketch) {
    LdtkProject project = {.walk.reader = reader, .arena = reader->arena, .sketch = sketch};
    const LdtkNode root = {&project.walk, json, {.key = arena_copy_text(reader->arena, path)}};
    sketch->editor = "LDtk";
    sketch->is_world = true;
    if (!is_project(json)) {
        return reader_fail(reader, &root.place,
                           "this is one level of an LDtk project, and cannot be read without it; "
                           "open the project's .ldtk file, and choose the level with --room");
    }
    project.folder = path_folder(&project.index.arena, path);
    project.grid = ldtk_number(&root, "defaultGridSize", LDTK_SIZE, 16);
    const LdtkNode defs = ldtk_member(&root, "defs");
    ldtk_definitions_read(&project, &defs);

    Worlds worlds = {0};
    read_world(&project, &worlds, &root);
    const LdtkNode list = ldtk_member(&root, "worlds");
    LDTK_EACH (world, &list) {
        read_world(&project, &worlds, &world);
    }
    if (!sketch->rooms.count) {
        ldtk_fail(&root, "the project has no levels");
    }
    finish_rooms(&project);

    ARRAY_FREE(&project.tiles);
    ARRAY_FREE(&project.int_grids);
    ldtk_index_free(&project.index);
    return !project.walk.failed;
}
