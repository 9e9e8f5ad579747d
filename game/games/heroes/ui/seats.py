"""The heroes' seats: their figures, Tricks and titles, and when each person is asked to react."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from pygame import FRect

from game.engine import Eagerness
from game.games.heroes.options import PickSeat
from game.games.heroes.rewards import glory_for_beating
from game.games.heroes.state import Sheet
from game.games.heroes.ui.card_art import icon, token
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.perks import use_of
from game.text.grammar import dotted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Disc, Icon, Layer, stack
from game.ui.table.seat_rows import Figure, Mark, SeatRow, draw_figures, draw_seat_row, seat_boxes
from game.ui.widgets.tips import Note

_SETTINGS: tuple[Eagerness, ...] = get_args(Eagerness)
_HANDS: dict[Eagerness, str] = {
    "always": "mdi:hand-wave",
    "smart": "mdi:hand-back-right",
    "never": "mdi:hand-back-right-off-outline",
}
_CHAMPION, _WEAKEST = (
    stack(Layer(Disc(theme.NIGHT)), Layer(Disc(ground), 0.9), Layer(Icon(sign, theme.SEPIA), 0.66))
    for sign, ground in (("mdi:crown", theme.GOLD), ("mdi:snail", theme.GOOD))
)


@cached_panel
def draw_seats(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    sheets = context.state.sheets
    if box:
        with seat_boxes(canvas, box, len(sheets)) as boxes:
            for sheet, place in zip(sheets, boxes, strict=True):
                draw_seat_row(canvas, place, context.moment, row_of(context, sheet))


def row_of(context: ViewContext, sheet: Sheet) -> SeatRow:
    seat, memory = sheet.seat, context.memory
    is_a_person = seat in context.moment.setup.people
    return SeatRow(
        ("seat", seat),
        seat,
        token(sheet.who, seat),
        context.words.name(sheet.who),
        partial(context.card_art.card, sheet.who),
        _figures(context, sheet),
        [*_tricks(context, sheet), *([_reactions(context, seat)] if is_a_person else [])],
        partial(setattr, memory, "inspected", None if memory.inspected == seat else seat),
        context.moment.taking(PickSeat(context.actor.seat, seat)),
        is_acting=seat == (context.actor.seat if context.is_passed_by else context.state.acting),
        is_inspected=memory.inspected == seat,
        titles=list(_titles(context, sheet)),
    )


def draw_numbers(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    draw_figures(canvas, box, _figures(context, sheet))


def _tricks(context: ViewContext, sheet: Sheet) -> Iterator[Mark]:
    card_art = context.card_art
    for card in sheet.tricks:
        click = use_of(context, sheet.seat, card)
        yield Mark(("trick", card), card_art.badge(card), partial(card_art.card, card), click)


def _titles(context: ViewContext, sheet: Sheet) -> Iterator[Mark]:
    """Yield the marks of the last adventure's winner and of the weakest hero, if he is either."""
    say, position = context.say, context.position
    if context.state.visiting or len(context.state.sheets) == 1:
        return
    if glory := glory_for_beating(position, sheet):
        prize = say("Beating this hero in a duel pays {n} Glory.", n=glory)
        tip = partial(Note, say("Won the last adventure"), prize)
        yield Mark("champion", _CHAMPION, tip)
    if position.weakest_first()[0].seat == sheet.seat:
        help_ = say("Draws a Trick at the start of any round in which he has none.")
        yield Mark("weakest", _WEAKEST, partial(Note, say("The weakest"), help_))


def _reactions(context: ViewContext, seat: int) -> Mark:
    """Return the button that sets when a person is asked about meddling."""
    words, player = context.words, context.moment.setup.seats[seat]
    following = _SETTINGS[(_SETTINGS.index(player.reactions) + 1) % len(_SETTINGS)]
    click = partial(context.moment.change_seat, seat, replace(player, reactions=following))
    title = dotted(context.say("When to ask about meddling"), words.term(player.reactions))
    meanings = "\n".join(f"{words.term(each)}. {words.explain(each)}" for each in _SETTINGS)
    hand = Icon(_HANDS[player.reactions], theme.GOLD)
    return Mark(("reactions", seat), hand, partial(Note, title, meanings), click)


def _figures(context: ViewContext, sheet: Sheet) -> list[Figure]:
    position, health = context.position, context.position.health(sheet)
    figures = [
        ("health", 26, f"{health}/{position.maximum(sheet, 'health')}", health <= 1),
        ("mana", 24, f"{position.mana(sheet)}/{position.maximum(sheet, 'mana')}", False),
        ("level", 15, str(sheet.level), False),
        ("experience", 18, str(sheet.experience), False),
    ]
    if context.state.campaign:  # a hero who is only lent to a visitor wins no Glory
        figures.append(("glory", 19, str(sheet.glory), False))
    whole = sum(width for _, width, _, _ in figures)
    return [
        Figure((word, sheet.seat), icon(word), text, partial(context.note, word), part / whole, low)
        for word, part, text, low in figures
    ]
