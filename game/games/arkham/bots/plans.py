"""Where to go: each space's errand, the monsters on the way, and what can be done next."""

from math import ceil

from game.ai.lazy import lazy
from game.engine import Value, replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Motive
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.errands import Errand, Errands
from game.games.arkham.bots.fights import Duel, dice_of
from game.games.arkham.bots.motives import EQUIPPING
from game.games.arkham.bots.threats import vortex_threat
from game.games.arkham.bots.trips import is_on_foot, stranding
from game.games.arkham.odds import chance_of
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.routes import Path, fare, walks
from game.games.arkham.routes.trains import TRAIN_FARE
from game.games.arkham.routes.trips import Trip, trips
from game.games.arkham.rules.towns.martial_law import patrol_check

_REPEATABLE: tuple[Motive, ...] = ("clues", "fight")
"""The motives for which doing one errand leaves the next worth as much as before."""


def _need(motive: Motive) -> Motive:
    return "arm" if motive in EQUIPPING else motive


class Plan(Value):
    worth: float
    motive: Motive
    path: Path
    """The spaces that he enters: none, if he stays."""


class Planner:
    def __init__(self, me: Appraisal) -> None:
        self.me = me
        self._patience = me.prices.patience
        self.start = me.sheet.space
        self.money = me.sheet.money
        self._claims = Errands(me)
        self.errands = self._claims.everywhere()
        self.duels: dict[str, list[Duel]] = {}
        for monster in me.state.monsters.values():
            if monster.space in self.errands:
                duel = Duel(me, monster.kind, monster.space)
                self.duels.setdefault(monster.space, []).append(duel)
        self._endings: dict[tuple[str, int, int], Errand] = {}
        self._has_far_towns = bool(me.outlook.towns())
        self._left: dict[str, float] = {}
        self._next_errands: dict[tuple[str, int], Errand] = {}
        self._next_goals: dict[tuple[str, int], str] = {}
        """Where each of the errands that `next_errand` has found lies."""
        self._trips: dict[tuple[str, int], dict[str, Trip]] = {}
        self._ways_from: dict[str, dict[str, tuple[int, Path]]] = {}

    def best(self, moves: int, more_sneak: int = 0) -> Plan:
        plans = (self.along(path, more_sneak) for path in [(), *self._paths(moves)])
        return max(plans, key=lambda plan: plan.worth)

    def best_lift(self) -> Plan:
        """Return the best plan if he could be set down anywhere."""
        return max(map(self.set_down, self.errands), key=lambda plan: plan.worth)

    def set_down(self, space: str) -> Plan:
        errand = self._ending_at(space, self.money)
        return Plan(errand.worth, errand.motive, (space,))

    def driven_to(self, space: str) -> Plan:
        errand = self._through((self.start, space), 0)
        return Plan(errand.worth, errand.motive, (space,))

    def worth_of_slipping_away(self, moves: int) -> float:
        """Return how much better it is to be past the monsters here than held up among them."""
        paths = self._paths(moves)
        if not paths or not self.best(moves).path:
            return 0
        onward = max(self._through(path, self._fare(path)).worth for path in paths)
        staying = self.errands[self.start].worth + self.next_errand(self.start, self.money).worth
        return max(0, onward - staying)

    def along(self, path: Path, more_sneak: int = 0) -> Plan:
        errand = self._through((self.start, *path), self._fare(path), more_sneak)
        # What he means to do elsewhere, and later, is no reason to stay.
        is_put_off = not path and errand.motive != self._errand_among_monsters(self.start).motive
        return Plan(errand.worth, "other" if is_put_off else errand.motive, path)

    def _paths(self, moves: int) -> list[Path]:
        return [path for _, path in walks(self.me.outlook, self.start, moves, self.money).values()]

    def _fare(self, path: Path) -> int:
        return fare(self.me.outlook, self.start, path) if self._has_far_towns else 0

    def _through(self, spaces: Path, paid: int, more_sneak: int = 0) -> Errand:
        errand = self._ending_at(spaces[-1], self.money - paid, more_sneak)
        worth = errand.worth - paid * w.DOLLAR
        for space in reversed(spaces[:-1]):
            for duel in self.duels.get(space, ()):
                slips_by = duel.sneaking_chance(more_sneak)
                held_up = duel.caught + self.next_errand(space, self.money).worth
                worth = slips_by * worth + (1 - slips_by) * held_up
        return Errand(worth, errand.motive)

    def _ending_at(self, space: str, money: int, more_sneak: int = 0) -> Errand:
        sneak_counts = space in self.duels or self.me.state.martial_law
        key = space, money, more_sneak if sneak_counts else 0
        if key not in self._endings:
            self._endings[key] = self._now_and_then(*key)
        return self._endings[key]

    def _now_and_then(self, space: str, money: int, more_sneak: int) -> Errand:
        now = self._errand_under_patrols(space, more_sneak)
        return self.followed_up(now, space, money, self._chance_of_arrest(space, more_sneak))

    def followed_up(self, now: Errand, space: str, money: int, jail: float = 0) -> Errand:
        """Return an errand in this space together with the best one to go on to."""
        then = self.next_errand(space, money)
        later = then.worth * self._patience ** (now.rounds - 1 + jail)
        is_on_the_way = now.worth < w.IDLE and later > now.worth
        worth = now.worth + later - self._stranding(self.start, self.money, space, money)
        return Errand(worth, then.motive if is_on_the_way else now.motive)

    def goal_beyond(self, stop: str, money: int) -> str:
        """Return where he is really bound, if he ends his move here: this space, or a later one."""
        now, then = self._errand_under_patrols(stop), self.next_errand(stop, money)
        is_on_the_way = now.worth < w.IDLE and then.worth > now.worth
        return self._next_goals.get((stop, money), stop) if is_on_the_way else stop

    def _stranding(self, start: str, had: int, goal: str, left: int) -> float:
        """Return what the move adds to the cost of being stranded without a fare."""
        if left >= TRAIN_FARE:
            return 0
        outlook = self.me.outlook
        return max(0, stranding(outlook, goal, left) - stranding(outlook, start, had))

    def _errand_under_patrols(self, space: str, more_sneak: int = 0) -> Errand:
        errand = self._errand_among_monsters(space, more_sneak)
        jail = self._chance_of_arrest(space, more_sneak)
        if not jail:
            return errand
        return replace(errand, worth=errand.worth - jail * (max(0, errand.worth) + w.ARRESTED))

    def _chance_of_arrest(self, space: str, more_sneak: int) -> float:
        if not self.me.state.martial_law:
            return 0
        check = patrol_check(self.me.outlook, self.me.sheet, space)
        if check is None:
            return 0
        dice = dice_of(check) + more_sneak
        return 1 - chance_of(check.difficulty, max(0, dice), check.threshold)

    def _errand_among_monsters(self, space: str, more_sneak: int = 0) -> Errand:
        errand = self.errands[space]
        if space not in self.duels:
            return errand
        monsters = sum(facing(duel, more_sneak) for duel in self.duels[space])
        monsters -= self.left_to_others(space)
        monsters += self.guarding(space)
        # Each fight is judged as if he came to it fresh.
        monsters -= (len(self.duels[space]) - 1) * w.WEARINESS
        motive = "fight" if monsters > max(0, errand.worth) else errand.motive
        return Errand(errand.worth + monsters, motive, errand.rounds)

    def left_to_others(self, space: str) -> float:
        """Return the worth of the monsters there that he leaves to a better-placed teammate."""
        if space not in self._left:
            is_a_hunt = space != self.start and space not in self.me.state.gates
            self._left[space] = (
                sum(map(self._left_of, self.duels.get(space, ()))) if is_a_hunt else 0
            )
        return self._left[space]

    def _left_of(self, duel: Duel) -> float:
        if duel.fighting <= 0:
            return 0

        def theirs(other: Appraisal) -> float:
            is_busy = other.sheet.clues >= other.seal_cost
            return 0 if is_busy else Duel(other, duel.foe.id, duel.space).fighting

        return duel.fighting * (1 - self._claims.share_of(duel.space, duel.fighting, theirs))

    def guarding(self, space: str) -> float:
        """Return the worth of keeping the monsters there from a vortex, as even hiding does."""
        duels = self.duels.get(space, ())
        return w.STIRRED * sum(vortex_threat(self.me.outlook, each.foe.id, space) for each in duels)

    def next_errand(self, space: str, money: int) -> Errand:
        """Return the best errand to go on to from there, at what it is worth today."""
        if (space, money) not in self._next_errands:
            done = _need(self.errands[space].motive)
            # With nowhere to go, he has still to face again whatever he has hidden from.
            hidden_from = (
                each for each in self.duels.get(space, ()) if each.fighting < facing(each)
            )
            best = Errand(self._patience * sum(map(facing, hidden_from)), "other")
            for goal, errand in self._goals:
                if errand.worth * self._patience <= best.worth:
                    break
                if goal != space and (_need(errand.motive) != done or done in _REPEATABLE):
                    worth = self._from_afar(space, money, goal, errand.worth)
                    if (further := Errand(worth, errand.motive)) > best:
                        best, self._next_goals[space, money] = further, goal
            self._next_errands[space, money] = best
        return self._next_errands[space, money]

    def _from_afar(self, space: str, money: int, goal: str, worth: float) -> float:
        if self._has_far_towns and not is_on_foot(self.me.outlook, space, goal):
            return self._from_another_town(space, money, goal, worth)
        if goal not in self._ways_from:
            self._ways_from[goal] = walks(self.me.outlook, goal, w.FARTHEST_ERRAND)
        if space not in self._ways_from[goal]:
            return 0
        _, way_back = self._ways_from[goal][space]
        return self._after(space, way_back, ceil(len(way_back) / self._pace), worth)

    def _from_another_town(self, space: str, money: int, goal: str, worth: float) -> float:
        trip = self._trips_from(space, money).get(goal)
        if trip is None:
            return 0
        worth -= trip.fare * w.DOLLAR + self._stranding(space, money, goal, money - trip.fare)
        left_behind = (space, *trip.path)[:-1]
        rounds = sum(ceil(len(leg) / self._pace) for leg in trip.legs)
        return self._after(space, left_behind[::-1], rounds, worth)

    def _trips_from(self, space: str, money: int) -> dict[str, Trip]:
        if (space, money) not in self._trips:
            self._trips[space, money] = trips(self.me.outlook, space, money)
        return self._trips[space, money]

    def _after(self, space: str, way_back: Path, rounds: int, worth: float) -> float:
        """Return an errand's worth, discounted for the way to it and the monsters on that way.

        They count tomorrow as they do today, or he would wait for ever.
        """
        for step in way_back:
            for duel in self.duels.get(step, ()):
                if step != space or duel.fighting < facing(duel):
                    worth = _past(duel, worth)
        return worth * self._patience**rounds * w.PATIENCE_PER_LINK ** len(way_back)

    @lazy
    def _goals(self) -> list[tuple[str, Errand]]:
        goals = [(each, self._errand_under_patrols(each)) for each in self.errands]
        goals = [(each, errand) for each, errand in goals if self._can_afford(each)]
        return sorted(goals, key=lambda goal: -goal[1].worth)[: w.ERRANDS_IN_MIND]

    def _can_afford(self, goal: str) -> bool:
        outlook, start = self.me.outlook, self.start
        if not (self._has_far_towns and outlook.state.in_town(start)):
            return True
        if is_on_foot(outlook, start, goal):
            return True
        return goal in self._trips_from(start, self.money)

    @lazy
    def _pace(self) -> int:
        """Return his links per round: one below his fastest, so that sliders do not change it."""
        me = self.me
        fastest = me.outlook.movement_points(me.sheet) + SLIDER_STEPS - me.sheet.sliders[0]
        return max(w.SLOWEST_PACE, fastest - 1)


def facing(duel: Duel, more_sneak: int = 0) -> float:
    """Return the worth of ending a move beside a monster, to fight it or hide as suits him."""
    slips_by = duel.sneaking_chance(more_sneak)
    return max(duel.fighting, slips_by * duel.slipping + (1 - slips_by) * duel.caught)


def _past(duel: Duel, beyond: float) -> float:
    """Return the worth of something that lies beyond a monster.

    A fight puts it off by a round.
    """
    slips_by, put_off = duel.sneaking_chance(), beyond * duel.me.prices.patience
    sneaking = slips_by * beyond + (1 - slips_by) * (duel.caught + put_off)
    return min(beyond, max(sneaking, duel.fighting + put_off))
