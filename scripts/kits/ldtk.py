"""The LDtk template and example. The editor reads a field's `realEditorValues`, and Wick its
`__value`."""
import uuid
from collections.abc import Iterator
from pathlib import Path

from . import rooms
from .catalogue import Catalogue, Form, Key
from .documents import Json, dump
from .icons import Atlas
from .ldtk_defs import GRID, LEVEL_KEYS, THEME, Uids, definitions, identifier, type_name
from .rooms import Room, Value

BACKGROUND = "#101a2a"
BUILD_OF_1_5_3 = 473702


class Project:
    def __init__(self, name: str, known: Catalogue, atlas: Atlas) -> None:
        self.name = name
        self.uids = Uids()
        self.defs = definitions(self.uids, known, atlas)
        self.keys = {kind.name: kind.keys for kind in known.kinds}

    def iid(self, *names: object) -> str:
        return str(uuid.uuid5(uuid.NAMESPACE_OID, "/".join(map(str, (self.name, *names)))))

    def item(self, room: Room, key: Key, value: Value) -> tuple[object, Json]:
        """As Wick reads it, and as the editor does."""
        shown: object = value
        if isinstance(value, tuple):
            shown, value = {"cx": value[0], "cy": value[1]}, f"{value[0]},{value[1]}"
        elif key.form is Form.LINK:
            [value] = [self.iid(room.name, x, y) for x, y, mark in marks(room) if mark == value]
            shown = {"entityIid": value, "layerIid": self.iid(room.name, "Entities"),
                     "levelIid": self.iid(room.name), "worldIid": self.iid("world")}
        wrapper = {Form.INTEGER: "V_Int", Form.NUMBER: "V_Float"}.get(key.form, "V_String")
        return shown, {"id": wrapper, "params": [value]}

    def fields(self, room: Room, owner: str, keys: list[Key], given: dict[str, Value]
               ) -> Iterator[Json]:
        if unknown := given.keys() - {key.path for key in keys}:
            raise KeyError(f"{room.name}: {owner} has no field {unknown}")
        for key in keys:
            value = given.get(key.path, [])
            items = ([self.item(room, key, each) for each in value] if isinstance(value, list)
                     else [self.item(room, key, value)])
            shown = [each for each, _ in items]
            yield {"__identifier": identifier(key), "__type": type_name(key),
                   "__value": shown if key.is_list else shown[0] if shown else None,
                   "defUid": self.uids[f"{owner}/{key.path}"],
                   "realEditorValues": [raw for _, raw in items]}

    def entity(self, room: Room, x: int, y: int, mark: str) -> Json:
        name = rooms.LEGEND[mark]
        [kind] = [each for each in self.defs["entities"] if each["identifier"] == name]
        return {
            "__identifier": name, "__grid": [x, y], "__pivot": [kind["pivotX"], kind["pivotY"]],
            "__tags": kind["tags"], "__tile": kind["tileRect"], "__smartColor": kind["color"],
            "iid": self.iid(room.name, x, y), "defUid": kind["uid"], "width": kind["width"],
            "height": kind["height"], "px": [round((x + kind["pivotX"]) * GRID), (y + 1) * GRID],
            "fieldInstances": list(self.fields(room, name, self.keys[name],
                                               room.fields.get(mark, {}))),
        }

    def layer(self, room: Room, layer: Json) -> Json:
        is_grid = layer["type"] == "IntGrid"
        values = [max(rooms.GROUND.find(mark), 0) for mark in "".join(room.rows)]
        return {
            "__identifier": layer["identifier"], "__type": layer["type"], "__cWid": room.size[0],
            "__cHei": room.size[1], "__gridSize": GRID, "__opacity": 1, "__pxTotalOffsetX": 0,
            "__pxTotalOffsetY": 0, "iid": self.iid(room.name, layer["identifier"]),
            "levelId": self.uids[room.name], "layerDefUid": layer["uid"], "pxOffsetX": 0,
            "pxOffsetY": 0, "visible": True, "optionalRules": [], "seed": 0, "autoLayerTiles": [],
            "gridTiles": [], "intGridCsv": values if is_grid else [],
            "entityInstances": [] if is_grid else [self.entity(room, *at) for at in marks(room)],
        }

    def level(self, room: Room, world: list[Room]) -> Json:
        return {
            "identifier": room.name, "iid": self.iid(room.name), "uid": self.uids[room.name],
            "worldX": room.corner[0] * GRID, "worldY": room.corner[1] * GRID, "worldDepth": 0,
            "pxWid": room.size[0] * GRID, "pxHei": room.size[1] * GRID, "__bgColor": BACKGROUND,
            "__smartColor": BACKGROUND, "useAutoIdentifier": False, "bgPivotX": 0.5,
            "bgPivotY": 0.5,
            "fieldInstances": list(self.fields(room, "", LEVEL_KEYS, {THEME.path: room.theme})),
            "layerInstances": [self.layer(room, layer) for layer in self.defs["layers"]],
            "__neighbours": [{"levelIid": self.iid(other.name), "dir": side(room, other)}
                             for other in world if side(room, other)],
        }

    def document(self, world: list[Room]) -> Json:
        levels = [self.level(room, world) for room in world]
        width, height = (GRID * cells for cells in world[0].size)
        return {
            "iid": self.iid(), "jsonVersion": "1.5.3", "appBuildId": BUILD_OF_1_5_3,
            "nextUid": len(self.uids) + 1, "identifierStyle": "Free", "toc": [],
            "worldLayout": "Free", "worldGridWidth": width, "worldGridHeight": height,
            "defaultLevelWidth": width, "defaultLevelHeight": height, "defaultPivotX": 0.5,
            "defaultPivotY": 1, "defaultGridSize": GRID, "defaultEntityWidth": GRID,
            "defaultEntityHeight": GRID, "bgColor": "#050911", "defaultLevelBgColor": BACKGROUND,
            "minifyJson": False, "externalLevels": False, "exportTiled": False,
            "simplifiedExport": False, "imageExportMode": "None", "exportLevelBg": True,
            "backupOnSave": False, "backupLimit": 10, "levelNamePattern": "Room_%idx",
            "customCommands": [], "flags": [], "worlds": [], "dummyWorldIid": self.iid("world"),
            "defs": self.defs, "levels": levels,
        }


def marks(room: Room) -> list[tuple[int, int, str]]:
    return [(x, y, mark) for y, row in enumerate(room.rows) for x, mark in enumerate(row)
            if mark not in rooms.GROUND]


def side(room: Room, other: Room) -> str:
    """Where `other` touches `room`, as "n" or "se"; or nothing."""
    letters = ""
    for axis, before, after in ((1, "n", "s"), (0, "w", "e")):
        offset = other.corner[axis] - room.corner[axis]
        if not -other.size[axis] <= offset <= room.size[axis]:
            return ""
        letters += {-other.size[axis]: before, room.size[axis]: after}.get(offset, "")
    return letters


def files(known: Catalogue, atlas: Atlas, folder: Path) -> dict[Path, str]:
    return {folder / f"{name}.ldtk": dump(Project(name, known, atlas).document(world))
            for name, world in (("template", rooms.TEMPLATE), ("example", rooms.EXAMPLE))}
