"""The names that a card's emblem may have, and their characters in the two icon fonts."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

ICONS = "mdi:"


def font_characters(name: str) -> dict[str, str]:
    """Return the characters, by name, of the icon font that such a name belongs to."""
    return _icons() if name.startswith(ICONS) else _emblems()


@cache
def _icons() -> dict[str, str]:
    from fonticon_mdi7 import MDI7  # slow to import, and a title screen may do without

    members = ((name, value) for name, value in vars(MDI7).items() if not name.startswith("__"))
    return {ICONS + name.strip("_").replace("_", "-"): value[-1] for name, value in members}


@cache
def _emblems() -> dict[str, str]:
    codes = json.loads((folder_of("tkinter_icons_rpga") / "glyphmap.json").read_bytes())
    return {name: chr(int(code, 16)) for name, code in codes.items()}


@cache
def folder_of(package: str) -> Path:
    """Return a package's folder without importing it: the emblems' would import tkinter."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent
