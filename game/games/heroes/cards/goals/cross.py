"""The goal of a visitor, who has only to reach the end of the track."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from game.engine.goals import Objective, Target, Verdict
from game.games.heroes.cards.goals.base import GoalDefaults
from game.games.heroes.cards.goals.occurrences import Occurrence
from game.games.heroes.cards.goals.views import GoalPosition
from game.games.heroes.cards.milestones import Milestone
from game.games.heroes.cards.terms import Ending


class Cross(GoalDefaults):
    """Walk a one-way track to its end. Nobody wins it, and only visitors from elsewhere play it."""

    kind: Literal["cross"]

    is_crossing = True

    def verdict(self, position: GoalPosition, occurrence: Occurrence) -> Verdict[Ending] | None:
        return None

    def progress(self, position: GoalPosition, seat: int) -> Sequence[Objective]:
        state = position.state
        return (Objective("end", int(not state.spaces[state.sheets[seat].space].links)),)

    def targets(self, position: GoalPosition, seat: int) -> Iterator[Target]:
        return (Target(space.id, 1) for space in position.state.spaces.values() if not space.links)

    def share_of_a_win(self, position: GoalPosition, card: str) -> float:
        return 0

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        yield from ()
