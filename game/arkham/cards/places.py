"""Places in town, Other Worlds, gate markers, and the encounters had there."""

from typing import Annotated, Self

from pydantic import Field, PositiveInt, model_validator

from game.arkham.cards.effects import Effects, Offers
from game.arkham.cards.terms import Colour, LocationId, Symbol, Vital, WorldId
from game.content import Model, Text


class _Somewhere(Model):
    name: Text
    at: Text
    """ "in the Woods" """
    to: Text
    """ "to the Woods" """
    story: Text


class Place(_Somewhere):
    """The words and services of a space on the town's map."""

    services: Offers = ()
    closes_at_terror: PositiveInt | None = None
    refuge: Vital | None = None
    """Whoever loses the last of this in town is brought here."""
    releases_prisoners: bool = False


class World(_Somewhere):
    """Its areas are those of the map that has its id for a name."""

    colours: tuple[Colour, ...] = Field(min_length=1)
    tint: Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]


class GateMarker(Model):
    world: WorldId
    modifier: int
    symbol: Symbol
    copies: PositiveInt = 2


class Encounter(Model):
    name: Text
    story: Text
    effects: Effects = Field(min_length=1)


class TownEncounter(Encounter):
    location: LocationId
    members: bool = False
    """For Lodge members, who draw only these where there are any."""


class WorldEncounter(Encounter):
    """One world's own, or a generic one that is met in every world of its colour."""

    world: WorldId | None = None
    colour: Colour | None = None

    @model_validator(mode="after")
    def _has_a_home(self) -> Self:
        if (self.world is None) == (self.colour is None):
            raise ValueError("give a world or a colour, not both")
        return self
