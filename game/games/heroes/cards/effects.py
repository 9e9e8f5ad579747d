"""What a card can do to the hero who meets it: `{ do = "lose_health", amount = 2 }`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Literal, Self, assert_never

from pydantic import AfterValidator, Field, model_validator

from game.games.heroes.cards.conditions import Condition
from game.games.heroes.cards.terms import BoonId, CompanionId, Creature, ItemDeck, ItemId, ItemType
from game.pack_format import Model, Natural, Positive, Signed, branching


class Cost(Model):
    """A price, paid in full or not at all, and never with the last point of Health."""

    health: Natural = 0
    mana: Natural = 0
    experience: Natural = 0
    glory: Natural = 0
    trick: bool = False
    """Whether it costs a Trick of his choice."""
    trophy: Creature | Literal["any"] | None = None
    item: ItemType | Literal["any"] | None = None


class _Effect(Model):
    def branches(self) -> tuple[Effects, ...]:
        return ()


class LoseHealth(_Effect):
    """One hit, which anyone may react to and a companion may share."""

    do: Literal["lose_health"]
    amount: Positive


class Recover(_Effect):
    do: Literal["heal"]
    amount: Positive | Literal["all"]


class ChangeMana(_Effect):
    do: Literal["mana"]
    amount: Signed


class ChangeExperience(_Effect):
    do: Literal["experience"]
    amount: Signed


class ChangeGlory(_Effect):
    do: Literal["glory"]
    amount: Signed


class ChangeTricks(_Effect):
    """The hero draws so many Tricks, while he has room. Below 0, he loses them at random."""

    do: Literal["trick"]
    amount: Signed


class Bestow(_Effect):
    """The hero has the boon to the end of the adventure, unless he has it already."""

    do: Literal["boon"]
    boon: BoonId


class Draw(_Effect):
    do: Literal["draw"]
    deck: ItemDeck
    count: Positive = 1


class TakeItem(_Effect):
    """The hero takes an item that is in no deck, unless somebody has found it already."""

    do: Literal["take"]
    item: ItemId


class Befriend(_Effect):
    """The companion joins him; if it is with somebody already, `otherwise` happens."""

    do: Literal["companion"]
    companion: CompanionId
    otherwise: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.otherwise,)


class Discard(_Effect):
    """The hero discards an item of his choice, worn or not. With none, `otherwise` happens."""

    do: Literal["discard"]
    item: ItemType | Literal["any"] = "any"
    otherwise: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.otherwise,)


class Move(_Effect):
    """The hero goes forward by up to so many sectors, or back by exactly so many.

    The automatic effects where he arrives are played. Nothing should follow it in a list.
    """

    do: Literal["move"]
    steps: Signed


class GoHome(_Effect):
    """The hero goes to Start and is restored. It wins no goal, and a goal's item stays behind."""

    do: Literal["go_home"]


class Dawdle(_Effect):
    """On his next turn he does not roll, and moves one sector."""

    do: Literal["dawdle"]


class Scout(_Effect):
    """The nearest face-down cards ahead of him are turned, for all to see."""

    do: Literal["scout"]
    count: Positive


class Trial(_Effect):
    """A die plus the parameter must reach the difficulty."""

    do: Literal["trial"]
    stat: Literal["attack", "shot", "safety", "speed"]
    difficulty: Positive
    success: Effects = ()
    failure: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.success, self.failure)


class Offer(branching.Offer["Effect", Condition, Cost]):
    """One thing that may be chosen. The label is what he does, in a few words.

    At a location it succeeds unless it begins with a trial that he fails.
    """

    cost: Cost = Cost()


Offers = branching.Offers[Offer]


class Choose(branching.Choose["Effect", Offer]):
    pass


class Band(branching.Band["Effect"]):
    pass


class Roll(branching.Roll["Effect", Band]):
    """One die, which anyone may meddle with. The first band that reaches it happens."""

    bands: tuple[Band, ...] = Field(min_length=2)

    def band_of(self, total: int) -> Band:
        return next((band for band in self.bands if total <= band.up_to), self.bands[-1])

    @model_validator(mode="after")
    def _ends_at_six(self) -> Self:
        if self.bands[-1].up_to != 6:
            raise ValueError("the last band must reach 6")
        return self


class Branch(branching.Branch["Effect", Condition]):
    pass


class Rivals(_Effect):
    """`then` happens to each other hero, to one that he picks, or to the strongest of them."""

    do: Literal["rivals"]
    who: Literal["each", "chosen", "strongest"]
    then: Effects = Field(min_length=1)

    def branches(self) -> tuple[Effects, ...]:
        return (self.then,)

    @model_validator(mode="after")
    def _does_not_multiply(self) -> Self:
        inner = (each.then for each in every_effect(self.then) if isinstance(each, Rivals))
        if any(isinstance(each, Rivals) for then in inner for each in every_effect(then)):
            raise ValueError('"rivals" cannot be nested three deep')
        return self


Effect = Annotated[
    LoseHealth
    | Recover
    | ChangeMana
    | ChangeExperience
    | ChangeGlory
    | ChangeTricks
    | Bestow
    | Draw
    | TakeItem
    | Befriend
    | Discard
    | Move
    | GoHome
    | Dawdle
    | Scout
    | Trial
    | Choose
    | Roll
    | Branch
    | Rivals,
    Field(discriminator="do"),
]
Effects = tuple[Effect, ...]


def every_effect(effects: Effects) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        for branch in effect.branches():
            yield from every_effect(branch)


def favour_of(effects: Effects) -> int:
    """Return 1 if the effects only help the hero, -1 if they only harm him, and else 0."""
    signs = {_sign(effect) for effect in effects}
    return signs.pop() if len(signs) == 1 else 0


def _sign(effect: Effect) -> int:
    match effect.do:
        case "mana" | "experience" | "glory" | "trick":
            return 1 if effect.amount > 0 else -1
        case "move":
            return 1 if effect.steps > 0 else -1
        case "heal" | "draw" | "take" | "companion" | "scout":
            return 1
        case "choose":
            return favour_of(tuple(each for branch in effect.branches() for each in branch))
        case "lose_health" | "discard" | "dawdle":
            return -1
        case "rivals":
            return -favour_of(effect.then)
        case "branch":
            return favour_of(effect.then + effect.otherwise)
        case "boon" | "go_home" | "trial" | "roll":
            return 0
        case _:
            assert_never(effect)


def _are_quiet(effects: Effects) -> Effects:
    for effect in every_effect(effects):
        if isinstance(effect, Move | GoHome | LoseHealth | Trial | Roll):
            raise ValueError(f'"{effect.do}" cannot happen here, in the middle of something else')
    return effects


QuietEffects = Annotated[Effects, AfterValidator(_are_quiet)]
"""Effects that move nobody and open no reaction window, and so may happen at any moment."""
