"""Foreseeing a fight: roughly before it has begun, and round by round once it has."""

from game.ai.bots import steady
from game.ai.lazy import lazy
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.appraisal import Appraisal, health_worth
from game.games.heroes.bots.effect_values import effects_worth, sure_harm
from game.games.heroes.bots.fight_plans import FightPlan, Pair, Stakes, plan_of
from game.games.heroes.bots.spoils import duel_reward, monster_reward
from game.games.heroes.cards.milestones import Location, Monster
from game.games.heroes.cards.moves import MOVES
from game.games.heroes.cards.terms import Stance
from game.games.heroes.clash import GUARD_COST, endurances, shot_at
from game.games.heroes.exchange import MONSTER, Exchange, Side
from game.games.heroes.fight_odds import FREE_STANCES, Bout, Matchup, Standing, bout_in, matchup_of
from game.games.heroes.routes import previous_sector
from game.games.heroes.state import Fight


def worth_of_starting(me: Appraisal, fight: Fight, with_health: int | None = None) -> float:
    """Return what starting a fight is worth to the attacker, who will spend powers on it.

    A bot weighs dozens of fights for each move, so here a monster only swipes, and a duel is all
    Press against Strike.
    """
    position, edge = me.position, me.edge_from_powers
    if fight.defender == MONSTER:
        matchup, hide = (
            matchup_of(position, fight, ("swipe",)),
            me.catalogue.monsters[fight.card].hide,
        )
    else:
        matchup, hide = Matchup((((bout_in(position, fight, ("press", "strike")),),),), 0, 0), 0
        edge -= me.of(fight.defender).edge_from_powers
    mine, his = endurances(position, fight)
    mine = with_health or mine
    now = Standing(
        mine - shot_at(position, fight, fight.attacker),
        his - Side(fight.defender, hide=hide).takes(shot_at(position, fight, fight.defender)),
    )
    plan = plan_of(matchup, _stakes(me, fight), edge)
    return plan.worth(now, may_retreat=False)[0] - health_worth(mine) - w.EDGE_COST * max(0, edge)


class FightForecast:
    """What the fight in hand is worth to each side, Health included."""

    def __init__(self, attacker: Appraisal, fight: Fight) -> None:
        self._attacker = attacker
        self._fight = fight
        self._matchup = matchup_of(attacker.position, fight)
        self._stakes = _stakes(attacker, fight)
        self._bouts: dict[tuple[Stance, ...], Bout] = {}
        self.now = Standing(*endurances(attacker.position, fight))

    def plan(self, edge: float = 0) -> FightPlan:
        return plan_of(self._matchup, self._stakes, edge)

    def in_stances(self, stances: tuple[Stance, ...], now: Standing, edge: float = 0) -> Pair:
        """Return the worth of fighting this round in these stances, the attacker's first."""
        if self._fight.defender != MONSTER and len(stances) == 1:
            answers = tuple(self._bout((*stances, each)) for each in FREE_STANCES)
            return self.plan(edge).answered(answers, now)
        return self.plan(edge).fighting(self._bout(stances), now, self._sting)

    def before_the_stance(self, now: Standing, edge: int = 0) -> Pair:
        """Return the worth of standing so with the monster's move shown, or none to show."""
        plan = self.plan(edge)
        if now.mine <= 0 or now.his <= 0:
            return plan.parted(now.mine, now.his)
        courses = [self.in_stances((each,), now, edge) for each in FREE_STANCES]
        return max(*courses, plan.retreating(now))

    def after_the_dice(self, clash: Exchange, now: Standing, edge: int = 0) -> Pair:
        """Return the worth of a round that ends as it stands, leaving these endurances."""
        plan, (one, other) = self.plan(edge), clash.sides
        if now.mine <= 0 or now.his <= 0:
            return plan.parted(now.mine, now.his)
        stances, victor = (one.stance, other.stance), clash.victor
        if not victor:
            return self.in_stances(stances, now, edge)
        _, won, lost = self._matchup.after(self._bout(stances), now)
        if victor.who == one.who:
            return plan.worth(won._replace(his=now.his))
        if not clash.damage_to(one):
            return plan.worth(lost._replace(mine=now.mine, his=now.his))
        mine, his = plan.worth(lost._replace(mine=now.mine))
        return mine - self._sting, his

    def _bout(self, stances: tuple[Stance, ...]) -> Bout:
        if stances not in self._bouts:
            self._bouts[stances] = bout_in(self._attacker.position, self._fight, stances)
        return self._bouts[stances]

    @lazy
    def _sting(self) -> float:
        """What the monster's hit costs him in this round, besides Health."""
        me, fight = self._attacker, self._fight
        if not fight.move:
            return 0
        on_hit = me.catalogue.monsters[fight.card].on_hit
        return -effects_worth(me, on_hit, fight.card) - me.mana_change(-MOVES[fight.move].saps)


def stance_cost(me: Appraisal, stance: Stance) -> float:
    return -me.mana_change(-GUARD_COST) if stance == "guard" else 0


def _whole(worth: float) -> int:
    """Round a worth, so that the plans of fights recur."""
    return round(steady(worth))


def _stakes(me: Appraisal, fight: Fight) -> Stakes:
    his_prize = his_fall = 0.0
    if fight.defender == MONSTER:
        prize = monster_reward(me, fight)
    else:
        defender = me.of(fight.defender)
        prize, his_prize = duel_reward(me, defender), duel_reward(defender, me)
        his_fall = defender.fall
    # One step back from the goal is the best place from which to try again.
    back = previous_sector(me.state, me.sheet) if me.sheet.space == fight.space else None
    goal, second_try = me.position.goal, 0.0
    if (
        back
        and goal.needs(me.position, fight.card)
        and not goal.hides_if_spared(me.position, fight.card)
    ):
        second_try = me.goal_worth_at(back) - me.goal_worth_at(fight.space)
    behind = _worth_of_stepping_back(me, back) if back else ()
    if fight.defender != MONSTER and not me.state.fight:
        # He picks no duel only to retreat from it onto a better card.
        behind = tuple(min(0, each) for each in behind)
    return Stakes(
        prize=_whole(prize),
        fall=_whole(me.fall),
        retreat_wound=not me.position.has_knack(me.sheet, "slips_away"),
        retreat=_whole(min(second_try, prize) * w.SECOND_TRY),
        behind=behind,
        defenders_prize=_whole(his_prize),
        defenders_fall=_whole(his_fall),
    )


def _worth_of_stepping_back(me: Appraisal, space: str) -> tuple[int, ...]:
    """Return the worth of retreating onto a face-up card, for each Health that he may have left."""
    card, name = me.position.milestone(space), me.state.sectors[space].card or ""
    if space == me.sheet.space or me.state.has_played(me.sheet.seat, space, "arrival"):
        return ()
    healths = range(1, me.endurance + 1)
    if isinstance(card, Monster) and not card.neutral:
        fight = Fight(me.sheet.seat, MONSTER, space, name)
        return tuple(_whole(worth_of_starting(me, fight, health)) for health in healths)
    if isinstance(card, Location) and (harm := sure_harm(me, card, name)):
        after = (health_worth(health - harm) if health > harm else -me.fall for health in healths)
        return tuple(
            _whole(left - health_worth(was)) for was, left in zip(healths, after, strict=True)
        )
    return ()
