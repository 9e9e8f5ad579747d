"""What a card can do: `{ do = "lose", sanity = 2 }`.

A personal effect happens to the investigator who plays or meets the card. Mythos cards and
Ancient Ones belong to nobody, and reach people through `investigators`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.arkham.cards.conditions import Condition, Holding
from game.arkham.cards.terms import (
    RESOURCES,
    CardId,
    CardTag,
    Family,
    Resource,
    Skill,
    SpaceId,
    Status,
    TownId,
    Vital,
    Zone,
)
from game.content import Model, Natural, Positive, Signed, Text, told_apart

Amount = Natural | Literal["die", "half", "all"]
"""A number, one die's worth, half of what he has (rounded down), or all of it."""


class Cost(Model):
    """Paid in full or not at all. Only a spell may take the last point of Sanity."""

    money: Natural = 0
    clues: Natural = 0
    sanity: Natural = 0
    stamina: Natural = 0
    moves: Natural = 0
    trophies: Natural = 0
    """Each is one gate trophy, or monster trophies of 5 toughness."""
    exhaust: bool = False
    """Once a turn."""
    discard: bool = False
    cast: Signed | None = None
    """A Spell check at this modifier follows the payment; if it fails, nothing happens."""


class _Effect(Model):
    personal: ClassVar[bool] = True

    def branches(self) -> tuple[Effects, ...]:
        return ()


class _TownEffect(_Effect):
    personal: ClassVar[bool] = False


class _Resources(_Effect):
    sanity: Amount = 0
    stamina: Amount = 0
    money: Amount = 0
    clues: Amount = 0

    def amounts(self) -> list[tuple[Resource, Amount]]:
        return [(each, amount) for each in RESOURCES if (amount := getattr(self, each))]

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not self.amounts():
            raise ValueError("name sanity, stamina, money or clues")
        return self


class Gain(_Resources):
    """Sanity and Stamina stop at their maximum, and "all" fills them."""

    do: Literal["gain"]

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        if "all" in (self.money, self.clues) or "half" in dict(self.amounts()).values():
            raise ValueError('"half" cannot be gained, nor "all" the money or clues')
        return self


class Lose(_Resources):
    """All at once: losing the last Sanity and the last Stamina together devours."""

    do: Literal["lose"]


class ChangeMaximum(_Effect):
    """For the rest of the game. A maximum of 0 devours."""

    do: Literal["change_maximum"]
    vital: Vital
    amount: Signed


class GainMoves(_Effect):
    do: Literal["gain_moves"]
    amount: Positive


class Draw(_Effect):
    """See `look` cards (at least `keep`) and keep `keep`. A tag skips the cards without it."""

    do: Literal["draw"]
    deck: Literal["common", "unique", "spell", "skill", "ally"]
    keep: Positive = 1
    look: Positive | Literal["all"] = 1
    tag: CardTag | None = None


class TakeCard(_Effect):
    """Take this very card from its deck; if none is left there, `otherwise` happens."""

    do: Literal["take"]
    card: CardId
    otherwise: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.otherwise,)


class Shop(_Effect):
    """See some cards and buy one, at its price plus `markup`."""

    do: Literal["shop"]
    deck: Literal["common", "unique"]
    look: Positive = 3
    markup: Signed = 0
    must_buy: bool = False


class Discard(_Effect):
    """He picks what goes. If he has none, `otherwise` happens; if he has, `then`."""

    do: Literal["discard"]
    what: Holding
    count: Positive = 1
    then: Effects = ()
    otherwise: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.then, self.otherwise)


class DiscardThis(_Effect):
    """Only on a card that an investigator holds."""

    do: Literal["discard_this"]


class Become(_Effect):
    do: Literal["become"]
    status: Status


class EndStatus(_Effect):
    do: Literal["end_status"]
    status: Literal["blessed", "cursed", "retainer", "member"]


class Suffer(_Effect):
    """Any fate but a delay also ends whatever he was doing."""

    do: Literal["suffer"]
    fate: Literal["delayed", "arrested", "lost", "devoured"]


