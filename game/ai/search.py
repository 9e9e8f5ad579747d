"""Monte Carlo search over a few promising options, on forks of the table with luck of their own."""

from abc import abstractmethod
from collections.abc import Sequence

from game.ai.bots import Advice, Bot, derive_seed, steady
from game.engine import Bookmark, Option, Rules, SeededChance, Table


class SearchingBot(Bot):
    """A bot that plays its best few options out, and takes the one that fares best.

    It counts playouts and not seconds, so a seed gives the same game on any machine.
    Every option meets the same runs of luck, so that they differ by less than luck does. After
    each stage the worse half is dropped, and the playouts go to those that are left.
    """

    trust: float = 0
    """How many playouts an option's own score counts for. It must be in their unit."""

    def __init__(self, seed: int, playouts: int) -> None:
        """`playouts` is the most that it spends on one decision."""
        super().__init__(seed)
        self.playouts = playouts

    @abstractmethod
    def shortlist(self, table: Table, seat: int) -> Sequence[Advice]:
        """Return the options worth playing out, best first. An easy decision has one."""

    @abstractmethod
    def play_on(self, fork: Table, seat: int, option: Option) -> float:
        """Take the option, play some way further, and return what that is worth to the seat."""

    def pick_at_a_glance(self, table: Table, seat: int) -> Advice | None:
        best, *others = self.shortlist(table, seat)
        return None if others else best

    def pick(self, table: Table, seat: int) -> Advice:
        contenders = self.shortlist(table, seat)
        if len(contenders) == 1:
            return contenders[0]
        luck = derive_seed(self.seed, "search", table.draws)
        return self._halve(table.rules, table.bookmark(), seat, contenders, luck)

    def _halve(
        self, rules: Rules, start: Bookmark, seat: int, contenders: Sequence[Advice], luck: int
    ) -> Advice:
        totals = {each: self.trust * each.score for each in contenders}
        played, left = 0, self.playouts
        while len(contenders) > 1:
            stages = (len(contenders) - 1).bit_length()
            runs = left // stages // len(contenders)
            for run in range(played, played + runs):
                chance = SeededChance(luck + run)
                for each in contenders:
                    totals[each] += self.play_on(Table.at(rules, start, chance), seat, each.option)
            played, left = played + runs, left - runs * len(contenders)
            ranked = sorted(contenders, key=lambda each: -steady(totals[each]))
            contenders = ranked[: (len(ranked) + 1) // 2]
        return contenders[0]
