"""Offers, threats and pleas.

A bot answers any bargain on its merits, but opens one only when much is at stake, since each stops
the game for somebody. It names a price that it expects to be paid, and never bluffs.
"""

from collections.abc import Iterable

from game.games.heroes import options as op
from game.games.heroes.bargaining import fees_from, trouble_of
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice, Motive
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.power_values import Gains, PowerValuer
from game.games.heroes.rules.reacting import helps_for, reactions


class Bargainer:
    """Weighs the bargains of one decision, as one seat sees them."""

    def __init__(self, me: Appraisal, valuer: PowerValuer) -> None:
        self._me = me
        self._valuer = valuer

    def open(self, deal: op.Haggle | op.Plead) -> Advice:
        """Score opening a bargain, at the best price that he expects to get or to pay."""
        if isinstance(deal, op.Plead):
            worth = self._plea_worth(self._fees_of_a_plea()) if self._is_desperate() else w.NEVER
        elif self._is_worth_raising(deal):
            worth = self._takings(deal, self._fees(deal))
        else:
            worth = w.NEVER
        return Advice(deal, worth - w.MIN_BARGAIN_GAIN, _motive(deal))

    def name_fee(self, deal: op.Haggle | op.Plead, fee: op.AskFee) -> Advice:
        worth = (
            self._plea_worth([fee]) if isinstance(deal, op.Plead) else self._takings(deal, [fee])
        )
        return Advice(fee, worth, _motive(deal))

    def answer(self, deal: op.Haggle, asked: op.AskFee, reply: op.Agree | op.AskFee) -> Advice:
        """Score taking a price or countering it, against 0 for walking away."""
        seat = self._me.sheet.seat
        motive: Motive = "safety" if deal.is_a_threat and seat == deal.payer else "fee"
        if isinstance(reply, op.Agree):
            return Advice(reply, self._surplus(seat, deal, asked), motive)
        if self._surplus(deal.seat, deal, reply) <= 0:
            return Advice(reply, w.NEVER, "bargain")
        return Advice(reply, w.COUNTER_TAKEN * self._surplus(seat, deal, reply), "bargain")

    def answer_plea(self, question: op.PleaQuestion, reply: op.Use | op.Haggle) -> Advice:
        """Score helping for the price that was named, or asking more if that is too little."""
        if isinstance(reply, op.Haggle):
            takings = self._takings(reply, self._fees(reply)) - w.MIN_BARGAIN_GAIN
            return Advice(reply, min(takings, w.FEE_MARGIN), "fee")
        deal = op.Haggle(reply.seat, reply.source, reply.number, reply.target, question.seat)
        return Advice(reply, self._surplus(reply.seat, deal, question.fee), "fee")

    def _is_worth_raising(self, deal: op.Haggle) -> bool:
        me, exchange, valuer = self._me, self._me.state.exchange, self._valuer
        if me.state.visiting or not exchange or valuer.can_wait(deal):
            return False
        if not deal.is_a_threat:
            is_in_trouble = trouble_of(exchange, deal.payer) or exchange.stage == "roll"
            return bool(is_in_trouble) and valuer.gains(deal).get(deal.payer, 0) >= w.OFFER_STAKE
        if valuer.is_idle_spite(deal):
            return False
        gains = valuer.gains(deal)
        return -gains.get(deal.payer, 0) >= w.THREAT_STAKE and valuer.worth(gains) > 0

    def _fees(self, deal: op.Haggle) -> Iterable[op.AskFee]:
        me = self._me
        return fees_from(me.position, deal.seat, me.of(deal.payer).sheet, me.of(deal.seat).sheet)

    def _takings(self, deal: op.Haggle, fees: Iterable[op.AskFee]) -> float:
        """Return what the asker gains at the best of these prices that he expects to be paid."""
        takings = (
            self._valuer.worth(self._struck(deal, fee))
            for fee in fees
            if self._surplus(deal.payer, deal, fee) > w.FEE_MARGIN
        )
        return max(takings, default=w.NEVER)

    def _is_desperate(self) -> bool:
        """Return whether he is about to fall, or to fail a trial with much hanging on it."""
        me, exchange = self._me, self._me.state.exchange
        assert exchange
        if exchange.stage == "trial":
            failing, passing = self._valuer.trial_outcomes
            return passing - failing >= w.PLEA_STAKE
        return trouble_of(exchange, me.sheet.seat) >= me.endurance

    def _fees_of_a_plea(self) -> list[op.AskFee]:
        me = self._me
        return list(fees_from(me.position, me.sheet.seat, me.sheet, None))

    def _plea_worth(self, fees: list[op.AskFee]) -> float:
        """Return what he gains at the best of these prices for which somebody would help."""
        position, seat = self._me.position, self._me.sheet.seat
        worths = (
            self._surplus(seat, deal, fee)
            for deal in helps_for(position, seat, reactions(position, None, ()))
            for fee in fees
            if self._surplus(deal.seat, deal, fee) > w.FEE_MARGIN
        )
        return max(worths, default=w.NEVER)

    def _surplus(self, seat: int, deal: op.Haggle, fee: op.AskFee) -> float:
        """Return how much better a seat likes the bargain struck at this price than refused."""
        judge = self._me.of(seat)
        refused = self._valuer.gains(deal) if deal.is_a_threat else {}
        return judge.worth_of(self._struck(deal, fee)) - judge.worth_of(refused)

    def _struck(self, deal: op.Haggle, fee: op.AskFee) -> Gains:
        """Return each seat's gain if the price is paid."""
        asker, payer = self._me.of(deal.seat), self._me.of(deal.payer)
        gains = {} if deal.is_a_threat else self._valuer.gains(deal)
        taken = asker.gaining(fee.item) if fee.item else fee.experience * asker.experience
        given = payer.keeping(fee.item) if fee.item else fee.experience * payer.experience
        return gains | {
            deal.seat: gains.get(deal.seat, 0) + taken,
            deal.payer: gains.get(deal.payer, 0) - given,
        }


def _motive(deal: op.Haggle | op.Plead) -> Motive:
    return "safety" if isinstance(deal, op.Plead) else "fee"
