"""The goals that end adventures: one class each, read from a pack's `goal = { kind = … }`.

Rules and bots ask a goal, and never look at its kind. Its words are in `text/goals.py`.
"""

from typing import Annotated

from pydantic import Field

from game.games.heroes.cards.goals.base import GoalDefaults
from game.games.heroes.cards.goals.carry import Carry
from game.games.heroes.cards.goals.chase import Chase
from game.games.heroes.cards.goals.cross import Cross
from game.games.heroes.cards.goals.gather import Gather
from game.games.heroes.cards.goals.locks import OpenLocks
from game.games.heroes.cards.goals.slay import Slay

__all__ = ["AnyGoal", "Carry", "Chase", "Cross", "Gather", "GoalDefaults", "OpenLocks", "Slay"]

AnyGoal = Annotated[Slay | Gather | Carry | OpenLocks | Chase | Cross, Field(discriminator="kind")]
