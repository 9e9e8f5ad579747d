"""What the decision bar says and offers."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple, assert_never

from pygame import FRect

from game.engine import Barred, Option
from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.fates import fate_of_choosing
from game.games.arkham.foes import hands_of, loadouts, size_up
from game.games.arkham.odds import (
    chance_to_pass,
    chance_with_clues,
    check_ahead,
    combat_check,
    horror_check,
)
from game.games.arkham.state import Sheet, SkillCheck
from game.games.arkham.text.acts import RITE_TERMS
from game.games.arkham.text.story_faces import SCAR_TERMS
from game.games.arkham.ui import acts, art, odds, tray
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.places import PLACES, with_places_folded
from game.games.arkham.ui.routine import routine_answer
from game.games.arkham.ui.seats import draw_numbers
from game.games.arkham.ui.sliders import drafted, draw_slider
from game.text.grammar import sentences
from game.text.wording import Label
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import grid, inset
from game.ui.drawing.pictures import Image, Picture, Round
from game.ui.table.choice_button import percent
from game.ui.table.marks import medallion
from game.ui.table.view import Choice, Prompt, passing_prompt
from game.ui.widgets.tips import Note

_USUAL = (op.SetSliders, op.Seal)

_ANSWERED_ABOVE = (qs.Prepare, qs.Upkeep, qs.Trade, qs.Keep, qs.Shop, qs.Discard)
"""The questions that need the whole board in sight, or whose cards are laid out over it."""


class _PassStyle(NamedTuple):
    """How the bar shows a question's `Pass`."""

    is_first: bool = False
    is_primary: bool = False


def prompt_of(context: ViewContext) -> Prompt:
    question, sheet = context.moment.question, context.actor
    if question is None or sheet is None:
        return _while_playing(context)
    decision = context.moment.decision
    assert decision
    say, memory, turn = context.say, context.memory, (context.state.round, sheet.seat)
    prompt = Prompt(
        art.token(sheet.who, sheet.seat),
        context.title_of(sheet),
        context.words.question(question),
        fold=say("All places…"),
        vitals=partial(draw_numbers, context=context, sheet=sheet),
        routine=routine_answer(context, sheet),
        keeps_low=isinstance(question, _ANSWERED_ABOVE)
        or any(isinstance(each, PLACES) for each in decision.options),
        on_one_page=bool(context.state.showdown) and isinstance(question, qs.Combat),
    )
    sliders = partial(_draw_sliders, context, sheet)
    if context.moment.amendments and memory.shifting == turn:
        back = partial(setattr, memory, "shifting", None)
        done = Choice("sliders", say.within("decision", "Done"), back, primary=True)
        return replace(prompt, what=say("Shift the sliders"), choices=[done], controls=sliders)
    setting = op.SetSliders(sheet.seat, drafted(context, sheet))
    listed = [
        each for each in decision.options if each == setting or not isinstance(each, op.SetSliders)
    ]
    listed.sort(key=partial(_place_in_the_bar, context, question))
    choices = [_choice(context, question, option) for option in listed]
    choices.sort(key=lambda choice: not (choice.primary and isinstance(choice.key, op.Attack)))
    choices += [_greyed(context, question, barred) for barred in decision.barred]
    choices = with_places_folded(context, sheet, choices)
    if context.moment.amendments:
        shift = partial(setattr, memory, "shifting", turn)
        about = partial(Note, say("Sliders"), say("They can be moved until you step or roll."))
        choices.append(Choice("sliders", say("Sliders"), shift, tip=about))
    return replace(prompt, choices=choices, controls=sliders if setting in listed else None)


def _while_playing(context: ViewContext) -> Prompt:
    say, state, moment, sheet = context.say, context.state, context.moment, context.actor
    if sheet is None:
        return Prompt(Image("screens/icon"), context.words.term("setup"), "")
    portrait, who = art.token(sheet.who, sheet.seat), context.title_of(sheet)
    if state.phase in ("mythos", "waking") and not (state.check or state.combat):
        portrait = medallion(art.ancient_one(state.ancient_one), theme.DOOM)
        who = context.words.term(state.phase)
    what = _happening(context)
    if moment.waits and isinstance(moment.event, ev.CheckBegan):
        return Prompt(portrait, who, what, [_roll(context, moment.event.check)])
    return passing_prompt(say, moment, portrait, who, what)


