"""What a bot thinks of an option."""

from typing import Literal, NamedTuple

from game.engine import Option

Motive = Literal[
    "clues",
    "gate",  # to enter one, or to close it
    "seal",
    "heal",
    "arm",  # with items, spells, allies or a blessing
    "money",
    "fight",
    "safety",
    "rumor",
    "explore",  # to have an encounter
    "hurry",
    "share",
    "battle",
    "thrift",  # to keep what he has
]


class Advice(NamedTuple):
    option: Option
    score: float
    """In clues. Only the scores of one decision can be compared."""
    motive: Motive
