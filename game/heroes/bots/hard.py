"""The `hard` bot: when the campaign is about to be won, it plays its best options out."""

from collections.abc import Sequence

from game import ai
from game.engine import Option, Table
from game.heroes.bots.appraisal import Appraisal
from game.heroes.bots.normal import NormalBot, appraise, state_of

PLAYOUTS = 48
CONTENDERS = 3
MARGIN = 3.0
"""How far behind the best an option may be, and still be played out."""
ROUNDS_AHEAD = 2


class HardBot(ai.SearchingBot):
    trust = 2

    def __init__(self, seed: int, playouts: int = PLAYOUTS) -> None:
        super().__init__(seed, playouts)
        self._instinct = NormalBot(seed)

    def shortlist(self, table: Table, seat: int) -> Sequence[ai.Advice]:
        assert table.decision
        ranking, me = self._instinct.rank(table, seat), appraise(Appraisal, table, seat)
        is_close = me.is_in_the_last_adventure and any(
            me.of(each.seat).is_about_to_win for each in (me.sheet, *me.state.rivals_of(me.sheet))
        )
        if not is_close or table.decision.question.topic != "move":
            return ranking[:1]
        return [each for each in ranking[:CONTENDERS] if each.score >= ranking[0].score - MARGIN]

    def play_on(self, fork: Table, seat: int, option: Option) -> float:
        state, win = state_of(fork), appraise(Appraisal, fork, seat).win
        horizon = state.round + ROUNDS_AHEAD
        fork.choose(option)
        while fork.decision and state.round <= horizon:
            fork.choose(self._instinct.decide(fork, fork.decision.seats[0]))
        return win * (seat in fork.outcome.winners if fork.outcome else 1 / len(state.sheets))
