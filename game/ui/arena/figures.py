"""A fighter's figure: how it moves, and the blows and effects that land on it."""

from math import sin
from typing import assert_never

import pygame
from pygame import FRect, Surface, Vector2

from game.engine import Value
from game.text.grammar import signed
from game.ui.arena.model import Effect, Fighter, Gauge, Pose
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, inset
from game.ui.drawing.pictures import Greyed, Halo, Picture, Size, Tinted, blank, painted
from game.ui.table.cutscene import draw_ripple
from game.ui.table.marks import medallion
from game.ui.table.motion import between, draw_resized, eased
from game.ui.table.view import Moment

IMPACT = 0.2
"""The share of its beat after which a blow lands."""
_STILL_AT, _DOWN_AT = 0.7, 0.8
_DIAGONAL = 1.42
_LABEL = 170
_SHADOW, _FLASH = (170, 160, 175), (255, 70, 50)
_MOVES_OFF: tuple[Pose, ...] = ("enters", "falls", "slips by", "leaves")


def progress_of(canvas: Canvas, moment: Moment) -> float:
    """Return how far the event has got. With reduced motion it stands at its most telling."""
    return _STILL_AT if canvas.reduced_motion else moment.progress


def pain_of(fighter: Fighter, progress: float) -> float:
    """Return 1 as a blow lands on him, falling to 0 as he recovers."""
    is_struck = any(gauge.change < 0 for gauge in fighter.gauges)
    return between(progress, 0.9, IMPACT) if is_struck and progress >= IMPACT else 0


def draw_figure(
    canvas: Canvas, box: FRect, fighter: Fighter, towards: Vector2, progress: float
) -> None:
    """Draw a figure that stands in the box. A lunge takes it `towards` its foe, by that far."""
    pose, figure = fighter.pose, fighter.figure
    if canvas.reduced_motion and pose in _MOVES_OFF:
        progress = 1
    shift, tilt, opacity = _posture(pose, towards, box.width, progress)
    pain = pain_of(fighter, progress)
    if not canvas.reduced_motion:
        shift -= towards.normalize() * box.width * pain * (0.09 + 0.03 * sin(progress * 60))
    if pose == "fallen" or (pose == "falls" and progress > 0.5):
        figure = Greyed(figure)
    elif pose in ("waits", "slips by") and not pain:
        figure = Tinted(figure, _SHADOW)
    place, flash = box.move(shift), Tinted(fighter.figure, _FLASH)
    if tilt:
        is_at_rest = pose == "fallen" or progress >= _DOWN_AT
        draw_tilted(canvas, flash if pain > 0.6 else figure, place, tilt, is_at_rest)
    else:
        canvas.picture(figure, place, opacity)
        canvas.picture(flash, place, pain * 0.8)


class _Tilted(Value):
    """A square picture, turned in a square that is large enough for its corners."""

    picture: Picture
    degrees: float

    def paint(self, size: Size) -> Surface:
        side = round(size[0] / _DIAGONAL)
        turned = pygame.transform.rotozoom(painted(self.picture, (side, side)), self.degrees, 1)
        surface = blank(size)
        surface.blit(turned, turned.get_rect(center=surface.get_rect().center))
        return surface


def draw_tilted(canvas: Canvas, picture: Picture, box: FRect, tilt: float, at_rest: bool) -> None:
    """Draw a turned figure: smoothly once it is at rest, and quickly until then."""
    if at_rest:
        canvas.picture(_Tilted(picture, tilt), box.scale_by(_DIAGONAL))
        return
    area = canvas.pixel_box(box)
    turned = pygame.transform.rotate(painted(picture, area.size), tilt)
    canvas.blit(turned, turned.get_rect(center=area.center))


