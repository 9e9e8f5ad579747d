"""The course of the game, from the deal to the ending."""

from game.boards import Space
from game.engine import Pile, fact
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState, Ending, Phase, PileName, Waking


@fact("game_dealt")
class GameDealt(ArkhamEvent):
    spaces: tuple[Space, ...]
    options: tuple[str, ...]
    ancient_one: str
    doom_track: int
    piles: tuple[tuple[PileName, tuple[str, ...]], ...]
    first: int = 0

    def apply(self, state: ArkhamState) -> None:
        state.first = state.acting = self.first
        state.spaces = {space.id: space for space in self.spaces}
        state.options = self.options
        state.ancient_one = self.ancient_one
        state.doom_track = self.doom_track
        state.piles = {name: Pile.of(cards) for name, cards in self.piles}


@fact("round_began")
class RoundBegan(ArkhamEvent):
    round: int
    first: int

    def apply(self, state: ArkhamState) -> None:
        state.round = self.round
        state.first = self.first
        for sheet in state.sheets:
            sheet.returned = sheet.resting = False


@fact("turn_began")
class TurnBegan(ArkhamEvent):
    """A seat's part of a phase begins. The Mythos phase and the waking are the first player's."""

    phase: Phase
    seat: int

    def apply(self, state: ArkhamState) -> None:
        state.phase = self.phase
        state.acting = self.seat
        for sheet in state.sheets:
            sheet.moves = 0


@fact("doom_changed")
class DoomChanged(ArkhamEvent):
    amount: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.doom += self.amount


@fact("ancient_one_woke")
class AncientOneWoke(ArkhamEvent):
    reason: Waking
    rating: int

    def apply(self, state: ArkhamState) -> None:
        state.waking = self.reason
        state.rating = self.rating
        state.doom = state.doom_track


@fact("battle_round_began")
class BattleRoundBegan(ArkhamEvent):
    round: int
    first: int

    def apply(self, state: ArkhamState) -> None:
        state.battle_round = self.round
        state.first = self.first


@fact("ancient_one_hit")
class AncientOneHit(ArkhamEvent):
    seat: int
    hits: int
    doom_removed: int
    spare_hits: int

    def apply(self, state: ArkhamState) -> None:
        state.doom -= self.doom_removed
        state.spare_hits = self.spare_hits


@fact("game_ended")
class GameEnded(ArkhamEvent):
    ending: Ending

    def apply(self, state: ArkhamState) -> None:
        state.ending = self.ending


@fact("town_cleared")
class TownCleared(ArkhamEvent):
    """The state is cleared for another game at the same table."""

    def apply(self, state: ArkhamState) -> None:
        blank = ArkhamState()
        for name in blank.__struct_fields__:
            setattr(state, name, getattr(blank, name))
