"""One investigator's sheet: his skills, his cards and his trophies."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.engine import Option
from game.games.arkham import questions as qs
from game.games.arkham.aims import Aim
from game.games.arkham.cards.terms import DECKS
from game.games.arkham.options import Give, PickCard, PickGateTrophy, PickMonsterTrophy, Use, Wield
from game.games.arkham.state import Sheet
from game.games.arkham.text.explanations import explained
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.orders import tip_for
from game.games.arkham.ui.sliders import draw_slider
from game.games.arkham.ui.stories import kept_by
from game.text.grammar import dotted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import (
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    fan,
    grid,
    inset,
)
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Greyed
from game.ui.table.paired_tips import PairedTips
from game.ui.table.panes import FOLD_BUTTON, SHEET_HEIGHT, pane
from game.ui.widgets.cards import draw_main_figure, small_card
from game.ui.widgets.tips import Note, write_glossed

_CARD_WIDTH = 46
_LARGE_IN_A_ROW = 4
_LOWEST_LARGE, _TALLEST_LARGE = 56, 76
_TROPHY = 22


@cached_panel
def draw_sheet(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    inspected = context.memory.inspected
    sheet = context.actor if inspected is None else context.state.sheets[inspected]
    if sheet and box:
        with pane(canvas, "sheet", box, SHEET_HEIGHT) as whole:
            _draw_sheet(canvas, inset(whole, 5, 3), context, sheet)


def _draw_sheet(canvas: Canvas, room: FRect, context: ViewContext, sheet: Sheet) -> None:
    _draw_heading(canvas, cut_top(room, 34, gap=1), context, sheet)
    for slider, cell in enumerate(grid(cut_top(room, 66, gap=3), 3, gap=5)):
        draw_slider(canvas, cell, context, sheet, slider, "sheet")
    _draw_trophies(canvas, cut_bottom(room, _TROPHY, gap=2), context, sheet)
    _draw_cards(canvas, room, context, sheet)


def _draw_heading(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    say, words = context.say, context.words
    use = context.taking(Use(sheet.seat, sheet.who))
    canvas.offer(
        Hotspot("sheet", box.copy(), use, partial(context.card_art.card, sheet.who), tab_stop=False)
    )
    canvas.picture(art.token(sheet.who, sheet.seat), cut_left(box, box.height, gap=6))
    title = cut_top(box, 19)
    cut_right(title, FOLD_BUTTON)
    player, name = context.moment.setup.seats[sheet.seat].name, words.in_full(sheet.who)
    canvas.write(dotted(player, name), title, theme.HEADING.sized(16), abridged=True)
    ability = say.text(context.position.catalogue.investigators[sheet.who].ability)
    focus = f"{words.term('focus')} {context.position.focus(sheet)}"
    parts: dict[str, Callable[[], Tip]] = {
        ability: partial(context.card_art.card, sheet.who),
        focus: partial(context.note, "focus"),
    }
    write_glossed(canvas, parts, box, theme.CAPTION)


def _draw_cards(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    """Draw his cards, each with its main figure. One that a click would use glows."""
    entries = context.position.catalogue.cards
    cards = sorted(sheet.cards, key=lambda card: (DECKS.index(entries[card].deck), card))
    cards[:0] = kept_by(sheet)
    rows = max(1, int(box.height // _LOWEST_LARGE))
    if len(cards) <= rows * _LARGE_IN_A_ROW:
        room = box.move_to(height=min(box.height, rows * _TALLEST_LARGE))
        places = list(grid(room, _LARGE_IN_A_ROW, rows, gap=3))
    else:
        in_a_row = max(int(box.width // (_CARD_WIDTH + 3)), ceil(len(cards) / 2))
        places = [each for row in grid(box, 1, 2, 3) for each in fan(row, in_a_row, _CARD_WIDTH, 3)]
    exhausted = Counter(sheet.exhausted)
    for number, (card, place) in enumerate(zip(cards, places, strict=False)):
        uses = (kind(sheet.seat, card) for kind in (Use, Wield, Give, PickCard))
        keeping = isinstance(context.moment.question, qs.Keep)
        click = None if keeping else next(filter(None, map(context.taking, uses)), None)
        tip: Callable[[], Tip] = partial(context.card_art.card, card)
        if menu := context.memory.menu:
            asking = menu.options.get(Aim("bring", name=card))
            click, tip = (
                context.moment.taking(asking),
                partial(_with_the_order, context, card, asking),
            )
        canvas.offer(Hotspot(("held", number), place.copy(), click, tip, box.inflate(16, 0)))
        picture, colour = context.card_art.picture(card)
        exhausted[card] -= 1
        if exhausted[card] >= 0:
            picture, colour = Greyed(picture), theme.INK
        small_card(canvas, place, picture, colour, "")
        draw_main_figure(canvas, place, context.card_art.card(card))
        if exhausted[card] >= 0:
            mark = around((place.right - 10, place.top + 10), 18)
            canvas.gloss(mark, partial(context.note, "exhausted"))
            canvas.picture(art.badge("exhausted"), mark)
        if click:
            canvas.glow(place, theme.GOLD, 4)


def _with_the_order(context: ViewContext, card: str, order: Option | None) -> Tip:
    face, note = context.card_art.card(card), tip_for(context, order)
    return PairedTips(face, note) if note else face


def _draw_trophies(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    card_art, seat = context.card_art, sheet.seat
    trophies = [
        (
            art.gate(card_art.tint(marker)),
            partial(card_art.gate_card, marker),
            context.taking(PickGateTrophy(seat, marker)),
        )
        for marker in sheet.gate_trophies
    ] + [
        (
            card_art.monster_token(kind),
            partial(card_art.card, kind),
            context.taking(PickMonsterTrophy(seat, kind)),
        )
        for kind in sheet.monster_trophies
    ]
    beside = box.inflate(16, 0)
    label = cut_left(box, 64)
    kinds = (explained(context.say, word) for word in ("gate_trophy", "monster_trophy"))
    about = partial(Note, context.say("Trophies"), "\n".join(kinds))
    canvas.offer(Hotspot("trophies", label.copy(), tip=about, tab_stop=False))
    canvas.write(context.say("Trophies"), label, theme.SMALL.inked(theme.MIST))
    if not trophies:
        canvas.write(context.say("none yet"), box, theme.CAPTION)
    places = fan(box, len(trophies), _TROPHY, 2)
    for number, ((picture, tip, click), place) in enumerate(zip(trophies, places, strict=True)):
        canvas.offer(Hotspot(("trophy", number), place.copy(), click, tip, beside))
        canvas.picture(picture, place)
