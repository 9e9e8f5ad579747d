"""Foreseeing a fight, in which the attacker retreats when that is his better course."""

from functools import cache, lru_cache
from itertools import product

from game.engine import Value
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.appraisal import Appraisal, health_worth
from game.games.heroes.bots.effect_values import effects_worth, sure_harm
from game.games.heroes.bots.race import share_of_a_win
from game.games.heroes.cards.milestones import Location, Monster
from game.games.heroes.clash import fight_exchange
from game.games.heroes.exchange import FACES, MONSTER
from game.games.heroes.rewards import has_been_paid, loot_due, missing_cards
from game.games.heroes.routes import previous_sector
from game.games.heroes.state import Fight

Pair = tuple[float, float]
"""A worth to the attacker, and one to the defender."""


class FightTerms(Value, cache_hash=True):
    """All that stays the same from round to round. Stakes are whole, so that forecasts recur."""

    dealt: int
    taken: int
    retreat_wound: int
    prize: int
    fall: int
    retreat: int
    behind: tuple[int, ...]
    """The worth of the sector that he would retreat to, by the Health that he has left, from 1."""
    defenders_prize: int
    defenders_fall: int


@cache
def _chance_of_a_round(edge: float) -> float:
    """Return the chance of winning a round with this lead in Attack. Ties are rolled again."""
    margins = [mine + edge - his for mine, his in product(FACES, FACES) if mine + edge != his]
    return sum(margin > 0 for margin in margins) / len(margins)


@lru_cache(maxsize=8192)
def _between_rounds(terms: FightTerms, edge: float, mine: int, his: int) -> Pair:
    if mine <= 0 or his <= 0:
        return _rolling(terms, edge, mine, his)
    return max(_rolling(terms, edge, mine, his), _retreating(terms, mine, his))


def _rolling(terms: FightTerms, edge: float, mine: int, his: int) -> Pair:
    if mine <= 0:
        return (
            -terms.fall,
            terms.defenders_prize + health_worth(his) if his > 0 else -terms.defenders_fall,
        )
    if his <= 0:
        return terms.prize + health_worth(mine), -terms.defenders_fall
    chance = _chance_of_a_round(edge)
    won = _between_rounds(terms, edge, mine, his - terms.dealt)
    lost = _between_rounds(terms, edge, mine - terms.taken, his)
    return (
        chance * won[0] + (1 - chance) * lost[0],
        chance * won[1] + (1 - chance) * lost[1],
    )


def _retreating(terms: FightTerms, mine: int, his: int) -> Pair:
    left = mine - terms.retreat_wound
    return (_having_left(terms, left) if left > 0 else -terms.fall), health_worth(his)


def _having_left(terms: FightTerms, mine: int) -> float:
    behind = terms.behind[min(mine, len(terms.behind)) - 1] if terms.behind else 0
    return terms.retreat + health_worth(mine) + behind


