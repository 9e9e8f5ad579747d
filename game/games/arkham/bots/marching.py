"""Where an order sends a bot, and the way there. Sliders and movement powers follow the way."""

from math import ceil

from game.games.arkham.aims import Order
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.plans import Plan, Planner
from game.games.arkham.routes import Path
from game.games.arkham.routes.trips import Trip, trips
from game.games.arkham.rules.aims import Prospects, place_of


def planner_for(me: Appraisal) -> Planner:
    order = live_order(me)
    return March(me, destination(me, order)) if order else Planner(me)


def live_order(me: Appraisal) -> Order | None:
    """Return his order, unless this very step has made it impossible and the rules will end it."""
    order = me.order
    if order is None:
        return None
    prospects = Prospects(me.outlook, me.sheet, me.state.sheets[order.by])
    return None if prospects.obstacle(order.aim) else order


def destination(me: Appraisal, order: Order) -> str | None:
    """Return where the order sends him next, or None while he can only keep himself ready."""
    state, sheet, aim = me.state, me.sheet, order.aim
    if aim.kind in ("wait", "hold"):
        return sheet.space
    if aim.kind == "bring":
        giver = state.sheets[order.by]
        if giver.absence or not state.in_town(giver.space):
            return None
        # A gate would take him through, so he waits outside for one who stands at it.
        is_at_a_gate = giver.space in state.gates and giver.space != sheet.space
        street = me.outlook.street_of(giver.space)
        return giver.space if not is_at_a_gate else None if street in state.gates else street
    if aim.kind == "seal" and lacks_clues(me, aim.space):
        return _best_heap(me)
    return place_of(me.outlook, aim)


def lacks_clues(me: Appraisal, gate: str) -> bool:
    """Return whether he must gather clues before he goes to seal the gate."""
    sheet = me.sheet
    is_committed = not me.state.in_town(sheet.space) or (sheet.explored and sheet.space == gate)
    return not (is_committed or me.outlook.can_seal(sheet, gate))


def rounds_of(trip: Trip, pace: int) -> int:
    return sum(ceil(len(leg) / max(1, pace)) for leg in trip.legs)


def _best_heap(me: Appraisal) -> str | None:
    """Return the heap that gives the most of the clues he lacks, for the time that it takes."""
    sheet, ways = me.sheet, trips(me.outlook, me.sheet.space, me.sheet.money)
    wanting, spoken_for = me.seal_cost - sheet.clues, me.outlook.agreed.clues

    def merit(space: str) -> tuple[float, int]:
        way = ways[space]
        guards = sum(len(me.state.monsters_at(step)) for step in way.path)
        rounds = max(1, rounds_of(way, w.USUAL_SPEED)) + guards + bool(way.fare)
        return min(wanting, me.state.clues[space]) / rounds, -len(way.path)

    heaps = (each for each in me.state.clues if each in ways and each not in spoken_for)
    return max(heaps, key=merit, default=None)


class March(Planner):
    """Plans that get him to one space soonest. His own errands only pick among the stops."""

    def __init__(self, me: Appraisal, goal: str | None) -> None:
        super().__init__(me)
        self.goal = goal

    def along(self, path: Path, more_sneak: int = 0) -> Plan:
        own = super().along(path, more_sneak)
        return self._serving(own, (self.start, *path), self._fare(path), more_sneak)

    def driven_to(self, space: str) -> Plan:
        return self._serving(super().driven_to(space), (self.start, space), 0)

    def set_down(self, space: str) -> Plan:
        return self._serving(super().set_down(space), (space,), 0)

    def worth_of_slipping_away(self, moves: int) -> float:
        if self.goal is None:
            return super().worth_of_slipping_away(moves)
        return 0 if self.goal == self.start else w.ROUND_UNDER_ORDERS

    def _serving(self, own: Plan, spaces: Path, paid: int, more_sneak: int = 0) -> Plan:
        me, end = self.me, spaces[-1]
        if own.path and end in me.state.gates and end != self.goal:
            return Plan(-w.DUTY, "order", own.path)
        if self.goal is None:
            return own
        rest = self._trips_from(end, self.money - paid).get(self.goal)
        if rest is None:
            return Plan(-w.DUTY / 2, "order", own.path)
        # A step of the slider towards Sneak is a step away from Speed.
        pace = me.outlook.movement_points(me.sheet) - more_sneak
        delay = rounds_of(rest, pace) + (not own.path and end != self.goal)
        left_behind = (*spaces, *rest.path)[:-1]
        delay_by_monsters = sum(
            1 - duel.sneaking_chance(more_sneak)
            for space in left_behind
            for duel in self.duels.get(space, ())
        )
        wishes = w.OWN_WISHES * own.worth / (abs(own.worth) + w.ORDERED / 6)
        lost = (delay + delay_by_monsters) * w.ROUND_UNDER_ORDERS
        lost += len(rest.path) * w.LINK_UNDER_ORDERS + self._trespass(end)
        return Plan(wishes - lost, "order", own.path)

    def _trespass(self, end: str) -> float:
        """Return the cost of stopping on the way where he would pick up somebody else's clues."""
        seat = self.me.sheet.seat
        is_anothers = self.me.outlook.agreed.clues.get(end, seat) != seat
        return w.CLAIMED if is_anothers and end != self.goal else 0
