"""What a bot thinks of an option. The score is in points of Experience."""

from typing import Literal

from game import ai

Motive = Literal[
    "goal",
    "explore",  # to turn a card
    "fight",
    "reward",  # of a place, a lock or a quest
    "experience",
    "heal",
    "mana",
    "company",
    "trial",  # to pass one
    "safety",
    "arm",  # with items or a companion
    "grow",  # by a Talent or a boon
    "glory",
    "trick",  # to draw one
    "hurry",
    "hinder",
    "help",  # a fellow visitor
    "fee",  # to earn one, or to be helped for one
    "bargain",
    "thrift",  # to keep what he has
    "other",  # nothing that a few words would tell
]


class Advice(ai.Advice):
    motive: Motive = "thrift"
