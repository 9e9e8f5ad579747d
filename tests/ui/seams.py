"""Games that stand at a seam between the two, found by letting bots play."""

from contextlib import closing
from functools import cache

from game.engine import Changed, Chosen, Drawn, Seat, Setup
from game.games import open_game
from game.heroes.options import HeroesOption
from game.shelf import Session
from game.ui.scenes.opening import open_save

SEATS = 3
LIKELY_SEEDS = {"arkham": 4, "saga": 1}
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
    """The first seeded one in which the first seat walks the Kingdom and brings a clue home."""
    opened, setup = open_game(game), setup_of(game)
    for seed in (LIKELY_SEEDS[game], *range(200)):
        table, bot = opened.deal(setup, seed), opened.bots["normal"](0)
        while table.decision:
            advice = bot.pick(table, table.decision.seats[0])
            table.choose(advice.option, motive=advice.motive)
        for _, event in events_in(table.records, object):
            cause, resource = getattr(event, "cause", ""), getattr(event, "resource", "")
            if (cause, resource) == ("rule.kingdom", "clues") and event.seat == 0:
                return seed, table.records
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


def can_be_taken_back(game, table):
    """His next move is followed by another of his, with no luck between."""
    rest = whole_game(game)[1][len(table.records) + 1 :]
    after = next((each for each in rest if type(each) in (Chosen, Drawn)), None)
    return type(after) is Chosen and after.option.seat == 0


def in_chapter(number):
    return lambda table: table.states["saga"].chapter == number


def states_shown(view):
    night = getattr(view, "night", view)
    shown = {"arkham": night.town.state, "heroes": night.road.state}
    return shown | ({"saga": view.saga} if night is not view else {})
