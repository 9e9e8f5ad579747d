"""A whole team ranged before one foe that fills the sky."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

from pygame import FRect, Vector2

from game.text.wording import Line
from game.ui.arena import notices, panels
from game.ui.arena.figures import IMPACT, draw_figure, draw_what_lands, pain_of, progress_of
from game.ui.arena.gauges import draw_gauge
from game.ui.arena.model import Fighter, Programme, Row, Throw
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Disc, Halo, Picture
from game.ui.table.cutscene import draw_bolt
from game.ui.table.marks import draw_banner
from game.ui.table.motion import between
from game.ui.table.panes import scrolled
from game.ui.table.stage import (
    PEEK,
    draw_outcome_lines,
    is_cramped,
    offer_on_stage,
    outcome_lines_height,
)
from game.ui.table.view import Moment

_PANEL, _LOW_PANEL = 262, 200
_THROW, _LOW_THROW = 206, 120
_FLARE = 200
_WIDEST_PLACE = 190
_LEAST_NAMED = 84
_SPARE = 60
"""How much lower than a card the scene can be, so that a tall bar does not rearrange it."""
_STRIPS_AND_PLATES = 90
_LOWEST_LINE, _ABOVE_THE_LINE = 150, 262


class Battle(NamedTuple):
    scene: Picture
    """The foe in its sky. It stands for the foe's figure."""
    foe: Fighter
    team: tuple[Fighter, ...]
    throw: Throw | None
    rows: tuple[Row, ...]
    """What the throw is made of."""
    told: Sequence[Line]
    banner: str
    """Announces a new part of the battle, while its event plays."""
    programme: Programme | None = None


def draw_battle(canvas: Canvas, board: FRect, battle: Battle, moment: Moment) -> None:
    box, foe, progress = canvas.in_sight(board), battle.foe, progress_of(canvas, moment)
    is_low, room = is_cramped(box.inflate(0, _SPARE)), inset(box, 6, 4)
    _draw_sky(canvas, board, battle, progress)
    offer_on_stage(canvas, "arena", box, moment)
    heading = cut_top(room, 28 if is_low else 44, gap=4 if is_low else 8)
    cut_right(heading, PEEK + 4)
    if is_low:
        dice = cut_left(room, _LOW_PANEL, gap=6)
        if room.height >= _STRIPS_AND_PLATES:
            _draw_programme(canvas, room, battle.programme, is_low, moment)
        elif not battle.throw:  # a tall bar leaves room for it only where the dice would be
            _draw_programme(canvas, dice, battle.programme, is_low, moment)
        line = cut_bottom(room, min(room.height, max(96, room.height * 0.5)))
    else:
        left = max(_LOWEST_LINE, room.height - _ABOVE_THE_LINE)
        line = cut_bottom(room, min(230, room.height * 0.42, left), gap=4)
        _draw_programme(canvas, room, battle.programme, is_low, moment)
        dice, card = cut_left(room, _PANEL, gap=8), cut_right(room, _PANEL, gap=8)
        _draw_card(canvas, card, battle, moment)
    face = around((box.centerx, box.top + box.height * 0.36), box.height * 0.5)
    offer_on_stage(canvas, ("fighter", foe.key), room, moment, foe.card.itself)
    _draw_heading(canvas, heading, foe, moment)
    if battle.throw:
        _draw_dice(canvas, dice, battle.throw, battle.rows, moment)
    _draw_team(canvas, line, battle, Vector2(face.center), is_low, moment)
    draw_what_lands(canvas, face, foe, progress)
    if battle.banner:
        draw_banner(canvas, box, battle.banner, moment.progress)
    if battle.programme and battle.programme.announcement:
        notices.draw_announcement(canvas, box, battle.programme.announcement, moment.progress)


def _draw_programme(
    canvas: Canvas, room: FRect, programme: Programme | None, is_low: bool, moment: Moment
) -> None:
    """Draw the act and the counts, and in a low scene the threat, at the top of the room."""
    if programme is None:
        return
    strip = cut_top(room, 22 if is_low else 34, gap=3 if is_low else 8)
    notices.draw_counts(canvas, strip, programme.counts, is_low, moment)
    notices.draw_strip(canvas, strip, programme.act, moment)
    if is_low and programme.threat:
        notices.draw_strip(canvas, cut_top(room, 22, gap=3), programme.threat, moment)


def _draw_sky(canvas: Canvas, board: FRect, battle: Battle, progress: float) -> None:
    """Draw the foe, which shudders when it is hit and darkens as it dies."""
    shake = 0 if canvas.reduced_motion else 6 * pain_of(battle.foe, progress) * sin(progress * 60)
    canvas.picture(battle.scene, board.inflate(12, 0).move(shake, 0))
    if battle.foe.pose == "falls":
        light = round(255 - 215 * progress)
        canvas.dim(board, (light, light, light))


def _draw_heading(canvas: Canvas, box: FRect, foe: Fighter, moment: Moment) -> None:
    panels.draw_veil(canvas, box)
    room, style = inset(box, 10, box.height * 0.14), theme.HEADING.sized(box.height * 0.58)
    width = min(room.width * 0.35, canvas.measure(foe.card.title, style).x + 2)
    name = cut_left(room, width, gap=12).inflate(0, 8)
    canvas.gloss(name, foe.card.itself)
    canvas.write(foe.card.title, name, style, abridged=True)
    for gauge, place in zip(foe.gauges, grid(room, len(foe.gauges), gap=10), strict=True):
        draw_gauge(canvas, place, foe.key, gauge, moment)


