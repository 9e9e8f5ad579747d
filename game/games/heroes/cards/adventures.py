"""The card of an adventure."""

from pydantic import Field

from game.games.heroes.cards.goals import AnyGoal
from game.games.heroes.cards.terms import MAX_LEVEL, ItemId, MilestoneId
from game.pack_format import Model, Natural, Ordinal, Text


class Shuffled(Model):
    """A card that turns up between two reveals, both of which come later with more seats."""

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
