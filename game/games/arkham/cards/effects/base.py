"""What effects have in common, and what they may cost."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from game.pack_format import Model, Natural, Signed

if TYPE_CHECKING:
    from game.games.arkham.cards.effects.nested import Effects


Amount = Natural | Literal["die", "half", "all"]
"""A number, one die's worth, half of what he has (rounded down), or all of it."""


class Cost(Model):
    """A price, paid in full or not at all. Only a spell may take the last point of Sanity."""

    money: Natural = 0
    clues: Natural = 0
    sanity: Natural = 0
    stamina: Natural = 0
    moves: Natural = 0
    trophies: Natural = 0
    """Each is one gate trophy, or monster trophies of 5 toughness."""
    exhaust: bool = False
    """Whether it can be paid only once a turn."""
    discard: bool = False
    cast: Signed | None = None
    """A Spell check at this modifier follows the payment; if it fails, nothing happens."""


class _Effect(Model):
    def branches(self) -> tuple[Effects, ...]:
        return ()


class PersonalEffect(_Effect):
    personal: ClassVar[Literal[True]] = True


class ImpersonalEffect(_Effect):
    personal: ClassVar[Literal[False]] = False