def _posture(
    pose: Pose, towards: Vector2, side: float, progress: float
) -> tuple[Vector2, float, float]:
    """Return how far a figure is from its place, its tilt in degrees, and its opacity."""
    back = -towards.normalize()
    match pose:
        case "ready" | "waits":
            return Vector2(), 0, 1
        case "enters":
            return back * side * (1 - between(progress, 0, 0.8)) ** 3, 0, 1
        case "strikes":
            out = between(progress, 0, IMPACT) ** 2 * eased(between(progress, 0.75, IMPACT))
            return towards * out, 0, 1
        case "falls" | "fallen":
            down = 1 if pose == "fallen" else eased(between(progress, IMPACT, _DOWN_AT))
            return Vector2(back.x * 0.08, 0.34) * side * down, -26 * back.x * down, 1
        case "slips by":
            duck = Vector2(0, side * 0.42 * eased(between(progress, 0, 0.25)))
            along = towards.normalize() * (towards.length() + side * 1.6)
            return duck + along * eased(between(progress, 0.15, 1)), 0, between(progress, 1, 0.8)
        case "leaves":
            away = eased(between(progress, 0.1, 1))
            return back * side * 0.9 * away, 0, 1 - away**2
        case "gone":
            return Vector2(), 0, 0
        case _:
            assert_never(pose)


def draw_what_lands(canvas: Canvas, box: FRect, fighter: Fighter, progress: float) -> None:
    """Draw the blow, the healing or the effect that is landing on the figure in this box."""
    if fighter.effect:
        _draw_effect(canvas, box, fighter.effect, progress)
    for gauge in fighter.gauges:
        if gauge.change and progress >= IMPACT:
            _draw_change(canvas, box, gauge, between(progress, IMPACT, 1))


def _draw_change(canvas: Canvas, box: FRect, gauge: Gauge, age: float) -> None:
    colour, usual = theme.GOOD, box.scale_by(0.86)
    if gauge.change < 0:
        colour, grown = theme.WHITE, 0.6 + 0.4 * between(age, 0, 0.1)
        draw_resized(canvas, gauge.mark, usual, usual.scale_by(grown), between(age, 1, 0.55))
    else:
        draw_ripple(canvas, box, theme.GOOD, age)
    height = min(60, max(24, box.height * 0.2))
    style, number = theme.DISPLAY.sized(height * 0.8).inked(colour), signed(gauge.change)
    centre = (box.centerx, box.bottom - height * 0.6 - box.height * 0.14 * eased(age))
    plate = around(centre, canvas.measure(number, style).x + height * 1.4, height)
    canvas.cover(plate)
    canvas.plate(plate, theme.with_alpha(theme.NIGHT, 235), gauge.colour, radius=height / 2)
    room = inset(plate, height * 0.2, 0)
    canvas.picture(gauge.icon, around(cut_left(room, height * 0.8).center, height * 0.72))
    canvas.write(number, room, style, "centre")


def _draw_effect(canvas: Canvas, box: FRect, effect: Effect, progress: float) -> None:
    """Draw a picture that drops on the figure, with the name of what it does."""
    landed, style = between(progress, 0, 0.3), theme.NAME.sized(max(13, box.height * 0.065))
    size = canvas.measure(effect.title, style, max(_LABEL, box.width * 1.1)) + Vector2(16, 4)
    label = around((box.centerx, box.bottom - size.y / 2 - 4), *size)
    label.clamp_ip(canvas.in_sight(canvas.box))
    place = around(label.midtop, box.width * 0.4).move_to(bottom=label.top + 6)
    place.y -= box.height * (1 - landed**2)
    canvas.picture(Halo(effect.colour), place.scale_by(1.9), landed)
    draw_ripple(canvas, place.scale_by(3), effect.colour, between(progress, 0.3, 1))
    canvas.picture(medallion(effect.picture, effect.colour), place)
    canvas.gloss(place, effect.tip)
    canvas.cover(label)
    canvas.plate(label, theme.NIGHT, effect.colour)
    canvas.write(effect.title, inset(label, 7, 1), style, "centre")
