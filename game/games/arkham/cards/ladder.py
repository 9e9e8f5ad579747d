"""The levels of difficulty, and the Patrons and Harbingers that they are made of."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.games.arkham.cards.terms import Expansion, UnstableId
from game.games.arkham.cards.traits import Action, Aid, Banishing, TownTraits, Ward
from game.pack_format import Positive, Text

LEVELS = range(1, 8)
USUAL_LEVEL = 3
"""The level that has neither Patrons nor Harbingers."""
PATRONS_AT = {1: 3, 2: 1}
"""How many Patrons a level deals."""
FEWEST_PATRONS_ALONE = 2
"""The fewest that such a level deals to a lone investigator."""
SMALL_TEAM = 2
"""The most investigators for whom a Patron also keeps a place sealed."""


class LadderCard(TownTraits):
    name: Text
    epithet: Text
    story: Text
    emblem: str
    needs: Expansion | None = None


class Patron(LadderCard):
    """A friend of the whole team. Anybody may use the power, and each use spends a favour."""

    favours: Positive
    keeps: UnstableId | None = None
    """The location that begins the game sealed, for a small team."""
    power: Annotated[Action | Aid | Ward | Banishing, Field(discriminator="use")]

    @model_validator(mode="after")
    def _stays_in_play(self) -> Self:
        if self.power.cost.discard:
            raise ValueError("a Patron is never discarded; the power's cost must exhaust")
        return self


class Harbinger(LadderCard):
    """A rule against the team, which holds until the Ancient One wakes."""

    level: Annotated[int, Field(strict=True, ge=USUAL_LEVEL + 1, le=LEVELS[-1])]
    """A game of this level or a higher one deals one Harbinger that has it."""

    @model_validator(mode="after")
    def _has_a_rule(self) -> Self:
        if not (self.modifiers or self.triggers):
            raise ValueError("a Harbinger needs modifiers or triggers")
        return self