def _draw_card(canvas: Canvas, room: FRect, battle: Battle, moment: Moment) -> None:
    """Draw the coming attack or the foe's open card, and under it what has just happened."""
    if battle.programme and battle.programme.threat:
        notices.draw_notice(canvas, room, battle.programme.threat, moment)
    else:
        height = min(room.height, panels.details_height(canvas, battle.foe, room.width, 14))
        panels.draw_details(canvas, cut_top(room, height, gap=6), battle.foe, moment)
    height = outcome_lines_height(canvas, battle.told[-1:], room.width - 16) + 8
    if battle.told and height <= room.height:
        caption = cut_top(room, height)
        panels.draw_veil(canvas, caption)
        draw_outcome_lines(canvas, inset(caption, 8, 4), battle.told[-1:])


def _draw_dice(
    canvas: Canvas, box: FRect, throw: Throw, rows: tuple[Row, ...], moment: Moment
) -> None:
    dice = min(_THROW, box.height, max(_LOW_THROW, box.height - panels.ROW * len(rows) - 8))
    height = dice + panels.ROW * len(rows) + 8
    box.height = min(box.height, height)
    panels.draw_veil(canvas, box)
    with scrolled(canvas, "dice", box, height) as room:
        offer_on_stage(canvas, "sum", room, moment)
        panels.draw_throw(canvas, cut_top(room, dice), throw, moment)
        panels.draw_rows(canvas, inset(room, 10, 0), rows)


def _draw_team(
    canvas: Canvas, box: FRect, battle: Battle, foe: Vector2, is_low: bool, moment: Moment
) -> None:
    count, progress = len(battle.team), progress_of(canvas, moment)
    line = around(box.center, min(box.width, _WIDEST_PLACE * count), box.height)
    stands = {}
    for fighter, place in zip(battle.team, grid(line, count, gap=4), strict=True):
        is_named, gauge = not is_low and place.width >= _LEAST_NAMED, 15 if is_low else 20
        plate = cut_bottom(place, len(fighter.gauges) * (gauge + 1) + 5 + 22 * is_named)
        side = min(place.height, place.width * 1.25)
        stand = stands[fighter.key] = around((place.centerx, place.bottom - side / 2 + 2), side)
        if fighter.pose in ("ready", "strikes"):
            canvas.picture(Halo(fighter.colour), stand.scale_by(1.2), 0.55)
        with canvas.clipped(FRect(0, 0, canvas.box.width, plate.top + 2)):
            resting = stand.move(0, side * 0.1)
            draw_figure(canvas, resting, fighter, Vector2(0, -side * 0.1), progress)
        offer_on_stage(canvas, ("fighter", fighter.key), place, moment, fighter.card.itself)
        _draw_plate(canvas, plate, fighter, is_named, moment)
        for badge in fighter.badges:
            notices.draw_badge(canvas, place.move(0, -1), badge, 18 if is_low else 26)
        if 0 < progress < 0.75 and not canvas.reduced_motion:
            _draw_bolts(canvas, fighter, battle.foe, Vector2(stand.center), foe, progress)
        draw_what_lands(canvas, stand, fighter, progress)
    for guard, guarded in battle.programme.shields if battle.programme else ():
        colour = next(each.colour for each in battle.team if each.key == guard)
        _draw_shield(canvas, stands[guard], stands[guarded], colour)


def _draw_shield(canvas: Canvas, guard: FRect, guarded: FRect, colour: theme.Colour) -> None:
    """Draw an arch of lights in the guard's colour, from his head to his companion's."""
    start, end = (Vector2(each.centerx, each.top + each.height * 0.16) for each in (guard, guarded))
    lights = max(4, int(start.distance_to(end) / 13))
    for number in range(lights + 1):
        share = (number + (0 if canvas.reduced_motion else canvas.clock * 2 % 1)) / (lights + 1)
        at = start.lerp(end, share) - (0, guard.height * 0.2 * sin(share * pi))
        canvas.picture(Disc(theme.NIGHT), around(at, 6 + 6 * share))
        canvas.picture(Disc(colour), around(at, 4 + 6 * share))


def _draw_bolts(
    canvas: Canvas, fighter: Fighter, foe: Fighter, at: Vector2, foe_at: Vector2, progress: float
) -> None:
    """Draw the blow on its way, from him to the foe or from the foe to him."""
    if fighter.pose == "strikes":
        start, end, colour = at, foe_at, fighter.colour
    elif foe.pose == "strikes" and fighter.pose == "ready":
        start, end, colour = foe_at, at, foe.colour
    else:
        return
    tip = start.lerp(end, between(progress, 0, IMPACT))
    canvas.picture(Halo(colour), around(tip, _FLARE), between(progress, 0.75, IMPACT))
    for strand in range(4):
        draw_bolt(canvas, start, tip, colour, strand + 4 * int(progress * 5))


def _draw_plate(
    canvas: Canvas, box: FRect, fighter: Fighter, is_named: bool, moment: Moment
) -> None:
    edge = theme.BRASS if fighter.pose in ("waits", "fallen") else fighter.colour
    canvas.plate(box, canvas.skin.sunk, edge)
    room = inset(box, 4, 3)
    if is_named:
        style = theme.NAME.inked(fighter.colour)
        canvas.write(fighter.card.title, cut_top(room, 22), style, "centre", abridged=True)
    places = grid(room, 1, len(fighter.gauges), gap=1)
    for gauge, place in zip(fighter.gauges, places, strict=True):
        draw_gauge(canvas, place, fighter.key, gauge, moment)
