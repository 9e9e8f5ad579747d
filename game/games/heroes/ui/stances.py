"""The buttons of a round of a fight: the three stances, fighting it out, and retreat."""

from dataclasses import replace
from functools import partial

from game.engine import Barred
from game.games.heroes import options as op
from game.games.heroes.cards.terms import STANCES, Stance
from game.games.heroes.clash import GUARD_COST, OPENING
from game.games.heroes.fight_odds import FREE_STANCES, bout_in
from game.games.heroes.text.amounts import tagged
from game.games.heroes.ui.buttons import button, greyed
from game.games.heroes.ui.card_art import icon
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.meddling import turn_buttons
from game.text.grammar import dotted, signed, span
from game.text.wording import Label
from game.ui.drawing.pictures import Greyed
from game.ui.table.view import Choice


def fight_buttons(context: ViewContext, seat: int) -> list[Choice]:
    """Return a fighter's buttons. The stances always have the same places and number keys."""
    options = context.moment.options
    is_sure = op.FightItOut(seat) in options
    choices = [
        replace(_stance(context, op.TakeStance(seat, stance)), number=number)
        for number, stance in enumerate(STANCES, start=1)
    ]
    if is_sure:
        choices.append(replace(button(context, op.FightItOut(seat)).in_short(), primary=True))
    if op.Retreat(seat) in options:
        retreat = button(context, op.Retreat(seat))
        brief = context.words.retreat_in_brief(seat)
        choices.append(replace(retreat, folded=True) if is_sure else retreat.in_short(brief))
    return choices + turn_buttons(context, seat, most=int(len(choices) == len(STANCES)))


def _stance(context: ViewContext, option: op.TakeStance) -> Choice:
    title = context.words.term(option.stance)
    if option not in context.moment.options:
        choice = greyed(context, Barred(option, "mana"))
        return replace(choice, title=title, icon=Greyed(icon(option.stance)))
    if option.stance == "guard":
        title = dotted(title, tagged(context.say, "mana", GUARD_COST))
    detail = context.once(("round", option), partial(_round_in, context, option))
    choice = button(context, option, Label(title, detail))
    # A warning leads its title already, and the three must stay as easy to tell apart.
    return replace(choice, detail=detail, icon=icon(option.stance))


def _round_in(context: ViewContext, option: op.TakeStance) -> str:
    """Return what he would deal by winning the round, and take by losing it."""
    say, fight = context.say, context.state.fight
    assert fight
    answers: list[tuple[Stance, ...]] = [()]
    if not (fight.card or fight.stances):
        answers = [(each,) for each in FREE_STANCES]  # his rival has yet to answer
    bouts = [
        bout_in(context.position, fight, (*fight.stances, option.stance, *it)) for it in answers
    ]
    dealt, taken = [each.dealt for each in bouts], [each.taken for each in bouts]
    if option.seat != fight.attacker:
        dealt, taken = taken, dealt
    won = say("Win: deal {damage}", damage=_range_of(dealt))
    if option.stance == "guard" and not max(dealt):
        won = say("Win: {bonus} next round", bonus=signed(OPENING))
    return f"{won}\n{say('Lose: take {damage}', damage=_range_of(taken))}"


def _range_of(amounts: list[int]) -> str:
    return span(min(amounts), max(amounts)) if len(set(amounts)) > 1 else str(amounts[0])
