"""Mythos cards."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.games.arkham.cards.effects import Cost, TownEffects
from game.games.arkham.cards.terms import Expansion, Skill, SpaceId, Symbol, UnstableId
from game.games.arkham.cards.traits import TownTraits
from game.pack_format import Model, Positive, Signed, Text


class _MythosCard(Model):
    name: Text
    story: Text
    emblem: str
    needs: Expansion | None = None
    gate: UnstableId | None = None
    bursts: bool = False
    """A gate burst: it breaks a seal at `gate`, and every flying monster moves."""
    clue: SpaceId | None = None
    white: tuple[Symbol, ...] = ()
    black: tuple[Symbol, ...] = ()

    def arrow_for(self, *symbols: Symbol) -> Literal["white", "black"] | None:
        """Return the arrow that a piece follows: that of its first symbol on this card."""
        for symbol in symbols:
            if symbol in self.white or symbol in self.black:
                return "white" if symbol in self.white else "black"
        return None

    @model_validator(mode="after")
    def _bursts_somewhere(self) -> Self:
        if self.bursts and not self.gate:
            raise ValueError("a burst needs a gate")
        return self


class Headline(_MythosCard):
    kind: Literal["headline"]
    effects: TownEffects


class Environment(_MythosCard, TownTraits):
    kind: Literal["environment"]
    climate: Literal["mystic", "urban", "weather"]


class Task(Model):
    """What stops a Rumor. Each investigator there may try once a turn, before his encounter."""

    at: SpaceId
    cost: Cost = Cost()
    skill: Skill | None = None
    modifier: Signed = 0
    needed: Positive = 1
    """How many times the task must be done, by anyone."""


class Rumor(_MythosCard, TownTraits):
    kind: Literal["rumor"]
    task: Task
    rounds: Positive
    """The number of further Mythos phases at whose end the Rumor fails."""
    passed: TownEffects
    failed: TownEffects


class Reshuffle(_MythosCard):
    """The used cards are shuffled back, and another is drawn."""

    kind: Literal["reshuffle"]


MythosCard = Annotated[Headline | Environment | Rumor | Reshuffle, Field(discriminator="kind")]
