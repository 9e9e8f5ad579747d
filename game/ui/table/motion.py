"""Pieces gliding, growing and turning, and numbers floating up from them."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from math import exp
from random import Random

import pygame
from pygame import FRect, Surface, Vector2

from game.engine import Value
from game.text.grammar import signed
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, inset
from game.ui.drawing.pictures import Picture, Size, painted
from game.ui.table.atlas import along

_GLIDE = 9
_FLOAT_SECONDS = 1.6


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def springing(progress: float) -> float:
    """Ease from 0 to 1, overshooting a little on the way."""
    rest = progress - 1
    return max(0, 1 + 2.7 * rest**3 + 1.7 * rest**2)


def between(progress: float, start: float, end: float) -> float:
    """Return the progress, from 0 to 1, through the part between `start` and `end`."""
    return min(1, max(0, (progress - start) / (end - start)))


@cache
def random_shares(number: int) -> tuple[float, float, float, float]:
    """Return four numbers from 0 to 1 that look random but are fixed, for one of many particles."""
    draw = Random(number).random
    return draw(), draw(), draw(), draw()


def draw_resized(
    canvas: Canvas, picture: Picture, usual: FRect, box: FRect, opacity: float = 1
) -> None:
    """Draw a picture scaled from its usual size, so that passing sizes do not fill the cache."""
    draw_surface(canvas, painted(picture, canvas.pixel_box(usual).size), box, opacity)


def draw_surface(canvas: Canvas, surface: Surface, box: FRect, opacity: float = 1) -> None:
    area = canvas.pixel_box(box)
    if opacity > 0 and area.colliderect(canvas.surface.get_clip()):
        if area.size != surface.size:
            surface = pygame.transform.smoothscale(surface, area.size)
        canvas.blit(surface, area, opacity)


class Turned(Value):
    """One frame of a round thing that spins."""

    picture: Picture
    degrees: int

    def paint(self, size: Size) -> Surface:
        turned = pygame.transform.rotozoom(painted(self.picture, size), self.degrees, 1)
        middle = pygame.Rect((0, 0), size).move_to(center=turned.get_rect().center)
        return turned.subsurface(middle.clip(turned.get_rect())).copy()


class PieceMover:
    """Remembers where each piece is, so that it glides when its place changes."""

    def __init__(self) -> None:
        self._at: dict[Hashable, Vector2] = {}
        self._goals: dict[Hashable, Vector2] = {}
        self._journey: tuple[object, Vector2] = (None, Vector2())
        """The event that is moving a piece, and where the piece set out from."""

    def glide(self, piece: Hashable, goal: FRect) -> FRect:
        """Set a piece's goal, and return its box now. A new piece is already at its goal."""
        size = self._towards((piece, "size"), Vector2(goal.size))
        return around(self._towards(piece, Vector2(goal.center)), *size)

    def travel(
        self, piece: Hashable, event: object, road: list[Vector2], goal: FRect, progress: float
    ) -> FRect:
        """Return the box of a piece that an event is moving along a road, and on to its goal."""
        if self._journey[0] is not event:
            self._journey = (event, self._at.get(piece, road[0]))
        way = [self._journey[1], *road[1:], Vector2(goal.center)]
        self._at[piece] = along(way, eased(progress))
        return self.glide(piece, goal)

    def _towards(self, key: Hashable, goal: Vector2) -> Vector2:
        self._goals[key] = goal
        at = self._at.setdefault(key, goal)
        return goal if at.distance_squared_to(goal) < 1 else at

    def last_seen(self, piece: Hashable) -> Vector2 | None:
        return self._at.get(piece)

    def update(self, seconds: float) -> None:
        if seconds == float("inf"):
            self._at.clear()
        remaining = exp(-_GLIDE * seconds)
        self._at = {piece: self._goals[piece].lerp(at, remaining) for piece, at in self._at.items()}


@dataclass
class FloatingNumber:
    piece: Hashable
    amount: int
    icon: Picture
    age: float = 0

    def drift(self, seconds: float) -> bool:
        """Age the number, and return whether it can still be seen."""
        self.age += seconds
        return self.age < _FLOAT_SECONDS

    def place(self, canvas: Canvas, start: Vector2, taken: list[FRect]) -> FRect:
        """Return the number's box, moved above any other that is in its way."""
        risen = 36 if canvas.reduced_motion else 16 + 54 * self.age / _FLOAT_SECONDS
        box = around(start - (0, risen), 58, 26)
        while (other := box.collidelist(taken)) >= 0:
            box.bottom = taken[other].top - 1
        return box

    def draw(self, canvas: Canvas, box: FRect) -> None:
        opacity = min(1, 4 * (1 - self.age / _FLOAT_SECONDS))
        canvas.cover(box)
        canvas.picture(
            canvas.plate_of(theme.with_alpha(theme.NIGHT, 225), theme.BRASS, 13), box, opacity
        )
        room = inset(box, 5, 3)
        canvas.picture(self.icon, cut_left(room, 20), opacity)
        style = theme.NAME.inked(theme.GOOD if self.amount > 0 else theme.BAD)
        canvas.write(signed(self.amount), room, style, "centre", opacity=opacity)
