"""The Tiled project's types, and the tileset of entities.

Tiled does not save a class's defaults in a map, so each is blank, which leaves the prefab's value.
A number cannot be blank, so numbers are text.
"""
from pathlib import Path
from xml.etree import ElementTree

from .catalogue import COLORS, Catalogue, Form, Key
from .documents import Json, dump, load
from .icons import PIXELS, Icon

OBJECT_TYPES = "object-types.xml"  # Where Tiled 1.8 looks for the classes of objects.
LISTS = {"Layer": "Layers", "Ability": "Abilities"}
MAP_KEYS = [Key("wick_theme", Form.CHOICE, "", enum="Theme")] + [
    Key(f"wick_{name}", Form.TEXT, "")
    for name in ("layers", "tile_size", "solid", "one_way", "hazard")]


def icon_path(icon: Icon) -> str:
    return f"icons/{icon.name}.png"


def member(key: Key) -> Json:
    if key.form is Form.LINK:
        return {"name": key.path, "type": "object", "value": 0}
    enum = {"propertyType": LISTS[key.enum] if key.is_list else key.enum} if key.enum else {}
    return {"name": key.path, "type": "string", "value": ""} | enum


def enum_type(name: str, values: list[str], is_list: bool) -> Json:
    return {"name": name, "type": "enum", "storageType": "string", "valuesAsFlags": is_list,
            "values": values if is_list else ["", *values]}


def class_type(name: str, color: str, uses: list[str], keys: list[Key]) -> Json:
    return {"name": name, "type": "class", "color": color, "useAs": uses,
            "members": [member(key) for key in keys]}


def project(known: Catalogue) -> Json:
    types = [enum_type(name, values, False) for name, values in known.enums.items()]
    types += [enum_type(plural, known.enums[name], True) for name, plural in LISTS.items()]
    types += [class_type("room", COLORS["fixture"], ["map"], MAP_KEYS)]
    types += [class_type(kind.name, COLORS[kind.group], ["object", "tile"], kind.keys)
              for kind in known.kinds]
    return {"folders": ["."], "objectTypesFile": OBJECT_TYPES,
            "propertyTypes": [{"id": number} | each for number, each in enumerate(types, 1)]}


def object_types(known: Catalogue) -> str:
    root = ElementTree.Element("objecttypes")
    for kind in known.kinds:
        owner = ElementTree.SubElement(root, "objecttype", name=kind.name, color=COLORS[kind.group])
        for key in kind.keys:
            attributes = {name.lower(): str(value) for name, value in member(key).items()}
            attributes["default"] = attributes.pop("value")
            ElementTree.SubElement(owner, "property", attributes)
    ElementTree.indent(root, " ")
    return ElementTree.tostring(root, "unicode") + "\n"


def tileset(known: Catalogue, earlier: Path) -> Json:
    """Maps name a tile by its id, so each keeps the one that it has."""
    ids: dict[str, int] = {tile["type"]: tile["id"] for tile in load(earlier)["tiles"]}
    icons = [kind.icon for kind in known.kinds if kind.icon]
    for icon in icons:
        ids.setdefault(icon.name, max(ids.values(), default=-1) + 1)
    return {
        "type": "tileset", "version": "1.8", "name": "entities", "objectalignment": "bottom",
        "columns": 0, "margin": 0, "spacing": 0, "tilecount": len(icons),
        "tilewidth": PIXELS * max(icon.width for icon in icons),
        "tileheight": PIXELS * max(icon.height for icon in icons),
        "tiles": [{"id": ids[icon.name], "type": icon.name, "image": icon_path(icon),
                   "imagewidth": PIXELS * icon.width, "imageheight": PIXELS * icon.height}
                  for icon in sorted(icons, key=lambda icon: ids[icon.name])],
    }


def files(known: Catalogue, folder: Path) -> dict[Path, str]:
    entities = folder / "entities.tsj"
    return {folder / "wick.tiled-project": dump(project(known)),
            folder / OBJECT_TYPES: object_types(known),
            entities: dump(tileset(known, entities))}
