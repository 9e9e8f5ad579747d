"""One hero's sheet: his parameters, abilities, belongings, perks, companion and Trophies."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.games.heroes.cards.terms import MAX_LEVEL
from game.games.heroes.options import PickTrophy
from game.games.heroes.state import Sheet
from game.games.heroes.ui.belongings import Belongings
from game.games.heroes.ui.card_art import icon, peril_badge, token
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.perks import draw_perks
from game.text.grammar import figure, signed
from game.text.wording import Label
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
from game.ui.drawing.pictures import Icon
from game.ui.table.panes import FOLD_BUTTON, SHEET_HEIGHT, pane
from game.ui.widgets.buttons import shared_cells
from game.ui.widgets.cards import small_card
from game.ui.widgets.tips import Note, write_glossed

_ABILITY = theme.STRONG.sized(12)
_PARAMETERS = ("attack", "shot", "safety", "speed")


@cached_panel
def draw_sheet(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    inspected = context.memory.inspected
    sheet = context.actor if inspected is None else context.state.sheets[inspected]
    if box:
        with pane(canvas, "sheet", box, SHEET_HEIGHT) as whole:
            _draw_sheet(canvas, whole, context, sheet)


def _draw_sheet(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    room = inset(box, 5, 3)
    growth = min(1.3, box.height / SHEET_HEIGHT)
    _draw_heading(canvas, cut_top(room, 34, gap=1), context, sheet)
    parameters = grid(cut_top(room, 20 * growth, gap=2), len(_PARAMETERS), gap=2)
    for word, cell in zip(_PARAMETERS, parameters, strict=True):
        _draw_parameter(canvas, cell, context, sheet, word)
    _draw_abilities(canvas, cut_top(room, 38 * growth, gap=3), context, sheet)
    _draw_company(canvas, cut_bottom(room, 20 * growth, gap=2), context, sheet)
    strip, belongings = (
        cut_bottom(room, 25 * growth, gap=1),
        Belongings(canvas, context, sheet, box),
    )
    belongings.draw(room)
    if not belongings.draw_advice(strip):
        draw_perks(canvas, inset(strip, 0, 1), context, sheet, box)


def _draw_heading(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    say, hero = context.say, context.position.catalogue.heroes[sheet.who]
    card = partial(context.card_art.card, sheet.who)
    canvas.offer(Hotspot("sheet", box.copy(), tip=card, tab_stop=False))
    canvas.picture(token(sheet.who, sheet.seat), cut_left(box, box.height, gap=6))
    title = cut_top(box, 19)
    cut_right(title, FOLD_BUTTON)
    canvas.write(context.title_of(sheet), title, theme.HEADING.sized(16), abridged=True)
    parts: dict[str, Callable[[], Tip]] = {
        context.words.term(hero.hero_class): partial(context.note, hero.hero_class),
        say("level {level}", level=sheet.level): partial(context.note, "level"),
    }
    if sheet.dawdling:
        parts[context.words.term("dawdling")] = partial(context.note, "dawdling")
    else:
        parts[say.text(hero.trait)] = card
    write_glossed(canvas, parts, box, theme.CAPTION)


def _draw_parameter(
    canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet, word: str
) -> None:
    words, parts = context.words, context.position.parts(sheet, word)
    rows = tuple((words.name(card), signed(amount)) for card, amount in parts)
    canvas.offer(
        Hotspot(word, box.copy(), tip=partial(Note, words.term(word), words.explain(word), rows))
    )
    canvas.plate(box, canvas.skin.sunk, canvas.skin.raised, radius=4)
    room = inset(box, 8, 1)
    canvas.picture(icon(word), cut_left(room, room.height))
    canvas.write(figure(sum(amount for _, amount in parts)), room, theme.NAME, "centre")


def _draw_abilities(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    """Draw his powers two to a row, where a long name takes room from a short one."""
    for first, row in zip(range(1, MAX_LEVEL, 2), grid(box, 1, MAX_LEVEL // 2, gap=2), strict=True):
        numbers = (first, first + 1)
        titles = (context.words.power(sheet.who, number).title for number in numbers)
        needs = [canvas.measure(title, _ABILITY).x + 32 for title in titles]
        for number, cell in zip(numbers, shared_cells(row, needs, 2), strict=True):
            _draw_ability(canvas, cell, context, sheet, number)


def _draw_ability(
    canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet, number: int
) -> None:
    title, detail = context.words.power(sheet.who, number)
    ability = context.position.catalogue.heroes[sheet.who].abilities[number - 1]
    is_known = number <= sheet.level
    uses = context.uses_of(sheet.seat, sheet.who, number)
    click, is_aimed = context.using(sheet.seat, sheet.who, number), len(uses) == 1
    if not is_known:
        detail = f"{context.say('From level {level}.', level=number)} {detail}"
    elif not is_aimed and context.moment.decision and sheet.seat in context.moment.setup.people:
        detail = f"{detail}\n{context.why_no_use(sheet.seat, sheet.who, number)}"
    label = Label(title, detail)
    tip = partial(Note, *(context.warned(label, uses[0]) if is_aimed else label))
    canvas.offer(Hotspot(("ability", number), box.copy(), click, tip))
    skin = canvas.skin
    canvas.plate(
        box,
        skin.raised if is_known else skin.sunk,
        theme.GOLD if click else skin.raised,
        radius=4,
        foot=180,
    )
    room = inset(box, 4, 1)
    if is_aimed and (peril := context.peril(uses[0])):
        canvas.picture(peril_badge(peril), around(cut_left(room, 18, gap=2).center, 18))
    if not is_known:
        canvas.picture(Icon("mdi:lock", theme.MIST), around(cut_right(room, 14).center, 11))
    elif ability.mana:
        canvas.gloss(cut_right(room.copy(), 22), partial(context.note, "mana"))
        canvas.write(str(ability.mana), cut_right(room, 9), theme.STRONG.sized(12), "right")
        canvas.picture(icon("mana"), around(cut_right(room, 13).center, 13))
    style = _ABILITY.inked(theme.CREAM if is_known else theme.MIST)
    canvas.write(title, room, style, abridged=True)


def _draw_company(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    card_art, words, beside = context.card_art, context.words, box.inflate(16, 0)
    left = box.copy()
    right = cut_right(left, 90, gap=4)
    if card := sheet.companion:
        canvas.offer(
            Hotspot("companion", left.copy(), tip=partial(card_art.card, card), tip_beside=beside)
        )
        small_card(canvas, cut_left(left, 28, gap=3), *card_art.picture(card), "")
        canvas.gloss(cut_left(left.copy(), 14), partial(context.note, "health"))
        canvas.picture(icon("health"), around(cut_left(left, 14, gap=1).center, 14))
        most = context.position.catalogue.companions[card].health
        health = f"{most - sheet.companion_wounds}/{most}"
        canvas.write(health, cut_left(left, 24), theme.STRONG.sized(12))
        canvas.gloss(left, partial(context.note, "companion"))
        canvas.write(words.name(card), left, theme.SMALL.sized(12), abridged=True)
    else:
        canvas.offer(
            Hotspot(
                "companion", left.copy(), tip=partial(context.note, "companion"), tab_stop=False
            )
        )
        canvas.write(context.say("No companion"), left, theme.CAPTION)
    cup = around(cut_left(right, 20, gap=3).center, 20)
    canvas.offer(
        Hotspot("trophies", cup.copy(), tip=partial(context.note, "trophies"), tab_stop=False)
    )
    canvas.picture(icon("trophy"), cup, 1 if sheet.trophies else 0.4)
    for number, place in enumerate(fan(right, len(sheet.trophies), 24, 2)):
        trophy = sheet.trophies[number]
        click = context.moment.taking(PickTrophy(sheet.seat, trophy))
        canvas.offer(
            Hotspot(("trophy", number), place.copy(), click, partial(card_art.card, trophy), beside)
        )
        small_card(canvas, place, *card_art.picture(trophy), "")
