"""Games that stand at a seam between the two, found by letting bots play."""

from contextlib import closing
from functools import cache

from game.engine import Changed, Chosen, Drawn, Seat, Setup
from game.games import open_game
from game.games.arkham.events import ResourceChanged, Rule
from game.games.heroes.options import HeroesOption
from game.session import Session
from game.ui.scenes.opening import open_save

SEATS = 3
LIKELY_SEEDS = {"arkham": 22, "saga": 20}
"""Tried first, to spare the search while the cards stay as they are."""


def setup_of(game):
    seated = tuple(Seat(bot="normal" if seat else None) for seat in range(SEATS))
    return Setup(seated, ("kingdom",) if game == "arkham" else (), rewinds=True)


def events_in(records, kind):
    """Each with the number of records before it."""
    found = ((at, each.event) for at, each in enumerate(records) if type(each) is Changed)
    return [(at, event) for at, event in found if isinstance(event, kind)]


def is_on_the_road(table):
    return isinstance(table.decision.options[0], HeroesOption) and table.states["heroes"].visiting


@cache
def whole_game(game):
    """A seeded one in which the first seat could undo a move on the road, and gains by his trip."""
    opened, setup = open_game(game), setup_of(game)
    for seed in (LIKELY_SEEDS[game], *range(200)):
        table, bot, on_the_road = opened.deal(setup, seed), opened.bots["normal"](0), []
        while table.decision:
            if is_on_the_road(table) and is_asked_alone(table):
                on_the_road.append(len(table.records))
            advice = bot.pick(table, table.decision.seats[0])
            table.choose(advice.option, motive=advice.motive)
        records = table.records
        gains = [it for _, it in events_in(records, ResourceChanged) if it.cause == Rule.KINGDOM]
        has_gained = any(it.seat == 0 and it.resource == "clues" for it in gains)
        if has_gained and any(meets_no_luck(records, at) for at in on_the_road):
            return seed, records
    raise AssertionError("no game has such a trip")


def save_of(game, until=lambda table: False):
    """That game, up to the first decision of the first seat's at which this is so."""
    seed, records = whole_game(game)
    with closing(Session.start(game, setup_of(game), seed)) as session:
        table = session.table
        while table.decision and not (0 in table.decision.seats and until(table)):
            chosen = records[len(table.records)]
            assert type(chosen) is Chosen
            table.choose(chosen.option, motive=chosen.motive)
        session.change_seat(0, session.setup.seats[0])  # it writes the file, once for all
    return session.path


def sit_down(window, game, until, speed="instant"):
    window.app.change_settings(speed=speed)
    open_save(window.app, save_of(game, until))
    window.wait(0)
    return window.session.table.decision


def about_to_walk(table):
    return is_on_the_road(table) and table.decision.question.topic == "move"


def is_asked_alone(table):
    return table.decision.seats == (0,) and table.decision.question.topic != "react"


def meets_no_luck(records, at):
    """The first seat's move there is followed by another of his, with only passes between."""
    later = (
        each
        for each in records[at + 1 :]
        if type(each) is Drawn or (type(each) is Chosen and each.option.wire != "pass")
    )
    after = next(later, None)
    return type(after) is Chosen and after.option.seat == 0


def can_be_taken_back(game, table):
    return is_asked_alone(table) and meets_no_luck(whole_game(game)[1], len(table.records))


def in_chapter(number):
    return lambda table: table.states["saga"].chapter == number


def states_shown(view):
    night = getattr(view, "night", view)
    shown = {"arkham": night.town.state, "heroes": night.road.state}
    return shown | ({"saga": view.saga} if night is not view else {})
