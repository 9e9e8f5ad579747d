"""The cards of an adventure and of its twists."""

from pydantic import Field

from game.games.heroes.cards.effects import QuietEffects
from game.games.heroes.cards.goals import AnyGoal
from game.games.heroes.cards.terms import MAX_LEVEL, AdventureId, ItemId, MilestoneId
from game.games.heroes.cards.traits import Traits
from game.pack_format import Model, Natural, Ordinal, Text


class Shuffled(Model):
    """A card that is laid face up ahead of the heroes between two reveals.

    Both come later with more seats.
    """

    card: MilestoneId
    earliest: Ordinal
    latest: Ordinal
    later_per_seat: Natural = 0


class Adventure(Model):
    """An adventure. Its track is the map that is named after its id."""

    name: Text
    number: Ordinal
    """Its place in a campaign."""
    opening: Text
    closing: Text
    goal: AnyGoal
    shuffled: Shuffled | None = None
    prize: ItemId | None = None
    """The item that its winner takes. Only a crossing has none."""
    level: int = Field(strict=True, ge=1, le=MAX_LEVEL)
    kit: Natural = 0
    """Heroes who have not just played the adventure before are raised to `level`, and draw this
    much Loot."""
    common_cards: Natural = 0
    """How many of the common Milestones join its deck."""
    tidings: int = Field(default=2, strict=True, ge=0, le=6)
    """How many Milestones lie face up as Tidings at a time."""


class Twist(Traits):
    """A way to tell an adventure. Its traits hold for every hero."""

    name: Text
    story: Text
    emblem: str
    adventure: AdventureId
    goal: AnyGoal | None = None
    """In place of the adventure's own, as `shuffled` and `tidings` are."""
    shuffled: Shuffled | None = None
    tidings: int | None = Field(default=None, strict=True, ge=0, le=6)
    pins: dict[str, MilestoneId] = Field(default_factory=dict)
    """Cards that lie face up from the start, by sector, in place of any that the map pins there."""
    at_start: QuietEffects = ()
    """What happens to each hero as the adventure opens."""

    def applied_to(self, adventure: Adventure) -> Adventure:
        changes = {"goal": self.goal, "shuffled": self.shuffled, "tidings": self.tidings}
        return adventure.model_copy(update={k: v for k, v in changes.items() if v is not None})
