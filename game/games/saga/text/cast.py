"""The people of both games, as the prose about them needs them.

A message takes a `Person` in three ways, so that a translation can bend whatever words it must:

    {hero}           the Highwayman
    {hero:whom}      the same, as the object of a verb
    {hero:his|her}   whichever suits the gender
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.engine import Seat
from game.games.arkham.position import Position as Town
from game.games.heroes.position import Position as Road
from game.games.heroes.text.names import Names
from game.text.language import Language


@dataclass(frozen=True)
class Person:
    name: str
    gender: str
    whom: str

    def __format__(self, form: str) -> str:
        if "|" in form:
            return form.split("|")[self.gender == "f"]
        return self.whom if form == "whom" else self.name


class Cast:
    """Names the people of both games. It reads both positions afresh at every call."""

    def __init__(self, say: Language, town: Town, road: Road, seats: Sequence[Seat] = ()) -> None:
        self.say, self.town, self.road = say, town, road
        self.names = Names(say, road, seats)

    def hero(self, who: str, seat: int | None = None) -> Person:
        """Return a hero as a person in the story, with the name of that seat's player."""
        hero = self.road.catalogue.heroes[who]
        character = self.say.text(hero.name)
        name = self.say("the {hero}", hero=character)
        return self._played_by(
            seat, character, Person(name, hero.gender, self.say.as_object(hero, name))
        )

    def hero_of(self, seat: int) -> Person:
        return self.hero(self.road.state.sheets[seat].who, seat)

    def investigator(self, who: str, seat: int | None = None) -> Person:
        """Return an investigator as a person in the story, with the name of that seat's player.

        The cards do not decline one, so no message makes him an object.
        """
        card = self.town.catalogue.investigators[who]
        character = self.say.text(card.name)
        name = self.say("the {trade}", trade=character)
        return self._played_by(seat, character, Person(name, card.gender, name))

    def investigator_of(self, seat: int) -> Person:
        return self.investigator(self.town.state.sheets[seat].who, seat)

    def _played_by(self, seat: int | None, character: str, person: Person) -> Person:
        if seat is None:
            return person
        named = partial(self.names.players.inflected, seat, character)
        return Person(named(person.name), person.gender, named(person.whom))

    def ancient_one(self, name: str) -> str:
        """Return an Ancient One's name.

        It has no known gender, so Russian uses the present tense.
        """
        return self.say.text(self.town.catalogue.ancient_ones[name].name)

    def tale(self, adventure: str) -> str:
        return self.say("“{tale}”", tale=self.names.of(adventure))
