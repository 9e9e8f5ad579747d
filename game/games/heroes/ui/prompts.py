"""What the decision bar says and offers. In a reaction window it is everybody's at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from game.engine import Menu, Option
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.odds import chance_to_pass
from game.games.heroes.rules.equipment import add_changes
from game.games.heroes.state import Sheet
from game.games.heroes.ui.bargains import answer_buttons, price_buttons
from game.games.heroes.ui.boons import boons_in
from game.games.heroes.ui.buttons import button, greyed
from game.games.heroes.ui.card_art import icon, peril_badge
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.deals import trade_buttons
from game.games.heroes.ui.meddling import Meddling, aiming_buttons, turn_buttons, window_buttons
from game.games.heroes.ui.places import with_places_folded
from game.games.heroes.ui.routine import (
    is_faster,
    is_put_on_unasked,
    is_worth_weighing,
    routine_answer,
)
from game.games.heroes.ui.seats import draw_numbers
from game.games.heroes.ui.stances import fight_buttons
from game.text.grammar import dotted, sentences
from game.text.wording import Label
from game.ui.drawing import theme
from game.ui.drawing.pictures import Icon, Image, Layer, stack
from game.ui.table.bar import Drawer
from game.ui.table.raised_hands import RAISED_HAND
from game.ui.table.view import Choice, Prompt, passing_prompt
from game.ui.widgets.dice import Die

_ITEM_OPTIONS = (op.Equip, op.Unequip, op.Drop)
_MEDDLING = (
    op.ReactQuestion,
    op.NameFeeQuestion,
    op.PayFeeQuestion,
    op.CounterQuestion,
    op.PleaQuestion,
)


def prompt_of(context: ViewContext) -> Prompt:
    prompt = _asking(context) if context.moment.decision else _while_playing(context)
    return replace(prompt, invites_hands=context.state.phase == "turn" or context.state.visiting)


def _asking(context: ViewContext) -> Prompt:
    say, decision, question = context.say, context.moment.decision, context.moment.question
    assert decision
    sheets = [context.state.sheets[seat] for seat in decision.seats]
    is_shared = len(sheets) > 1
    if is_shared:
        choices = [_nobody_meddles(context, sheets), *(_drawer_of(context, it) for it in sheets)]
    else:
        choices = _choices(context, question, sheets[0].seat)
    portrait = icon("mana") if is_shared else context.token_of(sheets[0].seat)
    if (exchange := context.state.exchange) and exchange.stage == "move":
        portrait = stack(Layer(portrait), Layer(Die(exchange.sides[0].die), 0.5, 0.75, 0.75))
    prompt = Prompt(
        portrait,
        say("Whoever wishes") if is_shared else context.title_of(sheets[0]),
        context.words.question(question),
        choices,
        fold=_title_of_the_fold(context, question, choices),
        vitals=None if is_shared else partial(draw_numbers, context=context, sheet=sheets[0]),
        routine=routine_answer(context, choices),
        keeps_low=isinstance(question, op.DiscardQuestion | op.BoonQuestion)
        or any(isinstance(each, op.Walk | op.Use) and each.space for each in decision.options),
        sheds_icons=isinstance(question, op.FightQuestion | op.DefendQuestion),
        is_a_reaction=is_shared or _interrupts(context, question),
    )
    if aims := aiming_buttons(context):
        back = Choice("close", say("Back"), context.stop_aiming)
        return replace(prompt, choices=[back, *aims], keeps_low=False)
    return with_places_folded(context, prompt)


def _interrupts(context: ViewContext, question: op.Question) -> bool:
    """Return whether a question is about meddling, or is put to the victim of another's turn."""
    is_anothers_turn = context.actor.seat != context.state.acting
    return isinstance(question, _MEDDLING) or (is_anothers_turn and context.state.fight is not None)


def _title_of_the_fold(
    context: ViewContext, question: op.Question, choices: Sequence[Choice]
) -> str:
    say, folded = context.say, [each.key for each in choices if each.folded]
    if isinstance(question, op.TradeQuestion):
        return say("All deals…")
    if isinstance(question, op.FightQuestion):
        return say("More…")
    are_items = {isinstance(each, (*_ITEM_OPTIONS, op.PickUp)) for each in folded}
    if len(are_items) > 1:
        return say("Belongings and powers…")
    return say("Belongings…") if True in are_items else say("Powers and Tricks…")


