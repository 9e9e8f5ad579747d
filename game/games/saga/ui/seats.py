"""The investigators' seats, each visitor to the Kingdom with his hero beneath him."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.games.arkham.ui import seats as town_seats
from game.games.arkham.ui.context import ViewContext as Town
from game.games.heroes.ui import seats as road_seats
from game.games.heroes.ui.context import ViewContext as Road
from game.games.heroes.ui.cover import LACQUER
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.table.seat_rows import draw_seat_row, seat_boxes


@cached_panel
def draw_seats(
    canvas: Canvas, box: FRect, town: Town, road: Road, inspect: Callable[[int], None]
) -> None:
    if not box:
        return
    sheets = town.state.sheets
    visitors = {hero.seat: hero for hero in road.state.present()} if road.state.visiting else {}
    with seat_boxes(canvas, box, len(sheets) + len(visitors)) as boxes:
        for sheet in sheets:
            draw_seat_row(canvas, boxes.pop(0), town.moment, town_seats.row_of(town, sheet))
            if hero := visitors.get(sheet.seat):
                row = road_seats.row_of(road, hero)._replace(
                    key=("hero", hero.seat),
                    inspect=partial(inspect, hero.seat),
                    is_acting=False,
                    names_the_player=False,
                )
                with canvas.using_skin(LACQUER):
                    draw_seat_row(canvas, inset(boxes.pop(0), 4, 0).move(4, 0), road.moment, row)
