"""The exact chance of winning a fight, in each stance.

The attacker is taken to fight to the end, and after the round in hand each hero to take the better
of Strike and Press. Nobody meddles, and nobody spends more Mana. A companion's Health counts as his
hero's, and is lost first. A bonus that hangs on a hero's Health comes and goes with it. Any other
stays as it is now, though it may hang on his Mana or be lost to the monster's `on_hit`.
"""

from functools import cache, lru_cache
from itertools import product
from math import ceil, inf
from statistics import fmean
from typing import NamedTuple

from game.engine import Value, replace
from game.games.heroes.cards.conditions import Condition, HasAtLeast, IsSo
from game.games.heroes.cards.moves import MOST_RAGE, MOVES, MoveName
from game.games.heroes.cards.terms import Stance
from game.games.heroes.clash import OPENING, endurances, fight_exchange, fighter, meeting, rage_of
from game.games.heroes.exchange import FACES, MONSTER, Exchange, Side
from game.games.heroes.position import Position
from game.games.heroes.state import Fight

FREE_STANCES: tuple[Stance, ...] = ("strike", "press")
SURE_WIN = 0.8
"""The chance at which a fight with a monster can be fought out."""
_WIDTH = 8
"""Duels are worked out for so many endurances of the defender at a time."""


class Standing(NamedTuple):
    """How a fight stands between two rounds."""

    mine: int
    """The attacker's endurance, as `his` is the defender's."""
    his: int
    rage: int = 0
    """The Attack that the monster has gained by howling, since the fight was sized up."""
    opening: int = 0
    """Added to the attacker's lead in the next round alone."""


class Bout(Value, cache_hash=True):
    """One round, once the move has been shown and the stances taken."""

    lead: float
    """The attacker's lead in Attack. Winning ties is worth a half."""
    dealt: int
    """The damage to the defender if the attacker wins, as `taken` is to him if he loses."""
    taken: int
    guards: tuple[bool, bool]
    rage: int
    mends: int


Bouts = tuple[tuple[tuple[Bout, ...], ...], ...]
"""By the monster's move, then the attacker's free stance, then the defender's."""
_Forms = tuple[tuple[float, tuple[Side, ...]], ...]
"""One side in each free stance, by the most endurance at which he is so, the lowest first."""
_Row = list[list[float]]
"""The attacker's chances at one endurance of his own, by the rage and then by the defender's."""


class Matchup(Value, cache_hash=True):
    """All that stays the same from round to round, so that like fights share their sums."""

    bouts: Bouts
    his_most: int
    """The Health that a monster can be mended to."""
    most_rage: int
    when_hurt: tuple[tuple[float, float, Bouts], ...] = ()
    """The rounds that replace `bouts` once both endurances are this low, the lowest first."""

    def bouts_at(self, mine: int, his: int) -> Bouts:
        for my_most, his_most, bouts in self.when_hurt:
            if mine <= my_most and his <= his_most:
                return bouts
        return self.bouts

    def after(self, bout: Bout, now: Standing) -> tuple[float, Standing, Standing]:
        """Return the attacker's chance in a round, and the standing if he wins it and if not."""
        raging = min(self.most_rage, now.rage + bout.rage)
        mended = min(self.his_most, now.his + bout.mends) if bout.mends and bout.taken else now.his
        rage = now.rage if bout.dealt else raging
        return (
            chance_of_a_round(bout.lead + now.opening - now.rage),
            Standing(now.mine, now.his - bout.dealt, rage, OPENING * bout.guards[0]),
            Standing(now.mine - bout.taken, mended, raging, -OPENING * bout.guards[1]),
        )


@cache
def chance_of_a_round(lead: float) -> float:
    """Return the chance of winning a round with this lead in Attack. Ties are rolled again."""
    margins = [mine + lead - his for mine, his in product(FACES, FACES) if mine + lead != his]
    return sum(margin > 0 for margin in margins) / len(margins)


def matchup_of(position: Position, fight: Fight, moves: tuple[MoveName, ...] = ()) -> Matchup:
    """Return a fight's matchup, with these moves for the monster's. It need not have begun."""
    attackers = _forms(position, fight, fight.attacker)
    if fight.defender != MONSTER:
        return _matchup(attackers, _forms(position, fight, fight.defender), ("swipe",), 0)
    monster = replace(fighter(position, fight, MONSTER, "strike"), wounds=0)
    moves = moves or position.catalogue.monsters[fight.card].repertoire
    return _matchup(attackers, ((inf, (monster,)),), moves, MOST_RAGE - rage_of(fight))


