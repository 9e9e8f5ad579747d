"""The `normal` bot."""

from game.arkham.options import Attack, Close, Give, Release, Seal, Take, Trade
from game.engine import Option, SeededChance, Table


class NormalBot:
    def __init__(self, seed: int) -> None:
        self._whim = SeededChance(seed)

    def decide(self, table: Table, seat: int) -> Option:
        assert table.decision
        options = table.decision.options_of(seat)
        urgent = [each for each in options if isinstance(each, Attack | Close | Seal)]
        sound = [each for each in options if not isinstance(each, Trade | Give | Take | Release)]
        best = urgent or sound
        return best[self._whim.pick("normal bot", len(table.records), range(len(best)))]
