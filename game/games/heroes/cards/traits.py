"""What a hero, an equipped item or a companion does without being asked."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.games.heroes.cards.conditions import Condition
from game.games.heroes.cards.effects import QuietEffects
from game.games.heroes.cards.terms import Creature, Stance, Stat, Terrain
from game.pack_format import Model, Signed


class Bonus(Model):
    """A bonus that holds only against some foes or on a condition. A penalty is below 0."""

    mod: Literal["bonus"]
    to: Literal["attack", "shot", "safety", "speed", "damage"]
    amount: Signed
    against: Creature | Literal["hero"] | None = None
    stance: Stance | None = None
    """The stance that he must have taken. It bears only on Attack and damage."""
    when: Condition | None = None

    @model_validator(mode="after")
    def _could_apply(self) -> Self:
        if self.stance and self.to not in ("attack", "damage"):
            raise ValueError(f'a stance bears only on "attack" and "damage", not on "{self.to}"')
        return self


class AtHome(Model):
    """Locations of this terrain cost him no Health."""

    mod: Literal["at_home"]
    terrain: Terrain


Knack = Literal[
    "wins_ties",  # in a fight
    "plunders",  # one more Loot card from a monster that pays any
    "haggles",  # the Junk Dealer's prices are 1 lower, down to 1
    "lands_softly",  # a fall costs no Experience
    "slips_away",  # a retreat costs no Health
    "passes_by",  # no card stops him on his way past
    "ripostes",  # a Guard that wins deals damage too
    "presses_safely",  # his own Press adds nothing to the damage that he takes
    "reaches_far",  # his powers strike twice as far
    "hoards_tricks",  # he holds one more Trick
]


class HasKnack(Model):
    mod: Literal["knack"]
    knack: Knack


Modifier = Annotated[Bonus | AtHome | HasKnack, Field(discriminator="mod")]

Moment = Literal[
    "turn_began",
    "came_home",  # he passed or landed on Start
    "monster_defeated",
    "duel_won",
    "lock_opened",
    "trial_failed",  # a lock and a trap are trials too
    "fell",
    "rival_fell",
    "danger_braved",  # he turned a card of the highest danger by landing on it
    "tidings_played",
    "trick_played",
    "meddled",  # his first power in another hero's turn was used on somebody else
    "bargain_struck",
    "retreated",
]


class Trigger(Model):
    on: Moment
    when: Condition | None = None
    then: QuietEffects = Field(min_length=1)


class Traits(Model):
    bonuses: dict[Stat, Signed] = Field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
