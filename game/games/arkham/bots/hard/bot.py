"""The `hard` bot: it plays for the race and the battle at once, and rehearses a risky move."""

from game import ai
from game.engine import Table
from game.games.arkham import questions as qs
from game.games.arkham.bots.hard.appraisal import HardAppraisal
from game.games.arkham.bots.hard.foresight import Foresight
from game.games.arkham.bots.hard.rehearsal import Rehearsal
from game.games.arkham.bots.normal import NormalBot, question_of, state_of
from game.games.arkham.bots.prices import HARD, HardPrices, Prices

PLAYOUTS = 240
_AT_A_GLANCE = (qs.Journey, qs.Check, qs.Combat, qs.Ward, qs.Gate, qs.Seal, qs.Task, qs.Pursue)
"""The questions that are quick to answer, as they weigh no errands and no whole deck."""


class HardScorer(NormalBot):
    """The hard bot without its playouts."""

    prices: Prices = HARD
    outlook = Foresight
    appraisal = HardAppraisal


class HardBot(ai.Bot):
    def __init__(self, seed: int, playouts: int = PLAYOUTS, prices: HardPrices = HARD) -> None:
        super().__init__(seed)
        self.playouts = playouts
        self.prices = prices

    def pick(self, table: Table, seat: int) -> ai.Advice:
        judge = HardScorer(self.seed)
        judge.prices = self.prices
        state = state_of(table)
        if isinstance(question_of(table), qs.Move) and state.monsters and not state.order_of(seat):
            return Rehearsal(judge, self.playouts, table, seat).pick(table, seat)
        return judge.pick(table, seat)

    def pick_at_a_glance(self, table: Table, seat: int) -> ai.Advice | None:
        return self.pick(table, seat) if isinstance(question_of(table), _AT_A_GLANCE) else None