def _happening(context: ViewContext) -> str:
    """Return what the bar says of the event on screen, giving away no die that still tumbles."""
    state, memory, event = context.state, context.memory, context.moment.event
    if isinstance(event, ev.DieCast):
        return tray.die_title(context, event)
    if memory.news and not isinstance(event, ev.CheckEnded):
        return memory.news.text
    if check := state.check or memory.check:
        return context.words.check_title(check)
    return memory.told[-1].text if memory.told else context.words.term(state.phase)


def _roll(context: ViewContext, check: SkillCheck) -> Choice:
    """Return the button that rolls a check. It has no tip, as the tray itemises the dice."""
    say, go_on = context.say, context.moment.go_on
    chance = None if tray.is_battle_attack(context, check) else chance_to_pass(check)
    detail = odds.in_words(odds.with_help(context, check))
    if not check.pool:
        return Choice("go on", say("Go on without dice"), go_on, detail, chance, primary=True)
    return Choice("go on", say("Roll"), go_on, detail, chance, Image("pieces/die"), primary=True)


def _pass_style(question: qs.Question) -> _PassStyle:
    match question:
        case qs.Move():
            return _PassStyle(is_first=True)
        case qs.Trade():
            return _PassStyle(is_first=True, is_primary=True)
        case qs.Journey() | qs.Linger():
            return _PassStyle(is_primary=True)
        case (
            qs.Prepare()
            | qs.Upkeep()
            | qs.Reappear()
            | qs.WayBack()
            | qs.Fork()
            | qs.Monsters()
            | qs.Combat()
            | qs.Check()
            | qs.Ward()
            | qs.Scar()
            | qs.Task()
            | qs.Pursue()
            | qs.Visit()
            | qs.Gate()
            | qs.Seal()
            | qs.Choose()
            | qs.Keep()
            | qs.Shop()
            | qs.Discard()
            | qs.Trophy()
            | qs.Destination()
            | qs.Target()
            | qs.Banish()
            | qs.CloseGate()
            | qs.ClueTaker()
            | qs.Surge()
            | qs.Prey()
            | qs.GateOrder()
            | qs.MakeRoom()
        ):
            return _PassStyle()
        case _:
            assert_never(question)


def _place_in_the_bar(
    context: ViewContext, question: qs.Question, option: Option
) -> tuple[int, str]:
    """Return an option's sort key: deeds first, then places that hold something, then the rest."""
    if isinstance(option, op.Pass):
        return (-1 if _pass_style(question).is_first else 1, "")
    if not isinstance(option, PLACES):
        return (0, "")
    state = context.state
    rank = 2 if option.space in state.gates else 3 if option.space in state.clues else 4
    return (rank, context.words.name(option.space))


def _label(context: ViewContext, question: qs.Question, option: Option) -> Label:
    if not isinstance(option, op.Walk):
        return context.words.option(question, option)
    if option not in (known := context.memory.walks):
        known[option] = context.words.option(question, option)
    return known[option]


def _choice(context: ViewContext, question: qs.Question, option: Option) -> Choice:
    title, detail = _label(context, question, option)
    is_usual = isinstance(option, _USUAL) or (
        isinstance(option, op.Pass) and _pass_style(question).is_primary
    )
    if isinstance(option, op.Attack):
        is_usual = option == odds.best_attack(context)
    choice = Choice(
        option, title, context.taking(option), detail, icon=_icon(context, option), primary=is_usual
    )
    if isinstance(option, op.Buy | op.PickCard):
        return replace(choice, tip=partial(context.card_art.card, option.card))
    if isinstance(option, op.Fight):
        return _fight(context, question, option, choice)
    if isinstance(option, op.Wield) and fate_of_choosing(context.position, question, option):
        return choice  # the odds of casting it would promise an attack that never comes
    if check := check_ahead(context.position, question, option):
        return _before_a_check(context, check, choice)
    rolled = context.state.check
    if isinstance(question, qs.Check) and rolled and not tray.is_battle_attack(context, rolled):
        return _after_a_roll(context, rolled, choice)
    return choice


def _before_a_check(context: ViewContext, check: SkillCheck, choice: Choice) -> Choice:
    choice = replace(choice, tip=partial(odds.check_note, context, check, choice.detail))
    if context.state.showdown:
        choice = acts.with_prospects(context, check, choice)
    if tray.is_battle_attack(context, check):
        return choice
    # The odds of the whole fight are those of his best weapons.
    if isinstance(choice.key, op.Attack) and choice.primary:
        whole = odds.whole_fight(context, context.state.sheets[check.seat], check.cause)
        tip = partial(odds.fight_note, context, check, choice.detail)
        choice = replace(choice, detail=f"{odds.in_words(whole)} {choice.detail}", tip=tip)
    return replace(choice, odds=chance_to_pass(check))


