"""The team's prospects: which gates need somebody, and whether it will come to a battle."""

from functools import lru_cache

from game.ai.lazy import lazy
from game.boards import Space
from game.engine.goals import Objective
from game.games.arkham.aims import Order
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.agreements import Agreements
from game.games.arkham.bots.averages import encounter_worth, mythos_shares
from game.games.arkham.bots.hands import Defences
from game.games.arkham.bots.ladder import harm_of_a_seal, relief_by_closing
from game.games.arkham.bots.prices import Prices
from game.games.arkham.bots.values.effects import graded
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.effects import Lose
from game.games.arkham.cards.places import GateMarker
from game.games.arkham.cards.traits import Sealing
from game.games.arkham.position import MAX_TERROR, USUAL_GOAL, Position, ReadOnlyGoal
from game.games.arkham.routes import distances, trains
from game.games.arkham.routes.trains import TRAIN_FARE
from game.games.arkham.rules.closing import bar_to_sealing
from game.games.arkham.rules.powers import powers
from game.games.arkham.showdown import EPIC_BATTLE
from game.games.arkham.state import ArkhamState, Sheet


class Outlook(Position):
    """A position with the team's prospects. They are cached, so it serves one decision only."""

    def __init__(
        self,
        catalogue: Catalogue,
        state: ArkhamState,
        people: tuple[int, ...],
        prices: Prices,
        goal: ReadOnlyGoal = USUAL_GOAL,
    ) -> None:
        super().__init__(catalogue, state, goal)
        self.people = people
        self.prices = prices
        self.ancient_one = catalogue.ancient_ones[state.ancient_one]

    def links_to(self, space: str) -> dict[str, int]:
        """Return the number of links from each space to this one. A train ride counts as one."""
        if space not in self._links:
            self._links[space] = _links_to(self.state, space)
        return self._links[space]

    @lazy
    def _links(self) -> dict[str, dict[str, int]]:
        return _links_cache(tuple(self.state.spaces.values()))

    def mythos_share(self, space: str) -> float:
        return self.mythos_shares.get(space, 0)

    @lazy
    def mythos_shares(self) -> dict[str, float]:
        return mythos_shares(self.catalogue, self.state.options)

    # The goal

    @lazy
    def seals_wanted(self) -> int:
        """Return how many more seals would win, or 0 if the goal counts no seals."""
        seals = self.objective("seals")
        return seals.remaining if seals else 0

    @lazy
    def trophy_objective(self) -> Objective | None:
        """Return the gate trophies that a win by closing takes, if the goal has such a win."""
        return self.objective("gate_trophies")

    # Gates

    def marker_at(self, gate: str) -> GateMarker:
        return self.catalogue.gates[self.state.gates[gate]]

    def world_behind(self, gate: str) -> str:
        """Return the world that the gate leads to, or the kinder of a Split gate's two."""
        worlds = self.marker_at(gate).worlds
        return max(worlds, key=lambda world: encounter_worth(self.catalogue, world))

    def travellers(self, world: str) -> list[Sheet]:
        return [each for each in self.state.sheets if self.state.world_of(each.space) == world]

    def is_on_a_gate_errand(self, sheet: Sheet) -> bool:
        return sheet.explored or self.state.world_of(sheet.space) is not None

    def stranded_by_closing(self, gate: str) -> list[Sheet]:
        worlds = (each for each in self.marker_at(gate).worlds if len(self.gates_to(each)) == 1)
        return [sheet for world in worlds for sheet in self.travellers(world)]

    @lazy
    def unattended(self) -> list[str]:
        """Return the gates that no bot or person has explored, or is on his way back to."""
        explored = {each.space for each in self.state.sheets if each.explored}
        free = [gate for gate in self.state.gates if gate not in explored]
        if self.state.orders or self.state.claims:
            free = [gate for gate in free if gate not in self.agreed.gates]
        visited = [
            world for each in self.state.sheets if (world := self.state.world_of(each.space))
        ]
        # Whoever has the fewest ways back is counted first: he has no choice of gate.
        for world in sorted(dict.fromkeys(visited), key=lambda each: len(self.gates_to(each))):
            ways_back = [gate for gate in self.gates_to(world) if gate in free]
            if len(ways_back) <= visited.count(world):
                free = [gate for gate in free if gate not in ways_back]
        return free

    @lazy
    def fares(self) -> int:
        """Return the fare to the dearest of the unattended gates, and back."""
        fares = [0]
        for gate in self.unattended:
            if town := self.town_of(gate):
                ferry = self.catalogue.towns[town].ferry
                is_offshore = "offshore" in self.state.spaces[gate].flags
                fares.append(2 * TRAIN_FARE + (ferry.fare if ferry and is_offshore else 0))
        return max(fares)

    @lazy
    def gate_underfoot(self) -> float:
        """Return what it costs to stand where the next gate opens."""
        stack = [self.catalogue.gates[each].traits for each in self.state.piles["gates"]]
        worse = sum(
            w.DEVOURED * ("devouring" in each) + w.DOOM * ("doom" in each) for each in stack
        )
        return w.GATE_UNDERFOOT + worse / max(1, len(stack))

    @lazy
    def can_win_by_closing(self) -> bool:
        trophies = self.trophy_objective
        return trophies is not None and trophies.remaining <= self.trophies_on_board

    def closing_at(self, gate: str) -> float:
        """Return the worth of the gate's being closed, sealed or not."""
        return self._closing + self._closing_the_last

    @lazy
    def _closing(self) -> float:
        waiting = len(self.unattended)
        attended = len(self.state.gates) - waiting
        room = self.gate_limit - waiting - attended // 2
        return (
            self.prices.closing
            + graded(w.CLOSING_NEAR_THE_LIMIT, room)
            + self.acts_ahead * (w.RITE_AHEAD + w.ROUND_AHEAD)
            + relief_by_closing(self)
        )

    @lazy
    def _closing_the_last(self) -> float:
        worth = graded(w.CLOSING_THE_LAST, len(self.unattended)) * self.prices.last_gates
        return worth if self.can_win_by_closing else 0

    def seal_worth(self, gate: str) -> float:
        usual = self.prices.seal + self.prices.seal_per_mythos_share * self.mythos_share(gate)
        if self.state.harbingers:
            usual -= harm_of_a_seal(self, gate)
        return usual + self.acts_ahead * w.RITE_AHEAD

    def has_sign(self, sheet: Sheet) -> bool:
        return any(powers(self, sheet, Sealing))

    @lazy
    def signs(self) -> int:
        known = self.catalogue.powers[Sealing]
        return sum(card in known for each in self.state.sheets for card in each.cards)

    @lazy
    def seals_under_way(self) -> int:
        return sum(
            self.is_on_a_gate_errand(each) and each.clues >= self.seal_cost(each)
            for each in self.state.sheets
        )

    def clues_for_a_seal(self, sheet: Sheet) -> int:
        """Return the clues that a seal needs, with those he will lose going through the gate."""
        toll = 0 if self.is_on_a_gate_errand(sheet) else self._clues_lost_at_a_gate
        return self.seal_cost(sheet) + toll

    @lazy
    def _clues_lost_at_a_gate(self) -> int:
        listeners = self.catalogue.triggers["entered_world"]
        triggers = (each for card in self.town_cards() for each in listeners.get(card, ()))
        effects = (effect for each in triggers if not each.when for effect in each.then)
        return sum(
            each.clues for each in effects if isinstance(each, Lose) and isinstance(each.clues, int)
        )

    def can_seal(self, sheet: Sheet, gate: str) -> bool:
        has_means = self.has_sign(sheet) or sheet.clues >= self.clues_for_a_seal(sheet)
        return has_means and not bar_to_sealing(self, sheet, gate)

    @lazy
    def available(self) -> list[Sheet]:
        """Return the investigators who could take on an errand in town."""
        free = [each for each in self.present() if not self.is_on_a_gate_errand(each)]
        return [each for each in free if not self.order_of(each)] if self.state.orders else free

    # Orders and claims

    def order_of(self, sheet: Sheet) -> Order | None:
        """Return the order that he obeys. A person obeys none."""
        return None if sheet.seat in self.people else self.state.order_of(sheet.seat)

    @lazy
    def agreed(self) -> Agreements:
        return Agreements(self, self.people)

    # The battle

    @lazy
    def rounds_left(self) -> float:
        """Return the rounds expected until the Ancient One wakes, for whatever reason."""
        state = self.state
        gates_per_round = max(w.FEWEST_NEW_GATES, w.NEW_GATES - w.GATES_PER_HAND * self.team_size)
        uprisings = (
            (town.track.length - state.tracks.get(name, 0)) / w.UPRISING_PER_ROUND
            for name, town in self.towns().items()
            if town.track.wakes
        )
        return min(
            (state.doom_track - state.doom) / w.DOOM_PER_ROUND,
            (self.gate_limit - len(state.gates)) / gates_per_round,
            (MAX_TERROR + 1 - state.terror) / w.TERROR_PER_ROUND,
            *uprisings,
        )

    @lazy
    def battle_certainty(self) -> float:
        """Return how sure the battle is: 0 while the seals can be made in time, and up to 1."""
        if self.state.waking:
            return 1
        if self.ancient_one.attack is None:
            return 0
        wanting = self.seals_wanted - self.seals_under_way
        per_seal = w.ROUNDS_PER_SEAL + w.ROUNDS_PER_TOWN * len(self.towns())
        rounds_needed = wanting * per_seal / min(self.team_size, w.USEFUL_HANDS)
        if rounds_needed <= self.rounds_left:
            return 0
        shortfall = 1 - self.rounds_left / rounds_needed
        return round(min(1, max(shortfall, 1 - self.rounds_left / w.ROUNDS_TO_ARM)), 1)

    @property
    def arming(self) -> float:
        share = w.ARMING_FOR_ACTS if self.acts_ahead else 1
        return 1 + self.prices.arming * self.battle_certainty * share

    @lazy
    def acts_ahead(self) -> float:
        """Return how sure it is that a battle in acts will come, in which the gates count."""
        is_ahead = EPIC_BATTLE in self.state.options and not self.state.waking
        return self.battle_certainty if is_ahead else 0

    @lazy
    def defences(self) -> Defences:
        """Return the defences that weapons must get through: the cup's, or the Ancient One's."""

        def through(damage: str) -> float:
            defences = self.ancient_one.defences
            if f"{damage}_immunity" in defences:
                return 0
            return 1 / 2 if f"{damage}_resistance" in defences else 1

        monsters = (
            (share * (1 - self.battle_certainty), physical, magical)
            for share, physical, magical in w.USUAL_DEFENCES
        )
        return (*monsters, (self.battle_certainty, through("physical"), through("magical")))


@lru_cache(maxsize=8)
def _links_cache(board: tuple[Space, ...]) -> dict[str, dict[str, int]]:
    return {}


def _links_to(state: ArkhamState, space: str) -> dict[str, int]:
    on_foot = distances(state, space)
    links = dict.fromkeys(state.spaces, len(state.spaces))
    depots = trains.depots(state)
    for ride in (on_foot[each] + 1 for each in depots if each in on_foot):
        for depot in (each for each in depots if each not in on_foot):
            links |= {each: ride + far for each, far in distances(state, depot).items()}
    return links | on_foot
