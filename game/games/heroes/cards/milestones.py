"""Milestones: the cards that lie on the track."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.games.heroes.cards.effects import Effects, Offers, QuietEffects
from game.games.heroes.cards.moves import MoveName, usual_moves
from game.games.heroes.cards.terms import (
    MOST_DANGER,
    AdventureId,
    Creature,
    MilestoneId,
    Omen,
    Stat,
    Terrain,
)
from game.pack_format import Declined, Id, Model, Natural, Positive, Text


class _Milestone(Model):
    name: Text
    story: Text
    emblem: str
    adventure: AdventureId | None = None
    """With none, it is common to all the adventures that take common cards."""
    omen: Omen | None = None
    danger: int | None = Field(default=None, strict=True, ge=1, le=MOST_DANGER)
    """With `omen`, its back. What is not given comes from its kind and its figures."""
    follows: MilestoneId | None = None
    """A card that must be played out first. It is then in no deck, and comes as Tidings."""
    copies: Natural = 1
    """How many the deck holds. One that the map pins, or that the goal names, has 0."""
    permanent: bool = False
    blocks: bool = False
    """Whether, face up, it stops whoever would pass, except a hero who has beaten it."""


class Monster(_Milestone, Declined):
    kind: Literal["monster"]
    types: tuple[Creature, ...] = Field(min_length=1)
    neutral: bool = False
    trophy: bool = False
    health: Positive
    attack: Natural
    shot: Natural = 0
    damage: Positive = 1
    """What it deals when it wins a round."""
    hide: Natural = 0
    """How much smaller every hit on it is, though none falls below 1."""
    experience: Natural
    loot: Natural = 0
    moves: tuple[MoveName, ...] = Field(default=(), max_length=8)
    """The moves that it shows, each as likely. If none is listed, those of its first type."""
    on_hit: QuietEffects = ()
    """Effects on a hero who loses a round to it, and stays on his feet."""
    on_defeat: Effects = ()
    trophy_bonuses: dict[Stat, Positive] = Field(default_factory=dict)
    """Bonuses that a hero has for as long as he holds the Trophy."""
    herald_of: Id | None = None
    """In a saga, the Ancient One whose victory sets it on the track; or "anyone" without one."""

    @property
    def repertoire(self) -> tuple[MoveName, ...]:
        return self.moves or usual_moves(self.types)

    @model_validator(mode="after")
    def _is_taken_or_stays(self) -> Self:
        if not self.adventure:
            raise ValueError(
                "a monster suits one level, so it cannot be common; name its adventure"
            )
        if self.trophy and self.permanent:
            raise ValueError("a Trophy leaves the board, so it cannot be Permanent")
        if self.herald_of and (self.copies or not (self.permanent and self.blocks)):
            raise ValueError("a herald is permanent, blocks, and has no copies in a deck")
        if self.trophy_bonuses and not self.trophy:
            raise ValueError("only a Trophy has trophy_bonuses")
        return self


class Location(_Milestone):
    """A place with effects or offers. A quest is one whose offers ask for something fetched."""

    kind: Literal["location", "quest"]
    terrain: tuple[Terrain, ...] = Field(min_length=1)
    on_arrival: Effects = ()
    offers: Offers = ()
    """Offers of which a hero may take one, once a turn."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.on_arrival or self.offers):
            raise ValueError("give it on_arrival, offers or both")
        return self


class Lock(_Milestone):
    kind: Literal["lock"]
    terrain: tuple[Terrain, ...] = Field(min_length=1)
    difficulty: Positive
    success: Effects
    failure: Effects = ()


class Trap(_Milestone):
    kind: Literal["trap"]
    terrain: tuple[Terrain, ...] = Field(min_length=1)
    difficulty: Positive
    success: Effects = ()
    failure: Effects = Field(min_length=1)


Milestone = Annotated[Monster | Location | Lock | Trap, Field(discriminator="kind")]
