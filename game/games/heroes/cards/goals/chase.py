"""The goal of catching a quarry that runs along the track."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Literal

from game.engine import Flow
from game.engine.goals import Objective, Target, Verdict
from game.games.heroes.cards.effects import Effects, Trial
from game.games.heroes.cards.goals.base import GLORY_A_STEP, GoalDefaults, Quarry, marks_of
from game.games.heroes.cards.goals.occurrences import (
    NewRound,
    Occurrence,
    QuarryCaught,
    QuarryEscaped,
)
from game.games.heroes.cards.goals.views import GoalPosition, GoalState, GoalTable
from game.games.heroes.cards.milestones import Milestone
from game.games.heroes.cards.terms import Ending
from game.pack_format import Positive


class Chase(GoalDefaults, Quarry):
    """Pass a trial of Speed in the quarry's sector, so many times.

    It runs on after each try, and each round. It tires: each miss makes the trial 1 easier, for
    everyone.
    """

    kind: Literal["chase"]
    head_start: Positive
    difficulty: Positive
    grabs: Positive = 1
    """How many times one hero must pass the trial. Until the last, it wriggles free."""
    failure: Effects = ()

    stat_weights: ClassVar[Mapping[str, float]] = {"speed": 2.0}

    @property
    def quarry(self) -> Quarry:
        return self

    def catch_trial(self, state: GoalState) -> Trial:
        difficulty = max(1, self.difficulty - state.misses)
        return Trial(do="trial", stat="speed", difficulty=difficulty, failure=self.failure)

    def set_up(self, table: GoalTable) -> Flow[None]:
        _run(table, self.head_start)
        yield from ()

    def react(self, table: GoalTable, occurrence: Occurrence) -> Flow[None]:
        if isinstance(occurrence, QuarryEscaped):
            table.tire_quarry(occurrence.seat)
        if isinstance(occurrence, QuarryCaught):
            table.credit(occurrence.seat, "grab", GLORY_A_STEP)
        is_a_move = isinstance(occurrence, QuarryEscaped | QuarryCaught | NewRound)
        if is_a_move and not self.verdict(table, occurrence):
            _run(table, self.pace)
        yield from ()

    def verdict(self, position: GoalPosition, occurrence: Occurrence) -> Verdict[Ending] | None:
        if isinstance(occurrence, QuarryCaught) and not self._grabs_left(position, occurrence.seat):
            return Verdict("chase", (occurrence.seat,))
        return None

    def progress(self, position: GoalPosition, seat: int) -> Sequence[Objective]:
        return (Objective("catch", marks_of(position, seat, "grab"), self.grabs),)

    def targets(self, position: GoalPosition, seat: int) -> Iterator[Target]:
        """Yield the sector that the quarry should have reached by the next round."""
        state = position.state
        if space := state.quarry:
            for _ in range(self.pace):
                space = state.spaces[space].links[0]
            share = self.share_of_a_catch(position, seat)
            yield Target(space, share, wins=share == 1, obstacle=state.adventure)

    def share_of_a_catch(self, position: GoalPosition, seat: int) -> float:
        return 1 / max(1, self._grabs_left(position, seat))

    def _grabs_left(self, position: GoalPosition, seat: int) -> int:
        return self.grabs - marks_of(position, seat, "grab")

    def share_of_a_win(self, position: GoalPosition, card: str) -> float:
        return 0

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        yield from ()


def _run(table: GoalTable, steps: int) -> None:
    """Move the quarry. It takes either way at a fork, and never rests on Start."""
    state = table.state
    while steps > 0 or state.quarry == state.start:
        ways = state.spaces[state.quarry or state.start].links
        table.move_quarry(table.pick("quarry", ways) if len(ways) > 1 else ways[0])
        steps -= 1
