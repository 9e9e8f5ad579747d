"""The strip above the board while anybody is in the Kingdom: where each visitor stands."""

from functools import partial

from pygame import FRect, Vector2

from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.ui import art
from game.games.heroes.routes import distances
from game.games.heroes.state import Sheet
from game.games.heroes.ui.card_art import token
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.cover import LACQUER
from game.games.saga.text import trips
from game.games.saga.text.cast import Cast
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, inset
from game.ui.drawing.pictures import Disc
from game.ui.table.chips import draw_caption
from game.ui.widgets.buttons import Action, button
from game.ui.widgets.panels import panel
from game.ui.widgets.tips import Note

HEIGHT = 38
_TOKEN = 30


def draw_trip_strip(
    canvas: Canvas, box: FRect, cast: Cast, road: ViewContext, is_in_sight: bool, look_round: Action
) -> None:
    say, inspected = canvas.say, road.memory.inspected
    hero = road.actor if inspected is None else road.state.sheets[inspected]
    with canvas.using_skin(LACQUER):
        panel(canvas, box)
        room = inset(box, 8, 1)
        cut_right(room, 34)  # for the eye that puts the stage aside
        label = say("Look at the town") if is_in_sight else say("Look at the road")
        button(
            canvas,
            "look round",
            inset(cut_right(room, min(170, box.width / 5), gap=14), 0, 3),
            label,
            look_round,
        )
    figures = cut_left(room, min(230, box.width / 3), gap=10)
    canvas.offer(Hotspot("milepost", figures.copy(), tip=partial(_about_the_kingdom, road)))
    canvas.picture(token(hero.who, hero.seat), around(cut_left(figures, 30, gap=8).center, 30))
    draw_caption(canvas, figures, trips.way_left(cast, hero), trips.worth(say, hero))
    _draw_road(canvas, inset(room, _TOKEN / 2, 0), cast, road)


def _draw_road(canvas: Canvas, box: FRect, cast: Cast, road: ViewContext) -> None:
    state = road.state
    length = max(1, *distances(state.spaces, state.start).values())
    stops = [Vector2(box.left + box.width * n / length, box.centery) for n in range(length + 1)]
    canvas.line(stops[0], stops[-1], theme.BRASS, 2)
    for stop in stops:
        canvas.picture(Disc(theme.GOLD), around(stop, 9))
    gate = around(stops[-1], _TOKEN)
    canvas.gloss(gate, partial(_about_the_kingdom, road))
    canvas.picture(art.gate(theme.from_hex(cast.town.catalogue.worlds[KINGDOM].tint)), gate)
    left = {hero.seat: trips.sectors_left(cast, hero) for hero in state.present()}
    for hero in state.present():
        here = [seat for seat in left if left[seat] == left[hero.seat]]
        aside = (here.index(hero.seat) - (len(here) - 1) / 2) * min(16, 30 / len(here))
        place = around(stops[max(0, length - left[hero.seat])] + Vector2(aside, 0), _TOKEN)
        tip = partial(_note, cast, road, hero)
        canvas.offer(Hotspot(("visitor", hero.seat), place.copy(), tip=tip))
        canvas.picture(token(hero.who, hero.seat), place)


def _about_the_kingdom(road: ViewContext) -> Note:
    return Note(road.words.name(KINGDOM), trips.how_it_works(road.say))


def _note(cast: Cast, road: ViewContext, hero: Sheet) -> Note:
    lines = (road.words.sector(hero.space), trips.way_left(cast, hero), trips.worth(cast.say, hero))
    return Note(road.title_of(hero), "\n".join(lines))
