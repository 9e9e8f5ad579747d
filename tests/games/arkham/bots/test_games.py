"""The normal bot in whole games, with the built-in cards."""

import pytest

from game.ai import RandomBot
from game.engine import Seat, SeededChance, Setup, Table
from game.games.arkham.bots import NormalBot
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.terms import MAX_SEATS
from game.games.arkham.options import Take
from game.games.arkham.rules import ArkhamRules

pytestmark = pytest.mark.slow

LONGEST_GAME = 5000
"""In decisions: many times an ordinary game, so only a loop reaches it."""
BOT = Seat(bot="normal")


def deal(seats, seed):
    return Table(ArkhamRules(open_box()), Setup(tuple(seats)), SeededChance(seed))


def turns(table):
    """The seat that is to answer, until the game is over."""
    for _ in range(LONGEST_GAME):
        if table.decision is None:
            return
        yield table.decision.seats[0]
    pytest.fail(f"the game goes round in circles at {table.decision.question}")


def wins(bot, seed):
    table = deal([BOT] * 4, seed)
    for seat in turns(table):
        table.choose(bot.decide(table, seat))
    return bool(table.outcome.winners)


@pytest.mark.sample
@pytest.mark.parametrize("seats", range(1, MAX_SEATS + 1))
def test_it_ranks_every_option_until_the_game_is_over(seats):
    table, bot = deal([BOT] * seats, seed=seats), NormalBot(0)
    for seat in turns(table):
        ranking = [advice.option for advice in bot.rank(table, seat)]
        assert sorted(ranking, key=table.decision.options.index) == [*table.decision.options]
        table.choose(ranking[0])
    assert table.outcome


@pytest.mark.parametrize("seed", range(3))
def test_beside_people_who_play_anyhow_it_takes_nothing_of_theirs(seed):
    table = deal([Seat(), BOT, Seat(), BOT], seed)
    people, bot, person = table.setup.people, NormalBot(seed), RandomBot(seed)
    for seat in turns(table):
        choice = (person if seat in people else bot).decide(table, seat)
        if seat not in people and isinstance(choice, Take):
            assert table.decision.question.partner not in people
        table.choose(choice)
    assert table.outcome


def test_it_wins_most_games_of_which_the_random_bot_wins_few():
    seeds = range(10)
    assert sum(wins(NormalBot(seed), seed) for seed in seeds) >= 6
    assert sum(wins(RandomBot(seed), seed) for seed in seeds) <= 2


@pytest.mark.parametrize("rulings", [(), ("printed-rules",)])
def test_it_plays_the_full_box_to_the_end(rulings):
    options = ("bursts", "dunwich", "innsmouth", "lurker", *rulings)
    table = Table(ArkhamRules(open_box()), Setup((BOT,) * 3, options), SeededChance(1))
    bot = NormalBot(0)
    for seat in turns(table):
        table.choose(bot.decide(table, seat))
    assert table.outcome
