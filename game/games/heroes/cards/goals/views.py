"""What a goal may read and do.

A goal is a card, and lies below the state and the rules. So it sees them through these protocols,
which `HeroesState`, `Position` and `HeroesTable` satisfy.
"""

from collections.abc import Mapping, Sequence
from typing import Protocol

from game.boards import Space
from game.engine.chance import Luck
from game.games.heroes.cards.milestones import Monster


class GoalSheet(Protocol):
    seat: int
    space: str
    inventory: tuple[str, ...]
    trophies: tuple[str, ...]


class GoalSector(Protocol):
    @property
    def card(self) -> str | None: ...

    @property
    def done(self) -> bool: ...

    @property
    def items(self) -> tuple[str, ...]: ...


class GoalState(Protocol):
    adventure: str
    round: int
    start: str
    spaces: dict[str, Space]
    opened: tuple[str, ...]
    quarry: str | None
    misses: int
    marks: tuple[tuple[int, str], ...]

    @property
    def sheets(self) -> Sequence[GoalSheet]: ...

    @property
    def sectors(self) -> Mapping[str, GoalSector]: ...


class GoalPosition(Protocol):
    @property
    def state(self) -> GoalState: ...

    def monster_card(self, card: str) -> Monster | None: ...


class GoalTable(GoalPosition, Protocol):
    def pick(self, stream: str, outcomes: Sequence[Luck]) -> Luck: ...

    def move_quarry(self, space: str) -> None: ...

    def tire_quarry(self, missed_by: int) -> None: ...

    def credit(self, seat: int, mark: str, glory: int) -> None: ...
