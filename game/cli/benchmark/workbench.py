"""What the groups share: a scratch folder, and two long saves that are played only once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.ai import RandomBot
from game.engine import Changed, Option, Seat, Setup, Table
from game.games import GAMES
from game.games.game import Game
from game.games.workload import Workload
from game.session import write_game

Figures = dict[str, float]
SEED = 1
FOUR_RANDOM = Setup((Seat(bot="random"),) * 4)

_SETUP = Setup((Seat(), Seat(bot="random"), Seat(bot="random"), Seat(bot="random")))


@dataclass
class Workbench:
    folder: Path
    events: int
    """The length of the shorter save. The other groups' work is in proportion to it."""

    def on_both_saves(self, measure: Callable[[Game, Path], Figures]) -> Figures:
        """Measure the short and the long save, whose keys begin with `long_`.

        Neither may be changed.
        """
        short, long = (measure(self.workload.endless, path) for path in self._saves)
        return short | {f"long_{key}": each for key, each in long.items()}

    @cached_property
    def workload(self) -> Workload:
        """The workload of the first game that has one."""
        return next(found for spec in GAMES.values() if (found := spec.workload()))

    @cached_property
    def _saves(self) -> list[Path]:
        game = self.workload.endless
        table, events, counted, paths = game.deal(_SETUP, SEED), 0, 0, []
        player = RandomBot(SEED)
        for length in (self.events, 10 * self.events):
            while events < length:
                table.choose(any_answer(player, table))
                events += sum(type(record) is Changed for record in table.records[counted:])
                counted = len(table.records)
            paths.append(write_game(self.folder, str(length), game, SEED, table))
        return paths


def any_answer(player: RandomBot, table: Table) -> Option:
    assert table.decision
    return player.decide(table, table.decision.seats[0])
