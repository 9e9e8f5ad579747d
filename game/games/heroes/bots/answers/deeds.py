"""What to do in a sector, and how to share a hit."""

from typing import assert_never

from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.appraisal import Appraisal, health_worth
from game.games.heroes.bots.effect_values import offer_worth
from game.games.heroes.bots.motives import motive_of
from game.games.heroes.bots.race import share_of_a_win
from game.games.heroes.bots.sectors import card_worth, catch_worth, duel_worth, glory_of_playing


def deed(me: Appraisal, question: op.ActQuestion, option: op.SectorAction) -> Advice:
    space, card = me.sheet.space, question.cause
    match option:
        case op.Accept():
            return accept(me, question, option)
        case op.Catch():
            # Even a sure miss tires the quarry.
            return Advice(option, catch_worth(me) + w.MIN_GAIN, "goal")
        case op.AttackHero():
            return Advice(option, duel_worth(me, option.target, space), "hinder")
        case op.AttackMonster() | op.PickLock():
            worth = card_worth(me, card, space) - w.MIN_GAIN
            if share_of_a_win(me.position, card):
                return Advice(option, worth, "goal")
            return Advice(
                option, worth, "fight" if isinstance(option, op.AttackMonster) else "reward"
            )
        case _:
            assert_never(option)


def accept(
    me: Appraisal, question: op.ActQuestion | op.ChooseQuestion, option: op.Accept
) -> Advice:
    offer = question.offer(option.offer)
    is_a_deed = isinstance(question, op.ActQuestion)
    glory = glory_of_playing(me, question.cause, me.sheet.space) if is_a_deed else 0
    worth, motive = offer_worth(me, offer, question.cause, glory), motive_of(me, offer.then)
    return Advice(option, worth - w.MIN_GAIN, "glory" if glory and motive == "other" else motive)


def share(
    me: Appraisal, question: op.ShareDamageQuestion | op.ShareHealingQuestion, option: op.Share
) -> Advice:
    sign = -1 if isinstance(question, op.ShareDamageQuestion) else 1
    own = me.position.health(me.sheet) + sign * (question.amount - option.amount)
    companions = me.position.companion_health(me.sheet) + sign * option.amount
    if own <= 0:
        return Advice(option, -w.PRIORITY, "safety")
    worth = (
        health_worth(own) + companions * w.COMPANION_POINT + w.COMPANION_AWAKE * (companions > 0)
    )
    return Advice(option, worth, "safety" if sign < 0 else "heal")
