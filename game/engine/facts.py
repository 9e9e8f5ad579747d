"""Events and options: small frozen values that are saved under a stable name."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from game.engine.values import Value


class State(Protocol):
    def copy(self) -> Self:
        """Return a state that later events can change without changing this one."""


_S = TypeVar("_S", bound=State)


class Fact(Value):
    """The base of events and options. Each game derives a family of each, with its own `kinds`."""

    wire: ClassVar[str]
    kinds: ClassVar[dict[str, type[Any]]]
    shows_intent: ClassVar[bool] = False
    """Whether a bot gives its mind away by taking this option, or by an answer that this event
    directly follows. No undo goes back past such an answer."""


class Event(Fact, Generic[_S]):
    def apply(self, state: _S) -> None:
        """Change the state. Consult no rule, card or die, so that an old log always folds the same.

        An event that only tells the story changes nothing.
        """


class Option(Fact):
    game: ClassVar[str]
    is_surrender: ClassVar[bool] = False
    """Whether it gives the game up for everybody. The window offers such an aside in its menu."""
    seat: int
    """The seat that may take it."""
    interjects: ClassVar[bool] = False
    """Whether it is said beside a decision, which it leaves open. No decision lists it."""

    def with_ids(self) -> "Option":
        """Return the option with ids in place of any English words that an old record holds."""
        return self


_F = TypeVar("_F", bound=Fact)


def fact(wire: str) -> Callable[[type[_F]], type[_F]]:
    """Enter a kind of event or option in its family. Saves depend on the wire name."""

    def register(kind: type[_F]) -> type[_F]:
        if kind.kinds.setdefault(wire, kind) is not kind:
            raise TypeError(f"the wire name {wire!r} is taken by {kind.kinds[wire].__name__}")
        kind.wire = wire
        return kind

    return register
