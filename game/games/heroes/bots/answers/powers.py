"""Using a power."""

from typing import assert_never

from game.ai.bots import steady
from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice, Motive
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.motives import motive_of
from game.games.heroes.bots.power_values import PowerValuer
from game.games.heroes.cards.powers import Feat
from game.games.heroes.power_targets import power_of


def use(me: Appraisal, valuer: PowerValuer, question: op.Question, option: op.Use) -> Advice:
    gains = valuer.gains(option)
    is_for_himself = gains[option.seat] > valuer.worth(gains) / 2
    worth = valuer.worth(gains) - (w.MIN_GAIN if is_for_himself else w.MIN_HINDER_GAIN)
    if isinstance(question, op.MoveQuestion | op.ActQuestion):
        # He will still have his move or his deed afterwards, so it does not compete with them.
        worth += w.PRIORITY if steady(worth) > 0 else -w.PRIORITY
    power = power_of(me.catalogue, option.source, option.number)
    looks_after_himself = option.target == option.seat and power.feat.do in ("shield", "heal")
    if not (is_for_himself or looks_after_himself):
        return Advice(option, worth, "help" if me.state.visiting else "hinder")
    if option.space:
        return Advice(option, worth, "glory" if me.tidings_at(option.space) else "experience")
    motive = _motive_for(me, power.feat, option.target == option.seat)
    return Advice(option, worth, motive_of(me, power.then) if motive == "other" else motive)


def _motive_for(me: Appraisal, feat: Feat, is_on_himself: bool) -> Motive:
    """Return why he uses a feat that he gains by."""
    match feat.do:
        case "invoke":
            return motive_of(me, feat.then) if is_on_himself else "other"
        case "pilfer":
            return "arm"
        case "heal" if is_on_himself:
            return "heal"
        case "mana" if is_on_himself:
            return "mana"
        case "shield" | "leap" if is_on_himself:
            return "safety"
        case "heal" | "mana" | "shield" | "leap":
            return "other"
        case "strike" | "boost" | "hex" | "nudge" | "reroll" | "flip" | "swap" | "force":
            return _at_stake(me)
        case _:
            assert_never(feat.do)


def _at_stake(me: Appraisal) -> Motive:
    """Return what hangs on the fight or the roll in hand, if it is his own."""
    fight, exchange, seat = me.state.fight, me.state.exchange, me.sheet.seat
    if fight and not (exchange and exchange.stage in ("trial", "roll")):
        return "fight" if seat in (fight.attacker, fight.defender) else "other"
    if not (exchange and exchange.side(seat)):
        return "other"
    return "trial" if exchange.stage == "trial" else "goal" if exchange.stage == "move" else "other"
