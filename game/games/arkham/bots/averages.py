"""What the encounter and Mythos decks do on average, as a player learns in a few games."""

from collections import Counter
from functools import cache

from game.games.arkham.bots.values.effects import EncounterValues
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.terms import Skill


def encounters_at(catalogue: Catalogue, place: str) -> list[fx.Effects]:
    if world := catalogue.worlds.get(place):
        abroad = catalogue.world_encounters.values()
        return [
            each.effects for each in abroad if each.world == place or each.colour in world.colours
        ]
    in_town = catalogue.encounters.values()
    return [each.effects for each in in_town if each.location == place and not each.members]


@cache
def encounter_worth(catalogue: Catalogue, place: str) -> float:
    """Return the average worth of an encounter at a location or in a world."""
    encounters = encounters_at(catalogue, place)
    return sum(map(EncounterValues(catalogue).worth, encounters)) / max(1, len(encounters))


@cache
def encounter_stakes(catalogue: Catalogue, place: str) -> tuple[tuple[Skill, float], ...]:
    """Return how much hangs on each skill in an encounter there."""
    encounters = encounters_at(catalogue, place)
    values = EncounterValues(catalogue)
    stakes: dict[Skill, float] = {}
    for effects in encounters:
        for check in fx.every_effect(effects):
            if isinstance(check, fx.Check):
                swing = values.worth(check.success) - values.worth(check.failure)
                stakes[check.skill] = stakes.get(check.skill, 0) + swing / len(encounters)
    return tuple(stakes.items())


@cache
def mythos_shares(catalogue: Catalogue, options: tuple[str, ...]) -> dict[str, float]:
    """Return the share of the Mythos cards in play that open a gate at each place."""
    deck = [card for card in catalogue.mythos.values() if card.needs in (None, *options)]
    named = Counter(card.gate for card in deck if card.gate)
    return {place: count / len(deck) for place, count in named.items()}
