"""What a location's encounters are worth to one investigator, as against the average one.

Each way in which he differs is weighed alone, so that the answers are few enough to keep.
"""

from functools import cache

from game.games.arkham.bots import weights as w
from game.games.arkham.bots.averages import encounter_worth, encounters_at
from game.games.arkham.bots.hard import guesses
from game.games.arkham.bots.values.effects import EncounterValues, graded, usual_chance
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.terms import Resource, Skill, Vital


class _SkillValues(EncounterValues):
    def __init__(self, catalogue: Catalogue, skill: Skill, level: int) -> None:
        super().__init__(catalogue)
        self._skill, self._level = skill, level

    def chance(self, check: fx.Check) -> float:
        if check.skill != self._skill:
            return super().chance(check)
        return usual_chance(check.modifier, check.difficulty, self._level)


class _VitalValues(EncounterValues):
    def __init__(self, catalogue: Catalogue, vital: Vital, held: int, room: int) -> None:
        super().__init__(catalogue)
        self._vital, self._held, self._room = vital, held, room

    def change(self, resource: Resource, amount: int) -> float:
        if resource != self._vital:
            return super().change(resource, amount)
        low, high = sorted((self._held, max(0, self._held + min(amount, self._room))))
        worth = sum(graded(w.POINTS, level) for level in range(low, high))
        return worth if amount > 0 else -worth - guesses.USUAL_COLLAPSE * (low == 0)


class _ClueValues(EncounterValues):
    def __init__(self, catalogue: Catalogue, clue: float) -> None:
        super().__init__(catalogue)
        self._clue = clue

    def change(self, resource: Resource, amount: int) -> float:
        return amount * self._clue if resource == "clues" else super().change(resource, amount)


@cache
def for_skill(catalogue: Catalogue, skill: Skill, level: int) -> dict[str, float]:
    return _differences(catalogue, _SkillValues(catalogue, skill, level))


@cache
def for_points(catalogue: Catalogue, vital: Vital, held: int, room: int) -> dict[str, float]:
    return _differences(catalogue, _VitalValues(catalogue, vital, held, room))


@cache
def for_clue_price(catalogue: Catalogue, price: float) -> dict[str, float]:
    return _differences(catalogue, _ClueValues(catalogue, price))


def _differences(catalogue: Catalogue, values: EncounterValues) -> dict[str, float]:
    """Return how far each place's encounters differ from their average worth, at these values."""
    found = {}
    for place in catalogue.places:
        stories = encounters_at(catalogue, place)
        worth = sum(map(values.worth, stories)) / max(1, len(stories))
        found[place] = worth - encounter_worth(catalogue, place)
    return found
