"""What the decision bar says and offers. In a reaction window it is everybody's at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from statistics import mean

from game.engine import Barred, Option
from game.heroes import events as ev
from game.heroes import options as op
from game.heroes.aims import power_of
from game.heroes.cards.milestones import Monster
from game.heroes.cards.powers import favour
from game.heroes.exchange import FACES
from game.heroes.odds import (
    chance_ahead,
    chance_from_the_start,
    chance_to_pass,
    chance_to_win,
    fight_in,
)
from game.heroes.rules.equipment import bar_to_equipping
from game.heroes.state import Sheet
from game.text.grammar import dotted, sentences
from game.text.wording import Label
from game.ui.drawing.pictures import Image, Layer, Picture, Round, Stretched, stack
from game.ui.heroes.looks import icon, peril_badge
from game.ui.heroes.odds import odds_note
from game.ui.heroes.seats import draw_numbers
from game.ui.heroes.showing import Showing
from game.ui.table.bar import Drawer, percent
from game.ui.table.view import Choice, Prompt, passing_prompt
from game.ui.widgets.dice import Die
from game.ui.widgets.tips import Note

_HOUSEKEEPING = (op.Equip, op.Unequip, op.Drop, op.Buy, op.Sell, op.Give, op.Discard)
# A fee is offered amid a run of "Let it be", and one click too many must not pay it.
_PASSED_AS_A_RULE = ("end", "react", "pay_fee", "trade")


def prompt_of(showing: Showing) -> Prompt:
    say, decision, question = showing.say, showing.moment.decision, showing.moment.question
    if decision is None or question is None:
        return _while_playing(showing)
    sheets = [showing.state.sheets[seat] for seat in decision.seats]
    is_shared = len(sheets) > 1
    if is_shared:
        choices = [
            _nobody_meddles(showing, sheets),
            *(_seats_drawer(showing, question, sheet) for sheet in sheets),
        ]
    else:
        choices = _choices(showing, question, decision.options, decision.barred)
    portrait = icon("mana") if is_shared else showing.token_of(sheets[0].seat)
    if (exchange := showing.state.exchange) and exchange.stage == "move":
        portrait = stack(Layer(portrait), Layer(Die(exchange.sides[0].die), 0.5, 0.75, 0.75))
    return Prompt(
        portrait,
        say("Whoever wishes") if is_shared else showing.title_of(sheets[0]),
        showing.words.question(question),
        choices,
        fold=_title_of_the_fold(showing, question, choices),
        vitals=None if is_shared else partial(draw_numbers, showing=showing, sheet=sheets[0]),
    )


def _title_of_the_fold(showing: Showing, question: op.Question, choices: Sequence[Choice]) -> str:
    say = showing.say
    if question.topic == "trade":
        return say("All deals…")
    are_powers = {isinstance(each.key, op.Use) for each in choices if each.folded}
    if len(are_powers) > 1:
        return say("Belongings and powers…")
    return say("Other powers…") if True in are_powers else say("Belongings…")


def _choices(
    showing: Showing, question: op.Question, options: Sequence[Option], barred: Iterable[Barred]
) -> list[Choice]:
    """Whatever could be sold to one payer waits behind one button."""
    offers = [each for each in options if isinstance(each, op.Haggle)]
    choices = [_choice(showing, question, each) for each in options if each not in offers]
    choices.sort(key=lambda choice: (not choice.primary, isinstance(choice.key, op.AttackHero)))
    for payer in dict.fromkeys(each.payer for each in offers):
        sold = [each for each in offers if each.payer == payer]
        choices.append(
            Drawer(
                ("fees", payer),
                showing.say("For a fee…"),
                detail=showing.say("Who pays: {hero}", hero=showing.words.who(payer)),
                icon=showing.token_of(payer),
                choices=[_choice(showing, question, each) for each in sold],
                what=showing.say("What will you offer for a fee?"),
            )
        )
    return choices + [_greyed(showing, question, each) for each in barred]


def _seats_drawer(showing: Showing, question: op.Question, sheet: Sheet) -> Drawer:
    assert showing.moment.decision
    seat = sheet.seat
    uses = [
        each
        for each in showing.moment.options
        if isinstance(each, op.Use | op.Haggle) and each.seat == seat
    ]
    barred = [each for each in showing.moment.decision.barred if each.option.seat == seat]
    powers = dict.fromkeys(showing.words.power(each.source, each.number).title for each in uses)
    return Drawer(
        ("powers", seat),
        showing.moment.setup.seats[seat].name or showing.words.who(seat),
        detail=dotted(*powers),
        icon=showing.token_of(seat),
        choices=_choices(showing, question, uses, barred),
        is_a_seat=True,
    )


def _nobody_meddles(showing: Showing, sheets: Sequence[Sheet]) -> Choice:
    """Return the button that passes for them all. It names whom that would fell."""
    perils = {sheet.seat: showing.peril(op.Pass(sheet.seat)) for sheet in sheets}
    worst = max(perils.values())
    return Choice(
        "all pass",
        f"{showing.words.warning(worst).title} {showing.say('Nobody meddles')}".strip(),
        partial(_all_pass, showing),
        sentences(showing.words.warning(peril, seat).detail for seat, peril in perils.items()),
        icon=peril_badge(worst) if worst else None,
        primary=True,
    )


def _all_pass(showing: Showing) -> None:
    assert showing.moment.decision
    for seat in showing.moment.decision.seats:
        showing.moment.choose(op.Pass(seat))


def _while_playing(showing: Showing) -> Prompt:
    say, moment, sheet, told = showing.say, showing.moment, showing.actor, showing.memory.told
    event, exchange = moment.event, showing.state.exchange
    portrait, who = showing.token_of(sheet.seat), showing.title_of(sheet)
    what = told[-1].text if told else _doing(showing)
    if isinstance(event, ev.AdventureBegan):
        portrait, who = icon("goal"), showing.words.name(event.adventure)
        what = showing.words.goal().title
    if showing.is_passed_by:
        what = say("Trade passes you by: you have nothing to sell, and can afford nothing.")
    if not (moment.waits and isinstance(event, ev.ExchangeBegan) and exchange):
        return passing_prompt(say, moment, portrait, who, what)
    roller = showing.state.sheets[exchange.sides[0].who]
    odds = chance_to_pass(exchange) if exchange.stage == "trial" else None
    roll = Choice("go on", say("Roll"), moment.go_on, "", odds, Image("pieces/die"), primary=True)
    stage = showing.words.term(exchange.stage)
    return Prompt(showing.token_of(roller.seat), showing.title_of(roller), stage, [roll])


def _doing(showing: Showing) -> str:
    exchange = showing.state.exchange
    if exchange is None:
        return showing.say("Taking a turn")
    return showing.words.term("clash" if exchange.stage == "lull" else exchange.stage)


def _choice(showing: Showing, question: op.Question, option: Option) -> Choice:
    title, detail = showing.words.option(question, option)
    if isinstance(option, op.Pass) and question.topic == "act" and _has_new_gear(showing):
        title = showing.say("On to your new gear")
        detail = showing.say("Do no more here. You may put it on before the turn ends.")
    use = question.deal if isinstance(option, op.Agree) else option
    if isinstance(use, op.Use | op.Haggle) and (gamble := _gamble(showing, use)):
        detail = f"{gamble}. {detail}"
    (title, detail), peril = showing.warned(Label(title, detail), option), showing.peril(option)
    is_usual = isinstance(option, op.RollDie) or (
        isinstance(option, op.Pass) and question.topic in _PASSED_AS_A_RULE
    )
    card, odds = getattr(option, "card", None), _odds(showing, question, option)
    itemised = None if odds is None else partial(odds_note, showing, option, title, detail, odds)
    return Choice(
        option,
        title,
        showing.moment.taking(option),
        detail,
        odds,
        peril_badge(peril) if peril else _icon(showing, option),
        partial(showing.looks.card, card) if card else itemised,
        primary=is_usual,
        folded=_is_folded(showing, question, option),
        number=showing.walk_numbers.get(option),
    )


def _has_new_gear(showing: Showing) -> bool:
    """Then the rules have one more question for him before his turn ends."""
    sheet, catalogue = showing.actor, showing.position.catalogue
    found = Counter(sheet.inventory) - Counter(showing.memory.set_out_with)
    return any(not bar_to_equipping(catalogue, sheet.who, card) for card in found)


def _gamble(showing: Showing, use: op.Use | op.Haggle) -> str:
    """What a reroll would do to the chance of the trial or the fight."""
    position, now, fight = showing.position, showing.state.exchange, showing.state.fight
    feat = power_of(position.catalogue, use.source, use.number).feat
    if now is None or feat.do != "reroll":
        return ""
    rerolls = [now.after(feat, use.target, use.source, face) for face in FACES]
    if now.stage == "trial":
        return showing.say("Chance: {odds}", odds=percent(mean(each.passes for each in rerolls)))
    if fight and now.stage == "clash":
        chance = mean(chance_to_win(position, fight, each) for each in rerolls)
        return showing.chance_to_win(percent(chance))
    return ""


def _is_folded(showing: Showing, question: op.Question, option: Option) -> bool:
    if isinstance(option, op.Use):
        return _is_a_stray_favour(showing, option)
    if not isinstance(option, _HOUSEKEEPING):
        return False
    if question.topic == "trade":
        if showing.memory.selected is None:
            return not isinstance(option, op.Equip) or bool(option.replaces)
        return isinstance(option, op.Buy | op.Unequip) or option.card != showing.memory.selected
    return not (isinstance(option, op.Equip) and (question.topic == "end" or not option.replaces))


def _is_a_stray_favour(showing: Showing, use: op.Use) -> bool:
    """It helps a rival for nothing, and no roll or hit of his is in question."""
    feat, now = (
        power_of(showing.position.catalogue, use.source, use.number).feat,
        showing.state.exchange,
    )
    is_in_question = now is not None and now.side(use.target) is not None
    return use.target != use.seat and favour(feat) > 0 and not is_in_question


def _odds(showing: Showing, question: op.Question, option: Option) -> float | None:
    position = showing.position
    if isinstance(option, op.Walk) and isinstance(position.milestone(option.space), Monster):
        return chance_from_the_start(
            position, fight_in(position, showing.state.sheets[option.seat], option.space)
        )
    return chance_ahead(position, question, option)


def _greyed(showing: Showing, question: op.Question, barred: Barred) -> Choice:
    option = barred.option
    title, detail = showing.words.option(question, option)
    reason = showing.words.reason(barred)
    folded = _is_folded(showing, question, option) or (
        isinstance(option, _HOUSEKEEPING) and not showing.memory.selected
    )
    return Choice(
        option, title, None, reason, tip=partial(Note, title, f"{reason}\n{detail}"), folded=folded
    )


def _icon(showing: Showing, option: Option) -> Picture | None:
    match option:
        case op.Walk():
            sector = showing.state.sectors[option.space]
            if sector.card:
                return Round(showing.looks.picture(sector.card)[0])
            return Round(Stretched("folk/cards/back")) if sector.face_down else None
        case op.RollDie():
            return Image("pieces/die")
        case op.Use() | op.Haggle() | op.PickSeat() | op.AttackHero():
            return showing.token_of(option.target)
        case op.Share():
            companion = showing.state.sheets[option.seat].companion
            if option.amount and companion:
                return Round(showing.looks.picture(companion)[0])
            return showing.token_of(option.seat)
        case op.Catch():
            return icon("quarry")
    card = getattr(option, "card", None)
    return Round(showing.looks.picture(card)[0]) if card else None