class FightForecast:
    """What a fight is worth to each side, Health included, from any point in it."""

    def __init__(self, attacker: Appraisal, fight: Fight) -> None:
        position, sheet = attacker.position, attacker.sheet
        self._attacker = attacker
        self.volley = fight_exchange(position, fight, "volley")
        one, other = self.volley.sides
        self._edge = one.bonus - other.bonus + (one.wins_ties - other.wins_ties) / 2
        if fight.defender == MONSTER:
            sector = position.state.sectors[fight.space]
            wounds = sector.wounds if sector.card == fight.card else 0
            his = position.catalogue.monsters[fight.card].health - wounds
            prize, his_prize, his_fall = _monster_reward(attacker, fight), 0.0, 0.0
        else:
            defender = attacker.of(fight.defender)
            his, his_fall = defender.endurance, defender.fall
            prize, his_prize = (
                _duel_reward(attacker, defender),
                attacker.forfeit * defender.experience,
            )
        self.endurances = (attacker.endurance, his)
        # One step back from the goal is the best place from which to try again.
        back = previous_sector(position.state, sheet) if sheet.space == fight.space else None
        second_try = (
            attacker.goal_worth_at(back) - attacker.goal_worth_at(fight.space) if back else 0
        )
        self._terms = FightTerms(
            dealt=max(1, one.blow - other.hide),
            taken=other.blow,
            retreat_wound=not position.has_knack(sheet, "slips_away"),
            prize=round(prize),
            fall=round(attacker.fall),
            retreat=round(min(second_try, prize) / 2),
            behind=_worth_of_stepping_back(attacker, back) if back else (),
            defenders_prize=round(his_prize),
            defenders_fall=round(his_fall),
        )

    def rolling(self, mine: int, his: int, edge: float = 0) -> Pair:
        return _rolling(self._terms, self._edge + edge, mine, his)

    def choosing(self, mine: int, his: int, edge: float = 0) -> Pair:
        return _between_rounds(self._terms, self._edge + edge, mine, his)

    def retreating(self, mine: int, his: int) -> Pair:
        return _retreating(self._terms, mine, his)

    def parted(self, mine: int, his: int) -> Pair:
        """Return the worth to both sides once one has left the fight with all wounds counted."""
        if mine <= 0 or his <= 0:
            return self.rolling(mine, his)
        return _having_left(self._terms, mine), health_worth(his)

    def worth_of_starting(self, with_health: int | None = None) -> float:
        """Return what starting the fight is worth to the attacker, who will spend Mana on it."""
        mine, his = with_health or self.endurances[0], self.endurances[1]
        shots = [self.volley.damage_to(side) for side in self.volley.sides]
        powers = min(w.EDGE_FROM_MANA, w.EDGE_PER_MANA * self._attacker.mana)
        worths = (self.rolling(mine - shots[0], his - shots[1], edge)[0] for edge in (0, 1))
        return (1 - powers) * next(worths) + powers * next(worths) - health_worth(mine)


def _worth_of_stepping_back(me: Appraisal, space: str) -> tuple[int, ...]:
    """Return the worth of retreating onto a face-up card, for each Health that he may have left."""
    card, name = me.position.milestone(space), me.state.sectors[space].card or ""
    if space == me.sheet.space or me.state.has_played(me.sheet.seat, space, "arrival"):
        return ()
    healths = range(1, me.endurance + 1)
    if isinstance(card, Monster) and not card.neutral:
        forecast = FightForecast(me, Fight(me.sheet.seat, MONSTER, space, name))
        return tuple(round(forecast.worth_of_starting(health)) for health in healths)
    if isinstance(card, Location) and (harm := sure_harm(me, card, name)):
        after = (health_worth(health - harm) if health > harm else -me.fall for health in healths)
        return tuple(
            round(left - health_worth(was)) for was, left in zip(healths, after, strict=True)
        )
    return ()


def _monster_reward(me: Appraisal, fight: Fight) -> float:
    if has_been_paid(me.sheet, fight.space):
        return 0
    monster = me.catalogue.monsters[fight.card]
    loot = loot_due(me.position, me.sheet, monster)
    missing = missing_cards(me.position, "loot", loot)
    worth = monster.experience * me.experience
    worth += (loot - missing) * w.LOOT + missing * me.missing_card
    worth += me.trophy(fight.card) if monster.trophy else 0
    is_no_gain = me.is_deadlocked or me.position.wins_at_home(me.sheet)
    share = 0 if is_no_gain else share_of_a_win(me.position, fight.card)
    return worth + max(share * me.win, effects_worth(me, monster.on_defeat), key=abs)


def _duel_reward(winner: Appraisal, loser: Appraisal) -> float:
    dropped = sum(map(winner.gaining, loser.sheet.inventory))
    setback = -winner.weight_of(loser.sheet.seat) * loser.fall
    return loser.forfeit * winner.experience + dropped + setback
