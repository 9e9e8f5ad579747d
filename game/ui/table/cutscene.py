"""Cutscenes, in which the board goes dark and one picture is held up in the light."""

from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import Color, FRect, Surface, Vector2

from game.engine import Event, Value
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, inset
from game.ui.drawing.pictures import Halo, Picture, Size, blank, painted
from game.ui.drawing.theme import Colour
from game.ui.table.motion import between, draw_resized, eased, random_shares
from game.ui.table.view import Beat, Moment

_FROZEN_AT = 0.6
"""The progress at which a cutscene is frozen when motion is reduced."""
_LARGEST = 280
_RAYS, _KINKS = 40, 16
_PRELUDE_SECONDS = 2.4


class _Rays(Value):
    """Soft shafts of unequal width and strength."""

    colour: Colour

    def paint(self, size: Size) -> Surface:
        rays, middle = blank((256, 256)), Vector2(128)
        rays.fill(theme.with_alpha(self.colour, 80))
        for ray in range(_RAYS):
            turn, width, strength, _ = random_shares(ray)
            way = Vector2(200, 0).rotate(360 * (ray + turn) / _RAYS)
            ends = [middle + way.rotate(side * (0.6 + 2.4 * width)) for side in (-1, 1)]
            light = theme.with_alpha(self.colour, round(120 + 135 * strength))
            pygame.draw.polygon(rays, light, [middle, *ends])
        rays.blit(painted(Halo(theme.WHITE), rays.size), special_flags=pygame.BLEND_RGBA_MULT)
        return pygame.transform.smoothscale(pygame.transform.box_blur(rays, 1), size)


class Cutscene:
    """One frame of a cutscene. A picture rises from its place on the board, and goes back there."""

    def __init__(self, canvas: Canvas, board: FRect, progress: float, words: str) -> None:
        self.canvas, self.board, self._words = canvas, board, words
        self.progress = _FROZEN_AT if canvas.reduced_motion else progress
        self.swell = eased(min(between(self.progress, 0, 0.2), between(self.progress, 1, 0.82)))
        """How far the picture has risen: 0 on the board, and 1 while it is held up."""
        self._style = theme.HEADING.sized(min(26, max(15, board.height / 14)))
        room = board.copy()
        height = canvas.measure(words, self._style, board.width - 40).y + self._style.size * 0.7
        self.band = cut_bottom(room, height + room.height * 0.07).move_to(height=height)
        self.stand = around(room.center, min(_LARGEST, room.height * 0.72))
        """The box in which the picture is held up."""

    def lifted_from(self, place: FRect) -> FRect:
        centre = Vector2(place.center).lerp(self.stand.center, self.swell)
        return around(centre, pygame.math.lerp(place.width, self.stand.width, self.swell))

    def darken(self, light: Colour) -> None:
        now = Color(theme.WHITE).lerp(light, self.swell)
        self.canvas.dim(self.board, now)

    def draw_rays(self, centre: FRect, colour: Colour, opacity: float) -> None:
        self.canvas.picture(_Rays(colour), around(centre.center, self.stand.width * 2.4), opacity)

    def draw_held(self, picture: Picture, box: FRect, opacity: float = 1) -> None:
        draw_resized(self.canvas, picture, self.stand, box, opacity)

    def draw_sparks(self, source: FRect, spark: Picture, flown: float, count: int = 28) -> None:
        """Draw sparks that burst from the rim of the source, and are gone when `flown` is 1."""
        for number in range(count if 0 < flown < 1 else 0):
            _, pace, size, turn = random_shares(number)
            reach = source.width * (0.45 + (0.15 + 0.7 * pace) * (1 - (1 - flown) ** 2))
            at = Vector2(reach, 0).rotate(360 * (number + turn) / count) + source.center
            side = self.stand.width * (0.06 + 0.03 * int(3 * size))
            self.canvas.picture(spark, around(at, side), 3 * (1 - flown))

    def draw_words(self, colour: Colour, opacity: float | None = None) -> None:
        canvas, band = self.canvas, self.band
        opacity = self.swell if opacity is None else opacity
        plate = canvas.plate_of(theme.with_alpha(canvas.skin.sunk, 240), theme.BRASS)
        canvas.cover(band)
        canvas.cover(self.board)
        canvas.picture(plate, band.inflate(20, 0), opacity)
        canvas.cover(band)
        style = self._style.inked(colour)
        canvas.write(self._words, inset(band, 20, 0), style, "centre", opacity=opacity)


def draw_ripple(canvas: Canvas, box: FRect, colour: Colour, progress: float) -> None:
    """Draw two rings that spread from the middle of the box to its edge."""
    for lag in (0, 0.25):
        if 0 < (spread := progress * 1.25 - lag) < 1:
            radius = box.width / 2 * spread * canvas.scale
            width = max(1, canvas.pixels(7 * (1 - spread)))
            pygame.draw.aacircle(
                canvas.surface, colour, Vector2(box.center) * canvas.scale, radius, width
            )


def draw_bolt(canvas: Canvas, start: Vector2, end: Vector2, colour: Colour, seed: int) -> None:
    """Draw a bolt of lightning, which thins towards its end and forks twice on the way."""
    if start == end:
        return
    trunk, dim = _jagged(start * canvas.scale, end * canvas.scale, seed), Color(colour).lerp(0, 0.4)
    for at, turn in ((5, 35), (9, -40)):
        tip = trunk[at] + (trunk[-1] - trunk[at]).rotate(turn) * 0.55
        pygame.draw.aalines(canvas.surface, colour, False, _jagged(trunk[at], tip, seed + at))
    for ink, length, width in ((dim, 8, 5), (colour, 13, 2.5)):
        pygame.draw.lines(canvas.surface, ink, False, trunk[:length], canvas.pixels(width))
    pygame.draw.aalines(canvas.surface, theme.WHITE, False, trunk)


def _jagged(start: Vector2, end: Vector2, seed: int) -> list[Vector2]:
    aside, points, astray = (end - start).rotate(90) * 0.11, [start], 0.0
    for kink in range(1, _KINKS + 1):
        astray = 0.7 * astray + random_shares(seed * _KINKS + kink)[0] - 0.5
        points.append(start.lerp(end, kink / _KINKS) + aside * astray)
    return points


class PreludeEvent(Event[Any]):
    """What the table shows in place of an event during its prelude. It is in no log."""


class Prelude:
    """A cutscene that comes before an event's card. Skipping it goes on to the card."""

    def __init__(self) -> None:
        self._event: Event[Any] | None = None
        self._seconds = _PRELUDE_SECONDS

    def before(self, event: Event[Any], beat: Beat) -> Beat:
        self._event, self._seconds = event, _PRELUDE_SECONDS
        return beat._replace(seconds=beat.seconds + _PRELUDE_SECONDS)

    def applied_to(self, moment: Moment) -> Moment:
        if moment.event is None or moment.event is not self._event:
            return moment
        if moment.elapsed >= self._seconds:
            return replace(moment, elapsed=moment.elapsed - self._seconds)
        skip, progress = partial(self._end_at, moment.elapsed), moment.elapsed / self._seconds
        return replace(moment, event=PreludeEvent(), progress=progress, waits=False, go_on=skip)

    def _end_at(self, seconds: float) -> None:
        self._seconds = seconds
