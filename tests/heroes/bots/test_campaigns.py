"""The normal bot in whole campaigns, with the built-in cards."""

import pytest

from game.ai import RandomBot
from game.engine import Seat, SeededChance, Setup
from game.games.heroes import heroes
from game.heroes.bots import NormalBot
from game.heroes.cards.terms import MAX_SEATS
from game.heroes.rules.table import STATE

LONGEST_CAMPAIGN = 20_000
"""In decisions: many times an ordinary one of two adventures, so only a loop reaches it."""
PAIRS = ["nightingale,kolobok", "water_king,firebird", "firebird,koschei"]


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


@pytest.mark.parametrize("seats", range(1, MAX_SEATS + 1))
def test_it_ranks_every_option_until_the_campaign_is_over(seats):
    options = heroes().options if seats % 2 else ()
    table, bot = deal(seats, seats, PAIRS[seats % len(PAIRS)], options), NormalBot(0)
    for seat in turns(table):
        ranking = [advice.option for advice in bot.rank(table, seat)]
        assert len(ranking) == len(table.decision.options_of(seat))
        assert set(ranking) == set(table.decision.options_of(seat))
        table.choose(ranking[0])
    assert table.outcome


def test_its_choice_depends_on_neither_the_games_seed_nor_what_it_has_seen():
    table, bot = deal(3, 1, PAIRS[0]), NormalBot(7)
    for seat in turns(table):
        before = table.states[STATE].copy()
        choice = bot.decide(table, seat)
        assert table.states[STATE] == before
        assert NormalBot(7).decide(table.fork(SeededChance(2)), seat) == choice
        table.choose(choice)


def test_it_wins_most_adventures_against_three_random_bots():
    won = 0
    for seed in range(12):
        table, own = deal(4, seed, "nightingale"), seed % 4
        for seat in turns(table):
            table.choose((NormalBot if seat == own else RandomBot)(seed).decide(table, seat))
        won += table.outcome.winners == (own,)
    assert won >= 8
