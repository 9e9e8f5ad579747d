"""What rules ask, and how they wait for the answer."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from game.engine.facts import Option


class Barred(NamedTuple):
    """Something that a player would look for among the options, and why it is not there."""

    option: Option
    reason: str


class Decision(NamedTuple):
    question: Any
    """The game's own account of what is asked."""
    options: tuple[Option, ...]
    barred: tuple[Barred, ...] = ()

    @property
    def seats(self) -> tuple[int, ...]:
        """Those who may answer, in the order of their options."""
        return tuple(dict.fromkeys(option.seat for option in self.options))

    def options_of(self, seat: int) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.seat == seat)


class IllegalChoice(ValueError):
    """The answer is not among the options. Nothing has changed."""


_T = TypeVar("_T")
_O = TypeVar("_O", bound=Option)

Flow = Generator[Decision, Option, _T]
"""A procedure of the rules: it emits events, yields decisions, and returns its result."""


def ask(question: object, options: Sequence[_O], barred: Sequence[Barred] = ()) -> Flow[_O]:
    """A forced choice makes itself, and leaves no record."""
    if not options:
        raise RuntimeError(f"the rules offer no answer to {question}")
    if len(options) == 1:
        return options[0]
    answer = yield Decision(question, tuple(options), tuple(barred))
    return cast(_O, answer)
