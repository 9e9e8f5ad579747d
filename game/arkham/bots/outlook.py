"""The team's prospects: which gates need somebody, and whether it will come to a battle."""

from functools import cached_property

from game.arkham.bots import weights as w
from game.arkham.bots.cards import Defences
from game.arkham.bots.tariff import graded, omen_shares
from game.arkham.cards.catalogue import Catalogue
from game.arkham.cards.traits import Sealing
from game.arkham.position import SEALS_TO_WIN, Position
from game.arkham.routes import distances
from game.arkham.rules.closing import bar_to_sealing
from game.arkham.rules.powers import powers
from game.arkham.state import ArkhamState, Sheet


class Outlook(Position):
    """Made for one decision: what it has worked out does not follow the state."""

    def __init__(self, catalogue: Catalogue, state: ArkhamState, people: tuple[int, ...]) -> None:
        super().__init__(catalogue, state)
        self.people = people
        self.ancient_one = catalogue.ancient_ones[state.ancient_one]
        self._distances: dict[str, dict[str, int]] = {}

    def links_to(self, space: str) -> dict[str, int]:
        if space not in self._distances:
            beyond_reach = dict.fromkeys(self.state.spaces, len(self.state.spaces))
            self._distances[space] = beyond_reach | distances(self.state, space)
        return self._distances[space]

    # Gates

    def world_behind(self, gate: str) -> str:
        return self.catalogue.gates[self.state.gates[gate]].world

    def travellers(self, world: str) -> list[Sheet]:
        return [each for each in self.state.sheets if self.state.world_of(each.space) == world]

    def is_on_a_gate_errand(self, sheet: Sheet) -> bool:
        return sheet.explored or self.state.world_of(sheet.space) is not None

    def stranded_by_closing(self, gate: str) -> list[Sheet]:
        world = self.world_behind(gate)
        return self.travellers(world) if len(self.gates_to(world)) == 1 else []

    @cached_property
    def unattended(self) -> list[str]:
        """The gates that nobody has explored or is on his way back to, be he bot or person."""
        explored = {each.space for each in self.state.sheets if each.explored}
        free = [gate for gate in self.state.gates if gate not in explored]
        worlds = [self.world_behind(gate) for gate in free]
        return [
            gate
            for gate, world in zip(free, worlds, strict=True)
            if worlds.count(world) > len(self.travellers(world))
        ]

    @cached_property
    def can_win_by_closing(self) -> bool:
        return self.gate_trophies + len(self.state.gates) >= self.team_size

    @cached_property
    def closing_worth(self) -> float:
        """Of one more gate closed, sealed or not."""
        waiting = len(self.unattended)
        attended = len(self.state.gates) - waiting
        room = self.gate_limit - waiting - attended // 2
        worth = w.CLOSING + graded(w.CLOSING_NEAR_THE_LIMIT, room)
        return worth + (graded(w.CLOSING_THE_LAST, waiting) if self.can_win_by_closing else 0)

    def seal_worth(self, gate: str) -> float:
        return w.SEAL + w.SEAL_PER_OMEN * omen_shares(self.catalogue).get(gate, 0)

    def has_sign(self, sheet: Sheet) -> bool:
        return any(powers(self, sheet, Sealing))

    def can_seal(self, sheet: Sheet, gate: str) -> bool:
        has_means = self.has_sign(sheet) or sheet.clues >= self.seal_cost(sheet)
        return has_means and not bar_to_sealing(self, sheet, gate)

    @cached_property
    def at_liberty(self) -> list[Sheet]:
        """Those who could take on an errand in town."""
        return [each for each in self.present() if not self.is_on_a_gate_errand(each)]

    # The battle

    @property
    def rounds_left(self) -> float:
        return (self.state.doom_track - self.state.doom) / w.DOOM_PER_ROUND

    @cached_property
    def dread(self) -> float:
        """From 0, while the seals can be made in time, to 1, when only the battle is left."""
        if self.state.waking:
            return 1
        if self.ancient_one.attack is None:
            return 0
        under_way = sum(
            self.is_on_a_gate_errand(each) and each.clues >= self.seal_cost(each)
            for each in self.state.sheets
        )
        wanting = SEALS_TO_WIN - len(self.state.seals) - under_way
        rounds_needed = wanting * w.ROUNDS_PER_SEAL / min(self.team_size, w.USEFUL_HANDS)
        if rounds_needed <= self.rounds_left:
            return 0
        shortfall = 1 - self.rounds_left / rounds_needed
        return round(min(1, max(shortfall, 1 - self.rounds_left / w.ROUNDS_TO_ARM)), 1)

    @property
    def arming(self) -> float:
        return 1 + w.ARMING_FOR_BATTLE * self.dread

    @cached_property
    def defences(self) -> Defences:
        """What his weapons will have to get through: the cup's, or the Ancient One's."""

        def through(damage: str) -> float:
            defences = self.ancient_one.defences
            if f"{damage}_immunity" in defences:
                return 0
            return 1 / 2 if f"{damage}_resistance" in defences else 1

        monsters = (
            (share * (1 - self.dread), physical, magical)
            for share, physical, magical in w.USUAL_DEFENCES
        )
        return (*monsters, (self.dread, through("physical"), through("magical")))
