"""Two figures that face each other across the dice, each above his health and his sum."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.engine import Value
from game.text.wording import Line
from game.ui.arena import panels
from game.ui.arena.figures import draw_figure, draw_what_lands, progress_of
from game.ui.arena.gauges import draw_gauge
from game.ui.arena.model import Fighter, Row, Throw
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Image, Picture, Size, Tiled, painted
from game.ui.drawing.sources import baked
from game.ui.table.panes import scrolled
from game.ui.table.stage import (
    draw_outcome_lines,
    is_cramped,
    offer_on_stage,
    outcome_lines_height,
)
from game.ui.table.view import Moment
from game.ui.widgets.cards.figures import chip_width, draw_chip
from game.ui.widgets.scrolling import Scroller

_LOWEST_FLOOR, _HIGHEST_FLOOR = 216, 0.48
"""In points, and as a share of the board."""
_SIDE, _WIDEST_SIDE = 0.335, 400
_THROW = 224
_CHIP, _BADGE = 24, 38
_IN_FRONT = ("strikes", "slips by")


class Duel(NamedTuple):
    backdrop: Picture
    left: Fighter
    right: Fighter
    throw: Throw | None
    odds: tuple[Row, ...]
    """The chances of whatever else he might do or spend. They are listed under the dice."""
    told: Sequence[Line]


class _Measures(NamedTuple):
    frieze: float
    name: float
    gauge: float
    margin: float


_AMPLE, _TIGHT = _Measures(16, 32, 26, 14), _Measures(6, 21, 20, 6)


class _Set(Value):
    """The backdrop, and in front of it the floor with a frieze along its edge."""

    backdrop: Picture
    art: str
    horizon: int
    frieze: int

    def paint(self, size: Size) -> Surface:
        surface, floor = Surface(size), (size[0], max(1, size[1] - self.horizon))
        surface.blit(Tiled(f"{self.art}screens/panel").paint(floor), (0, self.horizon))
        surface.blit(self.backdrop.paint((size[0], self.horizon)))
        name = f"{self.art}arena/frieze"
        length = round(self.frieze * baked(name).width / baked(name).height)
        for x in range(0, size[0], length):
            surface.blit(painted(Image(name), (length, self.frieze)), (x, self.horizon))
        return surface


def draw_duel(canvas: Canvas, board: FRect, duel: Duel, moment: Moment) -> None:
    """Fill the board with a duel. On a low board the sums and the cards lie below the fold."""
    box = canvas.in_sight(board)
    if not is_cramped(box):
        _draw(canvas, box, box.height - _floor(canvas, box, duel), _AMPLE, duel, moment)
        return
    canvas.fill(box, canvas.skin.sunk)
    left, middle, _ = _columns(box.move_to(width=Scroller.width_in(box)), _TIGHT)
    below = max(
        panels.ROW * len(duel.odds) + outcome_lines_height(canvas, duel.told, middle.width),
        *(panels.details_height(canvas, it, left.width) for it in (duel.left, duel.right)),
    )
    plates = _TIGHT.frieze + _TIGHT.name + _TIGHT.gauge + _TIGHT.margin
    sky = max(min(box.height - plates, left.width), box.height - plates - below - _TIGHT.margin)
    height = sky + plates + below + _TIGHT.margin
    with scrolled(canvas, "stage", box, height, (duel.left.card, duel.right.card)) as sheet:
        _draw(canvas, sheet, sky, _TIGHT, duel, moment)


def _floor(canvas: Canvas, box: FRect, duel: Duel) -> float:
    """Return the floor's height. It goes by the open card alone, so it stays put in a fight."""
    width = _columns(box, _AMPLE)[0].width
    cards = (each._replace(rows=()) for each in (duel.left, duel.right))
    needed = max(panels.details_height(canvas, each, width, 15) for each in cards)
    needed += _AMPLE.frieze + _AMPLE.name + _AMPLE.gauge + panels.ROW + 10
    return min(max(_LOWEST_FLOOR, needed), box.height * _HIGHEST_FLOOR)


def _columns(box: FRect, measures: _Measures) -> tuple[FRect, FRect, FRect]:
    room, gap = inset(box, measures.margin, 0), measures.margin * 1.5
    width = min(_WIDEST_SIDE, room.width * _SIDE)
    left, right = cut_left(room, width, gap), cut_right(room, width, gap)
    return left, room, right


