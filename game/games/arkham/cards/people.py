"""Investigators, and the cards that they hold."""

from typing import Literal, Self

from pydantic import Field, model_validator

from game.games.arkham.cards.effects import Cost, Effects
from game.games.arkham.cards.terms import (
    CardId,
    CardTag,
    Damage,
    Deck,
    Expansion,
    Family,
    LocationId,
    Skill,
    Status,
)
from game.games.arkham.cards.traits import Traits
from game.pack_format import Declined, Model, Natural, Positive, Text


class Weapon(Model):
    """A weapon. With no cost it is just held. A spell lasts the fight; other costs buy a roll."""

    damage: Damage
    bonus: Positive
    hands: Literal[0, 1, 2]
    cost: Cost | None = None
    against: dict[Family, Positive] = Field(default_factory=dict)
    """The bonus against each of these families, in place of the usual one."""
    on_win: Effects = ()
    """Effects for beating a monster, even an immune one, with this in hand."""


class Card(Traits, Declined):
    """An item, a spell, a skill or an ally."""

    story: Text
    emblem: str
    """The name of an RPG Awesome glyph, or "mdi:" and that of a Material Design icon."""
    deck: Deck
    copies: Positive = 1
    needs: Expansion | None = None
    price: Natural = 0
    tome: bool = False
    safe: bool = False
    """Whether the card is safe from being lost."""
    weapon: Weapon | None = None

    def has_tag(self, tag: CardTag) -> bool:
        return self.tome if tag == "tome" else self.weapon is not None and self.deck != "spell"

    @model_validator(mode="after")
    def _fits_its_deck(self) -> Self:
        if (self.deck in ("common", "unique")) != (self.price > 0):
            raise ValueError("common and unique items have a price, and nothing else does")
        cost = self.weapon.cost if self.weapon else getattr(self.power, "cost", None)
        if self.deck == "spell" and not (cost and cost.exhaust and cost.cast is not None):
            raise ValueError("a spell's cost must have `exhaust` and `cast`")
        return self


class Investigator(Traits):
    """An investigator. The traits are the investigator's one ability."""

    name: Text
    """His trade, which is what the log calls him."""
    full_name: Text | None = None
    gender: Literal["f", "m"]
    needs: Expansion | None = None
    story: Text
    ability: Text
    """The title of the ability."""
    home: LocationId
    sanity: Positive
    stamina: Positive
    focus: Positive
    skills: dict[Skill, Natural] = Field(min_length=6)
    """Each skill at its lowest; a slider raises it by up to 3."""
    money: Natural = 0
    clues: Natural = 0
    fixed: tuple[CardId, ...] = ()
    random: dict[Deck, Positive] = Field(default_factory=dict)
    statuses: tuple[Status, ...] = ()
