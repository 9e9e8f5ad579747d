"""The investigators down the left, each visitor to the Kingdom with his hero beneath him."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.heroes.options import PickSeat
from game.heroes.state import Sheet
from game.ui.arkham import seats as town_seats
from game.ui.arkham.showing import Showing as Town
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import cut_left, cut_top, inset
from game.ui.heroes import seats as road_seats
from game.ui.heroes.looks import token
from game.ui.heroes.showing import Showing as Road

_LINE = 20
_SHORTEST = 62
"""For an investigator. If the heroes would leave him less, only those that matter most show."""


def draw_seats(
    canvas: Canvas, box: FRect, town: Town, road: Road, inspect: Callable[[int], None]
) -> None:
    sheets, room = town.state.sheets, inset(box, 4)
    visitors = road.state.present() if road.state.visiting else []
    heights = _heights(road, visitors, spare=room.height - _SHORTEST * len(sheets))
    height = min(town_seats.TALLEST, (room.height - sum(heights.values())) / max(1, len(sheets)))
    for sheet in sheets:
        seat = cut_top(room, height - 3)
        town_seats.draw_seat(canvas, seat, town, sheet)
        hero = next((each for each in visitors if each.seat == sheet.seat), None)
        if hero:
            pick = road.moment.taking(PickSeat(road.actor.seat, hero.seat))
            click = pick or partial(inspect, hero.seat)
            with canvas.wearing(theme.LACQUER):
                _draw_hero(canvas, cut_top(room, heights[hero.seat]), seat, road, hero, click)
        cut_top(room, 3)


def _heights(road: Road, visitors: list[Sheet], spare: float) -> dict[int, float]:
    """A hero's name, his figures and a person's setting; or in a crowd the setting, or nothing."""
    people = road.moment.setup.people
    settings = {hero.seat: _LINE * (hero.seat in people) for hero in visitors}
    full = {seat: height + 2 * _LINE + 6.0 for seat, height in settings.items()}
    if sum(full.values()) <= spare:
        return full
    share = min(_LINE, spare / max(1, sum(map(bool, settings.values()))))
    return {seat: max(14, share) if height else 0 for seat, height in settings.items()}


def _draw_hero(
    canvas: Canvas, box: FRect, seat: FRect, road: Road, hero: Sheet, click: Callable[[], None]
) -> None:
    is_roomy = box.height > _LINE
    face = box if is_roomy else FRect(seat.left + 26, seat.top + 18, 24, 24)
    lit = canvas.offer(
        Hotspot(("hero", hero.seat), face.copy(), click, partial(road.looks.card, hero.who))
    )
    if is_roomy:
        edge = theme.GOLD if lit else theme.SEAT_COLOURS[hero.seat]
        canvas.plate(box, canvas.skin.sunk, edge, foot=170)
        box = inset(box, 4, 3)
        heading = cut_top(box, _LINE)
        face = cut_left(heading, _LINE, gap=4)
        canvas.write(road.words.name(hero.who), heading, theme.NAME.sized(13), abridged=True)
        road_seats.draw_numbers(canvas, cut_top(box, _LINE), road, hero)
    canvas.picture(token(hero.who, hero.seat), face)
    if hero.seat in road.moment.setup.people:
        road_seats.draw_setting(canvas, box, road, hero.seat)
