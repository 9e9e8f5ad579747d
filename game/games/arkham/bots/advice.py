"""What a bot thinks of an option. The score is in clues."""

from typing import Literal

from game import ai

Motive = Literal[
    "goal",  # a target of the goal that is not a gate
    "clues",
    "gate",  # to enter one, or to close it
    "seal",
    "heal",
    "cure",  # of a curse
    "arm",  # with items
    "spell",
    "skill",
    "ally",
    "blessing",
    "badge",  # the Deputy's
    "money",
    "fight",
    "safety",
    "rumor",
    "story",  # his personal one
    "explore",  # to have an encounter
    "hurry",
    "share",
    "raid",
    "rescue",  # of a teammate from jail
    "delay",  # of doom, or of a town's track
    "wait",  # for a teammate who needs the gate
    "casting",  # to make a spell work
    "lesser_evil",
    "battle",
    "order",
    "claim",  # which a person has made
    "thrift",  # to keep what he has
    "other",  # nothing that a few words would tell
]


class Advice(ai.Advice):
    motive: Motive = "thrift"
