"""Dice, at rest and tumbling."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sin

import pygame
from pygame import FRect, Surface

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Disc, Icon, Image, Layer, Size, Stack, Tinted, painted

_LOW, _MID, _HIGH = 0.29, 0.5, 0.71
_DIAGONAL = ((_LOW, _HIGH), (_HIGH, _LOW))
_CORNERS = (*_DIAGONAL, (_LOW, _LOW), (_HIGH, _HIGH))
_PIPS = {
    1: ((_MID, _MID),),
    2: _DIAGONAL,
    3: (*_DIAGONAL, (_MID, _MID)),
    4: _CORNERS,
    5: (*_CORNERS, (_MID, _MID)),
    6: (*_CORNERS, (_LOW, _MID), (_HIGH, _MID)),
}
_LARGEST = 46


@dataclass(frozen=True)
class Die:
    face: int | None
    """None is a die that is yet to be rolled."""
    success: bool | None = None

    def paint(self, size: Size) -> Surface:
        tint = {None: theme.WHITE, True: (190, 255, 190), False: (150, 150, 160)}[self.success]
        layers = [Layer(Tinted(Image("pieces/die"), tint if self.face else (255, 255, 255, 70)))]
        if self.face:
            layers += [Layer(Disc((30, 18, 16)), 0.17, x, y) for x, y in _PIPS[self.face]]
        if self.success:
            layers.append(Layer(Disc((20, 110, 60)), 0.36, 0.82, 0.18))
            layers.append(Layer(Icon("mdi:check-bold", theme.WHITE), 0.22, 0.82, 0.18))
        return Stack(tuple(layers)).paint(size)


def draw_dice(
    canvas: Canvas,
    box: FRect,
    dice: Sequence[Die],
    rolling: int = 0,
    progress: float = 1,
    largest: float = _LARGEST,
) -> None:
    """Draw dice in centred rows. The last `rolling` of them tumble until `progress` is 1."""
    if not dice:
        return
    side = max(
        min(largest, box.height / rows, box.width / ceil(len(dice) / rows)) for rows in range(1, 6)
    )
    columns = int(box.width / side + 0.001)
    top = box.centery - side * ceil(len(dice) / columns) / 2
    for number, die in enumerate(dice):
        row, column = divmod(number, columns)
        in_row = min(columns, len(dice) - row * columns)
        centre = (box.centerx + (column + 0.5 - in_row / 2) * side, top + (row + 0.5) * side)
        place = around(centre, side * 0.92)
        left = 1 - min(1, progress * (1.25 - 0.06 * (number % 5)))
        if number >= len(dice) - rolling and left > 0:
            _tumble(canvas, place, number, left)
        else:
            canvas.picture(die, place)


def _tumble(canvas: Canvas, place: FRect, number: int, left: float) -> None:
    if canvas.reduced_motion:
        canvas.picture(Die(None), place)
        return
    area = canvas.pixel_box(place.move(0, -abs(sin(left * 8 + number)) * 22 * left))
    face = 1 + (number * 5 + int(left * 9) * 7) % 6
    spin = left**2 * (520 if number % 2 else -430)
    turned = pygame.transform.rotozoom(painted(Die(face), area.size), spin, 1)
    canvas.blit(turned, turned.get_rect(center=area.center))
