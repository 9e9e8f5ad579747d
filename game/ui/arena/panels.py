"""What is written around the fighters: the dice, the sums, and a foe's card laid open."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui.arena.model import Fighter, Row, Throw
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.panel_cache import cached_sketch
from game.ui.drawing.pictures import Stretched
from game.ui.table.panes import scrolled
from game.ui.table.stage import offer_on_stage
from game.ui.table.view import Moment
from game.ui.widgets.cards import Card, figures, rules
from game.ui.widgets.scrolling import Scroller

ROW = 21
_GAP, _MARGIN = 4, 7
_RULE_SIZES = (15, 14, 13)
_LOW_THROW = 200
_NAME, _FIGURE = theme.BODY.sized(16), theme.STRONG.sized(16)


def draw_veil(canvas: Canvas, box: FRect) -> None:
    """Draw a dark ground for text, through which the scene still shows."""
    canvas.plate(box, theme.with_alpha(canvas.skin.sunk, 215), theme.BRASS, radius=10)


def draw_throw(canvas: Canvas, box: FRect, throw: Throw, moment: Moment) -> None:
    offer_on_stage(canvas, "tray", box, moment)
    canvas.gloss(box, throw.tip)
    is_low = box.height < _LOW_THROW
    room, line = inset(box, 8, 3 if is_low else 8), 21 if is_low else 32
    canvas.write(throw.title, cut_top(room, line), theme.HEADING.sized(line * 0.68), "centre")
    verdict = theme.HEADING.sized(line * 0.78).inked(throw.colour)
    canvas.write(throw.verdict, cut_bottom(room, line + 6), verdict, "centre")
    terms = theme.STRONG.sized(12 if is_low else 16)
    # Two lines are always kept for it, so that the dice seldom move.
    height = max(32 if is_low else 42, canvas.measure(throw.terms, terms.sized(11), room.width).y)
    canvas.write(throw.terms, cut_bottom(room, height), terms, "centre")
    throw.draw_dice(canvas, room)


def draw_rows(canvas: Canvas, room: FRect, rows: Sequence[Row]) -> None:
    """Draw rows, cutting their place from the top of the room."""
    for name, figure, tip in rows:
        row = cut_top(room, ROW)
        if tip:
            canvas.gloss(row, tip)
        width = canvas.measure(figure, _FIGURE).x + 6 if figure else 0
        canvas.write(figure, cut_right(row, width), _FIGURE, "right")
        canvas.write(name, row, _NAME, abridged=tip is not None)


def details_height(
    canvas: Canvas, fighter: Fighter, width: float, size: float = _RULE_SIZES[-1]
) -> float:
    """Return the height of his sum and his open card, with its rules at this size."""
    return ROW * len(fighter.rows) + sum(_card_heights(canvas, fighter, width, size))


def draw_details(canvas: Canvas, box: FRect, fighter: Fighter, moment: Moment) -> None:
    """Draw his sum and his open card. They scroll if they must."""
    heights = {size: details_height(canvas, fighter, box.width, size) for size in _RULE_SIZES}
    size = next((each for each in heights if heights[each] <= box.height), _RULE_SIZES[-1])
    height = heights[size]
    if height > box.height + 1:
        height = details_height(canvas, fighter, Scroller.width_in(box))
    with scrolled(canvas, f"details of {fighter.key}", box, height, fighter.card) as room:
        offer_on_stage(canvas, ("details", fighter.key), room, moment)
        draw_rows(canvas, room, fighter.rows)
        band, leaf = _card_heights(canvas, fighter, room.width, size)
        if band + leaf:
            place = cut_top(room, band + leaf)
            draw = partial(_draw_open_card, fighter.card, band, size)
            canvas.paste(cached_sketch(canvas, place, draw, (fighter.card, band, size)), place)


def _card_heights(
    canvas: Canvas, fighter: Fighter, width: float, size: float
) -> tuple[float, float]:
    card = fighter.card
    band = figures.band_height(card) if fighter.shows == "figures and rules" else 0
    if fighter.shows == "nothing" or not card.rules:
        return band, 0
    return band, rules.rules_height(canvas, card, width - 2 * _MARGIN, size) + 3 * _GAP


def _draw_open_card(card: Card, band: float, size: float, canvas: Canvas, box: FRect) -> None:
    if band:
        figures.draw_band(canvas, card, cut_top(box, band))
    if card.rules:
        cut_top(box, _GAP)
        canvas.picture(Stretched(f"{canvas.skin.art}cards/paper"), box)
        rules.draw_rules(canvas, card, inset(box, _MARGIN, _GAP), size)
