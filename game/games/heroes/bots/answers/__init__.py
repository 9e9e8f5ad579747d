"""Advice on every option that the rules can offer."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.answers import belongings, deeds, powers
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.meddling import Meddling
from game.games.heroes.bots.sectors import Survey
from game.games.heroes.bots.tariff import worth_on_a_rival

_WITH_STAKES = (op.ReactQuestion, op.NameFeeQuestion, op.PayFeeQuestion)


def advise(me: Appraisal, question: op.Question, options: Sequence[Option]) -> Iterator[Advice]:
    """Yield a score and a motive for each option."""
    stakes = question.stakes if isinstance(question, _WITH_STAKES) else None
    meddling, survey = Meddling(me, stakes), Survey(me)
    for option in options:
        yield _advise(me, meddling, survey, question, option)


def _advise(
    me: Appraisal, meddling: Meddling, survey: Survey, question: op.Question, option: Option
) -> Advice:
    match question:
        case op.ReactQuestion() | op.StartQuestion() | op.EndQuestion() | op.FightQuestion():
            return _advise_plain(me, meddling, question, question.answer(option))
        case op.MoveQuestion() | op.AdvanceQuestion():
            move = question.answer(option)
            if isinstance(move, op.Walk):
                return Advice(move, *survey.walk(move.path))
            return _advise_plain(me, meddling, question, move)
        case op.ActQuestion():
            action = question.answer(option)
            if isinstance(action, op.SectorAction):
                return deeds.deed(me, question, action)
            return _advise_plain(me, meddling, question, action)
        case op.ChooseQuestion():
            return deeds.accept(me, question, question.answer(option))
        case op.NameFeeQuestion():
            return powers.ask_fee(me, meddling, question.deal, question.answer(option))
        case op.PayFeeQuestion():
            reply = question.answer(option)
            if isinstance(reply, op.Agree):
                return powers.pay_fee(me, meddling, question, reply)
            return _advise_plain(me, meddling, question, reply)
        case op.ShareDamageQuestion() | op.ShareHealingQuestion():
            return deeds.share(me, question, question.answer(option))
        case op.DiscardQuestion() | op.TrophyQuestion() | op.CompanionQuestion():
            return belongings.pick(me, question.answer(option))
        case op.TargetQuestion():
            rival = question.answer(option)
            return Advice(rival, worth_on_a_rival(me, rival.target, question.effects), "hinder")
        case op.PassCompanionQuestion():
            taker = question.answer(option)
            if isinstance(taker, op.PickSeat):
                worth = me.care_for(taker.target) * me.in_use(question.companion)
                return Advice(taker, worth, "thrift")
            return _advise_plain(me, meddling, question, taker)
        case op.TradeQuestion():
            deal = question.answer(option)
            if isinstance(deal, op.Deal):
                return belongings.trade(me, deal)
            return _advise_plain(me, meddling, question, deal)
        case _:
            assert_never(question)


def _advise_plain(
    me: Appraisal,
    meddling: Meddling,
    question: op.Question,
    option: op.Pass | op.Haggle | op.RollDie | op.Retreat | op.FreeAction,
) -> Advice:
    """Score an option that needs none of its question's fields."""
    match option:
        case op.Pass():
            return Advice(option, 0, "thrift")
        case op.Use() if meddling.is_charity(option):
            return Advice(option, w.NEVER, "thrift")
        case op.Use() | op.Haggle() if meddling.can_wait(option):
            return Advice(option, w.NEVER, "thrift")
        case op.Use():
            return powers.use(me, meddling, question, option)
        case op.Haggle():
            return powers.ask_fee(me, meddling, option, option)
        case op.RollDie() | op.Retreat():
            return deeds.press_on(me, meddling, option)
        case op.Equip() | op.Unequip() | op.Drop() | op.PickUp():
            return belongings.arrange(me, option)
        case _:
            assert_never(option)
