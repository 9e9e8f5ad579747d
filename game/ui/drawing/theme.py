"""The window's colours and text styles. Sizes are in points: pixels of a 1280x720 window."""

from typing import Literal, NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Typeface = Literal["serif", "serif_bold", "sans", "sans_bold"]

NIGHT: Colour = (9, 13, 22)
INK: Colour = (20, 29, 45)
SLATE: Colour = (40, 56, 80)
BRASS: Colour = (169, 130, 58)
GOLD: Colour = (240, 206, 120)
CREAM: Colour = (240, 230, 205)
MIST: Colour = (160, 172, 190)
GOOD: Colour = (140, 222, 160)
BAD: Colour = (255, 140, 120)
DOOM: Colour = (214, 160, 255)
STORY: Colour = (236, 212, 160)
HINT: Colour = (90, 245, 225)
SEPIA: Colour = (34, 24, 14)
FADED_SEPIA: Colour = (74, 50, 26)
WHITE: Colour = (255, 255, 255)

SEAT_COLOURS: tuple[Colour, ...] = (
    (255, 196, 60),
    (90, 190, 255),
    (255, 110, 110),
    (110, 225, 140),
    (210, 150, 255),
    (255, 255, 255),
    (255, 150, 60),
    (90, 230, 220),
)


class Skin(NamedTuple):
    """The look of one game's panels, cards and buttons, and the loop that is heard with them."""

    art: str
    """What the paths of its baked art begin with."""
    sunk: Colour
    raised: Colour
    lit: Colour
    music: str


GASLIGHT = Skin("", INK, SLATE, (66, 90, 124), "arkham")


class Style(NamedTuple):
    face: Typeface
    size: float
    colour: Colour

    def inked(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


DISPLAY = Style("serif_bold", 40, GOLD)
HEADING = Style("serif_bold", 22, GOLD)
NAME = Style("serif_bold", 16, CREAM)
PROSE = Style("serif", 17, CREAM)
BODY = Style("sans", 15, CREAM)
STRONG = Style("sans_bold", 15, CREAM)
SMALL = Style("sans", 13, CREAM)
CAPTION = Style("sans", 12, MIST)
SMALLEST_TEXT = 10


def with_alpha(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


def from_hex(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return (red, green, blue)
