"""The acts of an Ancient One's battle, and its attacks in each."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from game.games.arkham.cards.effects import Effects, TownEffects
from game.games.arkham.cards.modifiers import Modifier
from game.games.arkham.cards.terms import Ability, Skill
from game.pack_format import Id, Model, Signed, Text

ACTS = 3
Mark = Literal["everyone", "wounded", "shaken", "strong", "learned", "first"]
"""Whom an attack is aimed at.

Any but "everyone" is half of the survivors, rounded up: those with the least Stamina, the least
Sanity, the most Fight or the most Lore, or the first in the order of play.
"""


class Attack(Model):
    """An Ancient One's attack: a check for each survivor, which is 1 harder every round."""

    skill: Skill
    modifier: Signed = 1
    failure: Effects


class Onslaught(Attack):
    """An attack of the battle in acts. It is shown a round ahead, with those whom it marks.

    Its check is 1 harder for each round that the act has already lasted.
    """

    id: Id
    name: Text
    story: Text
    marks: Mark = "everyone"


class Act(Model):
    """A third of the battle. All but its attacks is its rule, which the Naming lifts."""

    name: Text
    story: Text
    modifiers: tuple[Modifier, ...] = ()
    defences: tuple[Ability, ...] = ()
    on_attack: Effects = ()
    """What happens to whoever has attacked it."""
    on_rite: Effects = ()
    """What happens to whoever has tried a rite."""
    each_round: TownEffects = ()
    """What happens at the end of each round."""
    attacks: tuple[Onslaught, ...] = Field(min_length=1)


def _require_three_acts(acts: tuple[Act, ...]) -> tuple[Act, ...]:
    if len(acts) not in (0, ACTS):
        raise ValueError(f"a battle has {ACTS} acts")
    ids = [attack.id for act in acts for attack in act.attacks]
    if len(set(ids)) < len(ids):
        raise ValueError("two attacks have the same id, by which a save knows them")
    return acts


Acts = Annotated[tuple[Act, ...], AfterValidator(_require_three_acts)]


def act_card(ancient_one: str, act: int) -> str:
    """Return the id of an act, counted from 1. The dots keep it apart from a pack's ids."""
    return f"{ancient_one}.act.{act}"


def attack_card(ancient_one: str, attack: Onslaught) -> str:
    return f"{ancient_one}.attack.{attack.id}"


def owner_of(card: str) -> str:
    """Return the Ancient One whose act or attack this is. Any other id is returned as it is."""
    return card.partition(".")[0]
