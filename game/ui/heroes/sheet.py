"""One hero's sheet: his parameters, abilities, companion and Trophies, around his belongings."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.heroes.cards.terms import MAX_LEVEL
from game.heroes.options import PickTrophy
from game.heroes.state import Sheet
from game.text.grammar import figure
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
from game.ui.drawing.pictures import Icon
from game.ui.drawing.stills import unhurried
from game.ui.heroes.belongings import Belongings
from game.ui.heroes.looks import icon, peril_badge, token
from game.ui.heroes.showing import Showing
from game.ui.table.motion import signed
from game.ui.table.panes import SHEET_HEIGHT, pane
from game.ui.widgets.cards import small_card
from game.ui.widgets.tips import Note, write_glossed

_PARAMETERS = ("attack", "shot", "safety", "speed")


@unhurried
def draw_sheet(canvas: Canvas, box: FRect, showing: Showing) -> None:
    inspected = showing.memory.inspected
    sheet = showing.actor if inspected is None else showing.state.sheets[inspected]
    if box:
        with pane(canvas, "sheet", box, SHEET_HEIGHT) as whole:
            _draw_sheet(canvas, whole, showing, sheet)


def _draw_sheet(canvas: Canvas, box: FRect, showing: Showing, sheet: Sheet) -> None:
    room = inset(box, 8, 6)
    _draw_heading(canvas, cut_top(room, 42, gap=3), showing, sheet)
    for word, cell in zip(_PARAMETERS, grid(cut_top(room, 26, gap=4), 4, gap=3), strict=True):
        _draw_parameter(canvas, cell, showing, sheet, word)
    for number, cell in enumerate(
        grid(cut_top(room, 58, gap=6), 2, MAX_LEVEL // 2, gap=2), start=1
    ):
        _draw_ability(canvas, cell, showing, sheet, number)
    _draw_company(canvas, cut_bottom(room, 32, gap=4), showing, sheet)
    Belongings(canvas, showing, sheet, box).draw(room)


def _draw_heading(canvas: Canvas, box: FRect, showing: Showing, sheet: Sheet) -> None:
    say, hero = showing.say, showing.position.catalogue.heroes[sheet.who]
    card = partial(showing.looks.card, sheet.who)
    canvas.offer(Hotspot("sheet", box.copy(), tip=card, tab_stop=False))
    canvas.picture(token(sheet.who, sheet.seat), cut_left(box, box.height, gap=8))
    canvas.write(showing.title_of(sheet), cut_top(box, 24), theme.HEADING.sized(18), abridged=True)
    parts: dict[str, Callable[[], Tip]] = {
        showing.words.term(hero.hero_class): partial(showing.note, hero.hero_class),
        say("level {level}", level=sheet.level): partial(showing.note, "level"),
    }
    if sheet.dawdling:
        parts[showing.words.term("dawdling")] = partial(showing.note, "dawdling")
    else:
        parts[say.text(hero.trait)] = card
    write_glossed(canvas, parts, box, theme.SMALL.inked(theme.MIST))


def _draw_parameter(canvas: Canvas, box: FRect, showing: Showing, sheet: Sheet, word: str) -> None:
    words, parts = showing.words, showing.position.parts(sheet, word)
    rows = tuple((words.name(card), signed(amount)) for card, amount in parts)
    canvas.offer(
        Hotspot(word, box.copy(), tip=partial(Note, words.term(word), words.explain(word), rows))
    )
    canvas.plate(box, canvas.skin.sunk, canvas.skin.raised, radius=4)
    room = inset(box, 8, 2)
    canvas.picture(icon(word), cut_left(room, room.height))
    canvas.write(figure(sum(amount for _, amount in parts)), room, theme.NAME.sized(18), "centre")


def _draw_ability(canvas: Canvas, box: FRect, showing: Showing, sheet: Sheet, number: int) -> None:
    title, detail = showing.words.power(sheet.who, number)
    ability = showing.position.catalogue.heroes[sheet.who].abilities[number - 1]
    is_known = number <= sheet.level
    uses = showing.uses_of(sheet.seat, sheet.who, number)
    click = showing.moment.taking(uses[0]) if len(uses) == 1 else None
    if not is_known:
        detail = f"{showing.say('From level {level}.', level=number)} {detail}"
    elif not click and showing.moment.decision and sheet.seat in showing.moment.setup.people:
        detail = f"{detail}\n{showing.why_no_use(sheet.seat, sheet.who, number)}"
    label = Label(title, detail)
    tip = partial(Note, *(showing.warned(label, uses[0]) if click else label))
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
    if click and (peril := showing.peril(uses[0])):
        canvas.picture(peril_badge(peril), around(cut_left(room, 18, gap=2).center, 18))
    if not is_known:
        canvas.picture(Icon("mdi:lock", theme.MIST), around(cut_right(room, 14).center, 11))
    elif ability.mana:
        canvas.gloss(cut_right(room.copy(), 22), partial(showing.note, "mana"))
        canvas.write(str(ability.mana), cut_right(room, 9), theme.STRONG.sized(12), "right")
        canvas.picture(icon("mana"), around(cut_right(room, 13).center, 13))
    canvas.write(
        title,
        room,
        theme.STRONG.sized(12).inked(theme.CREAM if is_known else theme.MIST),
        abridged=True,
    )


def _draw_company(canvas: Canvas, box: FRect, showing: Showing, sheet: Sheet) -> None:
    looks, words, beside = showing.looks, showing.words, box.inflate(16, 0)
    left, right = grid(box, 2, gap=6)
    if card := sheet.companion:
        canvas.offer(
            Hotspot("companion", left.copy(), tip=partial(looks.card, card), tip_beside=beside)
        )
        small_card(canvas, cut_left(left, 32, gap=5), *looks.picture(card), "")
        canvas.write(words.name(card), cut_top(left, 16), theme.STRONG.sized(12), abridged=True)
        canvas.gloss(left, partial(showing.note, "companion"))
        canvas.gloss(cut_left(left.copy(), 14), partial(showing.note, "health"))
        canvas.picture(icon("health"), around(cut_left(left, 14, gap=2).center, 14))
        most = showing.position.catalogue.companions[card].health
        health = f"{most - sheet.companion_wounds}/{most}"
        canvas.write(health, left, theme.STRONG.sized(12))
    else:
        canvas.offer(
            Hotspot(
                "companion", left.copy(), tip=partial(showing.note, "companion"), tab_stop=False
            )
        )
        canvas.write(showing.say("No companion"), left, theme.CAPTION)
    cup = around(cut_left(right, 22, gap=3).center, 22)
    canvas.offer(
        Hotspot("trophies", cup.copy(), tip=partial(showing.note, "trophies"), tab_stop=False)
    )
    canvas.picture(icon("trophy"), cup, 1 if sheet.trophies else 0.4)
    for number, place in enumerate(fan(right, len(sheet.trophies), 28, 2)):
        trophy = sheet.trophies[number]
        click = showing.moment.taking(PickTrophy(sheet.seat, trophy))
        canvas.offer(
            Hotspot(("trophy", number), place.copy(), click, partial(looks.card, trophy), beside)
        )
        small_card(canvas, place, *looks.picture(trophy), "")
