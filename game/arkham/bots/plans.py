"""Where to go: each space's errand, the monsters on the way, and what can be done next."""

from functools import cached_property
from math import ceil
from typing import NamedTuple

from game.arkham.bots import weights as w
from game.arkham.bots.advice import Motive
from game.arkham.bots.appraisal import Appraisal
from game.arkham.bots.errands import Errand, Errands
from game.arkham.bots.fights import Duel
from game.arkham.position import SLIDER_STEPS
from game.arkham.routes import Path, walks

_REPEATABLE: tuple[Motive, ...] = ("clues", "fight")
"""Doing one such errand leaves the next worth as much as before."""


class Plan(NamedTuple):
    worth: float
    motive: Motive
    path: Path
    """Empty, if he stays."""


class Planner:
    def __init__(self, me: Appraisal) -> None:
        self.me = me
        self.start = me.sheet.space
        self.errands = Errands(me).at
        self.duels: dict[str, list[Duel]] = {}
        for monster in me.state.monsters.values():
            if monster.space in self.errands:
                duel = Duel(me, monster.kind, monster.space)
                self.duels.setdefault(monster.space, []).append(duel)
        self._sequels: dict[str, Errand] = {}
        self._ways_from: dict[str, dict[str, tuple[int, Path]]] = {}

    def best(self, moves: int, more_sneak: int = 0) -> Plan:
        paths = [path for _, path in walks(self.me.outlook, self.start, moves).values()]
        plans = (self.along(path, more_sneak) for path in [(), *paths])
        return max(plans, key=lambda plan: plan.worth)

    def best_lift(self) -> Plan:
        """If he could be set down anywhere."""
        return max(map(self.set_down, self.errands), key=lambda plan: plan.worth)

    def set_down(self, space: str) -> Plan:
        errand = self._ending_at(space)
        return Plan(errand.worth, errand.motive, (space,))

    def worth_of_slipping_away(self, moves: int) -> float:
        """How much better it is to be past the monsters here than to be held up among them."""
        paths = [path for _, path in walks(self.me.outlook, self.start, moves).values()]
        if not paths or not self.best(moves).path:
            return 0
        onward = max(self._through(path).worth for path in paths)
        return max(0, onward - self.errands[self.start].worth - self._sequel(self.start).worth)

    def along(self, path: Path, more_sneak: int = 0) -> Plan:
        errand = self._through((self.start, *path), more_sneak)
        return Plan(errand.worth, errand.motive, path)

    def _through(self, spaces: Path, more_sneak: int = 0) -> Errand:
        errand = self._ending_at(spaces[-1], more_sneak)
        worth = errand.worth
        for space in reversed(spaces[:-1]):
            for duel in self.duels.get(space, ()):
                slips_by = duel.sneaking_chance(more_sneak)
                held_up = duel.caught + self._sequel(space).worth
                worth = slips_by * worth + (1 - slips_by) * held_up
        return Errand(worth, errand.motive)

    def _ending_at(self, space: str, more_sneak: int = 0) -> Errand:
        now = self._errand_among_monsters(space, more_sneak)
        then = self._sequel(space)
        later = then.worth * w.PATIENCE ** (now.rounds - 1)
        is_on_the_way = now.worth < w.IDLE and later > now.worth
        return Errand(now.worth + later, then.motive if is_on_the_way else now.motive)

    def _errand_among_monsters(self, space: str, more_sneak: int = 0) -> Errand:
        errand = self.errands[space]
        if space not in self.duels:
            return errand
        monsters = sum(facing(duel, more_sneak) for duel in self.duels[space])
        # Each fight is judged as if he came to it fresh.
        monsters -= (len(self.duels[space]) - 1) * w.WEARINESS
        motive = "fight" if monsters > max(0, errand.worth) else errand.motive
        return Errand(errand.worth + monsters, motive, errand.rounds)

    def _sequel(self, space: str) -> Errand:
        """The best errand to go on to from there, at what it is worth today."""
        if space not in self._sequels:
            done = self.errands[space].motive
            best = Errand(0, "safety")
            for goal, errand in self._goals:
                if errand.worth * w.PATIENCE <= best.worth:
                    break
                if goal != space and (errand.motive != done or done in _REPEATABLE):
                    worth = self._from_afar(space, goal, errand.worth)
                    best = max(best, Errand(worth, errand.motive))
            self._sequels[space] = best
        return self._sequels[space]

    def _from_afar(self, space: str, goal: str, worth: float) -> float:
        """Monsters on the way count tomorrow as they do today, or he would wait for ever."""
        if goal not in self._ways_from:
            self._ways_from[goal] = walks(self.me.outlook, goal, w.FARTHEST_ERRAND)
        if space not in self._ways_from[goal]:
            return 0
        _, way_back = self._ways_from[goal][space]
        for step in way_back:
            for duel in self.duels.get(step, ()):
                if step != space or duel.fighting < facing(duel):
                    worth = _past(duel, worth)
        links = len(way_back)
        return worth * w.PATIENCE ** ceil(links / self._pace) * w.PATIENCE_PER_LINK**links

    @cached_property
    def _goals(self) -> list[tuple[str, Errand]]:
        goals = [(space, self._errand_among_monsters(space)) for space in self.errands]
        return sorted(goals, key=lambda goal: -goal[1].worth)[: w.ERRANDS_IN_MIND]

    @cached_property
    def _pace(self) -> int:
        """A link short of his fastest, so that it does not change with his sliders."""
        me = self.me
        fastest = me.outlook.movement_points(me.sheet) + SLIDER_STEPS - me.sheet.sliders[0]
        return max(w.SLOWEST_PACE, fastest - 1)


def facing(duel: Duel, more_sneak: int = 0) -> float:
    """The worth of ending a move beside a monster, to fight it or hide as suits him."""
    return max(duel.fighting, (1 - duel.sneaking_chance(more_sneak)) * duel.caught)


def _past(duel: Duel, beyond: float) -> float:
    """The worth of something that lies beyond a monster. A fight puts it off by a round."""
    slips_by, put_off = duel.sneaking_chance(), beyond * w.PATIENCE
    sneaking = slips_by * beyond + (1 - slips_by) * (duel.caught + put_off)
    return min(beyond, max(sneaking, duel.fighting + put_off))
