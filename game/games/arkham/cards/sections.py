"""What a pack is made of."""

from collections.abc import Iterator

from pydantic import Field

from game.games.arkham.cards.horrors import AncientOne, Monster
from game.games.arkham.cards.ladder import Harbinger, Patron
from game.games.arkham.cards.mythos import MythosCard
from game.games.arkham.cards.people import Card, Investigator
from game.games.arkham.cards.places import (
    FollowUp,
    GateMarker,
    Place,
    TownEncounter,
    World,
    WorldEncounter,
)
from game.games.arkham.cards.stories import Mark, Scar, Story
from game.games.arkham.cards.towns import Town
from game.pack_format import Id, Model


class Cards(Model):
    """A pack's sections."""

    places: dict[Id, Place] = Field(default_factory=dict)
    towns: dict[Id, Town] = Field(default_factory=dict)
    worlds: dict[Id, World] = Field(default_factory=dict)
    gates: dict[Id, GateMarker] = Field(default_factory=dict)
    investigators: dict[Id, Investigator] = Field(default_factory=dict)
    cards: dict[Id, Card] = Field(default_factory=dict)
    monsters: dict[Id, Monster] = Field(default_factory=dict)
    ancient_ones: dict[Id, AncientOne] = Field(default_factory=dict)
    mythos: dict[Id, MythosCard] = Field(default_factory=dict)
    encounters: dict[Id, TownEncounter] = Field(default_factory=dict)
    world_encounters: dict[Id, WorldEncounter] = Field(default_factory=dict)
    follow_ups: dict[Id, FollowUp] = Field(default_factory=dict)
    patrons: dict[Id, Patron] = Field(default_factory=dict)
    harbingers: dict[Id, Harbinger] = Field(default_factory=dict)
    stories: dict[Id, Story] = Field(default_factory=dict)
    gifts: dict[Id, Mark] = Field(default_factory=dict)
    griefs: dict[Id, Mark] = Field(default_factory=dict)
    scars: dict[Id, Scar] = Field(default_factory=dict)

    def named(self) -> Iterator[tuple[str, str, Model]]:
        """Yield every entry that can be a cause in the log. They share one set of ids."""
        for section, entries in self:
            if section != "gates":
                yield from ((section, name, entry) for name, entry in entries.items())