def _draw(
    canvas: Canvas, box: FRect, sky: float, measures: _Measures, duel: Duel, moment: Moment
) -> None:
    frieze, is_tight = canvas.pixels(measures.frieze), measures is _TIGHT
    canvas.picture(_Set(duel.backdrop, canvas.skin.art, canvas.pixels(sky), frieze), box)
    offer_on_stage(canvas, "arena", box, moment)
    left, middle, right = _columns(box, measures)
    progress, horizon = progress_of(canvas, moment), box.top + sky
    side = min(sky - measures.margin, left.width * 1.1)
    stands = [around((each.centerx, horizon - side / 2 + 1), side) for each in (left, right)]
    fighters = (duel.left, duel.right)
    reach = Vector2(stands[1].left - stands[0].right + side * 0.3, 0)
    dice = middle.move_to(top=box.top + 4, height=sky + measures.name + measures.gauge)
    if not is_tight or sky > _THROW:
        dice = middle.move_to(height=min(sky - 16, _THROW)).move_to(bottom=horizon - 10)
    with canvas.clipped(box.move_to(height=sky)):
        turns = zip(fighters, stands, (reach, -reach), strict=True)
        for fighter, stand, towards in sorted(turns, key=lambda each: each[0].pose in _IN_FRONT):
            draw_figure(canvas, stand, fighter, towards, progress)
    if duel.throw:
        panels.draw_veil(canvas, dice)
        panels.draw_throw(canvas, dice, duel.throw, moment)
    for fighter, stand, column in zip(fighters, stands, (left, right), strict=True):
        offer_on_stage(canvas, ("fighter", fighter.key), stand, moment, fighter.card.itself)
        if is_tight and fighter.shows == "figures and rules":
            _draw_chips(canvas, column.move_to(top=box.top + 4, height=sky - 4), fighter)
        _draw_badges(canvas, column.move_to(top=box.top, height=sky - 4), fighter, is_tight)
        with canvas.clipped(box.move_to(height=sky)):
            draw_what_lands(canvas, stand, fighter, progress)
        cut_top(column, sky + measures.frieze)
        _draw_corner(canvas, column, fighter, measures, moment)
    cut_top(middle, max(sky + measures.frieze, dice.bottom - box.top) + measures.margin / 2)
    panels.draw_rows(canvas, middle, duel.odds)
    cut_top(middle, 4)
    draw_outcome_lines(canvas, middle, duel.told)


def _draw_corner(
    canvas: Canvas, room: FRect, fighter: Fighter, measures: _Measures, moment: Moment
) -> None:
    name, style = cut_top(room, measures.name), theme.HEADING.sized(measures.name * 0.7)
    canvas.gloss(name, fighter.card.itself)
    canvas.write(fighter.card.title, name, style.inked(fighter.colour), "centre", abridged=True)
    if measures is _TIGHT:
        places = list(grid(cut_top(room, measures.gauge, gap=5), len(fighter.gauges), gap=6))
    else:
        places = [cut_top(room, measures.gauge, gap=4) for _ in fighter.gauges]
    for gauge, place in zip(fighter.gauges, places, strict=True):
        draw_gauge(canvas, place, fighter.key, gauge, moment)
    room.height -= 5
    panels.draw_details(canvas, room, fighter, moment)


def _draw_badges(canvas: Canvas, room: FRect, fighter: Fighter, is_tight: bool) -> None:
    """Draw his badges in a row at his feet. In a tight place their tips have to name them."""
    height, style = _CHIP if is_tight else _BADGE, theme.NAME.sized(16)
    widths = [height + canvas.measure(each.label, style).x + 18 for each in fighter.badges]
    if is_tight or sum(widths) + 4 * len(widths) > room.width:
        widths = [height] * len(widths)
    row = around(cut_bottom(room, height).center, sum(widths) + 4 * (len(widths) - 1), height)
    if is_tight:
        row.right = room.right  # clear of a monster's chips
    for badge, width in zip(fighter.badges, widths, strict=True):
        box = cut_left(row, width, gap=4)
        canvas.gloss(box, badge.tip)
        canvas.plate(box, theme.with_alpha(theme.NIGHT, 235), theme.BRASS, radius=height / 2)
        canvas.picture(badge.picture, cut_left(box, height))
        if width > height:
            canvas.write(badge.label, box.move(-3, 0), style, "centre")


def _draw_chips(canvas: Canvas, room: FRect, fighter: Fighter) -> None:
    """Draw a card's main figures beside its owner, since its own are below the fold."""
    for figure in fighter.card.figures_in("band"):
        if figure.value and room.height >= _CHIP:
            chip = cut_top(room, _CHIP, gap=2).move_to(width=chip_width(canvas, figure, _CHIP))
            draw_chip(canvas, fighter.card, figure, chip)
