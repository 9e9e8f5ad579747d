"""One line of text, measured and drawn in as many fonts as its characters need."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.ui.drawing.fonts import font, has_glyph
from game.ui.drawing.system_fonts import font_file_for, font_to_write
from game.ui.drawing.theme import Colour, Typeface

_PICTOGRAM = "[\\u2300-\\u2bff\\U0001f000-\\U0001faff]"
_EMOJI = re.compile(
    f"[\\U0001f1e6-\\U0001f1ff]{{2}}|[0-9#*]\\ufe0f\\u20e3"
    f"|{_PICTOGRAM}(?:[\\ufe0f\\U0001f3fb-\\U0001f3ff\\U000e0020-\\U000e007f]|\\u200d{_PICTOGRAM})*"
)
"""A flag, a keycap, or a pictogram with all that tints it or is joined to it."""
_LETTER = re.compile(f"{_EMOJI.pattern}|.\\ufe0f?", re.DOTALL)
_IN_EVERY_FACE = re.compile("[ -~\u00a0-\u00ac\u00ae-\u00ffА-яЁё—–−…“”’]*")
_STAND_IN = "◆"
_TALLEST = 1.15
"""An emoji's height, as a share of the type's size."""


class Run(NamedTuple):
    """Text that is all in one font."""

    text: str
    file: str | None
    """A font of the system's, or None for the game's own."""


def letters_of(text: str) -> list[str]:
    """Split text where a line may be cut, which is never inside an emoji."""
    return _LETTER.findall(text)


@lru_cache(maxsize=8192)
def width_of(line: str, face: Typeface, pixels: int) -> int:
    if _IN_EVERY_FACE.fullmatch(line):
        return font(face, pixels).size(line)[0]
    return sum(_width(run, face, pixels) for run in runs_of(line, face))


def draw_line(
    surface: Surface, line: str, face: Typeface, pixels: int, colour: Colour, at: tuple[int, int]
) -> None:
    """Draw one line of text, with the left end of its baseline at `at`."""
    x, baseline = at
    for run in runs_of(line, face):
        if width := _width(run, face, pixels):
            type_, scale = _font_of(run, face, pixels)
            ink = type_.render(run.text, True, colour)
            if scale != 1:
                ink = smoothscale(ink, (width, round(ink.height * scale)))
            surface.blit(ink, (x, baseline - round(type_.get_ascent() * scale)))
            x += width


@lru_cache(maxsize=2048)
def runs_of(line: str, face: Typeface) -> tuple[Run, ...]:
    """Split a line by font. What no font has becomes a diamond, and a control character a "?"."""
    if _IN_EVERY_FACE.fullmatch(line):
        return (Run(line, None),)
    letters = [_run_of(letter, face) for letter in letters_of(line)]
    return tuple(
        Run("".join(letter.text for letter in alike), file)
        for file, alike in groupby(letters, key=lambda letter: letter.file)
    )


@lru_cache(maxsize=2048)
def _run_of(letter: str, face: Typeface) -> Run:
    first, is_keycap = letter[0], letter.endswith("\N{COMBINING ENCLOSING KEYCAP}")
    if unicodedata.category(first) in ("Cc", "Cf", "Cs", "Co", "Zl", "Zp"):
        return Run("?", None)
    is_own = has_glyph(font(face, 99), first)
    if is_own and letter == first:
        return Run(letter, None)
    if file := font_file_for(letter[-1] if is_keycap else first, bool(_EMOJI.match(letter))):
        return Run(letter, file)
    return Run(first if is_own else _STAND_IN, None)


def _font_of(run: Run, face: Typeface, pixels: int) -> tuple[pygame.Font, float]:
    """Return it with the factor to scale it by, since a font of bitmaps comes in one size."""
    if run.file is None:
        return font(face, pixels), 1
    type_ = font_to_write(run.text, run.file, pixels)
    is_one_size = type_.get_height() == font_to_write(run.text, run.file, pixels + 9).get_height()
    return type_, _TALLEST * pixels / type_.get_height() if is_one_size else 1


def _width(run: Run, face: Typeface, pixels: int) -> int:
    type_, scale = _font_of(run, face, pixels)
    return round(type_.size(run.text)[0] * scale)
