"""The towns on the extra boards. A town's id is the name of its map, and of its option."""

from typing import Self

from pydantic import Field, model_validator

from game.games.arkham.cards.terms import LocationId, MonsterId, SpaceId, StreetId
from game.pack_format import Model, Natural, Positive, Signed, Text


class Track(Model):
    """A town's track. It rises by 1 for each monster that enters one of the town's vortices."""

    name: Text
    length: Positive
    wakes: bool = False
    """When it is full, the Ancient One wakes."""
    counts_seals: bool = False
    """It also rises whenever a seal, on any board, keeps a gate from opening."""


class Boss(Model):
    """A monster that comes when the track is full. Beating it clears the track."""

    monster: MonsterId
    at: SpaceId


class Raid(Model):
    """A raid. In Upkeep, clues are paid into districts. When all are in, it and the track clear."""

    name: Text
    districts: tuple[StreetId, ...] = Field(min_length=1)
    clues: Positive
    """How many each district needs."""


class MartialLaw(Model):
    """Patrols, which begin for good once doom is half full."""

    patrols: dict[SpaceId, Signed] = Field(min_length=1)
    """Whoever ends his move in one of these passes an Evade check at this, or is arrested."""


class Ferry(Model):
    """A boat to every `aquatic` space. It ends the move of whoever hires it."""

    at: LocationId
    fare: Natural
    """The price of going out, or of having somebody fetched. The way back is free."""


class Town(Model):
    name: Text
    at: Text
    """The words for being there: "in Dunwich"."""
    story: Text
    track: Track
    boss: Boss | None = None
    raid: Raid | None = None
    martial_law: MartialLaw | None = None
    ferry: Ferry | None = None
    jail: LocationId | None = None
    """Whoever is arrested in this town is held and released here."""

    @model_validator(mode="after")
    def _track_leads_somewhere(self) -> Self:
        if self.track.wakes == (self.boss is not None):
            raise ValueError("a full track either wakes the Ancient One or brings a boss")
        return self
