"""What a card can ask about an investigator or the town: `{ if = "at", zone = "streets" }`."""

from typing import Annotated, Literal

from pydantic import Field

from game.games.arkham.cards.terms import CardTag, Deck, Resource, Status, TownId, Zone
from game.pack_format import Model, Natural, Positive

Holding = Literal[Deck, CardTag, "item", "monster_trophy", "gate_trophy"]
"""A kind of thing that an investigator holds. An item is a common, a unique or a spell."""


class IsAt(Model):
    test: Literal["at"] = Field(alias="if")
    zone: Zone


class HasStatus(Model):
    test: Literal["status"] = Field(alias="if")
    status: Status


class HasAtLeast(Model):
    test: Literal["has"] = Field(alias="if")
    what: Resource | Holding
    at_least: Positive = 1


class HasAtMost(Model):
    test: Literal["low"] = Field(alias="if")
    what: Resource
    at_most: Natural


class InCompany(Model):
    """Another investigator is in his space, or, for "alone", none is."""

    test: Literal["company", "alone"] = Field(alias="if")


class TrackReached(Model):
    test: Literal["track"] = Field(alias="if")
    track: Literal["doom", "terror", "gates", "seals"]
    at_least: Positive


class TownTrackReached(Model):
    """A town's track has reached a level."""

    test: Literal["town_track"] = Field(alias="if")
    town: TownId
    at_least: Positive


class UnderMartialLaw(Model):
    test: Literal["martial_law"] = Field(alias="if")
    town: TownId


class MonstersIn(Model):
    test: Literal["monsters"] = Field(alias="if")
    zone: Zone
    at_least: Positive = 1


Condition = Annotated[
    IsAt
    | HasStatus
    | HasAtLeast
    | HasAtMost
    | InCompany
    | TrackReached
    | TownTrackReached
    | UnderMartialLaw
    | MonstersIn,
    Field(discriminator="test"),
]
