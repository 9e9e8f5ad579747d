"""Type and icon fonts. They are dependencies, found where they are installed."""

from functools import lru_cache

import pygame

from game.pack_format.emblems import ICONS, folder_of, font_characters
from game.ui.drawing.theme import Typeface

_TYPEFACES: dict[Typeface, tuple[str, str]] = {
    "serif": ("font_source_serif_pro", "files/SourceSerifPro-Regular.otf"),
    "serif_bold": ("font_source_serif_pro", "files/SourceSerifPro-Bold.otf"),
    "sans": ("font_source_sans_pro", "files/SourceSansPro-Regular.otf"),
    "sans_bold": ("font_source_sans_pro", "files/SourceSansPro-Semibold.otf"),
}
_IN_NO_FONT = "\U0010fffd"


def font(face: Typeface, pixels: int) -> pygame.Font:
    return _load(*_TYPEFACES[face], pixels)


def has_glyph(type_: pygame.Font, character: str) -> bool:
    """Return False if the font would draw its blank box, which is all that pygame lets on."""

    def shape(text: str) -> bytes:
        return pygame.image.tobytes(type_.render(text, True, "white"), "RGBA")

    is_alike = type_.metrics(character) == type_.metrics(_IN_NO_FONT)
    return not is_alike or shape(character) != shape(_IN_NO_FONT)


def glyph(name: str, pixels: int) -> tuple[pygame.Font, str]:
    """Return the font and character of an RPG Awesome emblem or an "mdi:" icon. Raises KeyError."""
    character = font_characters(name)[name]
    if name.startswith(ICONS):
        return _load("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf", pixels), character
    return _load("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf", pixels), character


@lru_cache(maxsize=128)
def _load(package: str, file: str, pixels: int) -> pygame.Font:
    return pygame.Font(folder_of(package) / file, max(1, pixels))
