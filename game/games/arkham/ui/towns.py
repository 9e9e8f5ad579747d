"""A tab for each board in play: what troubles it at a glance, and the way there in one click."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.games.arkham.cards.towns import Town
from game.games.arkham.ui import art
from game.games.arkham.ui.board import space_options
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.maps import HOME
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, fan, grid, inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Icon
from game.ui.widgets.tips import Note

HEIGHT = 26
_ICON, _ICON_GAP, _GAP = 16, 2, 9
_STYLE = theme.STRONG.sized(14)


class _Figure(NamedTuple):
    icon: str
    title: str
    text: str
    is_dire: bool


@cached_panel
def draw_tabs(
    canvas: Canvas, box: FRect, context: ViewContext, shown: str, go_to: Callable[[str], None]
) -> None:
    towns: dict[str, Town | None] = {HOME: None, **context.position.towns()}
    canvas.fill(box, theme.NIGHT)
    for (name, town), tab in zip(
        towns.items(), grid(inset(box, 2, 1), len(towns), gap=3), strict=True
    ):
        title = context.say.text(town.name) if town else context.say("Arkham")
        lit = canvas.offer(
            Hotspot(
                ("board", name),
                tab.copy(),
                partial(go_to, name),
                partial(_note, context, name, town, title),
            )
        )
        is_on_offer = any(
            space in context.card_art.maps.atlas(name).boxes for space in space_options(context)
        )
        edge = theme.GOLD if lit or name == shown else theme.SLATE
        canvas.plate(tab, theme.SLATE if name == shown else theme.INK, edge, radius=4, foot=190)
        if name == shown:
            canvas.fill(FRect(tab.left, tab.bottom - 1, tab.width, 2), theme.GOLD)
        room = inset(tab, 7, 1)
        if is_on_offer and name != shown:
            canvas.picture(Icon("mdi:walk", theme.GOLD), around(cut_right(room, 16).center, 16))
        _draw_tab(canvas, room, context, name, town, title)


def _draw_tab(
    canvas: Canvas, room: FRect, context: ViewContext, name: str, town: Town | None, title: str
) -> None:
    state, spaces = context.state, context.card_art.maps.atlas(name).boxes
    visitors = [sheet for sheet in state.sheets if sheet.space in spaces]
    heading = canvas.write(title, room, theme.NAME.sized(14).inked(theme.GOLD), abridged=True)
    cut_left(room, heading.width, gap=_GAP)
    row = cut_right(room, min(room.width / 2, room.height * len(visitors)))
    for sheet, place in zip(visitors, fan(row, len(visitors), room.height, 0), strict=True):
        canvas.picture(art.token(sheet.who, sheet.seat), place)
    for figure in _fitting(canvas, _figures(context, name, town), room.width):
        icon = around(cut_left(room, _ICON, gap=_ICON_GAP).center, _ICON)
        canvas.gloss(icon, partial(context.note, figure.icon))
        canvas.picture(art.icon(figure.icon), icon)
        style = _STYLE.inked(theme.BAD if figure.is_dire else theme.CREAM)
        cut_left(room, canvas.write(figure.text, room, style).width, gap=_GAP)


def _fitting(canvas: Canvas, figures: list[_Figure], width: float) -> list[_Figure]:
    """Return the figures that fit, the dire ones by preference. The tab's tip has them all."""
    kept = []
    for figure in sorted(figures, key=lambda each: not each.is_dire):
        width -= _ICON + _ICON_GAP + canvas.measure(figure.text, _STYLE).x
        if width >= 0:
            kept.append(figure)
        width -= _GAP
    return [each for each in figures if each in kept]


def _figures(context: ViewContext, name: str, town: Town | None) -> list[_Figure]:
    state, words, say = context.state, context.words, context.say
    spaces = [space for space in context.card_art.maps.atlas(name).boxes if state.in_town(space)]
    gates = sum(space in state.gates for space in spaces)
    monsters = sum(len(state.monsters_at(space)) for space in spaces)
    found = [
        _Figure("gates", words.term("gates"), str(gates), False),
        _Figure("monsters", words.term("monsters"), str(monsters), False),
    ]
    if town is None:
        return found
    level, track = state.tracks.get(name, 0), town.track
    found.append(
        _Figure(
            "town_track", say.text(track.name), f"{level}/{track.length}", level >= track.length - 1
        )
    )
    if raid := town.raid:
        paid = sum(state.raid.get(district, 0) for district in raid.districts)
        found.append(
            _Figure(
                "raid", say.text(raid.name), f"{paid}/{raid.clues * len(raid.districts)}", False
            )
        )
    if name in state.martial_law:
        found.append(_Figure("martial_law", words.term("martial_law"), "!", True))
    return found


def _note(context: ViewContext, name: str, town: Town | None, title: str) -> Note:
    rows = tuple((each.title, each.text) for each in _figures(context, name, town))
    return Note(title, "\n".join(context.words.face(name).rules) if town else "", rows)
