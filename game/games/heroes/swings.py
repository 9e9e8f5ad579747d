"""How far one use of a power would move the odds of the trial or the fight in hand."""

from statistics import fmean

from game.games.heroes.cards import powers as pw
from game.games.heroes.events import HealthChanged, Hexed, MonsterWounded
from game.games.heroes.exchange import FACES, MONSTER, Exchange
from game.games.heroes.fight_odds import chance_to_win
from game.games.heroes.position import Position


def chance_as_it_stands(position: Position) -> float | None:
    """Return the chance that the trial is passed or the attacker wins; None if neither is on."""
    exchange = position.state.exchange
    return _chance(position, exchange) if exchange else None


def chance_after(position: Position, feat: pw.Feat, target: int) -> float | None:
    """Return the same chance after a feat, over all that a reroll may show."""
    exchange = position.state.exchange
    if exchange is None or chance_as_it_stands(position) is None:
        return None
    if feat.do == "leap":
        return 0
    changed = _with_lasting_effects(position, feat, target) if exchange.side(target) else position
    faces = FACES if feat.do == "reroll" else (0,)
    return fmean(_chance(changed, exchange.after(feat, target, "", face)) or 0 for face in faces)


def _chance(position: Position, exchange: Exchange) -> float | None:
    if exchange.stage == "trial":
        return float(exchange.passes)
    fight = position.state.fight
    return (
        chance_to_win(position, fight, exchange) if fight and exchange.stage != "retreat" else None
    )


def _with_lasting_effects(position: Position, feat: pw.Feat, target: int) -> Position:
    """Return the position with what a feat changes outside the exchange: Health, or a hex."""
    fight = position.state.fight
    if not (fight and isinstance(feat, pw.Heal | pw.Hex)):
        return position
    state = position.state.copy()
    if isinstance(feat, pw.Hex):
        Hexed(target, feat.amount, "").apply(state)
    elif target == MONSTER:
        MonsterWounded(
            fight.space, fight.card, -min(feat.amount, position.wounds_of(target))
        ).apply(state)
    else:
        HealthChanged(target, min(feat.amount, position.wounds_of(target)), "").apply(state)
    return Position(position.catalogue, state)
