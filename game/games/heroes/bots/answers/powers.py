"""Using a power, selling its use, and buying a rival's."""

from typing import assert_never

from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice, Motive
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.motives import motive_of
from game.games.heroes.bots.power_values import Gains, PowerValuer
from game.games.heroes.cards.powers import Feat
from game.games.heroes.power_targets import power_of
from game.games.heroes.rules.powers import fees_from


def use(me: Appraisal, valuer: PowerValuer, question: op.Question, option: op.Use) -> Advice:
    gains = valuer.gains(option)
    is_for_himself = gains[option.seat] > 0
    worth = valuer.worth(gains) - (w.MIN_GAIN if is_for_himself else w.MIN_HINDER_GAIN)
    if isinstance(question, op.MoveQuestion | op.ActQuestion):
        # He will still have his move or his deed afterwards, so it does not compete with them.
        worth += w.PRIORITY if worth > 0 else -w.PRIORITY
    if not is_for_himself:
        return Advice(option, worth, "help" if me.state.visiting else "hinder")
    feat = power_of(me.catalogue, option.source, option.number).feat
    return Advice(option, worth, _motive_for(me, feat, option.target == option.seat))


def _motive_for(me: Appraisal, feat: Feat, is_on_himself: bool) -> Motive:
    """Return why he uses a feat that he gains by."""
    match feat.do:
        case "invoke":
            return motive_of(me, feat.then)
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
        case "strike" | "boost" | "hex" | "nudge" | "reroll" | "flip" | "swap":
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


def pay_fee(
    me: Appraisal, valuer: PowerValuer, question: op.PayFeeQuestion, option: op.Agree
) -> Advice:
    paid = _paid(me, question.deal, valuer.gains(question.deal), question.fee)
    return Advice(option, valuer.worth(paid), "fee")


def ask_fee(
    me: Appraisal, valuer: PowerValuer, deal: op.Haggle, option: op.Haggle | op.AskFee
) -> Advice:
    """Score naming this fee, or offering the deal at the best fee that the payer would accept."""
    gains = valuer.gains(deal)
    if gains.get(deal.payer, 0) <= w.FEE_MARGIN and isinstance(option, op.Haggle):
        return Advice(option, w.NEVER, "thrift")
    payer = me.of(deal.payer)
    fees = (
        [option]
        if isinstance(option, op.AskFee)
        else fees_from(me.position, deal.seat, payer.sheet)
    )
    takings = [
        valuer.worth(paid)
        for paid in (_paid(me, deal, gains, each) for each in fees)
        if _would_agree(payer, paid)
    ]
    return Advice(option, max(takings, default=w.NEVER) - w.MIN_GAIN, "fee")


def _paid(me: Appraisal, deal: op.Haggle, gains: Gains, price: op.AskFee) -> Gains:
    asker, payer = me.of(deal.seat), me.of(deal.payer)
    taken = asker.gaining(price.item) if price.item else price.experience * asker.experience
    given = payer.keeping(price.item) if price.item else price.experience * payer.experience
    return gains | {
        deal.seat: gains[deal.seat] + taken,
        deal.payer: gains.get(deal.payer, 0) - given,
    }


def _would_agree(payer: Appraisal, paid: Gains) -> bool:
    return sum(gain * payer.weight_of(seat) for seat, gain in paid.items()) > w.FEE_MARGIN
