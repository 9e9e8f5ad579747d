"""Advice on every option that the rules can offer."""

from collections.abc import Iterator, Sequence

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.answers import belongings, deeds, powers
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.meddling import Meddling
from game.games.heroes.bots.sectors import Survey


def advise(me: Appraisal, question: op.Question, options: Sequence[Option]) -> Iterator[Advice]:
    meddling, survey = Meddling(me, question.stakes), Survey(me)
    for option in options:
        match option:
            case op.Pass():
                yield Advice(option, 0, "thrift")
            case op.Use() if meddling.is_charity(option):
                yield Advice(option, w.NEVER, "thrift")
            case op.Use() | op.Haggle() if meddling.can_wait(option):
                yield Advice(option, w.NEVER, "thrift")
            case op.Use():
                yield powers.use(me, meddling, question, option)
            case op.Haggle() | op.AskFee() | op.Agree():
                yield powers.fee(me, meddling, question, option)
            case op.Walk():
                yield Advice(option, *survey.walk(option.path))
            case op.RollDie() | op.Retreat():
                yield deeds.press_on(me, meddling, option)
            case op.Equip() | op.Unequip() | op.Drop() | op.PickUp():
                yield belongings.arrange(me, option)
            case op.Buy() | op.Sell() | op.Give() | op.Discard():
                yield belongings.trade(me, option)
            case op.PickItem() | op.PickTrophy() | op.Keep():
                yield belongings.pick(me, option)
            case op.Share():
                yield deeds.share(me, question, option)
            case op.PickSeat():
                yield deeds.pick_rival(me, question, option)
            case _:
                yield deeds.deed(me, question, option)
