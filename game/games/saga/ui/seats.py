"""The investigators down the left, each visitor to the Kingdom with his hero beneath him."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.games.arkham.ui import seats as town_seats
from game.games.arkham.ui.context import ViewContext as Town
from game.games.heroes.options import PickSeat
from game.games.heroes.state import Sheet
from game.games.heroes.ui import seats as road_seats
from game.games.heroes.ui.card_art import token
from game.games.heroes.ui.context import ViewContext as Road
from game.games.heroes.ui.cover import LACQUER
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_left, cut_top, inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.table.panes import pane

_LINE = 20


@cached_panel
def draw_seats(
    canvas: Canvas, box: FRect, town: Town, road: Road, inspect: Callable[[int], None]
) -> None:
    sheets, people = town.state.sheets, road.moment.setup.people
    visitors = {hero.seat: hero for hero in road.state.present()} if road.state.visiting else {}
    heights = {seat: (3 if seat in people else 2) * _LINE + 6 for seat in visitors}
    if not box:
        return
    least = town_seats.SHORTEST * len(sheets) + sum(heights.values()) + 8
    with pane(canvas, "seats", box, least) as whole:
        room = inset(whole, 4)
        share = (room.height - sum(heights.values())) / max(1, len(sheets))
        for sheet in sheets:
            seat = cut_top(room, min(town_seats.TALLEST, share) - 3)
            town_seats.draw_seat(canvas, seat, town, sheet)
            if hero := visitors.get(sheet.seat):
                pick = road.moment.taking(PickSeat(road.actor.seat, hero.seat))
                click = pick or partial(inspect, hero.seat)
                with canvas.using_skin(LACQUER):
                    _draw_hero(canvas, cut_top(room, heights[hero.seat]), road, hero, click)
            cut_top(room, 3)


def _draw_hero(
    canvas: Canvas, box: FRect, road: Road, hero: Sheet, click: Callable[[], None]
) -> None:
    tip = partial(road.card_art.card, hero.who)
    lit = canvas.offer(Hotspot(("hero", hero.seat), box.copy(), click, tip))
    canvas.plate(
        box, canvas.skin.sunk, theme.GOLD if lit else theme.SEAT_COLOURS[hero.seat], foot=170
    )
    room = inset(box, 4, 3)
    heading = cut_top(room, _LINE)
    canvas.picture(token(hero.who, hero.seat), cut_left(heading, _LINE, gap=4))
    canvas.write(road.words.name(hero.who), heading, theme.NAME.sized(13), abridged=True)
    road_seats.draw_numbers(canvas, cut_top(room, _LINE), road, hero)
    if hero.seat in road.moment.setup.people:
        road_seats.draw_setting(canvas, room, road, hero.seat)
