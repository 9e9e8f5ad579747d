"""What a card changes while it is in play: `{ mod = "bonus", to = "lore", amount = 1 }`.

On an investigator or his cards a modifier is his alone. On an Environment, a Rumor or the
Ancient One it is everybody's. With `when`, it holds only while that does.
"""

from typing import Annotated, Literal

from pydantic import Field

from game.games.arkham.cards.conditions import Condition
from game.games.arkham.cards.terms import Ability, CheckKind, Family, LocationId, MonsterStat, Vital
from game.pack_format import Model, Positive, Signed


class _Modifier(Model):
    when: Condition | None = None


class Bonus(_Modifier):
    """Dice for a skill or a kind of check. Speed also gives movement points."""

    mod: Literal["bonus"]
    to: CheckKind
    amount: Signed
    against: Family | None = None


class ClueDie(_Modifier):
    """Each clue spent on a check of this kind adds one more die."""

    mod: Literal["clue_die"]
    to: CheckKind


class Maximum(Model):
    mod: Literal["maximum"]
    vital: Vital
    amount: Positive
    when: None = None


class ReduceLoss(_Modifier):
    """Every loss of this vital is smaller by `amount`. Costs are not losses."""

    mod: Literal["reduce_loss"]
    vital: Vital
    amount: Positive = 1


Figure = Literal[
    "focus",
    "moves",
    "price",  # of each item in a shop
    "cards_seen",  # whenever he shops, or draws with a choice or without
    "spell_cost",  # in Sanity
    "seal_cost",  # in clues
    "closing_difficulty",  # in successes
    "monster_limit",  # only on a card that is everybody's
]


class Adjust(_Modifier):
    mod: Literal["adjust"]
    figure: Figure
    amount: Signed


class ChangeMonsters(_Modifier):
    """Change a figure of all monsters or one family. A lower rating or Awareness is harder."""

    mod: Literal["monsters"]
    stat: MonsterStat
    amount: Signed
    family: Family | None = None


class GrantAbility(_Modifier):
    mod: Literal["grant"]
    ability: Ability
    family: Family | None = None


class Ignore(_Modifier):
    """Monsters lack this ability against him."""

    mod: Literal["ignore"]
    ability: Literal[Ability, "nightmarish", "overwhelming"]


class Spare(_Modifier):
    """This fate never happens to him. "delayed" covers being pulled through a gate."""

    mod: Literal["never"]
    fate: Literal["delayed", "arrested", "cursed", "blessed"]


class Forbid(_Modifier):
    mod: Literal["forbid"]
    deed: Literal["sealing", "casting", "trading", "two_hands"]


class Drive(_Modifier):
    """In place of his move he may go straight to anywhere in town."""

    mod: Literal["drive"]


class CloseLocation(Model):
    """Close a location, and put whoever is inside in the street. Only on everybody's cards."""

    mod: Literal["closed"]
    location: LocationId
    when: None = None


Modifier = Annotated[
    Bonus
    | ClueDie
    | Maximum
    | ReduceLoss
    | Adjust
    | ChangeMonsters
    | GrantAbility
    | Ignore
    | Spare
    | Forbid
    | Drive
    | CloseLocation,
    Field(discriminator="mod"),
]
