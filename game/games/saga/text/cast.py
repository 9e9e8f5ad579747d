"""The people of both games, as the prose about them needs them.

A message takes a `Person` in three ways, so that a translation can bend whatever words it must:

    {hero}           the Highwayman
    {hero:whom}      the same, as the object of a verb
    {hero:his|her}   whichever suits the gender
"""

from dataclasses import dataclass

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

    def __init__(self, say: Language, town: Town, road: Road) -> None:
        self.say, self.town, self.road = say, town, road
        self.names = Names(say, road)

    def hero(self, who: str) -> Person:
        hero = self.road.catalogue.heroes[who]
        name = self.say("the {hero}", hero=self.say.text(hero.name))
        return Person(name, hero.gender, self.say.as_object(hero, name))

    def hero_of(self, seat: int) -> Person:
        return self.hero(self.road.state.sheets[seat].who)

    def investigator(self, who: str) -> Person:
        """Return an investigator as a person in the story.

        The cards do not decline one, so no message makes him an object.
        """
        card = self.town.catalogue.investigators[who]
        name = self.say("the {trade}", trade=self.say.text(card.name))
        return Person(name, card.gender, name)

    def investigator_of(self, seat: int) -> Person:
        return self.investigator(self.town.state.sheets[seat].who)

    def ancient_one(self, name: str) -> str:
        """Return an Ancient One's name.

        It has no known gender, so Russian uses the present tense.
        """
        return self.say.text(self.town.catalogue.ancient_ones[name].name)

    def tale(self, adventure: str) -> str:
        return self.say("“{tale}”", tale=self.names.of(adventure))
