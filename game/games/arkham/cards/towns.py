"""The towns on the extra boards. A town's id is the name of its map, and of its option."""

from typing import Self

from pydantic import Field, model_validator

from game.games.arkham.cards.effects import Effects, FindEvidence, TownEffects, every_effect
from game.games.arkham.cards.terms import LocationId, MonsterId, SpaceId, StreetId
from game.pack_format import Model, Natural, Positive, Signed, Text


class Track(Model):
    """A town's track. It rises by 1 for each monster that enters one of the town's vortices."""

    name: Text
    length: Positive
    wakes: bool = False
    """Whether the Ancient One wakes when the track is full."""
    counts_seals: bool = False
    """Whether the track also rises when a seal, on any board, keeps a gate from opening."""
    counts_surges: bool = False
    """Whether the track also rises at each surge while a gate stands open in this town."""


class Boss(Model):
    """A monster that comes when the track is full. Beating it clears the track."""

    monster: MonsterId
    at: SpaceId
    wounded_by: Positive | None = None
    """So many successes in a failed Combat check wound it, and the track falls by 1.

    Its toughness is then 1 less for each step by which the track is short of full.
    """


class Raid(Model):
    """A raid: evidence is gathered in districts, and a full set clears the town's track."""

    name: Text
    districts: tuple[StreetId, ...] = Field(min_length=1)
    clues: Positive
    """How much evidence each district needs. A clue or a monster trophy is one piece."""
    spoils: TownEffects = ()
    """What else the raid does."""

    @model_validator(mode="after")
    def _does_not_launch_the_next(self) -> Self:
        if any(isinstance(each, FindEvidence) for each in every_effect(self.spoils)):
            raise ValueError("a raid's spoils cannot be evidence, or the raids might never end")
        return self


class MartialLaw(Model):
    """Patrols, which begin for good once doom is half full."""

    patrols: dict[SpaceId, Signed] = Field(min_length=1)
    """Each patrolled space, and the modifier of the Evade check that avoids arrest there."""


class Ferry(Model):
    """A boat to every `aquatic` space. It ends the move of whoever hires it."""

    at: LocationId
    fare: Natural
    """The price of going out, or of having somebody fetched. The way back is free."""


class Jailbreak(Model):
    """A Sneak check behind the town's jail, which frees all who are held there."""

    at: SpaceId
    modifier: Signed = 0


class Town(Model):
    name: Text
    at: Text
    """The words for being there: "in Dunwich"."""
    story: Text
    track: Track
    on_gate_closed: Effects = ()
    """What happens to whoever closes a gate here, having explored it."""
    boss: Boss | None = None
    raid: Raid | None = None
    martial_law: MartialLaw | None = None
    ferry: Ferry | None = None
    jail: LocationId | None = None
    """The space where whoever is arrested in this town is held and released."""
    jailbreak: Jailbreak | None = None

    @model_validator(mode="after")
    def _track_leads_somewhere(self) -> Self:
        if self.track.wakes == (self.boss is not None):
            raise ValueError("a full track either wakes the Ancient One or brings a boss")
        return self

    @model_validator(mode="after")
    def _has_a_jail_to_break(self) -> Self:
        if self.jailbreak and not self.jail:
            raise ValueError("a jailbreak needs a jail")
        return self
