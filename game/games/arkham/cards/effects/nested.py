"""Effects that hold other effects, and with them the whole vocabulary."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.games.arkham.cards.conditions import Condition, Holding
from game.games.arkham.cards.effects.base import Cost, ImpersonalEffect, PersonalEffect
from game.games.arkham.cards.effects.personal import (
    Become,
    ChangeMaximum,
    DiscardThis,
    Draw,
    EndStatus,
    Gain,
    GainMoves,
    Lose,
    MeetMonster,
    Move,
    OpenGate,
    ReturnHome,
    Shop,
    Suffer,
)
from game.games.arkham.cards.effects.town import (
    AddDoom,
    BanishMonsters,
    CloseGate,
    FindEvidence,
    Later,
    MoveTownTrack,
    PlaceClues,
    RaiseTerror,
    ReleaseMonsters,
)
from game.games.arkham.cards.terms import CardId, Skill, Zone
from game.pack_format import Positive, Signed, branching


class TakeCard(PersonalEffect):
    """Take this very card from its deck; if none is left there, `otherwise` happens."""

    do: Literal["take"]
    card: CardId
    otherwise: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.otherwise,)


class Discard(PersonalEffect):
    """Give up things of his choice, and `then` happens. If he has none, `otherwise` does."""

    do: Literal["discard"]
    what: Holding
    count: Positive = 1
    then: Effects = ()
    otherwise: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.then, self.otherwise)


class Check(PersonalEffect):
    do: Literal["check"]
    skill: Skill
    modifier: Signed = 0
    difficulty: Positive = 1
    success: Effects = ()
    failure: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.success, self.failure)


class Offer(branching.Offer["Effect", Condition, Cost]):
    """One thing that may be chosen. The label is what he does, in a few words: "Pay the man"."""

    cost: Cost = Cost()


Offers = branching.Offers[Offer]


class Choose(branching.Choose["Effect", Offer], PersonalEffect):
    pass


class Band(branching.Band["Effect"]):
    pass


class Roll(branching.Roll["Effect", Band], ImpersonalEffect):
    """One plain die, which no clue changes. The first band that reaches it happens."""

    swayed: bool = False
    """A game of chance: the die counts 1 higher for the blessed, and 1 lower for the cursed."""


class Branch(branching.Branch["Effect", Condition], ImpersonalEffect):
    pass


class Investigators(ImpersonalEffect):
    """`then` happens to each one in the zone, to one who is chosen, or to the first player.

    The lost and the jailed are passed over.
    """

    do: Literal["investigators"]
    who: Literal["each", "chosen", "first"]
    zone: Zone | None = None
    then: Effects

    def branches(self) -> tuple[Effects, ...]:
        return (self.then,)

    @model_validator(mode="after")
    def _does_not_multiply(self) -> Self:
        inner = (each for each in every_effect(self.then) if isinstance(each, Investigators))
        if self.who == "each" and any(each.who == "each" for each in inner):
            raise ValueError('"each" investigator cannot be inside "each"')
        return self


Personal = (
    Gain
    | Lose
    | ChangeMaximum
    | GainMoves
    | Draw
    | TakeCard
    | Shop
    | Discard
    | DiscardThis
    | Become
    | EndStatus
    | Suffer
    | Move
    | ReturnHome
    | MeetMonster
    | OpenGate
    | Check
    | Choose
)
"""The effects that need an investigator to happen to."""
Impersonal = (
    Roll
    | Branch
    | Investigators
    | AddDoom
    | RaiseTerror
    | MoveTownTrack
    | FindEvidence
    | ReleaseMonsters
    | BanishMonsters
    | PlaceClues
    | CloseGate
    | Later
)
Effect = Annotated[Personal | Impersonal, Field(discriminator="do")]
"""Any effect. To add one, put it in either union; mypy then names each match that lacks it."""
Effects = tuple[Effect, ...]


def every_effect(effects: Effects) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        for branch in effect.branches():
            yield from every_effect(branch)


def require_impersonal(effects: Effects) -> Effects:
    for effect in effects:
        if effect.personal:
            raise ValueError(
                f'"{effect.do}" needs somebody to happen to: put it in "investigators"'
            )
        if not isinstance(effect, Investigators):
            for branch in effect.branches():
                require_impersonal(branch)
    return effects


TownEffects = Annotated[Effects, AfterValidator(require_impersonal)]
