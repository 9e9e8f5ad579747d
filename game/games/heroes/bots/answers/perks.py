"""Choosing Talents and buying boons."""

from typing import assert_never

from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.effect_values import boon_worth
from game.games.heroes.position import EXPERIENCE_A_LEVEL


def improve(me: Appraisal, option: op.Learn | op.Preparation) -> Advice:
    match option:
        case op.Learn():
            return Advice(option, me.in_use(option.card), "grow")
        case op.Train():
            return Advice(option, w.TALENT - EXPERIENCE_A_LEVEL * me.experience * w.RESALE, "grow")
        case op.BuyBoon():
            gain = boon_worth(me, option.card) - option.price * me.saved_glory
            return Advice(option, gain - w.MIN_GAIN, "grow")
        case _:
            assert_never(option)
