"""A hero's Tricks, Talents and boons, as tokens on his sheet and beside his seat."""

from functools import partial

from pygame import FRect

from game.games.heroes.state import Sheet
from game.games.heroes.ui.card_art import icon
from game.games.heroes.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, fan, grid
from game.ui.drawing.pictures import Disc, Greyed, Halo
from game.ui.widgets.buttons import Action

_LEAST_NAMED = 76
"""The least width in which a token has its name beside it."""


def use_of(context: ViewContext, seat: int, card: str) -> Action | None:
    """Return the click that uses a card's power or aims it, unless its only use is perilous."""
    uses = context.uses_of(seat, card, 1)
    return None if len(uses) == 1 and context.peril(uses[0]) else context.using(seat, card, 1)


def draw_perks(
    canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet, panel: FRect
) -> None:
    """Draw a row: a place for each Trick that he can hold, then his Talents and boons."""
    room, side = box.copy(), box.height
    for number in range(max(len(sheet.tricks), context.position.trick_limit(sheet))):
        place = cut_left(room, side, gap=1)
        if number < len(sheet.tricks):
            _draw_token(canvas, place, context, sheet, sheet.tricks[number], panel)
            continue
        about = partial(context.note, "trick")
        canvas.offer(Hotspot(("no trick", number), place.copy(), tip=about, tab_stop=False))
        canvas.picture(Disc(theme.NIGHT), place, 0.6)
        canvas.picture(Greyed(icon("trick")), place.scale_by(0.66), 0.45)
    canvas.fill(around(cut_left(room, 8, gap=1).center, 1, side - 4), canvas.skin.raised)
    if not (cards := sheet.talents + sheet.boons):
        about = partial(context.note, "talent")
        canvas.offer(Hotspot("no talents", room.copy(), tip=about, tab_stop=False))
        canvas.write(context.say("No Talents yet"), room, theme.CAPTION)
        return
    are_named = room.width / len(cards) >= _LEAST_NAMED
    places = grid(room, len(cards)) if are_named else fan(room, len(cards), side, 1)
    for card, place in zip(cards, places, strict=True):
        _draw_token(canvas, place, context, sheet, card, panel)


def _draw_token(
    canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet, card: str, panel: FRect
) -> None:
    click, tip = use_of(context, sheet.seat, card), partial(context.card_art.card, card)
    canvas.offer(Hotspot(("perk", card), box.copy(), click, tip, panel))
    place = cut_left(box, box.height, gap=2)
    if click:
        canvas.picture(Halo(theme.GOLD), place.scale_by(1.7))
    canvas.picture(context.card_art.badge(card), place)
    if box.width > 0:
        canvas.write(context.words.name(card), box, theme.SMALL.sized(11), abridged=True)
