"""Pictures of prefabs for the editors: a rig at rest, with its feet on the bottom edge's middle."""
import base64
import math
import subprocess
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from .documents import Json, load

UNITS = 100  # Of a drawing, to a tile.
PIXELS = 64  # Of a picture, to a tile.
MARGIN = 10  # Units of a drawing that hold only its outline's padding, and may be cut off.
ATLAS_WIDTH = 16


def svg(width: int, height: int, body: str) -> str:
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * PIXELS}" '
            f'height="{height * PIXELS}" viewBox="0 0 {width * UNITS} {height * UNITS}">'
            f'{body}</svg>')


@dataclass(frozen=True)
class Icon:
    name: str
    width: int  # In tiles.
    height: int
    parts: str

    def placed(self, x: int, y: int) -> str:
        width, height = self.width * UNITS, self.height * UNITS
        return (f'<svg x="{x * UNITS}" y="{y * UNITS}" width="{width}" height="{height}" '
                f'viewBox="{-width / 2} {-height} {width} {height}">{self.parts}</svg>')

    def svg(self) -> str:
        return svg(self.width, self.height, self.placed(0, 0))


@dataclass(frozen=True)
class Atlas:
    width: int
    height: int
    corners: dict[Icon, tuple[int, int]]

    def svg(self) -> str:
        body = "".join(icon.placed(x, y) for icon, (x, y) in self.corners.items())
        return svg(self.width, self.height, body)


def draw_part(file: Path, part: Json) -> tuple[str, float, float]:
    """Its markup, and how far it reaches to either side and upward."""
    drawing = ElementTree.parse(file).getroot()
    width, height = float(drawing.attrib["width"]), float(drawing.attrib["height"])
    x, y = (UNITS * figure for figure in part.get("at", [0, 0]))
    left, top = part.get("pivot", [0, 0])
    wide, tall = part.get("scale", [1, 1])
    data = base64.b64encode(file.read_bytes()).decode()
    markup = (f'<image transform="translate({x} {y}) rotate({part.get("angle", 0)}) '
              f'scale({wide} {tall})" x="{-left}" y="{-top}" width="{width}" height="{height}" '
              f'href="data:image/svg+xml;base64,{data}"/>')
    return markup, max(abs(x - left * wide), abs(x + (width - left) * wide)), top * tall - y


def draw(assets: Path, name: str, rig: str) -> Icon:
    parts = [draw_part(assets / "art" / part["drawing"], part)
             for part in load(assets / "rigs" / f"{rig}.json")["parts"]
             if "drawing" in part and not part.get("hidden")]
    markup, sideways, upward = zip(*parts)
    return Icon(name, math.ceil(2 * (max(sideways) - MARGIN) / UNITS),
                math.ceil((max(upward) - MARGIN) / UNITS), "".join(markup))


def pack(icons: list[Icon]) -> Atlas:
    corners = {}
    x = y = bottom = 0
    for icon in sorted(icons, key=lambda icon: icon.height):
        if x + icon.width > ATLAS_WIDTH:
            x, y = 0, bottom
        corners[icon] = (x, y)
        x, bottom = x + icon.width, y + icon.height
    return Atlas(ATLAS_WIDTH, bottom, corners)


def render(drawing: str, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    subprocess.run(["rsvg-convert", "--output", path], input=drawing.encode(), check=True)
