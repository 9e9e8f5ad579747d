"""What stands in a card's scene: its own drawing, or else its emblem."""

from functools import cache

from pygame import Surface

from game.engine import Value
from game.folders import ASSETS
from game.ui.drawing.pictures import (
    Halo,
    Image,
    Layer,
    Picture,
    Size,
    Tinted,
    blank,
    painted,
    stack,
)

_ART = ASSETS / "art"
_SPOTLIGHT = Tinted(Halo((255, 233, 176)), (255, 255, 255, 165))


@cache
def _drawn(folder: str) -> frozenset[str]:
    return frozenset(path.stem for path in (_ART / folder).glob("*.webp"))


def figure_in(folder: str, name: str) -> Image | None:
    return Image(f"{folder}/{name}") if name in _drawn(folder) else None


def spotlit(scene: Picture) -> Picture:
    return stack(Layer(scene), Layer(_SPOTLIGHT, 1.25))


class FigureInScene(Value):
    """A square figure that stands at the foot of its scene, as large as fits."""

    scene: Picture
    figure: Picture

    def paint(self, size: Size) -> Surface:
        surface, side = blank(size), min(size)
        surface.blit(painted(self.scene, size))
        surface.blit(self.figure.paint((side, side)), ((size[0] - side) // 2, size[1] - side))
        return surface
