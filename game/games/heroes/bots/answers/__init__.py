"""Advice on every option that the rules can offer."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.answers import belongings, deeds, powers
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.effect_values import worth_on_a_rival
from game.games.heroes.bots.power_values import PowerValuer
from game.games.heroes.bots.sectors import WalkValuer

_WITH_STAKES = (op.ReactQuestion, op.NameFeeQuestion, op.PayFeeQuestion)


def advise(me: Appraisal, question: op.Question, options: Sequence[Option]) -> Iterator[Advice]:
    """Yield a score and a motive for each option."""
    stakes = question.stakes if isinstance(question, _WITH_STAKES) else None
    valuer, walk_valuer = PowerValuer(me, stakes), WalkValuer(me)
    for option in options:
        yield _advise(me, valuer, walk_valuer, question, option)


def _advise(
    me: Appraisal,
    valuer: PowerValuer,
    walk_valuer: WalkValuer,
    question: op.Question,
    option: Option,
) -> Advice:
    match question:
        case op.ReactQuestion() | op.StartQuestion() | op.EndQuestion() | op.FightQuestion():
            return _advise_plain(me, valuer, question, question.answer(option))
        case op.MoveQuestion() | op.AdvanceQuestion():
            move = question.answer(option)
            if isinstance(move, op.Walk):
                return Advice(move, *walk_valuer.walk(move.path))
            return _advise_plain(me, valuer, question, move)
        case op.ActQuestion():
            action = question.answer(option)
            if isinstance(action, op.SectorAction):
                return deeds.deed(me, question, action)
            return _advise_plain(me, valuer, question, action)
        case op.ChooseQuestion():
            return deeds.accept(me, question, question.answer(option))
        case op.NameFeeQuestion():
            return powers.ask_fee(me, valuer, question.deal, question.answer(option))
        case op.PayFeeQuestion():
            reply = question.answer(option)
            if isinstance(reply, op.Agree):
                return powers.pay_fee(me, valuer, question, reply)
            return _advise_plain(me, valuer, question, reply)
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
                worth = me.weight_of(taker.target) * me.in_use(question.companion)
                return Advice(taker, worth, "thrift")
            return _advise_plain(me, valuer, question, taker)
        case op.TradeQuestion():
            deal = question.answer(option)
            if isinstance(deal, op.Deal):
                return belongings.trade(me, deal)
            return _advise_plain(me, valuer, question, deal)
        case _:
            assert_never(question)


def _advise_plain(
    me: Appraisal,
    valuer: PowerValuer,
    question: op.Question,
    option: op.Pass | op.Haggle | op.RollDie | op.Retreat | op.FreeAction,
) -> Advice:
    """Score an option that needs none of its question's fields."""
    match option:
        case op.Pass():
            return Advice(option, 0, "thrift")
        case op.Use() if valuer.only_helps_a_rival(option):
            return Advice(option, w.NEVER, "thrift")
        case op.Use() | op.Haggle() if valuer.can_wait(option):
            return Advice(option, w.NEVER, "thrift")
        case op.Use():
            return powers.use(me, valuer, question, option)
        case op.Haggle():
            return powers.ask_fee(me, valuer, option, option)
        case op.RollDie() | op.Retreat():
            return deeds.roll_or_retreat(me, valuer, option)
        case op.Equip() | op.Unequip() | op.Drop() | op.PickUp():
            return belongings.arrange(me, option)
        case _:
            assert_never(option)
