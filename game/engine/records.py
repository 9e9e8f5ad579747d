"""The log of a table: all that was chosen, drawn and changed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.engine.facts import Event, Option, State
from game.engine.values import Value


class Changed(Value):
    state: str
    event: Event[Any]


class Chosen(Value):
    option: Option
    automatic: bool = False
    """Whether a person's setting made the choice for him. An undo goes back past such a choice."""
    motive: str = ""
    """Why a bot made the choice, as one of its game's motives. Rules never read it."""


class Drawn(Value):
    stream: str
    outcome: int | str


class Checkpoint(Value):
    """A step has ended, and the states alone say what comes next."""


Record = Changed | Chosen | Drawn | Checkpoint


def fold(states: Mapping[str, State], records: Iterable[Record]) -> None:
    for record in records:
        if type(record) is Changed:
            record.event.apply(states[record.state])


def last_checkpoint(records: Sequence[Record], length: int) -> int:
    """Return the log's length at the last checkpoint within its first `length` records."""
    for index in reversed(range(length)):
        if type(records[index]) is Checkpoint:
            return index + 1
    return 0
