"""A tab for each board in play: what troubles it at a glance, and the way there in one click."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.arkham.cards.towns import Town
from game.ui.arkham import art
from game.ui.arkham.board import space_options
from game.ui.arkham.maps import HOME
from game.ui.arkham.showing import Showing
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, fan, grid, inset
from game.ui.drawing.pictures import Icon
from game.ui.drawing.stills import unhurried
from game.ui.widgets.tips import Note

HEIGHT = 44


@unhurried
def draw_tabs(
    canvas: Canvas, box: FRect, showing: Showing, shown: str, go_to: Callable[[str], None]
) -> None:
    towns: dict[str, Town | None] = {HOME: None, **showing.position.towns()}
    canvas.fill(box, theme.NIGHT)
    for (name, town), tab in zip(
        towns.items(), grid(inset(box, 2), len(towns), gap=3), strict=True
    ):
        title = showing.say.text(town.name) if town else showing.say("Arkham")
        lit = canvas.offer(
            Hotspot(
                ("board", name),
                tab.copy(),
                partial(go_to, name),
                partial(_note, showing, name, town, title),
            )
        )
        is_on_offer = any(
            space in showing.looks.maps.atlas(name).boxes for space in space_options(showing)
        )
        edge = theme.GOLD if lit or name == shown else theme.SLATE
        canvas.plate(tab, theme.SLATE if name == shown else theme.INK, edge, radius=4, foot=190)
        if name == shown:
            canvas.fill(FRect(tab.left, tab.bottom - 2, tab.width, 4), theme.GOLD)
        elif is_on_offer:
            canvas.picture(
                Icon("mdi:walk", theme.GOLD), around((tab.right - 14, tab.bottom - 11), 16)
            )
        _draw_tab(canvas, inset(tab, 7, 1), showing, name, town, title)


def _draw_tab(
    canvas: Canvas, room: FRect, showing: Showing, name: str, town: Town | None, title: str
) -> None:
    state, spaces = showing.state, showing.looks.maps.atlas(name).boxes
    top = cut_top(room, 20)
    visitors = [sheet for sheet in state.sheets if sheet.space in spaces]
    places = fan(cut_right(top, min(top.width / 2, 20 * len(visitors))), len(visitors), 20, 0)
    for sheet, place in zip(visitors, places, strict=True):
        canvas.picture(art.token(sheet.who, sheet.seat), place)
    canvas.write(title, top, theme.NAME.sized(15).inked(theme.GOLD))
    for word, _, figure, is_dire in _troubles(showing, name, town):
        icon = around(cut_left(room, 16, gap=2).center, 16)
        canvas.gloss(icon, partial(showing.note, word))
        canvas.picture(art.icon(word), icon)
        style = theme.STRONG.sized(14).inked(theme.BAD if is_dire else theme.CREAM)
        cut_left(room, canvas.write(figure, room, style).width, gap=9)


def _troubles(showing: Showing, name: str, town: Town | None) -> list[tuple[str, str, str, bool]]:
    """Each with its icon, its name, its figure, and whether it is about to boil over."""
    state, words, say = showing.state, showing.words, showing.say
    spaces = [space for space in showing.looks.maps.atlas(name).boxes if state.in_town(space)]
    gates = sum(space in state.gates for space in spaces)
    monsters = sum(len(state.monsters_at(space)) for space in spaces)
    found = [
        ("gates", words.term("gates"), str(gates), False),
        ("monsters", words.term("monsters"), str(monsters), False),
    ]
    if town is None:
        return found
    level, track = state.tracks.get(name, 0), town.track
    found.append(
        ("town_track", say.text(track.name), f"{level}/{track.length}", level >= track.length - 1)
    )
    if raid := town.raid:
        paid = sum(state.raid.get(district, 0) for district in raid.districts)
        found.append(
            ("raid", say.text(raid.name), f"{paid}/{raid.clues * len(raid.districts)}", False)
        )
    if name in state.martial_law:
        found.append(("martial_law", words.term("martial_law"), "!", True))
    return found


def _note(showing: Showing, name: str, town: Town | None, title: str) -> Note:
    rows = tuple((meaning, figure) for _, meaning, figure, _ in _troubles(showing, name, town))
    return Note(title, "\n".join(showing.words.face(name).rules) if town else "", rows)
