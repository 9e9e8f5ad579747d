"""What rules ask, and how they wait for the answer."""

from collections.abc import Generator, Sequence
from typing import Any, Generic, TypeVar

from game.engine.facts import Option
from game.engine.values import Value


class Barred(Value):
    """Something that a player would look for among the options, and why it is not there."""

    option: Option
    reason: str


class Decision(Value):
    question: Any
    """The game's own account of what is asked."""
    options: tuple[Option, ...]
    barred: tuple[Barred, ...] = ()
    asides: tuple[Option, ...] = ()
    """What other seats are free to do meanwhile. Nobody waits for them."""

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that may answer, in the order of their options."""
        return tuple({option.seat: None for option in self.options})

    def allows(self, option: Option) -> bool:
        return option in self.options or option in self.asides

    def options_of(self, seat: int) -> tuple[Option, ...]:
        return tuple([option for option in self.options if option.seat == seat])


class IllegalChoice(ValueError):
    """The answer is not among the options. Nothing has changed."""


_T = TypeVar("_T")
_O = TypeVar("_O", bound=Option)

Flow = Generator[Decision, Option, _T]
"""A procedure of the rules: it emits events, yields decisions, and returns its result."""


class Menu(Generic[_O]):
    """Options and barred options, as they are gathered for one decision."""

    __slots__ = ("barred", "options")

    def __init__(self, *options: _O) -> None:
        self.options = list(options)
        self.barred: list[Barred] = []

    def add(self, option: _O, bar: str | None = None) -> None:
        if bar:
            self.barred.append(Barred(option, bar))
        else:
            self.options.append(option)


def ask(
    question: object,
    options: Sequence[_O],
    barred: Sequence[Barred] = (),
    asides: Sequence[_O] = (),
) -> Flow[_O]:
    """Ask a question and return the option chosen. A forced choice is made without a record."""
    if len(options) > 1:
        answer: Any = yield Decision(question, tuple(options), tuple(barred), tuple(asides))
    elif options:
        answer = options[0]
    else:
        raise RuntimeError(f"the rules offer no answer to {question}")
    chosen: _O = answer
    return chosen
