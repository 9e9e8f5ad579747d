"""The log of a table: all that was chosen, drawn and changed."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine.facts import Event, Option, State


class Changed(NamedTuple):
    state: str
    event: Event[Any]


class Chosen(NamedTuple):
    option: Option
    automatic: bool = False
    """A person's setting made it for him. It plays the same, but an undo goes past it."""


class Drawn(NamedTuple):
    stream: str
    outcome: int | str


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """A step has ended, and the states alone say what comes next."""


Record = Changed | Chosen | Drawn | Checkpoint


def fold(states: Mapping[str, State], records: Iterable[Record]) -> None:
    for record in records:
        if type(record) is Changed:
            record.event.apply(states[record.state])


def undo_point(records: Sequence[Record], people: Container[int]) -> int | None:
    """How many records stand if the last person's choice is taken back.

    None when chance has spoken since: what has been seen cannot be unseen.
    """
    for index in reversed(range(len(records))):
        record = records[index]
        if isinstance(record, Drawn):
            return None
        if isinstance(record, Chosen) and record.option.seat in people and not record.automatic:
            return index
    return None