def _after_a_roll(context: ViewContext, check: SkillCheck, choice: Choice) -> Choice:
    choice = replace(choice, tip=partial(odds.check_note, context, check, choice.detail, True))
    if isinstance(choice.key, op.Pass):
        return choice
    helped = odds.with_help(context, check, is_rolled=True)
    if not isinstance(choice.key, op.SpendClue):
        return replace(choice, detail=f"{odds.in_words(helped[-1:])} {choice.detail}".strip())
    # Where one clue cannot do it, the odds are those of spending as many as it takes.
    wanting = check.difficulty - check.successes
    spare = context.position.clues_to_spend(context.state.sheets[check.seat])
    clues = min(spare, -(-wanting // check.dice_per_clue))
    chance = chance_with_clues(check, clues)
    if spare == 1:
        helped = helped[1:]  # the badge says it
    return replace(choice, detail=f"{choice.detail} {odds.in_words(helped)}".strip(), odds=chance)


def _fight(context: ViewContext, question: qs.Question, fight: op.Fight, choice: Choice) -> Choice:
    position, sheet = context.position, context.state.sheets[fight.seat]
    kind = context.state.monsters[fight.monster].kind
    foe = size_up(position, kind, sheet)
    best = loadouts(position, sheet, foe, hands_of(position, sheet))[0]
    attack = combat_check(position, sheet, foe, best)
    horror: odds.Rows = ()
    if foe.horrifies:
        nerve = chance_to_pass(horror_check(position, sheet, foe))
        horror = ((context.say("Horror check first"), percent(nerve)),)
    chances = odds.in_words(odds.whole_fight(context, sheet, kind) + horror)
    return replace(
        choice,
        detail=sentences([context.words.halt_warning(question), chances]),
        odds=odds.chance_to_win(context, sheet, kind),
        tip=partial(odds.fight_note, context, attack, choice.detail, horror),
    )


def _greyed(context: ViewContext, question: qs.Question, barred: Barred) -> Choice:
    title, detail = context.words.option(question, barred.option)
    reason = context.words.reason(barred)
    return Choice(
        barred.option, title, None, reason, tip=partial(Note, title, f"{reason}\n{detail}")
    )


def _icon(context: ViewContext, option: Option) -> Picture | None:
    state, card_art = context.state, context.card_art
    match option:
        case op.Walk() | op.Drive() | op.PickSpace():
            if marker := state.gates.get(option.space):
                return art.gate(card_art.tint(marker))
            if monsters := state.monsters_at(option.space):
                return card_art.monster_token(state.monsters[monsters[0]].kind)
            if getattr(option, "fare", 0):
                return art.icon("money")
            return art.icon("clues") if option.space in state.clues else None
        case op.Fight() | op.Evade() | op.PickMonster():
            return card_art.monster_token(state.monsters[option.monster].kind)
        case op.PickMonsterTrophy():
            return card_art.monster_token(option.kind)
        case op.PickGateTrophy():
            return art.gate(card_art.tint(option.marker))
        case op.PickSeat(target=seat) | op.Fetch(target=seat) | op.Trade(partner=seat):
            return art.token(state.sheets[seat].who, seat)
        case op.GiveEvidence(trophy=kind) if kind:
            return card_art.monster_token(kind)
        case op.BreakJail():
            return art.icon("jailed")
        case op.SpendClue() | op.GiveEvidence():
            return art.icon("clues")
        case op.Shield(companion=seat):
            return art.token(state.sheets[seat].who, seat)
        case op.WorkRite(rite=rite):
            return art.icon(RITE_TERMS[rite])
        case op.Seal():
            return art.icon("seals")
        case op.TakeScar() if isinstance(asked := context.moment.question, qs.Scar):
            return art.icon(SCAR_TERMS[asked.vital])
    card = getattr(option, "card", None)
    return Round(context.picture(card)) if card else None


def _draw_sliders(context: ViewContext, sheet: Sheet, canvas: Canvas, box: FRect) -> None:
    for slider, cell in enumerate(grid(box, 3, gap=6)):
        canvas.plate(cell, theme.INK, theme.SLATE)
        draw_slider(
            canvas, inset(cell, 5, max(1, (cell.height - 68) / 2)), context, sheet, slider, "bar"
        )
