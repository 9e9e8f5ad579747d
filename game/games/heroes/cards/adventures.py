"""Adventures, and the kinds of goal that end them."""

from typing import Annotated, Literal

from pydantic import Field

from game.games.heroes.cards.effects import Effects
from game.games.heroes.cards.terms import MAX_LEVEL, Creature, ItemId, MilestoneId
from game.pack_format import Declined, Model, Natural, Ordinal, Positive, Text


class Shuffled(Model):
    """A card that turns up between two reveals, both of which come later with more seats."""

    card: MilestoneId
    earliest: Ordinal
    latest: Ordinal
    later_per_seat: Natural = 0


class Slay(Model):
    kind: Literal["slay"]
    monster: MilestoneId


class Gather(Model):
    """Come home with so many Trophies of a type. Nothing else can take those from him."""

    kind: Literal["gather"]
    type: Creature
    count: Positive


class Carry(Model):
    """Come home with the item. It cannot be equipped or discarded, but it can be dropped."""

    kind: Literal["carry"]
    item: ItemId


class OpenLocks(Model):
    """Open the last lock. It cannot be tried until all the others have been opened, by anyone."""

    kind: Literal["locks"]
    locks: tuple[MilestoneId, ...] = Field(min_length=2)


class Chase(Declined):
    """Pass a trial of Speed in the quarry's sector. It runs on after a miss, and each round.

    It tires: each miss makes the trial 1 easier, for everyone.
    """

    kind: Literal["chase"]
    story: Text
    emblem: str
    head_start: Positive
    pace: Positive
    """How many sectors it runs at a time."""
    difficulty: Positive
    failure: Effects = ()


class Cross(Model):
    """Walk a one-way track to its end. Nobody wins it, and only visitors from elsewhere play it."""

    kind: Literal["cross"]


Goal = Annotated[Slay | Gather | Carry | OpenLocks | Chase | Cross, Field(discriminator="kind")]


class Adventure(Model):
    """Its track is the map that has its id for a name."""

    name: Text
    number: Ordinal
    """Its place in a campaign."""
    opening: Text
    closing: Text
    goal: Goal
    shuffled: Shuffled | None = None
    prize: ItemId | None = None
    """Only a crossing has none."""
    level: int = Field(strict=True, ge=1, le=MAX_LEVEL)
    kit: Natural = 0
    """Heroes who have not just played the adventure before are raised to `level`, and draw this
    much Loot."""
