"""What happens on the board: gates, monsters, clues and terror."""

from game.engine import Pile, fact
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState, MonsterToken


@fact("gate_opened")
class GateOpened(ArkhamEvent):
    """A gate opens, and swallows the clues there."""

    space: str
    marker: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.piles["gates"] = state.piles["gates"].without(self.marker)
        state.gates[self.space] = self.marker
        state.clues.pop(self.space, None)


@fact("gate_closed")
class GateClosed(ArkhamEvent):
    space: str
    marker: str
    seat: int | None
    """Who takes the marker as a trophy. With nobody, it goes under the stack."""
    cause: str
    endless: bool = False
    """Whether the marker is shuffled back into the stack, whoever closed the gate."""

    def apply(self, state: ArkhamState) -> None:
        del state.gates[self.space]
        if self.endless:
            state.piles["gates"] = Pile.of((*state.piles["gates"], self.marker))
        elif self.seat is None:
            state.piles["gates"] = state.piles["gates"].put_under(self.marker)
        else:
            state.sheets[self.seat].gate_trophies += (self.marker,)
        for sheet in state.sheets_at(self.space):
            sheet.explored = False


@fact("gate_moved")
class GateMoved(ArkhamEvent):
    """A gate moves. Clues where it arrives are lost, and those it leaves have not explored it."""

    start: str
    space: str
    marker: str

    def apply(self, state: ArkhamState) -> None:
        state.gates[self.space] = state.gates.pop(self.start)
        state.clues.pop(self.space, None)
        for sheet in state.sheets_at(self.start):
            sheet.explored = False


@fact("gate_sealed")
class GateSealed(ArkhamEvent):
    space: str
    seat: int

    def apply(self, state: ArkhamState) -> None:
        state.seals += (self.space,)


@fact("seal_held")
class SealHeld(ArkhamEvent):
    """A seal stops a gate or a monster from appearing there."""

    space: str
    cause: str


@fact("seal_burst")
class SealBurst(ArkhamEvent):
    space: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.seals = tuple(each for each in state.seals if each != self.space)


@fact("monsters_surged")
class MonstersSurged(ArkhamEvent):
    space: str
    count: int


@fact("monster_appeared")
class MonsterAppeared(ArkhamEvent):
    monster: int
    kind: str
    space: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.piles["cup"] = state.piles["cup"].without(self.kind)
        state.monsters[self.monster] = MonsterToken(self.kind, self.space)
        state.monsters_drawn = self.monster + 1


@fact("monster_moved")
class MonsterMoved(ArkhamEvent):
    monster: int
    kind: str
    space: str

    def apply(self, state: ArkhamState) -> None:
        state.monsters[self.monster] = MonsterToken(self.kind, self.space)


@fact("monster_evaded")
class MonsterEvaded(ArkhamEvent):
    seat: int
    monster: int
    kind: str


@fact("monster_defeated")
class MonsterDefeated(ArkhamEvent):
    seat: int
    monster: int
    kind: str
    trophy: bool

    def apply(self, state: ArkhamState) -> None:
        del state.monsters[self.monster]
        if self.trophy:
            state.sheets[self.seat].monster_trophies += (self.kind,)
        else:
            state.piles["cup"] = state.piles["cup"].mixed_in(self.kind)


@fact("monster_banished")
class MonsterBanished(ArkhamEvent):
    """A monster returns to the cup."""

    monster: int
    kind: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        del state.monsters[self.monster]
        state.piles["cup"] = state.piles["cup"].mixed_in(self.kind)


@fact("clues_placed")
class CluesPlaced(ArkhamEvent):
    space: str
    amount: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.clues[self.space] = state.clues.get(self.space, 0) + self.amount


@fact("clues_taken")
class CluesTaken(ArkhamEvent):
    """An investigator takes all the clues in a space."""

    seat: int
    space: str
    amount: int

    def apply(self, state: ArkhamState) -> None:
        del state.clues[self.space]
        state.sheets[self.seat].clues += self.amount


@fact("terror_rose")
class TerrorRose(ArkhamEvent):
    level: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.terror = self.level


@fact("location_shuttered")
class LocationShuttered(ArkhamEvent):
    space: str

    def apply(self, state: ArkhamState) -> None:
        state.shuttered += (self.space,)