class Move(_Effect):
    """In town only; monsters and clues where he arrives are ignored. He picks "anywhere"."""

    do: Literal["move"]
    to: Literal["street", "anywhere"] | SpaceId


class ReturnHome(_Effect):
    """From an Other World: through a gate to it, explored. With no such gate he is lost."""

    do: Literal["return_home"]


class MeetMonster(_Effect):
    """A lone monster from the cup, to fight or evade; it never stays on the board."""

    do: Literal["monster"]


class OpenGate(_Effect):
    """A gate and a monster where he stands in town. Nothing happens at a seal."""

    do: Literal["gate"]


class Check(_Effect):
    do: Literal["check"]
    skill: Skill
    modifier: Signed = 0
    difficulty: Positive = 1
    success: Effects = ()
    failure: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.success, self.failure)


class Offer(Model):
    """One thing that may be chosen. The label is what he does, in a few words: "Pay the man"."""

    label: Text
    when: Condition | None = None
    cost: Cost = Cost()
    then: Effects = ()


Offers = Annotated[tuple[Offer, ...], AfterValidator(told_apart)]


class Choose(_Effect):
    do: Literal["choose"]
    options: Offers = Field(min_length=2)

    def branches(self) -> tuple[Effects, ...]:
        return tuple(offer.then for offer in self.options)

    @model_validator(mode="after")
    def _leaves_a_way_out(self) -> Self:
        if not any(offer.when is None and offer.cost == Cost() for offer in self.options):
            raise ValueError("one option must have no cost and no condition")
        return self


class Band(Model):
    up_to: int = Field(strict=True, ge=1, le=6)
    then: Effects = ()


class Roll(_TownEffect):
    """One plain die, which no clue changes. The first band that reaches it happens."""

    do: Literal["roll"]
    bands: tuple[Band, ...] = Field(min_length=1)
    swayed: bool = False
    """A game of chance: the die counts 1 higher for the blessed, and 1 lower for the cursed."""

    def branches(self) -> tuple[Effects, ...]:
        return tuple(band.then for band in self.bands)

    @model_validator(mode="after")
    def _rises(self) -> Self:
        tops = [band.up_to for band in self.bands]
        if tops != sorted(set(tops)):
            raise ValueError("each band must reach higher than the one before")
        return self


class Branch(_TownEffect):
    do: Literal["branch"]
    when: Condition
    then: Effects = ()
    otherwise: Effects = ()

    def branches(self) -> tuple[Effects, ...]:
        return (self.then, self.otherwise)


class Investigators(_TownEffect):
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


class AddDoom(_TownEffect):
    do: Literal["doom"]
    amount: Signed


class RaiseTerror(_TownEffect):
    do: Literal["terror"]
    amount: Positive = 1


class MoveTownTrack(_TownEffect):
    """Up, towards the town's boss or uprising, or down. A boss that is out stays out."""

    do: Literal["town_track"]
    town: TownId
    amount: Signed


class ReleaseMonsters(_TownEffect):
    """They stay on the board, within the monster limit. "here" needs a space in town."""

    do: Literal["release"]
    at: Literal["here"] | SpaceId
    count: Positive = 1


class BanishMonsters(_TownEffect):
    """Back to the cup: all of them, or one that is chosen."""

    do: Literal["banish"]
    zone: Zone
    which: Literal["all", "chosen"] = "all"
    family: Family | None = None
    max_toughness: Positive | None = None


class PlaceClues(_TownEffect):
    do: Literal["place_clues"]
    at: SpaceId
    amount: Positive = 1


class CloseGate(_TownEffect):
    """No trophy and no seal. `at` is a space, or "chosen" for any open gate."""

    do: Literal["close_gate"]
    at: Literal["chosen"] | SpaceId = "chosen"


Effect = Annotated[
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
    | Roll
    | Branch
    | Investigators
    | AddDoom
    | RaiseTerror
    | MoveTownTrack
    | ReleaseMonsters
    | BanishMonsters
    | PlaceClues
    | CloseGate,
    Field(discriminator="do"),
]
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
