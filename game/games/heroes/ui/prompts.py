"""What the decision bar says and offers. In a reaction window it is everybody's at once."""

from collections.abc import Iterable, Sequence
from functools import partial
from statistics import mean
from typing import assert_never

from game.engine import Barred, Menu, Option
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.cards.milestones import Monster
from game.games.heroes.cards.powers import favour
from game.games.heroes.clash import fight_in
from game.games.heroes.exchange import FACES
from game.games.heroes.fight_odds import chance_from_the_start, chance_to_win
from game.games.heroes.odds import chance_ahead, chance_to_pass
from game.games.heroes.power_targets import power_of
from game.games.heroes.rules.equipment import add_changes
from game.games.heroes.state import Sheet
from game.games.heroes.text.amounts import counted
from game.games.heroes.ui.card_art import icon, peril_badge
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.odds import odds_note
from game.games.heroes.ui.places import with_places_folded
from game.games.heroes.ui.routine import is_put_on_unasked, new_finds, routine_answer
from game.games.heroes.ui.seats import draw_numbers
from game.text.grammar import dotted, sentences
from game.text.wording import Label
from game.ui.drawing.pictures import Image, Layer, Picture, Round, Stretched, stack
from game.ui.table.bar import Drawer
from game.ui.table.choice_button import percent
from game.ui.table.view import Choice, Prompt, passing_prompt
from game.ui.widgets.dice import Die
from game.ui.widgets.tips import Note

_ITEM_OPTIONS = (op.Equip, op.Unequip, op.Drop, op.Buy, op.Sell, op.Give, op.Discard)
_MOST_DEALS = 2


def prompt_of(context: ViewContext) -> Prompt:
    say, decision, question = context.say, context.moment.decision, context.moment.question
    if decision is None or question is None:
        return _while_playing(context)
    sheets = [context.state.sheets[seat] for seat in decision.seats]
    is_shared = len(sheets) > 1
    if is_shared:
        choices = [
            _nobody_meddles(context, sheets),
            *(_seats_drawer(context, question, sheet) for sheet in sheets),
        ]
    else:
        choices = _choices(context, question, decision.options, decision.barred)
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
        keeps_low=isinstance(question, op.DiscardQuestion)
        or any(isinstance(each, op.Walk) for each in decision.options),
        is_a_reaction=is_shared or _interrupts(context, question),
    )
    return with_places_folded(context, prompt)


def _interrupts(context: ViewContext, question: op.Question) -> bool:
    """Return whether a question is about meddling, or is put to the victim of another's turn."""
    is_anothers_turn = context.actor.seat != context.state.acting
    is_meddling = isinstance(question, op.ReactQuestion | op.NameFeeQuestion | op.PayFeeQuestion)
    return is_meddling or (is_anothers_turn and context.state.fight is not None)


def _title_of_the_fold(
    context: ViewContext, question: op.Question, choices: Sequence[Choice]
) -> str:
    say = context.say
    if isinstance(question, op.TradeQuestion):
        return say("All deals…")
    are_powers = {isinstance(each.key, op.Use) for each in choices if each.folded}
    if len(are_powers) > 1:
        return say("Belongings and powers…")
    return say("Other powers…") if True in are_powers else say("Belongings…")


def _choices(
    context: ViewContext, question: op.Question, options: Sequence[Option], barred: Iterable[Barred]
) -> list[Choice]:
    """Return the buttons for these options. Offers to one payer wait behind one button."""
    offers = [each for each in options if isinstance(each, op.Haggle)]
    choices = [_choice(context, question, each) for each in options if each not in offers]
    choices.sort(key=lambda choice: (not choice.primary, isinstance(choice.key, op.AttackHero)))
    for payer in dict.fromkeys(each.payer for each in offers):
        sold = [each for each in offers if each.payer == payer]
        choices.append(
            Drawer(
                ("fees", payer),
                context.say("For a fee…"),
                detail=dotted(
                    context.say("Who pays: {hero}", hero=context.words.who(payer)),
                    counted(context.say, "experience", context.state.sheets[payer].experience),
                ),
                icon=context.token_of(payer),
                choices=[_choice(context, question, each) for each in sold],
                what=context.say("What will you offer for a fee?"),
            )
        )
    return choices + [_greyed(context, question, each) for each in barred]