def _choices(context: ViewContext, question: op.Question, seat: int) -> list[Choice]:
    match question:
        case op.FightQuestion() | op.DefendQuestion():
            return fight_buttons(context, seat)
        case op.ReactQuestion() | op.PleaQuestion():
            return _in_a_window(context, seat)
        case op.NameFeeQuestion():
            return price_buttons(context)
        case op.PayFeeQuestion() | op.CounterQuestion():
            return list(answer_buttons(context, question))
        case op.TradeQuestion():
            return trade_buttons(context, seat)
        case op.BoonQuestion():
            passes = [it for it in context.moment.options if isinstance(it, op.Pass)]
            return [
                *(replace(button(context, it), primary=True) for it in passes),
                *_boons(context),
            ]
        case op.TalentQuestion() | op.SpoilsQuestion() | op.SwapQuestion():
            # The stage has the cards.
            return [button(context, each).in_short() for each in context.moment.options]
        case op.StartQuestion() | op.MoveQuestion() | op.ActQuestion() | op.EndQuestion():
            return [*_in_his_turn(context, question), *turn_buttons(context, seat)]
        case (
            op.ShareDamageQuestion()
            | op.ShareHealingQuestion()
            | op.ChooseQuestion()
            | op.AdvanceQuestion()
            | op.DiscardQuestion()
            | op.TrophyQuestion()
            | op.TargetQuestion()
            | op.CompanionQuestion()
            | op.PassCompanionQuestion()
        ):
            return _in_his_turn(context, question)
        case _:
            assert_never(question)


def _in_a_window(context: ViewContext, seat: int) -> list[Choice]:
    passes = [replace(button(context, op.Pass(seat)), primary=True)]
    if seat in context.moment.hands and not context.peril(op.Pass(seat)):
        say, wait = context.say, partial(_pass_with_a_hand_up, context, seat)
        later = Choice(("later", seat), say("Not yet"), wait, say("Your hand stays up."))
        passes.append(replace(later, icon=Icon(RAISED_HAND, theme.GOLD)).in_short())
    return [*passes, *window_buttons(context, seat)]


def _pass_with_a_hand_up(context: ViewContext, seat: int) -> None:
    context.moment.choose(op.Pass(seat))
    if context.moment.set_hand:
        context.moment.set_hand(seat, True)


def _in_his_turn(context: ViewContext, question: op.Question) -> list[Choice]:
    """Return the buttons for all but his powers, with the usual one first and duels last."""
    decision = context.moment.decision
    assert decision
    options = [it for it in decision.options if not isinstance(it, Meddling | op.BuyBoon)]
    choices = [_choice(context, question, each) for each in options]
    choices.sort(key=lambda choice: (not choice.primary, isinstance(choice.key, op.AttackHero)))
    if boons := _boons(context):
        glory = f"{context.words.term('glory')} {context.actor.glory}"
        choices.append(
            Drawer("boons", context.say("Boons…"), detail=glory, icon=icon("glory"), choices=boons)
        )
    for barred in decision.barred:
        if not isinstance(barred.option, Meddling | op.BuyBoon):
            folded = isinstance(barred.option, _ITEM_OPTIONS) or isinstance(
                question, op.MoveQuestion
            )
            choices.append(replace(greyed(context, barred), folded=folded))
    return choices


def _boons(context: ViewContext) -> list[Choice]:
    """Return a button for each boon that he can afford. The stage has them all in full."""
    boons = (each for each in boons_in(context) if each in context.moment.options)
    return [replace(button(context, each).in_short(), icon=None) for each in boons]


def _choice(context: ViewContext, question: op.Question, option: Option) -> Choice:
    say, label = context.say, None
    if (
        isinstance(option, op.Pass)
        and isinstance(question, op.ActQuestion)
        and _has_new_gear(context)
    ):
        label = Label(
            say("On to your new gear"),
            say("Do no more here. You may put it on before the turn ends."),
        )
    is_the_end = isinstance(question, op.EndQuestion)
    return replace(
        button(context, option, label),
        primary=isinstance(option, op.RollDie) or (isinstance(option, op.Pass) and is_the_end),
        folded=isinstance(option, _ITEM_OPTIONS)
        and not _is_a_good_change(context, question, option),
    )


