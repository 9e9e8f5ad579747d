"""What the engine needs from a game, and what a game is told about its players."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Protocol, runtime_checkable

from game.engine.decisions import Flow
from game.engine.facts import Event, Option, State

if TYPE_CHECKING:
    from game.engine.table import Table


Eagerness = Literal["always", "smart", "never"]


@dataclass(frozen=True)
class Seat:
    name: str = ""
    bot: str | None = None
    """The level of the bot that plays it; None for a person. Rules never look."""
    picks: Mapping[str, str] = field(default_factory=dict)
    """What was chosen for the seat, such as its investigator. The rest is left to chance."""
    reactions: Eagerness = "smart"
    """When a person is asked whether to react, in a game that has reactions. Rules never look."""


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    options: tuple[str, ...] = ()
    picks: Mapping[str, str] = field(default_factory=dict)
    rewinds: bool = False
    """Whether the table lets play go back to any earlier turn. Rules never look."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.bot is None)

    def seat_picks(self, what: str, known: Collection[str]) -> list[str | None]:
        """Return each seat's pick of this kind, if it has made one. Raises SetupError."""
        picks = [seat.picks.get(what) for seat in self.seats]
        require_known(what, filter(None, picks), known)
        for pick in filter(None, picks):
            if picks.count(pick) > 1:
                raise SetupError(f"two seats have picked the {what} {pick!r}")
        return picks


class SetupError(ValueError):
    """The game cannot be played with these seats, options or picks."""


def require_known(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise SetupError(f"there is no {what} {name!r}; choose from {', '.join(sorted(known))}")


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
        """Return the named states before any event."""

    def step(self, table: "Table") -> Flow[None]:
        """Play from one checkpoint to the next. The first step deals, or raises SetupError."""

    def outcome(self, states: Mapping[str, State]) -> Outcome | None:
        """Return how the game has ended, or None while it goes on."""


@runtime_checkable
class HearsInterjections(Protocol):
    """Rules under which a seat that is deciding may first say something else."""

    def interject(self, table: "Table", option: Option) -> Callable[[], None] | None:
        """Return what emits the option's events, or None if it is not allowed now."""
