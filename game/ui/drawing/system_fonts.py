"""The system's fonts, for what a player types and the game's own lack: Chinese, or an emoji."""

import unicodedata
import warnings
from functools import cache, lru_cache

import pygame

from game.ui.drawing.fonts import has_glyph

_EMOJI_FONTS = ("segoeuiemoji", "applecoloremoji", "notocoloremoji", "twemoji", "symbola")
_TEXT_FONTS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "simsun", "msgothic"),
    *("nirmalaui", "leelawadeeui", "segoeuisymbol"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "arialunicode", "applesymbols"),
    *("notosans", "dejavusans", "notosanscjksc", "notosanscjkjp", "sourcehansanssc"),
    *("wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback", "nanumgothic"),
    *("notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai"),
)
"""The fonts of Windows, then macOS, then Linux, as pygame spells their names."""
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}
"""The script of each bidirectional class."""


@lru_cache(maxsize=4096)
def font_file_for(character: str, is_emoji: bool) -> str | None:
    """Return the path of an installed font that can draw the character, or None."""
    names = (*_EMOJI_FONTS, *_TEXT_FONTS) if is_emoji else (*_TEXT_FONTS, *_EMOJI_FONTS)
    files = filter(None, map(_file_of, names))
    return next((file for file in files if _draws(file, character)), None)


def font_to_write(text: str, file: str, pixels: int) -> pygame.Font:
    """Return that file's font, set to write in the direction of the text."""
    return system_font(file, pixels, _RIGHT_TO_LEFT.get(unicodedata.bidirectional(text[0])))


@lru_cache(maxsize=32)
def system_font(file: str, pixels: int, right_to_left: str | None = None) -> pygame.Font:
    font = pygame.Font(file, max(1, pixels))
    if right_to_left:
        font.set_script(right_to_left)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _file_of(name: str) -> str | None:
    with warnings.catch_warnings(action="ignore"):  # of a system with no list of its fonts
        return pygame.font.match_font(name)


def _draws(file: str, character: str) -> bool:
    """Return whether a font really draws a character.

    SDL cannot open some fonts, and draws nothing from some kinds of colour font.
    """
    try:
        font = system_font(file, 99)
        if not has_glyph(font, character):
            return False
        return character.isspace() or bool(font.render(character, True, "red").get_bounding_rect())
    except (pygame.error, OSError):
        return False