def _is_a_good_change(context: ViewContext, question: op.Question, option: Option) -> bool:
    """Return whether a change of equipment fills a slot, speeds his roll, or tries on a find."""
    if not isinstance(option, op.Equip | op.Unequip):
        return False
    if isinstance(question, op.StartQuestion) and is_faster(context, option):
        return True
    is_the_end = isinstance(question, op.EndQuestion)
    return isinstance(option, op.Equip) and (
        not option.replaces or (is_the_end and is_worth_weighing(context, option))
    )


def _drawer_of(context: ViewContext, sheet: Sheet) -> Drawer:
    """Return the button that opens one person's choices in a window that several share."""
    seat, words = sheet.seat, context.words
    uses = (it for it in context.moment.options if isinstance(it, Meddling) and it.seat == seat)
    powers = dict.fromkeys(words.power(each.source, each.number).title for each in uses)
    choices = _in_a_window(context, seat)
    if folded := [replace(each, folded=False) for each in choices if each.folded]:
        fold = Drawer("fold", context.say("Powers and Tricks…"), choices=folded)
        choices = [*(each for each in choices if not each.folded), fold]
    return Drawer(
        ("powers", seat),
        context.moment.setup.seats[seat].name or words.who(seat),
        detail=dotted(*powers),
        icon=context.token_of(seat),
        choices=choices,
        seat=seat,
    )


def _nobody_meddles(context: ViewContext, sheets: Sequence[Sheet]) -> Choice:
    """Return the button that passes for all these heroes, which warns of any who would fall."""
    perils = {sheet.seat: context.peril(op.Pass(sheet.seat)) for sheet in sheets}
    worst = max(perils.values())
    return Choice(
        "all pass",
        f"{context.words.warning(worst).title} {context.say('Nobody meddles')}".strip(),
        partial(_all_pass, context),
        sentences(context.words.warning(peril, seat).detail for seat, peril in perils.items()),
        icon=peril_badge(worst) if worst else None,
        primary=True,
    )


def _all_pass(context: ViewContext) -> None:
    assert context.moment.decision
    for seat in context.moment.decision.seats:
        context.moment.choose(op.Pass(seat))


def _while_playing(context: ViewContext) -> Prompt:
    say, moment, sheet, told = context.say, context.moment, context.actor, context.memory.told
    event, exchange = moment.event, context.state.exchange
    portrait, who = context.token_of(sheet.seat), context.title_of(sheet)
    what = told[-1].text if told else _doing(context)
    if isinstance(event, ev.AdventureBegan):
        portrait, who = icon("goal"), context.words.name(event.adventure)
        what = context.words.goal().title
    if context.is_passed_by:
        what = say("Trade passes you by: you have nothing to sell, and can afford nothing.")
    if not (moment.waits and isinstance(event, ev.ExchangeBegan) and exchange):
        return passing_prompt(say, moment, portrait, who, what)
    roller = context.state.sheets[exchange.sides[0].who]
    odds = chance_to_pass(exchange) if exchange.stage == "trial" else None
    roll = Choice("go on", say("Roll"), moment.go_on, "", odds, Image("pieces/die"), primary=True)
    stage = context.words.term(exchange.stage)
    return Prompt(context.token_of(roller.seat), context.title_of(roller), stage, [roll])


def _doing(context: ViewContext) -> str:
    exchange = context.state.exchange
    if exchange is None:
        return context.say("Taking a turn")
    return context.words.term("clash" if exchange.stage == "lull" else exchange.stage)


def _has_new_gear(context: ViewContext) -> bool:
    """Return whether he has found equipment that he will be asked about."""
    sheet, changes = context.actor, Menu[op.Answer]()
    add_changes(changes, context.position, sheet)
    ways = (
        it for it in changes.options if isinstance(it, op.Equip) and is_worth_weighing(context, it)
    )
    return not all(is_put_on_unasked(context, each) for each in ways)