def _forms(position: Position, fight: Fight, seat: int) -> _Forms:
    """Return a hero as he is, after those that he becomes as a bonus comes or goes with Health."""

    def sides(loss: int) -> tuple[Side, ...]:
        return tuple([fighter(position, fight, seat, each, loss) for each in FREE_STANCES])

    sheet = position.state.sheets[seat]
    situational, health = position.kit(sheet).situational, position.health(sheet)
    turning_points = {
        _turning_point(bonus.when, health)
        for stat in ("attack", "damage")
        for _, bonus in situational.get(stat, ())
    }
    hurt = [(left, sides(health - left)) for left in sorted(turning_points) if 0 < left < health]
    return (*hurt, (inf, sides(0)))


def _turning_point(condition: Condition | None, health: int) -> int:
    """Return the Health at which the condition may change as he loses it, or 0."""
    match condition:
        case IsSo(test="wounded" | "unhurt"):
            return health - 1
        case IsSo(test="at_last_gasp"):
            return 1
        case HasAtLeast(what="health"):
            return condition.at_least - 1
    return 0


@lru_cache(maxsize=4096)
def _matchup(
    attackers: _Forms, defenders: _Forms, moves: tuple[MoveName, ...], most_rage: int
) -> Matchup:
    def bouts(ones: tuple[Side, ...], others: tuple[Side, ...]) -> Bouts:
        return tuple(
            tuple(
                tuple(_bout(*meeting(move, one, other), move) for other in others) for one in ones
            )
            for move in moves
        )

    *when_hurt, (_, _, now) = (
        (mine, his, bouts(ones, others)) for mine, ones in attackers for his, others in defenders
    )
    can_rage = any(MOVES[move].rage for move in moves)
    return Matchup(now, defenders[0][1][0].health, most_rage * can_rage, tuple(when_hurt))


def bout_in(position: Position, fight: Fight, stances: tuple[Stance, ...]) -> Bout:
    """Return the round in hand as it would be in these stances, with any opening counted."""
    one, other = fight_exchange(position, fight, "clash", stances).sides
    return _bout(one, other, fight.move or "swipe")


def _bout(one: Side, other: Side, name: MoveName) -> Bout:
    move = MOVES[name]
    return Bout(
        one.bonus - other.bonus + (one.wins_ties - other.wins_ties) / 2,
        dealt=other.takes(one.blow_on(other)),
        taken=one.takes(other.blow_on(one)),
        guards=(one.stance == "guard", other.stance == "guard"),
        rage=move.rage,
        mends=move.mends,
    )


def chance_from(matchup: Matchup, now: Standing) -> float:
    """Return the attacker's chance from between two rounds, before a move has been shown."""
    if now.mine <= 0 or now.his <= 0:
        return float(now.mine > 0)
    if now.opening:
        return fmean(
            max(min(_chance_after(matchup, bout, now) for bout in answers) for answers in by_stance)
            for by_stance in matchup.bouts_at(now.mine, now.his)
        )
    width = matchup.his_most if now.his <= matchup.his_most else _WIDTH * ceil(now.his / _WIDTH)
    rows = _rows(matchup, width)
    for mine in range(len(rows) + 1, now.mine + 1):
        rows[mine] = _row(matchup, rows, mine, width)
    return rows[now.mine][now.rage][now.his]


@lru_cache(maxsize=4096)
def _rows(matchup: Matchup, width: int) -> dict[int, _Row]:
    """Return the rows that have been worked out so far, by the attacker's endurance from 1 up."""
    return {}


