"""The moment at a gate to the Kingdom: whom a visitor has become, or what he has brought back."""

from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.ui import art
from game.games.arkham.ui.card_art import CardArt as TownLooks
from game.games.heroes.events import VisitorArrived, VisitorLeft
from game.games.heroes.ui.card_art import CardArt as RoadLooks
from game.games.saga.text import trips
from game.games.saga.text.cast import Cast
from game.games.saga.trips import is_home
from game.text import Language
from game.text.wording import Line
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import inset
from game.ui.drawing.pictures import Picture
from game.ui.table.stage import (
    ShownCard,
    StageToggle,
    dim_for_the_stage,
    draw_peek,
    draw_shown_cards,
)
from game.ui.table.view import Moment, Prompt, passing_prompt
from game.ui.widgets.cards import Card


class GateCrossing(NamedTuple):
    portrait: Picture
    who: str
    what: str
    cards: tuple[Card, ...]

    def draw(self, canvas: Canvas, box: FRect, moment: Moment, curtain: StageToggle) -> None:
        if self.cards and dim_for_the_stage(canvas, box, moment, curtain):
            exhibits = [ShownCard(card) for card in self.cards]
            draw_shown_cards(canvas, inset(box, 8), moment, exhibits, turning=True)
            draw_peek(canvas, box, moment, curtain)

    def prompt(self, say: Language, moment: Moment) -> Prompt:
        return passing_prompt(say, moment, self.portrait, self.who, self.what)


def gate_crossing_of(
    cast: Cast, town: TownLooks, road: RoadLooks, event: VisitorArrived | VisitorLeft, line: Line
) -> GateCrossing:
    """Return the screen for a visitor's arrival or return. The event is yet to be applied."""
    say, who = cast.say, cast.town.state.sheets[event.seat].who
    tale, sleuth = cast.road.catalogue.tales[KINGDOM], town.card(who)
    cards: tuple[Card, ...] = ()
    if isinstance(event, VisitorArrived):
        rules = (trips.how_it_works(say),)
        sleuth = replace(
            sleuth, kind=say.text(tale.name), story=say.text(tale.opening), rules=rules
        )
        cards = (sleuth, road.card(event.who))
    elif is_home(cast.town.state, event.seat):
        rules_ = trips.brought(cast, event)
        cards = (replace(sleuth, kind="", story=say.text(tale.closing), rules=rules_),)
    return GateCrossing(art.token(who, event.seat), sleuth.title, line.text, cards)
