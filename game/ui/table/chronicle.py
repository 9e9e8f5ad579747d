"""A whole game at a glance: its marks for the timeline, its course for a plot, and its dice."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Drawn, Record
from game.ui.drawing.pictures import Picture
from game.ui.drawing.theme import Colour


class Mark(NamedTuple):
    at: int
    """How many records come before it."""
    text: str
    icon: Picture | None = None
    """None for the start of a round, which is drawn as a notch."""


class Series(NamedTuple):
    name: str
    colour: Colour
    icon: Picture
    values: list[int]
    """One for each round."""


class Plot(NamedTuple):
    title: str
    series: list[Series]


class Account(NamedTuple):
    """What one character did, in prose."""

    picture: Picture
    heading: str
    text: str


class Chronicle(NamedTuple):
    marks: list[Mark]
    plots: list[Plot]
    seats: list[Picture]
    dice: list[Counter[int]]
    """For each seat, how often each face came up."""
    accounts: Sequence[Account] = ()


def dice_of(records: Sequence[Record], seats: int) -> list[Counter[int]]:
    dice: dict[str, Counter[int]] = {f"dice.{seat}": Counter() for seat in range(seats)}
    for record in records:
        if type(record) is Drawn and record.stream in dice:
            dice[record.stream][int(record.outcome)] += 1
    return list(dice.values())
