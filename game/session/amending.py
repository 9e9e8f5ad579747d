"""Changing an earlier answer, where all that has been played since stands as it is."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Changed, Chosen, Drawn, IllegalChoice, Option, Record, Table


class OpenAnswer(NamedTuple):
    """An answer that its seat may still change."""

    table: Table
    """A separate table, at the decision that was answered. It is only to be read."""
    given: Option


def answers_with(option: Option, earlier: Table, records: Sequence[Record]) -> list[Chosen]:
    """Return the answers from the earlier table's decision on, with this option as the first.

    It plays them on that table, and raises IllegalChoice unless they meet the same luck.
    """
    place = len(earlier.records)
    answers = [Chosen(option), *(each for each in records[place + 1 :] if type(each) is Chosen)]
    for answer in answers:
        earlier.choose(answer.option)
    seen, luck = (
        [each for each in log[place:] if type(each) is Drawn] for log in (records, earlier.records)
    )
    if luck[: len(seen)] != seen:
        raise IllegalChoice(f"{option} would change what has happened since")
    return answers


def has_barely_happened(since: Sequence[Record]) -> bool:
    """Return whether a pass can fairly be taken back, given the records that have been shown since.

    They may hold one event, which ends what was passed on, and no luck or telling answer.
    """
    tells = any(
        isinstance(each, Drawn) or (isinstance(each, Chosen) and each.option.shows_intent)
        for each in since
    )
    return not tells and sum(isinstance(each, Changed) for each in since) <= 1
