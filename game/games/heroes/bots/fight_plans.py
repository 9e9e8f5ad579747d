"""What a fight is worth from any point in it, if both sides take the stances that suit them best.

The attacker retreats when that is his better course. Nobody meddles, and nobody spends Mana.
"""

from functools import cache, lru_cache
from math import ceil, floor

from game.engine import Value
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.appraisal import health_worth
from game.games.heroes.fight_odds import Bout, Matchup, Standing, chance_of_a_round

Pair = tuple[float, float]
"""A worth to the attacker, and one to the defender."""
_LONGEST = 40
"""A fight with more Health than this in it is judged as one of half the length."""


class Stakes(Value, cache_hash=True):
    """What each way out of a fight is worth. The figures are whole, so that plans recur."""

    prize: int
    fall: int
    retreat_wound: int
    retreat: int = 0
    behind: tuple[int, ...] = ()
    """The worth of the sector that he would retreat to, by the Health that he has left, from 1."""
    defenders_prize: int = 0
    defenders_fall: int = 0


class FightPlan:
    def __init__(self, matchup: Matchup, stakes: Stakes, edge: float) -> None:
        """`edge` is added to the attacker's lead in every round."""
        self._matchup = matchup
        self._stakes = stakes
        self._edge = edge
        self._known: dict[tuple[Standing, bool], Pair] = {}

    def worth(self, now: Standing, may_retreat: bool = True) -> Pair:
        """Return the worth of standing so between two rounds, before a move has been shown."""
        found = self._known.get((now, may_retreat))
        if found is None:
            found = self._known[now, may_retreat] = self._work_out(now, may_retreat)
        return found

    def _work_out(self, now: Standing, may_retreat: bool) -> Pair:
        if now.mine <= 0 or now.his <= 0:
            return self.parted(now.mine, now.his)
        if now.mine + now.his > _LONGEST:
            half = now._replace(mine=ceil(now.mine / 2), his=ceil(now.his / 2))
            one, other = self.worth(half, may_retreat)
            return one + health_worth(now.mine) - health_worth(half.mine), other
        ways_out = [self.retreating(now)] if may_retreat else []
        mine = his = 0.0
        for by_stance in self._matchup.bouts_at(now.mine, now.his):
            best = max([self.answered(answers, now) for answers in by_stance] + ways_out)
            mine, his = mine + best[0], his + best[1]
        return mine / len(self._matchup.bouts), his / len(self._matchup.bouts)

    def answered(self, answers: tuple[Bout, ...], now: Standing) -> Pair:
        """Return the worth of whichever of these rounds the defender would choose."""
        if len(answers) == 1:
            return self.fighting(answers[0], now)
        return max([self.fighting(bout, now) for bout in answers], key=lambda pair: pair[1])

    def fighting(self, bout: Bout, now: Standing, sting: float = 0) -> Pair:
        """Return the worth of a round. `sting` is what being hurt in it costs, besides Health."""
        chance, after_a_win, after_a_loss = self._matchup.after(bout, now)
        if self._edge:
            chance = _chance_with(bout.lead + now.opening - now.rage, self._edge)
        won, lost = self.worth(after_a_win), self.worth(after_a_loss)
        return (
            chance * won[0] + (1 - chance) * (lost[0] - (sting if bout.taken else 0)) - w.ROUND,
            chance * won[1] + (1 - chance) * lost[1],
        )

    def retreating(self, now: Standing) -> Pair:
        left = now.mine - self._stakes.retreat_wound
        return (
            self.parted(left, now.his) if left > 0 else (-self._stakes.fall, health_worth(now.his))
        )

    def parted(self, mine: int, his: int) -> Pair:
        """Return the worth of ending the fight with these endurances, by a fall or by leaving."""
        stakes = self._stakes
        if mine <= 0:
            his_worth = stakes.defenders_prize + health_worth(his)
            return -stakes.fall, his_worth if his > 0 else -stakes.defenders_fall
        if his <= 0:
            return stakes.prize + health_worth(mine), -stakes.defenders_fall
        behind = stakes.behind[min(mine, len(stakes.behind)) - 1] if stakes.behind else 0
        return stakes.retreat + health_worth(mine) + behind, health_worth(his)


@cache
def _chance_with(lead: float, edge: float) -> float:
    """Return the chance of a round. A fraction of an edge is a whole point some of the time."""
    whole = floor(edge)
    low, high = chance_of_a_round(lead + whole), chance_of_a_round(lead + whole + 1)
    return low + (edge - whole) * (high - low)


plan_of = lru_cache(maxsize=4096)(FightPlan)
