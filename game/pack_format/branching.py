"""Offers, and the effects that lead to other effects, for each game to fill with its own.

A game derives a class from each, and gives it the game's effects, conditions and costs. The
union of effects holds these very classes, so the game names it in quotes: `Band["Effect"]`.
"""

from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from game.pack_format.model import Model, Text, Words

_Effect = TypeVar("_Effect")
_Condition = TypeVar("_Condition")
_Cost = TypeVar("_Cost", bound=Model)


class Offer(Model, Generic[_Effect, _Condition, _Cost]):
    """Something that a player may choose, perhaps on a condition or at a cost."""

    id: Words | None = None
    label: Text
    when: _Condition | None = None
    cost: _Cost
    then: tuple[_Effect, ...] = ()

    @property
    def key(self) -> str:
        """What saves know it by: its id, or without one its English label."""
        return self.id or self.label.en

    @property
    def is_free(self) -> bool:
        """Whether it has no cost and no condition."""
        return self.when is None and self.cost == type(self.cost)()


_Offer = TypeVar("_Offer", bound=Offer[Any, Any, Any])


def _require_distinct_offers(offers: tuple[_Offer, ...]) -> tuple[_Offer, ...]:
    if len({offer.label.en for offer in offers}) < len(offers):
        raise ValueError("two offers have the same label")
    if len({offer.key for offer in offers}) < len(offers):
        raise ValueError("two offers have the same id, by which a save knows them")
    return offers


Offers = Annotated[tuple[_Offer, ...], AfterValidator(_require_distinct_offers)]


class Choose(Model, Generic[_Effect, _Offer]):
    """An effect that lets the player take one of its offers."""

    do: Literal["choose"]
    options: Offers[_Offer] = Field(min_length=2)

    def branches(self) -> tuple[tuple[_Effect, ...], ...]:
        return tuple(offer.then for offer in self.options)

    @model_validator(mode="after")
    def _has_a_free_option(self) -> Self:
        if not any(offer.is_free for offer in self.options):
            raise ValueError("one option must have no cost and no condition")
        return self


class Band(Model, Generic[_Effect]):
    """The faces of a die up to a number, and what happens on them."""

    up_to: int = Field(strict=True, ge=1, le=6)
    then: tuple[_Effect, ...] = ()


_Band = TypeVar("_Band", bound=Band[Any])


class Roll(Model, Generic[_Effect, _Band]):
    """One die. The first band that reaches it happens."""

    do: Literal["roll"]
    bands: tuple[_Band, ...] = Field(min_length=1)

    def branches(self) -> tuple[tuple[_Effect, ...], ...]:
        return tuple(band.then for band in self.bands)

    @model_validator(mode="after")
    def _bands_rise(self) -> Self:
        tops = [band.up_to for band in self.bands]
        if tops != sorted(set(tops)):
            raise ValueError("each band must reach higher than the one before")
        return self


class Branch(Model, Generic[_Effect, _Condition]):
    """`then` happens if the condition holds, and `otherwise` if it does not."""

    do: Literal["branch"]
    when: _Condition
    then: tuple[_Effect, ...] = ()
    otherwise: tuple[_Effect, ...] = ()

    def branches(self) -> tuple[tuple[_Effect, ...], ...]:
        return (self.then, self.otherwise)
