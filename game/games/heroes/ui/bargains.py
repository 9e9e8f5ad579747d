"""The buttons of a bargain: naming its price, and answering with what hangs on each answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.games.heroes import options as op
from game.games.heroes.ui.buttons import button
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.interests import chance_for
from game.games.heroes.ui.meddling import outcome_of, swing_of
from game.text.wording import Label
from game.ui.table.bar import Drawer
from game.ui.table.choice_button import percent
from game.ui.table.view import Choice
from game.ui.widgets.tips import Note

_MOST_PRICES = 5


def price_buttons(context: ViewContext) -> list[Choice]:
    """Return the prices that he may name. Too many cards wait behind one button."""
    fees = [each for each in context.moment.options if isinstance(each, op.AskFee)]
    prices = [button(context, each).in_short() for each in fees]
    if len(fees) <= _MOST_PRICES:
        return prices
    cards = [each for fee, each in zip(fees, prices, strict=True) if fee.item]
    drawer = Drawer("cards", context.say("A Trick or an item…"), choices=cards)
    return [*(each for each in prices if each not in cards), drawer]


def answer_buttons(
    context: ViewContext, question: op.PayFeeQuestion | op.CounterQuestion
) -> Sequence[Choice]:
    """Return the refusal, the acceptance and the counters.

    The refusal is the usual answer: a price comes amid a run of passes, and one press too many
    must not pay it.
    """
    say, seat = context.say, question.seat
    refusal = replace(_answer(context, question, op.Pass(seat)), primary=True)
    answers = [refusal, _answer(context, question, op.Agree(seat))]
    if counters := price_buttons(context):
        what = say("Name another price. Your rival takes it or leaves it.")
        answers.append(Drawer("counter", say("Counter…"), choices=counters, what=what))
    return answers


def _answer(
    context: ViewContext, question: op.PayFeeQuestion | op.CounterQuestion, answer: op.Answer
) -> Choice:
    """Return an answer's button, with what would then land and the payer's chance."""
    deal, exchange, label = question.deal, context.state.exchange, context.label(answer)
    swing = swing_of(context, deal.payer, deal)
    if op.power_used_by(question, answer):
        detail, odds = outcome_of(context, deal), swing.after
    else:
        detail, odds = context.words.outlook(exchange) if exchange else "", swing.before
    if swing.after is None and outcome_of(context, deal):
        odds = chance_for(context.position, deal.payer)
    choice = button(context, answer, Label(label.title, detail or label.detail))
    rows = () if odds is None else ((context.say("Chance"), percent(odds)),)
    return replace(choice, odds=odds, tip=partial(Note, *context.warned(label, answer), rows))
