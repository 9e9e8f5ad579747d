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
    """A person's setting made it for him. It plays the same, but an undo goes past it."""
    motive: str = ""
    """Why a bot made it, in one of its game's words. Only the log's readers look."""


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
    """Return how many records stand at the last checkpoint among the first `length`."""
    for index in reversed(range(length)):
        if type(records[index]) is Checkpoint:
            return index + 1
    return 0