def _row(matchup: Matchup, rows: dict[int, _Row], mine: int, width: int) -> _Row:
    """Work out a row from those below it: without recursion, since a fight may be very long.

    It is `Matchup.after` for the free stances, in which whoever loses a round is always hurt.
    """
    row = [[1.0] for _ in range(matchup.most_rage + 1)]
    for his in range(1, width + 1):
        bouts = matchup.bouts_at(mine, his)
        for rage, chances in enumerate(row):
            total = 0.0
            for by_stance in bouts:
                best = 0.0
                for answers in by_stance:
                    worst = 1.0
                    for bout in answers:
                        odds = chance_of_a_round(bout.lead - rage)
                        chance = odds * chances[max(0, his - bout.dealt)]
                        if bout.taken < mine:
                            lost = rows[mine - bout.taken][min(matchup.most_rage, rage + bout.rage)]
                            chance += (1 - odds) * lost[min(width, his + bout.mends)]
                        worst = min(worst, chance)
                    best = max(best, worst)
                total += best
            chances.append(total / len(bouts))
    return row


def _chance_after(matchup: Matchup, bout: Bout, now: Standing) -> float:
    chance, won, lost = matchup.after(bout, now)
    return chance * chance_from(matchup, won) + (1 - chance) * chance_from(matchup, lost)


def chance_in_stances(
    position: Position, fight: Fight, stances: tuple[Stance, ...], now: Standing | None = None
) -> float:
    """Return the attacker's chance if this round is fought in these stances, his own first.

    A defending hero who has yet to answer takes the free stance that suits him best.
    """
    if fight.defender != MONSTER and len(stances) == 1:
        return min(chance_in_stances(position, fight, (*stances, it), now) for it in FREE_STANCES)
    now = now or Standing(*endurances(position, fight))
    return _chance_after(matchup_of(position, fight), bout_in(position, fight, stances), now)


def best_free_stance(position: Position, fight: Fight) -> Stance:
    """Return Press if it betters the attacker's chance in this round, and else Strike."""
    strike, press = (chance_in_stances(position, fight, (each,)) for each in FREE_STANCES)
    return "press" if round(press - strike, 9) > 0 else "strike"


def sure_stance(position: Position, fight: Fight) -> Stance | None:
    """Return the stance in which to fight a monster out, or None if that is not safe."""
    if fight.defender != MONSTER:
        return None
    stance = best_free_stance(position, fight)
    is_sure = round(chance_in_stances(position, fight, (stance,)), 9) >= SURE_WIN
    return stance if is_sure and not could_fall(position, fight, stance) else None


def could_fall(position: Position, fight: Fight, stance: Stance) -> bool:
    """Return whether losing this round to the monster, in this stance, would fell the attacker."""
    return bout_in(position, fight, (stance,)).taken >= position.endurance_of(fight.attacker)


def chance_to_win(position: Position, fight: Fight, pending: Exchange | None = None) -> float:
    """Return the attacker's chance, once `pending` has landed."""
    mine, his = endurances(position, fight)
    hits = [pending.damage_to(side) for side in pending.sides] if pending else [0, 0]
    now = Standing(mine - hits[0], his - hits[1])
    if now.mine <= 0 or now.his <= 0:
        return float(now.mine > 0)
    if hits[1] and fight.move and MOVES[fight.move].rage:
        fight = replace(fight, move="swipe")
    if pending and pending.stage == "clash":
        return _chance_after_the_dice(position, fight, pending, now)
    if fight.defender != MONSTER and len(fight.stances) == 1:
        return chance_in_stances(position, fight, fight.stances, now)
    if fight.move or (fight.opening is not None and fight.defender != MONSTER):
        return max(chance_in_stances(position, fight, (each,), now) for each in FREE_STANCES)
    opening = OPENING * (fight.opening is not None)
    return chance_from(matchup_of(position, fight), now._replace(opening=opening))


def _chance_after_the_dice(
    position: Position, fight: Fight, clash: Exchange, now: Standing
) -> float:
    one, other = clash.sides
    if not (victor := clash.victor):
        return chance_in_stances(position, fight, (one.stance, other.stance), now)
    matchup, move = matchup_of(position, fight), MOVES[fight.move or "swipe"]
    mends = move.mends if victor is other and clash.damage_to(one) else 0
    his = min(matchup.his_most, now.his + mends) if mends else now.his
    opening = OPENING * (victor.stance == "guard") * (1 if victor is one else -1)
    return chance_from(matchup, Standing(now.mine, his, min(move.rage, matchup.most_rage), opening))


def chance_from_the_start(position: Position, fight: Fight) -> float:
    return chance_to_win(position, fight, fight_exchange(position, fight, "volley"))
