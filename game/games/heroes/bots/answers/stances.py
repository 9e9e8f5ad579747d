"""Taking a stance in a fight, or leaving it."""

from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice, Motive
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.fights import FightForecast, stance_cost
from game.games.heroes.cards.terms import STANCES, Stance
from game.games.heroes.exchange import MONSTER


def fight_on(me: Appraisal, forecast: FightForecast, option: op.TakeStance | op.Retreat) -> Advice:
    """Score a stance or a retreat. The best stance scores 0, which a power must beat."""
    edge = _edge(me)
    stances = (each for each in STANCES if each != "guard" or me.mana)
    worths = {each: _worth(me, forecast, each, edge) for each in stances}
    best = max(worths.values())
    if isinstance(option, op.TakeStance):
        motive: Motive = "safety" if option.stance == "guard" else "fight"
        return Advice(option, worths[option.stance] - best, motive)
    lead = best - forecast.plan().retreating(forecast.now)[0]
    return Advice(option, -lead - w.MIN_GAIN if lead >= 0 else w.MIN_GAIN / 2, "safety")


def _worth(me: Appraisal, forecast: FightForecast, stance: Stance, edge: float) -> float:
    fight = me.state.fight
    assert fight
    is_defending = me.sheet.seat != fight.attacker
    stances = (fight.stances[0], stance) if is_defending else (stance,)
    worth = forecast.in_stances(stances, forecast.now, edge)[is_defending]
    return worth - stance_cost(me, stance) - w.TIE_BREAK * (stance != "strike")


def _edge(me: Appraisal) -> float:
    """Return what he expects powers to add to the attacker's lead, for the rest of the fight."""
    fight = me.state.fight
    assert fight
    edge = me.of(fight.attacker).edge_from_powers - _is_menaced(me)
    return edge if fight.defender == MONSTER else edge - me.of(fight.defender).edge_from_powers


def _is_menaced(me: Appraisal) -> bool:
    """Return whether he attacks for the adventure itself, and a rival has the means to spoil it."""
    onlookers = (each.seat for each in me.rivals if each.seat not in me.state.bought_off)
    return (
        me.state.acting == me.sheet.seat
        and me.is_about_to_win
        and any(me.of(seat).can_hinder for seat in onlookers)
    )
