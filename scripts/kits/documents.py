"""Reading and writing JSON."""
import json
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def load(path: Path) -> Json:
    document: Json = json.loads(path.read_text("utf-8-sig"))
    return document


def is_branch(value: object) -> bool:
    """Whether it is, or holds, a list of objects."""
    if isinstance(value, dict):
        return any(is_branch(member) for member in value.values())
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def layout(value: object, indent: str) -> str:
    inner = indent + " "
    if not is_branch(value):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {layout(member, inner)}' for key, member in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    assert isinstance(value, list)
    return "[\n" + ",\n".join(inner + layout(item, inner) for item in value) + f"\n{indent}]"


def dump(value: object) -> str:
    """With a line for each innermost object, so that a new key is one line of a diff."""
    return layout(value, "") + "\n"
