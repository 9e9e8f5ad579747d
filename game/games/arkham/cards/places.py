"""Places in town, Other Worlds, gate markers, and the encounters had there."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.games.arkham.cards.effects import Effects, Offers, require_impersonal
from game.games.arkham.cards.outcomes import outcome_names
from game.games.arkham.cards.terms import (
    Colour,
    Expansion,
    GateTrait,
    LocationId,
    Symbol,
    Vital,
    WorldId,
)
from game.pack_format import Model, Positive, Signed, Text


class _Somewhere(Model):
    name: Text
    at: Text
    """The words for being there: "in the Woods"."""
    to: Text
    """The words for going there: "to the Woods"."""
    story: Text


class Place(_Somewhere):
    """The words and services of a space on a town's map. A vortex has an entry too.

    Trains come from the map's `depot` flags; boats, the raid and a town's jail from its `Town`.
    """

    services: Offers = ()
    closes_at_terror: Positive | None = None
    refuge: Vital | None = None
    """The vital for whose loss, in town, a collapsed investigator is brought here."""
    releases_prisoners: bool = False


class World(_Somewhere):
    """An Other World. Its areas are those of the map that has its id for a name."""

    needs: Expansion | None = None
    colours: tuple[Colour, ...] = Field(min_length=1)
    tint: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]


class Fork(Model):
    """The second half of a Split gate."""

    world: WorldId
    symbol: Symbol


class GateMarker(Model):
    """A gate marker, in play only with its worlds. Those that need "lurker" replace the rest."""

    world: WorldId
    modifier: Signed
    symbol: Symbol
    copies: Positive = 2
    needs: Expansion | None = None
    either_set: bool = False
    """Whether it is in play both with the ordinary markers and with those that replace them."""
    split: Fork | None = None
    traits: tuple[GateTrait, ...] = ()

    @property
    def worlds(self) -> tuple[str, ...]:
        return (self.world, self.split.world) if self.split else (self.world,)

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return (self.symbol, self.split.symbol) if self.split else (self.symbol,)

    @model_validator(mode="after")
    def _splits_in_two(self) -> Self:
        if self.split and self.split.world == self.world:
            raise ValueError("a Split gate leads to two different worlds")
        return self


class Encounter(Model):
    name: Text
    story: Text
    effects: Effects = Field(min_length=1)
    outcomes: dict[str, Text] = Field(default_factory=dict)
    """The line that tells of each way it can turn out, by the branches that lead there."""

    @model_validator(mode="after")
    def _tells_of_its_own_outcomes(self) -> Self:
        known = outcome_names(self.effects)
        for name in self.outcomes:
            if name not in known:
                raise ValueError(f"it has no outcome {name!r}, only {', '.join(known)}")
        return self


class FollowUp(Encounter):
    """An encounter that another has set going. It is in no deck."""

    omen: Text
    """What its card says in place of the story while it is on its way."""
    affair: Text | None = None
    """The words by which the ending knows its chain, after "the affair": "of the wet rope"."""
    needs: Expansion | None = None
    """The town that it names, whose encounters alone may then set it going."""
    town: bool = False
    """Whether it comes back to the town, and not to the investigator who set it going."""

    @model_validator(mode="after")
    def _suits_whom_it_comes_to(self) -> Self:
        if self.town:
            require_impersonal(self.effects)
        return self


class TownEncounter(Encounter):
    location: LocationId
    members: bool = False
    """Whether it is for Lodge members, who draw only these where there are any."""


class WorldEncounter(Encounter):
    """An encounter in one Other World, or a generic one for every world of its colour."""

    world: WorldId | None = None
    colour: Colour | None = None

    @model_validator(mode="after")
    def _has_a_home(self) -> Self:
        if (self.world is None) == (self.colour is None):
            raise ValueError("give a world or a colour, not both")
        return self
