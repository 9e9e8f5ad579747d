"""What a bot thinks of an option. The score is in clues."""

from typing import Literal

from game import ai

Motive = Literal[
    "goal",  # a target of the goal that is not a gate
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


class Advice(ai.Advice):
    motive: Motive = "thrift"
