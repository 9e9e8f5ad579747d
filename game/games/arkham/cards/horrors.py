"""Monsters and Ancient Ones."""

from typing import Literal, Self

from pydantic import model_validator

from game.games.arkham.cards.acts import Acts, Attack
from game.games.arkham.cards.effects import Effects, TownEffects
from game.games.arkham.cards.terms import Ability, Expansion, Family, Symbol
from game.games.arkham.cards.traits import TownTraits
from game.pack_format import Declined, Model, Natural, Positive, Signed, Text, Words


class Threat(Model):
    rating: Signed
    damage: Natural


class Guise(Model):
    """One set of a boss's figures."""

    id: Words | None = None
    name: Text
    story: Text
    horror: Threat
    combat: Threat
    abilities: tuple[Ability, ...] = ()
    nightmarish: Natural = 0
    overwhelming: Natural = 0

    @property
    def key(self) -> str:
        """What saves know it by: its id, or without one its English name."""
        return self.id or self.name.en


class Monster(Declined):
    story: Text
    emblem: str
    copies: Positive = 1
    needs: Expansion | None = None
    mask: bool = False
    """Whether it is in the cup only against an Ancient One with `masks`."""
    family: Family
    symbol: Symbol
    movement: Literal["normal", "stationary", "fast", "flying", "stalking", "lurking"]
    """A stalker jumps to the nearest investigator in a location. A lurker does `on_move`."""
    toughness: Positive
    awareness: Signed
    horror: Threat | None = None
    combat: Threat
    abilities: tuple[Ability, ...] = ()
    nightmarish: Natural = 0
    overwhelming: Natural = 0
    on_move: TownEffects = ()
    on_hit: Effects = ()
    """Effects that follow its combat damage, and end the fight."""
    on_defeat: Effects = ()
    guises: tuple[Guise, ...] = ()
    """Only a town's boss has these, and it is never in the cup.

    One is drawn for each fight, in place of the figures above, which are what to expect.
    """

    @model_validator(mode="after")
    def _guises_have_distinct_ids(self) -> Self:
        keys = [guise.key for guise in self.guises]
        if any(keys.count(guise.id) > 1 for guise in self.guises if guise.id):
            raise ValueError("two guises have the same id, by which a save knows them")
        return self

    @model_validator(mode="after")
    def _lurks_with_a_purpose(self) -> Self:
        if (self.movement == "lurking") != bool(self.on_move):
            raise ValueError('a "lurking" monster has on_move, and no other does')
        return self


class AncientOne(TownTraits):
    """An Ancient One. Its triggers stop when it wakes; its modifiers hold throughout."""

    name: Text
    epithet: Text
    story: Text
    needs: Expansion | None = None
    doom: Positive
    masks: bool = False
    rating: Signed = 0
    rating_per: Literal["terror", "gates", "monsters"] | None = None
    """The rating is 1 worse for each of these, as they stood when it woke."""
    defences: tuple[Ability, ...] = ()
    on_waking: TownEffects = ()
    attack: Attack | None = None
    """With no attack there is no battle: its waking ends the world."""
    acts: Acts = ()
    """Its battle with the option `epic-battle`. Without any, each act has only `attack`."""

    @model_validator(mode="after")
    def _has_acts_only_if_it_gives_battle(self) -> Self:
        if self.acts and not self.attack:
            raise ValueError("one that has acts needs an `attack` too, for the plain battle")
        return self
