"""Tricks, Talents and boons: what a hero holds besides his items."""

from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from game.games.heroes.cards.effects import QuietEffects
from game.games.heroes.cards.powers import Feat, Power
from game.games.heroes.cards.terms import HeroClass
from game.games.heroes.cards.traits import Traits
from game.pack_format import Model, Text


class Trick(Model):
    """A card for one use, at no Mana, in any window, on anyone."""

    name: Text
    story: Text
    emblem: str
    feat: Feat
    then: QuietEffects = ()
    """What happens afterwards to the hero who plays it."""

    @cached_property
    def power(self) -> Power:
        return Power(feat=self.feat, then=self.then, discard=True)


class Perk(Traits):
    """Traits and a power that work for as long as the hero has the card."""

    name: Text
    story: Text
    emblem: str
    power: Power | None = None

    @model_validator(mode="after")
    def _is_kept(self) -> Self:
        if self.power and self.power.discard:
            raise ValueError("only an item can be discarded; take `discard` off the power")
        return self


class Talent(Perk):
    """A perk that comes with a new level, and stays for the campaign."""

    classes: tuple[HeroClass, ...] = ()
    """The classes that it is offered to. If none is listed, it is offered to anyone."""


class Boon(Perk):
    """A perk that lasts to the end of the adventure."""

    price: int = Field(default=0, strict=True, ge=0, le=9)
    """Its price in Glory. One that has none is only given by cards, and may be a curse."""
    at_once: QuietEffects = ()
    """What happens to him as he gains it."""
