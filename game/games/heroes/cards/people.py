"""Heroes, their items and their companions."""

from typing import Literal, Self

from pydantic import Field, model_validator

from game.games.heroes.cards.powers import Ability, Power
from game.games.heroes.cards.terms import MAX_LEVEL, AdventureId, HeroClass, ItemDeck, ItemType
from game.games.heroes.cards.traits import Traits
from game.pack_format import Declined, FullyDeclined, Named, Positive, Text


class Hero(Traits, FullyDeclined):
    """A hero. His bonuses are innate, and Health and Mana add his level."""

    gender: Literal["f", "m"]
    story: Text
    hero_class: HeroClass = Field(alias="class")
    trait: Text
    """The title of his modifiers and triggers."""
    abilities: tuple[Ability, ...] = Field(min_length=MAX_LEVEL, max_length=MAX_LEVEL)


class Item(Traits, Declined):
    """An item. Its traits work while it is equipped."""

    story: Text
    emblem: str
    """The name of an RPG Awesome glyph, or "mdi:" and that of a Material Design icon."""
    type: ItemType
    legendary: bool = False
    """Whether it takes the legendary slot as well as that of its type."""
    adventure: AdventureId
    deck: ItemDeck | None = None
    """The deck that holds it. With none it is a prize, or is taken by name."""
    copies: Positive = 1
    price: int = Field(default=0, strict=True, ge=0, le=9)
    """Its price in Experience. The Junk Dealer will not trade an item that has none."""
    classes: tuple[HeroClass, ...] = ()
    """The classes that can equip it. If none is listed, anyone can."""
    power: Power | None = None

    @property
    def is_legendary(self) -> bool:
        return self.legendary or self.type == "legendary"

    def is_a(self, kind: str) -> bool:
        """Return whether it is of this type. Every item is of the type "any"."""
        return self.is_legendary if kind == "legendary" else kind in ("any", self.type)

    @property
    def is_melee(self) -> bool:
        return self.type == "weapon" and self.bonuses.get("attack", 0) > 0

    @property
    def is_ranged(self) -> bool:
        return self.type == "weapon" and self.bonuses.get("shot", 0) > 0

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.type == "weapon" and not (self.is_melee or self.is_ranged):
            raise ValueError("a weapon has a bonus to Attack, to Shot or to both")
        is_drunk = self.power is not None and self.power.discard
        if self.type == "potion" and (
            not is_drunk or self.bonuses or self.modifiers or self.triggers
        ):
            raise ValueError("a potion has a power that discards it, and nothing else")
        return self


class Companion(Traits, Named):
    """A companion. Its traits always work, and its ability while it has any Health."""

    story: Text
    emblem: str
    health: Positive
    ability: Ability
