"""What a card can ask about a hero: `{ if = "class", of = ["mage", "cleric"] }`."""

from typing import Annotated, Literal

from pydantic import Field

from game.games.heroes.cards.terms import HeroClass, ItemType
from game.pack_format import Model, Positive


class IsOfClass(Model):
    test: Literal["class"] = Field(alias="if")
    of: tuple[HeroClass, ...] = Field(min_length=1)


class HasAtLeast(Model):
    test: Literal["has"] = Field(alias="if")
    what: Literal[
        "level",
        "health",
        "mana",
        "experience",
        "glory",
        "tricks",
        "trophies",
        "companion",
        ItemType,
    ]
    at_least: Positive = 1


class IsSo(Model):
    """Tests the hero's state. In a tie, or with no rival, he is neither leading nor trailing."""

    test: Literal["wounded", "unhurt", "at_last_gasp", "leading", "trailing"] = Field(alias="if")


Condition = Annotated[IsOfClass | HasAtLeast | IsSo, Field(discriminator="test")]
