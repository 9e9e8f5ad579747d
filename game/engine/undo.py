"""What may be taken back, as the log tells it."""

from collections.abc import Callable, Container, Sequence
from typing import Any

from game.engine.records import Checkpoint, Chosen, Drawn, Record
from game.engine.table import Table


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


def action_start(table: Table, seat: int, is_follow_up: Callable[[Any], bool]) -> int:
    """How many records stand before the seat's action that the open decision is a part of.

    A follow-up question belongs to the answer before it, if that was the same seat's and
    chance has not spoken between them.
    """
    start = len(table.records)
    question = table.decision.question if table.decision else None
    for index in reversed(range(start)):
        record = table.records[index]
        if isinstance(record, Drawn | Checkpoint) or not is_follow_up(question):
            break
        if isinstance(record, Chosen) and not record.automatic:
            if record.option.seat != seat:
                break
            start, question = index, table.answered[index]
    return start
