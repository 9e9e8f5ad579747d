"""The goal of a visitor, who has only to reach the end of the track."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from game.engine.goals import Objective, Target, Verdict
from game.games.heroes.cards.milestones import Milestone
from game.games.heroes.goals.base import GoalDefaults
from game.games.heroes.goals.occurrences import Occurrence
from game.games.heroes.state import Ending

if TYPE_CHECKING:
    from game.games.heroes.position import Position


class Cross(GoalDefaults):
    """Walk a one-way track to its end. Nobody wins it, and only visitors from elsewhere play it."""

    kind: Literal["cross"]

    is_crossing = True

    def verdict(self, position: Position, occurrence: Occurrence) -> Verdict[Ending] | None:
        return None

    def progress(self, position: Position, seat: int) -> Sequence[Objective]:
        state = position.state
        return (Objective("end", int(not state.spaces[state.sheets[seat].space].links)),)

    def targets(self, position: Position, seat: int) -> Iterator[Target]:
        return (Target(space.id, 1) for space in position.state.spaces.values() if not space.links)

    def share_of_a_win(self, position: Position, card: str) -> float:
        return 0

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        yield from ()
