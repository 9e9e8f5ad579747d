"""The goal of opening a series of locks."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from game.engine import Flow
from game.engine.goals import Objective, Target, Verdict
from game.games.heroes.cards.goals.base import (
    GLORY_A_GREAT_STEP,
    GoalDefaults,
    cards_to_beat,
    marks_of,
)
from game.games.heroes.cards.goals.occurrences import LockPicked, Occurrence
from game.games.heroes.cards.goals.views import GoalPosition, GoalTable
from game.games.heroes.cards.milestones import Lock, Milestone
from game.games.heroes.cards.terms import Ending, MilestoneId

EASED_A_LOCK = 2
_EARLY_LOCK = 0.2
"""The part of a win, to a bot, that opening any lock but the last is worth."""


class OpenLocks(GoalDefaults):
    """Open the last lock. It cannot be tried until all the others have been opened, by anyone.

    It is easier for a hero by 2 for each of those that he opened himself.
    """

    kind: Literal["locks"]
    locks: tuple[MilestoneId, ...] = Field(min_length=2)

    stat_weights: ClassVar[Mapping[str, float]] = {"safety": 2.2}
    feat_weights: ClassVar[Mapping[str, float]] = {"nudge": 2.2}

    @property
    def lock_series(self) -> tuple[str, ...]:
        return self.locks

    def bars(self, position: GoalPosition, lock: str) -> bool:
        return lock == self.locks[-1] and not set(self.locks[:-1]) <= set(position.state.opened)

    def react(self, table: GoalTable, occurrence: Occurrence) -> Flow[None]:
        if isinstance(occurrence, LockPicked) and occurrence.card in self.locks[:-1]:
            table.credit(occurrence.seat, "lock", GLORY_A_GREAT_STEP)
        yield from ()

    def handicap(self, position: GoalPosition, seat: int, card: str) -> int:
        return -EASED_A_LOCK * marks_of(position, seat, "lock") if card == self.locks[-1] else 0

    def verdict(self, position: GoalPosition, occurrence: Occurrence) -> Verdict[Ending] | None:
        if isinstance(occurrence, LockPicked) and occurrence.card == self.locks[-1]:
            return Verdict("locks", (occurrence.seat,))
        return None

    def progress(self, position: GoalPosition, seat: int) -> Sequence[Objective]:
        opened = sum(lock in position.state.opened for lock in self.locks)
        return (Objective("locks", opened, len(self.locks)),)

    def targets(self, position: GoalPosition, seat: int) -> Iterator[Target]:
        return cards_to_beat(self, position)

    def share_of_a_win(self, position: GoalPosition, card: str) -> float:
        if card in self.locks[:-1]:
            return _EARLY_LOCK
        return float(card == self.locks[-1] and not self.bars(position, card))

    def needs(self, position: GoalPosition, card: str) -> bool:
        return card in self.locks

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        for card in self.locks:
            lock = placed.get(card)
            if not isinstance(lock, Lock) or lock.permanent:
                yield f"{card!r} must be a pinned or shuffled lock that is not permanent"
