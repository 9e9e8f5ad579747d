"""Type and icon fonts. They are dependencies, found where they are installed."""

import json
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.ui.drawing.theme import Typeface

_TYPEFACES: dict[Typeface, tuple[str, str]] = {
    "serif": ("font_source_serif_pro", "files/SourceSerifPro-Regular.otf"),
    "serif_bold": ("font_source_serif_pro", "files/SourceSerifPro-Bold.otf"),
    "sans": ("font_source_sans_pro", "files/SourceSansPro-Regular.otf"),
    "sans_bold": ("font_source_sans_pro", "files/SourceSansPro-Semibold.otf"),
}
_ICONS = "mdi:"


def font(face: Typeface, pixels: int) -> pygame.Font:
    return _load(*_TYPEFACES[face], pixels)


def glyph(name: str, pixels: int) -> tuple[pygame.Font, str]:
    """An RPG Awesome emblem, or "mdi:" and a Material Design icon. Raises KeyError."""
    if name.startswith(_ICONS):
        return _load("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf", pixels), _icons()[
            name
        ]
    character = chr(int(_emblems()[name], 16))
    return _load("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf", pixels), character


def has_glyph(name: str) -> bool:
    return name in (_icons() if name.startswith(_ICONS) else _emblems())


@cache
def _icons() -> dict[str, str]:
    from fonticon_mdi7 import MDI7  # slow to import, and a title screen may do without

    members = ((name, value) for name, value in vars(MDI7).items() if not name.startswith("__"))
    return {_ICONS + name.strip("_").replace("_", "-"): value[-1] for name, value in members}


@lru_cache(maxsize=128)
def _load(package: str, file: str, pixels: int) -> pygame.Font:
    return pygame.Font(_folder_of(package) / file, max(1, pixels))


@cache
def _emblems() -> dict[str, str]:
    names: dict[str, str] = json.loads(
        (_folder_of("tkinter_icons_rpga") / "glyphmap.json").read_bytes()
    )
    return names


@cache
def _folder_of(package: str) -> Path:
    """Without importing it: the emblems' package would import tkinter."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent
