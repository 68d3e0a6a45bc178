"""The definitions of an LDtk 1.5.3 project. Keys that may be null are left out."""
from .catalogue import COLORS, Catalogue, Form, Key, Kind
from .documents import Json
from .icons import PIXELS, Atlas

GRID = 32
ATLAS = "icons.png"
VALUES = {"solid": "#6088ac", "one_way": "#e0c070", "spikes": "#e05060", "water": "#2f5c78"}
TYPES = {Form.INTEGER: "Int", Form.NUMBER: "Float", Form.TEXT: "String", Form.LINK: "EntityRef",
         Form.POINT: "Point"}
DISPLAYS = {Form.LINK: "RefLinkBetweenCenters", Form.POINT: "PointPath"}
THEME = Key("wick_theme", Form.CHOICE, "The backdrop, and the look of the ground.", enum="Theme")
LEVEL_KEYS = [THEME, Key("wick_layers", Form.TEXT, "Further collision layers: ghost=31, mist=30")]
DEFAULT_THEME = "nave"


class Uids(dict[str, int]):
    """Gives each name that it is asked for the next number."""

    def __missing__(self, name: str) -> int:
        self[name] = len(self) + 1
        return self[name]


def identifier(key: Key) -> str:
    return key.path.replace(".", "_")


def type_name(key: Key) -> str:
    item = f"LocalEnum.{key.enum}" if key.enum else TYPES[key.form]
    return f"Array<{item}>" if key.is_list else item


def field(uids: Uids, owner: str, key: Key) -> Json:
    """Null or empty until it is set, which leaves the prefab's value."""
    default = {"id": "V_String", "params": [DEFAULT_THEME]} if key is THEME else None
    return {
        "identifier": identifier(key), "doc": key.help, "__type": type_name(key),
        "uid": uids[f"{owner}/{key.path}"],
        "type": f"F_Enum({uids[key.enum]})" if key.enum else f"F_{TYPES[key.form]}",
        "isArray": key.is_list, "canBeNull": not key.is_list, "defaultOverride": default,
        "editorDisplayMode": DISPLAYS.get(key.form, "NameAndValue"), "editorDisplayScale": 1,
        "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow", "editorAlwaysShow": False,
        "editorShowInWorld": False, "editorCutLongValues": True, "useForSmartColor": False,
        "exportToToc": False, "searchable": False, "symmetricalRef": False, "autoChainRef": False,
        "allowOutOfLevelRef": False, "allowedRefs": "Any", "allowedRefTags": [],
    }


def entity(uids: Uids, atlas: Atlas, kind: Kind) -> Json:
    tile = None
    if kind.icon:
        x, y = atlas.corners[kind.icon]
        tile = {"tilesetUid": uids[ATLAS], "x": x * PIXELS, "y": y * PIXELS,
                "w": kind.icon.width * PIXELS, "h": kind.icon.height * PIXELS}
    is_hero = kind.group == "hero"
    return {
        "identifier": kind.name, "uid": uids[kind.name], "tags": [kind.group],
        "width": kind.size[0] * GRID, "height": kind.size[1] * GRID,
        "pivotX": 0 if kind.straddles and kind.size[0] % 2 == 0 else 0.5, "pivotY": 1,
        "color": COLORS[kind.group], "renderMode": "Tile" if tile else "Rectangle",
        "tilesetId": uids[ATLAS] if tile else None, "tileRect": tile, "tileRenderMode": "FitInside",
        "tileOpacity": 1, "fillOpacity": 0 if tile else 0.3, "lineOpacity": 0 if tile else 1,
        "hollow": False, "showName": not tile, "nineSliceBorders": [], "exportToToc": False,
        "allowOutOfBounds": False, "resizableX": False, "resizableY": False,
        "keepAspectRatio": False, "maxCount": int(is_hero), "limitBehavior": "MoveLastOne",
        "limitScope": "PerWorld" if is_hero else "PerLevel",
        "fieldDefs": [field(uids, kind.name, key) for key in kind.keys],
    }


def layer(uids: Uids, name: str, kind: str, values: dict[str, str]) -> Json:
    return {
        "__type": kind, "identifier": name, "type": kind, "uid": uids[name], "gridSize": GRID,
        "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1,
        "hideInList": False, "hideFieldsWhenInactive": True, "canSelectWhenInactive": True,
        "renderInWorldView": True, "useAsyncRender": False, "pxOffsetX": 0, "pxOffsetY": 0,
        "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": True, "requiredTags": [],
        "excludedTags": [], "uiFilterTags": [], "tilePivotX": 0, "tilePivotY": 0,
        "intGridValues": [{"value": number, "identifier": value, "color": color, "groupUid": 0}
                          for number, (value, color) in enumerate(values.items(), 1)],
        "intGridValuesGroups": [], "autoRuleGroups": [],
    }


def tileset(uids: Uids, atlas: Atlas) -> Json:
    return {"__cWid": atlas.width, "__cHei": atlas.height, "identifier": "Icons",
            "uid": uids[ATLAS], "relPath": ATLAS, "pxWid": atlas.width * PIXELS,
            "pxHei": atlas.height * PIXELS, "tileGridSize": PIXELS, "spacing": 0, "padding": 0,
            "tags": [], "enumTags": [], "customData": [], "savedSelections": []}


def definitions(uids: Uids, known: Catalogue, atlas: Atlas) -> Json:
    return {
        "layers": [layer(uids, "Entities", "Entities", {}),
                   layer(uids, "Ground", "IntGrid", VALUES)],
        "tilesets": [tileset(uids, atlas)],
        "enums": [{"identifier": name, "uid": uids[name], "tags": [],
                   "values": [{"id": value, "color": 0x8fc6e8} for value in values]}
                  for name, values in known.enums.items()],
        "externalEnums": [],
        "levelFields": [field(uids, "", key) for key in LEVEL_KEYS],
        "entities": [entity(uids, atlas, kind) for kind in known.kinds],
    }
