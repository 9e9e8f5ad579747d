"""A board as the rules know it, and where the window draws it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.engine import Value

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""
Weather = Literal["bubbles", "clouds", "embers", "fireflies", "fog", "leaves", "rain", "snow"]
USUAL_WEATHER: tuple[Weather, ...] = ("clouds",)


class Space(Value):
    """One place where a piece can stand. What a kind or a flag means is the game's business."""

    id: str
    kind: str
    board: str
    """The name of the map that it is on."""
    links: tuple[str, ...] = ()
    """The spaces one step away, sorted."""
    arrows: tuple[tuple[str, str], ...] = ()
    """Pairs of an arrow's colour and the space it leads to, sorted."""
    flags: tuple[str, ...] = ()
    """The names of its true boolean properties, sorted."""
    card: str = ""
    """The id of a card that the map pins to it."""
    danger: int = 0
    """The danger, from 1 to 3, of the cards that are laid face down on it. With 0, any."""

    def arrow(self, colour: str) -> str | None:
        return dict(self.arrows).get(colour)


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a space lies on its map, in the map's pixels."""

    box: Box
    anchors: dict[str, Point]


@dataclass(frozen=True, slots=True)
class Route:
    """A link as it is drawn: the line that a token follows from `start` to `end`."""

    start: str
    end: str
    points: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Tile:
    """A piece of a tileset's image, and the map pixel that its top left corner is drawn at.

    It is flipped diagonally (x and y swap), then horizontally and vertically, then scaled to
    `size`, and last turned about its centre.
    """

    image: Path
    source: tuple[int, int, int, int]
    at: tuple[int, int]
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    size: tuple[int, int] | None = None
    rotation: float = 0
    """In degrees, clockwise."""
    opacity: float = 1
    transparent: str | None = None
    """A colour of the image that is not drawn, as #rrggbb."""


@dataclass(frozen=True, slots=True)
class Board:
    """One Tiled map."""

    name: str
    size: tuple[int, int]
    spaces: dict[str, Space]
    spots: dict[str, Spot]
    routes: tuple[Route, ...]
    path: Path = Path()
    """The .tmx file, from which its picture is drawn."""
    weather: tuple[Weather, ...] = ()
    lights: tuple[Box, ...] = ()
    """The lamps and windows that flicker, each as far as its glow reaches."""
