"""The exact chance of winning a fight, in each stance.

The attacker is taken to fight to the end, and after the round in hand each hero to take the better
of Strike and Press. Nobody meddles, and nobody spends more Mana. A companion's Health counts as his
hero's. Both sides keep the bonuses that they have now, though one may hang on a condition or be
lost to the monster's `on_hit`.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from game.engine import Value, replace
from game.games.heroes.cards.moves import MOST_RAGE, MOVES, MoveName
from game.games.heroes.cards.terms import Stance
from game.games.heroes.clash import OPENING, endurances, fight_exchange, fighter, meeting, rage_of
from game.games.heroes.exchange import FACES, MONSTER, Exchange, Side
from game.games.heroes.position import Position
from game.games.heroes.state import Fight

FREE_STANCES: tuple[Stance, ...] = ("strike", "press")
SURE_WIN = 0.8
"""The chance at which a fight with a monster can be fought out."""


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


class Matchup(Value, cache_hash=True):
    """All that stays the same from round to round, so that like fights share their sums."""

    bouts: tuple[tuple[tuple[Bout, ...], ...], ...]
    """By the monster's move, then the attacker's free stance, then the defender's."""
    his_most: int
    """The Health that a monster can be mended to."""
    most_rage: int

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


def matchup_of(position: Position, fight: Fight) -> Matchup:
    """Return a fight's matchup. The fight need not have begun."""
    attackers = tuple(fighter(position, fight, fight.attacker, each) for each in FREE_STANCES)
    if fight.defender != MONSTER:
        defenders = tuple(fighter(position, fight, fight.defender, each) for each in FREE_STANCES)
        return _matchup(attackers, defenders, ("swipe",), 0)
    monster = replace(fighter(position, fight, MONSTER, "strike"), wounds=0)
    moves = position.catalogue.monsters[fight.card].repertoire
    return _matchup(attackers, (monster,), moves, MOST_RAGE - rage_of(fight))


@lru_cache(maxsize=4096)
def _matchup(
    attackers: tuple[Side, ...],
    defenders: tuple[Side, ...],
    moves: tuple[MoveName, ...],
    most_rage: int,
) -> Matchup:
    bouts = tuple(
        tuple(
            tuple(_bout(*meeting(move, one, other), move) for other in defenders)
            for one in attackers
        )
        for move in moves
    )
    return Matchup(bouts, defenders[0].health, most_rage)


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
    return _chance_from(matchup, now)


@lru_cache(maxsize=32768)
def _chance_from(matchup: Matchup, now: Standing) -> float:
    total = 0.0
    for by_stance in matchup.bouts:
        best = 0.0
        for answers in by_stance:
            worst = 1.0
            for bout in answers:
                worst = min(worst, _chance_after(matchup, bout, now))
            best = max(best, worst)
        total += best
    return total / len(matchup.bouts)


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
    could_fall = bout_in(position, fight, (stance,)).taken >= position.endurance_of(fight.attacker)
    is_sure = round(chance_in_stances(position, fight, (stance,)), 9) >= SURE_WIN
    return stance if is_sure and not could_fall else None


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
