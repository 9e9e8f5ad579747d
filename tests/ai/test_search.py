"""The search, on a game of one bet."""

from typing import ClassVar

import pytest

from game.ai import Advice, SearchingBot
from game.engine import Event, Holder, Option, Outcome, Seat, SeededChance, Setup, Table, ask, fact

PRIZES = {"coppers": (2, 2, 2), "silver": (0, 3, 9), "dice": (0, 0, 7), "nothing": (0, 0, 0)}


class Purse(Holder):
    coins: int | None = None

    def copy(self):
        return Purse(self.coins)


@fact("paid")
class Paid(Event):
    kinds: ClassVar = {}
    coins: int

    def apply(self, state):
        state.coins = self.coins


@fact("bet")
class Bet(Option):
    kinds: ClassVar = {}
    on: str


class Wager:
    def blank_states(self):
        return {"purse": Purse()}

    def step(self, table):
        bet = yield from ask("on what", [Bet(0, name) for name in PRIZES])
        table.emit("purse", Paid(table.pick("die", PRIZES[bet.on])))

    def outcome(self, states):
        return None if states["purse"].coins is None else Outcome("paid", (0,))


class Gambler(SearchingBot):
    """At first sight he likes the sure thing best."""

    def __init__(self, playouts, considered=4, trust=0):
        super().__init__(1, playouts)
        self.considered, self.trust, self.tried = considered, trust, []

    def shortlist(self, table, seat):
        options = table.decision.options[: self.considered]
        return [Advice(option, -place) for place, option in enumerate(options)]

    def play_on(self, fork, seat, option):
        fork.choose(option)
        self.tried.append((option.on, fork.states["purse"].coins))
        return fork.states["purse"].coins


def wager(seed=0):
    return Table(Wager(), Setup((Seat(),)), SeededChance(seed))


def test_it_finds_the_best_bet_and_leaves_the_table_alone():
    table = wager()
    assert Gambler(400).decide(table, 0).on == "silver"
    assert (table.records, table.states["purse"].coins) == ([], None)


@pytest.mark.parametrize("considered", [2, 3, 4])
@pytest.mark.parametrize("playouts", [0, 3, 25, 100])
def test_it_spends_its_budget_and_no_more(playouts, considered):
    gambler = Gambler(playouts, considered)
    gambler.decide(wager(), 0)
    assert playouts - 2 < len(gambler.tried) <= playouts


def test_what_it_tries_does_not_hang_on_the_games_seed():
    gamblers = [Gambler(40) for _ in range(5)]
    for seed, gambler in enumerate(gamblers):
        gambler.decide(wager(seed), 0)
    assert all(gambler.tried == gamblers[0].tried for gambler in gamblers)


def test_every_option_meets_the_same_luck():
    gambler = Gambler(40)
    gambler.decide(wager(), 0)
    silver, dice = (
        [coins for on, coins in gambler.tried[:20] if on == bet] for bet in ("silver", "dice")
    )
    assert [coins == 9 for coins in silver] == [coins == 7 for coins in dice]


def test_a_trusted_score_outweighs_a_few_playouts():
    assert Gambler(400, trust=10_000).decide(wager(), 0).on == "coppers"


def test_an_easy_decision_takes_no_playout_and_a_hard_one_is_not_made_at_a_glance():
    sure, torn = Gambler(400, considered=1), Gambler(400)
    assert sure.pick_at_a_glance(wager(), 0) == sure.pick(wager(), 0)
    assert torn.pick_at_a_glance(wager(), 0) is None
    assert sure.tried == torn.tried == []
