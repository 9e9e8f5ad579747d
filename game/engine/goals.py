"""The protocol of a goal in any game: its set-up, its progress, its verdict and its targets.

A goal is a frozen description. All that changes is in the game's state, so a goal needs no saving,
and loads, undo and forks need not know of it.
"""

from collections.abc import Iterable, Sequence
from typing import Generic, Protocol, TypeVar

from game.engine.decisions import Flow
from game.engine.values import Value

_Position_contra = TypeVar("_Position_contra", contravariant=True)
_Table_contra = TypeVar("_Table_contra", contravariant=True)
_Occurrence_contra = TypeVar("_Occurrence_contra", contravariant=True)
_Ending_co = TypeVar("_Ending_co", bound=str, covariant=True)


class Objective(Value):
    """One thing that a goal asks for, and how much of it is done."""

    id: str
    done: int
    needed: int = 1

    @property
    def remaining(self) -> int:
        return max(0, self.needed - self.done)


class Verdict(Value, Generic[_Ending_co]):
    """How a goal has ended."""

    ending: _Ending_co
    winners: tuple[int, ...] = ()
    """The seats that have won it. With none it is lost."""


class Target(Value):
    """A space that a bot should head for."""

    space: str
    share: float
    """The part of a win that success there is worth, from 0 to 1."""
    wins: bool = False
    """Whether success there ends the game or the chapter."""
    obstacle: str = ""
    """The id of what must be overcome there, if anything. The bot judges its own chances."""


class Goal(Protocol[_Position_contra, _Table_contra, _Occurrence_contra, _Ending_co]):
    """A way to win or lose, which rules and bots ask without knowing its kind.

    A game supplies four types: its read-only position, the table that its rules act on, the
    occurrences that they report to a goal, and the names of its endings. At each occurrence the
    rules play `react`, unless nothing is left to play, and then ask for the `verdict`.
    """

    def set_up(self, table: _Table_contra) -> Flow[None]:
        """Change the position once the game's own set-up is done."""

    def react(self, table: _Table_contra, occurrence: _Occurrence_contra) -> Flow[None]:
        """Play what the goal brings with this round or deed."""

    def verdict(
        self, position: _Position_contra, occurrence: _Occurrence_contra
    ) -> Verdict[_Ending_co] | None:
        """Return who wins, or that all lose, by this occurrence; None if play goes on.

        It changes nothing, so it may also be asked about what has yet to occur.
        """

    def progress(self, position: _Position_contra, seat: int) -> Sequence[Objective]:
        """Return the seat's objectives while play goes on, in the order of their stages."""

    def targets(self, position: _Position_contra, seat: int) -> Iterable[Target]:
        """Return the spaces where the seat can further the goal now."""
