"""Advice on every option that the rules can offer."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.answers import belongings, deeds, perks, powers, stances
from game.games.heroes.bots.answers.bargains import Bargainer
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.effect_values import worth_on_a_rival
from game.games.heroes.bots.power_values import PowerValuer
from game.games.heroes.bots.sectors import WalkValuer

_WITH_STAKES = (
    op.ReactQuestion,
    op.NameFeeQuestion,
    op.PayFeeQuestion,
    op.CounterQuestion,
    op.PleaQuestion,
)
_Plain = (
    op.Pass
    | op.Haggle
    | op.Plead
    | op.RollDie
    | op.TakeStance
    | op.FightItOut
    | op.Retreat
    | op.FreeAction
    | op.Learn
    | op.Preparation
)
"""An option that can be scored without its question's fields."""


def advise(me: Appraisal, question: op.Question, options: Sequence[Option]) -> Iterator[Advice]:
    """Yield a score and a motive for each option."""
    return map(_Adviser(me, question).advise, options)


class _Adviser:
    def __init__(self, me: Appraisal, question: op.Question) -> None:
        self._me = me
        self._question = question
        stakes = question.stakes if isinstance(question, _WITH_STAKES) else None
        self._valuer = PowerValuer(me, stakes)
        self._bargainer = Bargainer(me, self._valuer)
        self._walks = WalkValuer(me)

    def advise(self, option: Option) -> Advice:
        me, question = self._me, self._question
        match question:
            case (
                op.ReactQuestion()
                | op.StartQuestion()
                | op.EndQuestion()
                | op.FightQuestion()
                | op.DefendQuestion()
                | op.TalentQuestion()
                | op.BoonQuestion()
            ):
                return self._plain(question.answer(option))
            case op.MoveQuestion() | op.AdvanceQuestion():
                move = question.answer(option)
                if isinstance(move, op.Walk):
                    return Advice(move, *self._walks.walk(move.path))
                return self._plain(move)
            case op.ActQuestion():
                action = question.answer(option)
                if isinstance(action, op.SectorAction):
                    return deeds.deed(me, question, action)
                return self._plain(action)
            case op.ChooseQuestion():
                return deeds.accept(me, question, question.answer(option))
            case op.NameFeeQuestion():
                return self._bargainer.name_fee(question.deal, question.answer(option))
            case op.PayFeeQuestion() | op.CounterQuestion():
                reply = question.answer(option)
                if isinstance(reply, op.Pass):
                    return self._plain(reply)
                return self._bargainer.answer(question.deal, question.fee, reply)
            case op.PleaQuestion():
                response = question.answer(option)
                if isinstance(response, op.Pass):
                    return self._plain(response)
                return self._bargainer.answer_plea(question, response)
            case op.ShareDamageQuestion() | op.ShareHealingQuestion():
                return deeds.share(me, question, question.answer(option))
            case op.DiscardQuestion() | op.TrophyQuestion() | op.CompanionQuestion():
                return belongings.pick(me, question.answer(option))
            case op.SpoilsQuestion():
                spoils = question.answer(option)
                if isinstance(spoils, op.PickItem):
                    return Advice(spoils, me.gaining(spoils.card), "arm")
                return self._plain(spoils)
            case op.TargetQuestion():
                rival = question.answer(option)
                return Advice(rival, worth_on_a_rival(me, rival.target, question.effects), "hinder")
            case op.PassCompanionQuestion():
                taker = question.answer(option)
                if isinstance(taker, op.PickSeat):
                    worth = me.weight_of(taker.target) * me.in_use(question.companion)
                    return Advice(taker, worth, "thrift")
                return self._plain(taker)
            case op.TradeQuestion():
                deal = question.answer(option)
                return (
                    belongings.trade(me, deal) if isinstance(deal, op.Deal) else self._plain(deal)
                )
            case op.SwapQuestion():
                verdict = question.answer(option)
                if isinstance(verdict, op.Agree):
                    return Advice(verdict, belongings.swap_worth(me, question.swap), "arm")
                return self._plain(verdict)
            case _:
                assert_never(question)

    def _plain(self, option: _Plain) -> Advice:
        me, valuer = self._me, self._valuer
        match option:
            case op.Pass():
                return Advice(option, 0, "thrift")
            case op.Use() if valuer.is_pointless(option):
                return Advice(option, w.NEVER, "thrift")
            case op.Use():
                return powers.use(me, valuer, self._question, option)
            case op.Haggle() | op.Plead():
                return self._bargainer.open(option)
            case op.Equip() | op.Unequip() | op.Drop() | op.PickUp():
                return belongings.arrange(me, option)
            case op.RollDie():
                return Advice(option, 0, "hurry")
            case op.TakeStance() | op.Retreat():
                return stances.fight_on(me, valuer.forecast, option)
            case op.FightItOut():
                # It only saves a person some presses.
                return Advice(option, w.NEVER, "fight")
            case op.Learn() | op.Train() | op.BuyBoon():
                return perks.improve(me, option)
            case _:
                assert_never(option)
