"""The bots in whole campaigns, with the built-in cards."""

import dataclasses
import pickle
from functools import partial

import pytest

from game.ai import RandomBot
from game.engine import Seat, SeededChance, Setup, Table, replace
from game.games.heroes.bots import EasyBot, HardBot, NormalBot
from game.games.heroes.cards.catalogue import Box, Cards, Catalogue, open_box
from game.games.heroes.cards.terms import MAX_SEATS
from game.games.heroes.game import heroes
from game.games.heroes.rules import HeroesRules
from game.games.heroes.rules.table import STATE

pytestmark = pytest.mark.slow

LONGEST_CAMPAIGN = 20_000
"""In decisions: many times an ordinary one of two adventures, so only a loop reaches it."""
PAIRS = ["nightingale,kolobok", "water_king,firebird", "firebird,koschei"]
LEVELS = {"easy": EasyBot, "normal": NormalBot, "hard": partial(HardBot, playouts=6)}


def deal(seats, seed, adventures, options=()):
    setup = Setup((Seat(bot="normal"),) * seats, options, {"adventures": adventures})
    return heroes().deal(setup, seed)


def turns(table):
    """The seat that is to answer, until the campaign is over."""
    for _ in range(LONGEST_CAMPAIGN):
        if table.decision is None:
            return
        yield table.decision.seats[0]
    pytest.fail(f"the campaign goes round in circles at {table.decision.question}")


@pytest.mark.sample
@pytest.mark.parametrize("seats", range(1, MAX_SEATS + 1))
def test_normal_ranks_every_option_until_the_campaign_is_over(seats):
    options = heroes().options if seats % 2 else ()
    table, bot = deal(seats, seats, PAIRS[seats % len(PAIRS)], options), NormalBot(0)
    for seat in turns(table):
        ranking = [advice.option for advice in bot.rank(table, seat)]
        assert len(ranking) == len(table.decision.options_of(seat))
        assert set(ranking) == set(table.decision.options_of(seat))
        table.choose(ranking[0])
    assert table.outcome


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_depends_on_neither_the_games_seed_nor_the_log(level):
    table, bot = deal(3, 1, "water_king"), LEVELS[level](7)
    pondered = 0
    for seat in turns(table):
        before = table.states[STATE].copy()
        advice = bot.pick(table, seat)
        assert table.states[STATE] == before
        elsewhere = Table.at(table.rules, table.bookmark(), SeededChance(2))
        assert pickle.loads(pickle.dumps(bot)).pick(elsewhere, seat) == advice
        assert bot.pick_at_a_glance(table, seat) in (advice, None)
        pondered += bot.pick_at_a_glance(table, seat) is None
        table.choose(advice.option)
    assert bool(pondered) == (level == "hard")


def with_other_ids(box):
    """They keep their order, so that the same luck draws the same cards."""
    catalogue = box.catalogue
    naming = (
        "adventure",
        "boon",
        "card",
        "companion",
        "follows",
        "item",
        "locks",
        "monster",
        "prize",
    )

    def rename(value, key=""):
        if isinstance(value, dict):
            return {
                name: rename(each, "card" if key == "pins" else name)
                for name, each in value.items()
            }
        if isinstance(value, list | tuple):
            return [rename(each, key) for each in value]
        return f"x_{value}" if key in naming and value in catalogue.entries else value

    cards = {
        section: {
            f"x_{name}": rename(card.model_dump(by_alias=True, exclude_unset=True))
            for name, card in getattr(catalogue, section).items()
        }
        for section in Cards.model_fields
    }
    tracks = {}
    for name, track in box.tracks.items():
        spaces = {
            at: replace(space, card=rename(space.card, "card"))
            for at, space in track.spaces.items()
        }
        tracks[f"x_{name}"] = dataclasses.replace(track, spaces=spaces)
    return Box(box.pack, Catalogue(Cards.model_validate(cards)), tracks)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_the_same_game_when_every_id_is_changed(level):
    table, bot = deal(2, 3, "kolobok,water_king"), LEVELS[level](0)
    setup = Setup(table.setup.seats, (), {"adventures": "x_kolobok,x_water_king"})
    twin = Table(HeroesRules(with_other_ids(open_box())), setup, SeededChance(3))
    for seat in turns(table):
        advice, twins = bot.pick(table, seat), bot.pick(twin, seat)
        assert repr(twins).replace("'x_", "'") == repr(advice)
        table.choose(advice.option)
        twin.choose(twins.option)
    assert twin.outcome == table.outcome


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("seats", "adventures"), [(1, PAIRS[1]), (3, PAIRS[0]), (6, "koschei")])
def test_the_other_levels_finish_a_campaign_with_any_last_goal(level, seats, adventures):
    table, bot = deal(seats, seats, adventures, heroes().options), LEVELS[level](0)
    for seat in turns(table):
        table.choose(bot.decide(table, seat))
    assert table.outcome.reason != "round_limit"


def test_normal_wins_most_adventures_against_three_random_bots():
    won = 0
    for seed in range(12):
        table, own = deal(4, seed, "nightingale"), seed % 4
        for seat in turns(table):
            table.choose((NormalBot if seat == own else RandomBot)(seed).decide(table, seat))
        won += table.outcome.winners == (own,)
    assert won >= 8
