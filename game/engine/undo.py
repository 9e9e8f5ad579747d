"""Finding the point in the log that an undo goes back to."""

from collections.abc import Container, Sequence

from game.engine.records import Changed, Checkpoint, Chosen, Drawn, Record
from game.engine.table import Table


def undo_point(records: Sequence[Record], people: Container[int]) -> int | None:
    """Return how many records remain if the last choice by a person is taken back.

    None when chance has spoken since, or a bot has shown its intent: what has been seen cannot be
    unseen.
    """
    for index in reversed(range(len(records))):
        record = records[index]
        if isinstance(record, Drawn):
            return None
        if isinstance(record, Chosen) and not record.automatic:
            if record.option.seat in people:
                return index
            if _shows_intent(record, records[index + 1 : index + 2]):
                return None
    return None


def _shows_intent(answer: Chosen, following: Sequence[Record]) -> bool:
    """Return whether a bot's answer gives away its intent.

    A refusal is the same option as a routine pass, and only the next event tells them apart.
    """
    return answer.option.shows_intent or any(
        isinstance(each, Changed) and each.event.shows_intent for each in following
    )


def action_start(table: Table, seat: int) -> int:
    """Return the number of records before the action that the open decision is a part of.

    A follow-up question belongs to the answer before it, if that was the same seat's and chance has
    not spoken between them.
    """
    start = len(table.records)
    question = table.decision.question if table.decision else None
    for index in reversed(range(start)):
        record = table.records[index]
        if isinstance(record, Drawn | Checkpoint) or not (question and question.is_follow_up):
            break
        if isinstance(record, Chosen) and not record.automatic:
            if record.option.seat != seat:
                break
            start, question = index, table.answered[index]
    return start
