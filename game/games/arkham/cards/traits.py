"""What anything in play may carry: modifiers, triggers, and a power to use."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from game.games.arkham.cards.conditions import Condition
from game.games.arkham.cards.effects import Cost, Effects, require_impersonal
from game.games.arkham.cards.modifiers import Modifier
from game.games.arkham.cards.terms import CheckKind, Vital
from game.pack_format import Model, Positive

TownMoment = Literal[
    "mythos",  # the end of each Mythos phase, but the opening one and that which brings the card
    "gate_opened",
    "surge",
    "seal_held",  # against a gate
    "terror_rose",
]
Moment = Literal[
    TownMoment,
    "gained",  # this card
    "upkeep",
    "move_ended",  # in town
    "entered_world",
    "returned",  # from an Other World
    "horror_passed",
    "evaded",  # or fled
    "monster_defeated",
    "combat_ended",
    "gate_closed",  # by him, having explored it; sealed or not
    "fell",  # he went insane or unconscious, anywhere, and has been carried off
]


class Trigger(Model):
    on: Moment
    when: Condition | None = None
    then: Effects = Field(min_length=1)


class _Power(Model):
    when: Condition | None = None
    cost: Cost

    @model_validator(mode="after")
    def _runs_out(self) -> Self:
        if not (self.cost.exhaust or self.cost.discard):
            raise ValueError("a power's cost must exhaust or discard")
        return self


class Action(_Power):
    """A power used in its holder's Upkeep (the final battle's too), his Movement, or either."""

    use: Literal["action"]
    phase: Literal["upkeep", "movement", "either"]
    then: Effects = Field(min_length=1)


class Aid(_Power):
    """A power used when a check has fallen short, to reroll all its dice or add some."""

    use: Literal["aid"]
    checks: tuple[CheckKind, ...] = ()
    """The checks that it helps. If none is listed, it helps any."""
    dice: Positive | Literal["reroll"]

    @model_validator(mode="after")
    def _is_no_spell(self) -> Self:
        if self.cost.cast is not None:
            raise ValueError("a spell cannot be cast in the middle of a check")
        return self


class Ward(_Power):
    """A power used just before its holder loses Sanity or Stamina, to lose less."""

    use: Literal["ward"]
    vital: Vital
    amount: Positive | Literal["all"]


class Banishing(_Power):
    """A power that defeats a monster, but no Ancient One, in place of a Combat check."""

    use: Literal["defeat"]
    max_toughness: Positive


class Sealing(Model):
    """The Elder Sign: seals an explored gate with no check and no clues, and leaves the game."""

    use: Literal["seal"]


Power = Annotated[Action | Aid | Ward | Banishing | Sealing, Field(discriminator="use")]


class Traits(Model):
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    power: Power | None = None


class TownTraits(Traits):
    """Traits that are everybody's."""

    @model_validator(mode="after")
    def _town_moments_have_no_owner(self) -> Self:
        for trigger in self.triggers:
            if trigger.on in get_args(TownMoment):
                require_impersonal(trigger.then)
        return self
