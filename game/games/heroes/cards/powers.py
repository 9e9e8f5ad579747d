"""Abilities, and the powers of items and companions: `feat = { do = "strike", amount = 1 }`."""

from typing import Annotated, Literal, Self, assert_never

from pydantic import Field, model_validator

from game.games.heroes.cards.effects import QuietEffects, favour_of
from game.games.heroes.cards.terms import Stance
from game.pack_format import Model, Natural, Positive, Signed, Text


class Strike(Model):
    """Damage to either side of a fight, where it joins the next hit; or else at a distance."""

    do: Literal["strike"]
    amount: Positive


class Boost(Model):
    """More damage from the side that is winning a round."""

    do: Literal["boost"]
    amount: Positive


class Shield(Model):
    """Less damage to one who is about to be hit, in a fight or out of it."""

    do: Literal["shield"]
    amount: Positive


class Heal(Model):
    """Restores Health to any hero, or to the monster in the fight."""

    do: Literal["heal"]
    amount: Positive


class Nudge(Model):
    """An amount added to a roll that has just been made: a move, a trial or a round of a fight."""

    do: Literal["nudge"]
    amount: Signed


class Hex(Model):
    """An amount added to either side's Attack for the rest of the fight, this round included."""

    do: Literal["hex"]
    amount: Signed


class Infuse(Model):
    """Any hero gains Mana, or loses it if the amount is below 0."""

    do: Literal["mana"]
    amount: Signed


class Force(Model):
    """A hero's stance in a round changes, once the dice are down. His Attack stays as it was."""

    do: Literal["force"]
    stance: Stance


class Sleight(Model):
    do: Literal[
        "reroll",  # a die that has just been rolled
        "flip",  # such a die is turned over: 1 to 6, 2 to 5, 3 to 4
        "swap",  # the two sides of a fight exchange their dice
        "leap",  # a hero leaves the fight, unhurt, for his previous sector
        "pilfer",  # an unequipped item at random, from a hero who is in a fight
    ]


class Invoke(Model):
    """Plays effects on any hero."""

    do: Literal["invoke"]
    then: QuietEffects = Field(min_length=1)


Feat = Annotated[
    Strike | Boost | Shield | Heal | Nudge | Hex | Infuse | Force | Sleight | Invoke,
    Field(discriminator="do"),
]


def favour(feat: Feat) -> int:
    """Return 1 if a feat helps its target, -1 if it harms him, and 0 if that depends."""
    match feat.do:
        case "nudge" | "hex" | "mana":
            return 1 if feat.amount > 0 else -1
        case "boost" | "shield" | "heal" | "leap":
            return 1
        case "invoke":
            return favour_of(feat.then)
        case "strike" | "pilfer":
            return -1
        case "reroll" | "flip" | "swap" | "force":
            return 0
        case _:
            assert_never(feat.do)


class Power(Model):
    feat: Feat
    then: QuietEffects = ()
    """What happens afterwards to its user."""
    mana: Natural = 0
    health: Natural = 0
    """The Health that it costs, which is never paid with the last point."""
    uses: Positive = 1
    """How often it can be used in any one seat's turn."""
    discard: bool = False
    """Whether using it discards the item, which then works unequipped and for any class."""
    selfish: bool = False
    """Whether it works only for its user, or against the foe that he is fighting."""
    fee: bool = False
    """Whether it is his trade, and so costs him no Mana when a rival pays for it."""


class Ability(Power):
    name: Text

    @model_validator(mode="after")
    def _is_kept(self) -> Self:
        if self.discard:
            raise ValueError("only an item can be discarded; take `discard` off the ability")
        return self