def _seats_drawer(context: ViewContext, question: op.Question, sheet: Sheet) -> Drawer:
    assert context.moment.decision
    seat = sheet.seat
    uses = [
        each
        for each in context.moment.options
        if isinstance(each, op.Use | op.Haggle) and each.seat == seat
    ]
    barred = [each for each in context.moment.decision.barred if each.option.seat == seat]
    powers = dict.fromkeys(context.words.power(each.source, each.number).title for each in uses)
    return Drawer(
        ("powers", seat),
        context.moment.setup.seats[seat].name or context.words.who(seat),
        detail=dotted(*powers),
        icon=context.token_of(seat),
        choices=_choices(context, question, [*uses, op.Pass(seat)], barred),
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


def _choice(context: ViewContext, question: op.Question, option: Option) -> Choice:
    title, detail = context.words.option(question, option)
    if (
        isinstance(option, op.Pass)
        and isinstance(question, op.ActQuestion)
        and _has_new_gear(context)
    ):
        title = context.say("On to your new gear")
        detail = context.say("Do no more here. You may put it on before the turn ends.")
    use = op.power_used_by(question, option)
    if use and (gamble := _reroll_odds(context, use)):
        detail = f"{gamble}. {detail}"
    (title, detail), peril = context.warned(Label(title, detail), option), context.peril(option)
    is_usual = isinstance(option, op.RollDie) or (
        isinstance(option, op.Pass) and _is_usually_passed(question)
    )
    card, odds = getattr(option, "card", None), _odds(context, question, option)
    itemised = None if odds is None else partial(odds_note, context, option, title, detail, odds)
    return Choice(
        option,
        title,
        context.moment.taking(option),
        detail,
        odds,
        peril_badge(peril) if peril else _icon(context, option),
        partial(context.card_art.card, card) if card else itemised,
        primary=is_usual,
        folded=_is_folded(context, question, option),
        number=context.walk_numbers.get(option),
    )


def _is_usually_passed(question: op.Question) -> bool:
    """Return whether the pass is the question's primary button."""
    match question:
        # A fee is offered amid a run of passes, and one click too many must not pay it.
        case op.EndQuestion() | op.ReactQuestion() | op.PayFeeQuestion() | op.TradeQuestion():
            return True
        case (
            op.StartQuestion()
            | op.MoveQuestion()
            | op.ActQuestion()
            | op.FightQuestion()
            | op.NameFeeQuestion()
            | op.ShareDamageQuestion()
            | op.ShareHealingQuestion()
            | op.ChooseQuestion()
            | op.AdvanceQuestion()
            | op.DiscardQuestion()
            | op.TrophyQuestion()
            | op.TargetQuestion()
            | op.CompanionQuestion()
            | op.PassCompanionQuestion()
        ):
            return False
        case _:
            assert_never(question)


def _has_new_gear(context: ViewContext) -> bool:
    """Return whether he has found equipment that he will be asked about."""
    sheet, changes = context.actor, Menu[op.Answer]()
    add_changes(changes, context.position, sheet)
    finds = new_finds(context, sheet)
    ways = (each for each in changes.options if isinstance(each, op.Equip) and each.card in finds)
    return not all(is_put_on_unasked(context, each) for each in ways)


def _reroll_odds(context: ViewContext, use: op.Use | op.Haggle) -> str:
    """Return what a reroll would do to the chance of the trial or the fight."""
    position, now, fight = context.position, context.state.exchange, context.state.fight
    feat = power_of(position.catalogue, use.source, use.number).feat
    if now is None or feat.do != "reroll":
        return ""
    rerolls = [now.after(feat, use.target, use.source, face) for face in FACES]
    if now.stage == "trial":
        return context.say("Chance: {odds}", odds=percent(mean(each.passes for each in rerolls)))
    if fight and now.stage == "clash":
        chance = mean(chance_to_win(position, fight, each) for each in rerolls)
        return context.chance_to_win(percent(chance))
    return ""


def _is_folded(context: ViewContext, question: op.Question, option: Option) -> bool:
    if isinstance(option, op.Use):
        return _is_idle_help(context, option)
    if not isinstance(option, _ITEM_OPTIONS):
        return False
    if isinstance(question, op.TradeQuestion):
        if context.memory.selected is None:
            is_for_a_free_slot = isinstance(option, op.Equip) and not option.replaces
            return not (is_for_a_free_slot or option in _best_deals(context))
        return isinstance(option, op.Buy | op.Unequip) or option.card != context.memory.selected
    return not (
        isinstance(option, op.Equip)
        and (isinstance(question, op.EndQuestion) or not option.replaces)
    )


def _best_deals(context: ViewContext) -> list[op.Buy | op.Sell]:
    """Return the dearest few wares that he can afford, and then the best sales."""
    deals = [each for each in context.moment.options if isinstance(each, op.Buy | op.Sell)]
    deals.sort(key=lambda deal: (isinstance(deal, op.Sell), -deal.price))
    return deals[:_MOST_DEALS]


def _is_idle_help(context: ViewContext, use: op.Use) -> bool:
    """Return whether a use helps a rival for free, while no roll or hit of his is in question."""
    feat, now = (
        power_of(context.position.catalogue, use.source, use.number).feat,
        context.state.exchange,
    )
    is_in_question = now is not None and now.side(use.target) is not None
    return use.target != use.seat and favour(feat) > 0 and not is_in_question


def _odds(context: ViewContext, question: op.Question, option: Option) -> float | None:
    position = context.position
    if isinstance(option, op.Walk) and isinstance(position.milestone(option.space), Monster):
        return chance_from_the_start(
            position, fight_in(position, context.state.sheets[option.seat], option.space)
        )
    return chance_ahead(position, question, option)


def _greyed(context: ViewContext, question: op.Question, barred: Barred) -> Choice:
    option = barred.option
    title, detail = context.words.option(question, option)
    reason = context.words.reason(barred)
    folded = _is_folded(context, question, option) or (
        isinstance(option, _ITEM_OPTIONS) and not context.memory.selected
    )
    folded |= isinstance(question, op.MoveQuestion)
    return Choice(
        option, title, None, reason, tip=partial(Note, title, f"{reason}\n{detail}"), folded=folded
    )


def _icon(context: ViewContext, option: Option) -> Picture | None:
    match option:
        case op.Walk():
            sector = context.state.sectors[option.space]
            if sector.card:
                return Round(context.card_art.picture(sector.card)[0])
            return Round(Stretched("folk/cards/back")) if sector.face_down else None
        case op.RollDie():
            return Image("pieces/die")
        case op.Use() | op.Haggle() | op.PickSeat() | op.AttackHero():
            return context.token_of(option.target)
        case op.Share():
            companion = context.state.sheets[option.seat].companion
            if option.amount and companion:
                return Round(context.card_art.picture(companion)[0])
            return context.token_of(option.seat)
        case op.Catch():
            return icon("quarry")
    card = getattr(option, "card", None)
    return Round(context.card_art.picture(card)[0]) if card else None
