"""Encounters and Mythos cards. A drawn card goes under its deck at once."""

from typing import Literal

from game.engine import fact, replace
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ActiveRumor, ArkhamState


@fact("encounter_drawn")
class EncounterDrawn(ArkhamEvent):
    seat: int
    pile: Literal["encounters", "world_encounters"]
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.piles[self.pile] = state.piles[self.pile].without(self.card).put_under(self.card)


@fact("mythos_drawn")
class MythosDrawn(ArkhamEvent):
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.piles["mythos"] = state.piles["mythos"].without(self.card).put_under(self.card)


@fact("environment_began")
class EnvironmentBegan(ArkhamEvent):
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.piles["mythos"] = state.piles["mythos"].without(self.card)
        state.environment = self.card


@fact("environment_ended")
class EnvironmentEnded(ArkhamEvent):
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.piles["mythos"] = state.piles["mythos"].put_under(self.card)
        state.environment = None


@fact("rumor_began")
class RumorBegan(ArkhamEvent):
    card: str
    rounds: int

    def apply(self, state: ArkhamState) -> None:
        state.piles["mythos"] = state.piles["mythos"].without(self.card)
        state.rumor = ActiveRumor(self.card, self.rounds)


@fact("rumor_ignored")
class RumorIgnored(ArkhamEvent):
    """A Rumor has no effect, because another is in play."""

    card: str


@fact("rumor_pursued")
class RumorPursued(ArkhamEvent):
    seat: int
    card: str
    progress: int

    def apply(self, state: ArkhamState) -> None:
        assert state.rumor
        state.rumor = replace(state.rumor, progress=self.progress)


@fact("rumor_spread")
class RumorSpread(ArkhamEvent):
    card: str
    rounds_left: int

    def apply(self, state: ArkhamState) -> None:
        assert state.rumor
        state.rumor = replace(state.rumor, rounds_left=self.rounds_left)


@fact("rumor_ended")
class RumorEnded(ArkhamEvent):
    card: str
    result: Literal["passed", "failed", "dropped"]

    def apply(self, state: ArkhamState) -> None:
        state.piles["mythos"] = state.piles["mythos"].put_under(self.card)
        state.rumor = None
