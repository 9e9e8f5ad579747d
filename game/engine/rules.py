"""What the engine needs from a game, and what a game is told about its players."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from game.engine.decisions import Flow
from game.engine.facts import Event, Option, State

if TYPE_CHECKING:
    from game.engine.table import Table


@dataclass(frozen=True)
class Seat:
    name: str = ""
    bot: str | None = None
    """The level of the bot that plays it; None for a person. Rules never look."""
    picks: Mapping[str, str] = field(default_factory=dict)
    """What was chosen for the seat, such as its investigator. The rest is left to chance."""


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    options: tuple[str, ...] = ()
    picks: Mapping[str, str] = field(default_factory=dict)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.bot is None)


class SetupError(ValueError):
    """The game cannot be played with these seats, options or picks."""


@dataclass(frozen=True)
class Outcome:
    reason: str
    winners: tuple[int, ...]


class Rules(Protocol):
    @property
    def events(self) -> Mapping[str, type[Event[Any]]]:
        """For each named state, the family of events that change it."""

    @property
    def options(self) -> Mapping[str, type[Option]]:
        """The families of options, by their `game`."""

    def blank_states(self) -> dict[str, State]:
        """The named states before any event."""

    def step(self, table: "Table") -> Flow[None]:
        """Play from one checkpoint to the next. The first step deals, or raises SetupError."""

    def outcome(self, states: Mapping[str, State]) -> Outcome | None:
        """None until the game is over."""
