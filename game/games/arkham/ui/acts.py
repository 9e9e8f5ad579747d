"""The battle in acts on the stage: its act, its coming attack, and who shields whom."""

from dataclasses import replace
from functools import partial

from game.games.arkham import events as ev
from game.games.arkham import options as op
from game.games.arkham.cards.acts import ACTS
from game.games.arkham.cards.effects import Lose
from game.games.arkham.cards.terms import VITALS, Vital
from game.games.arkham.odds import chance_of, chance_to_pass, defence_check
from game.games.arkham.rules.harm import reduced
from game.games.arkham.showdown import (
    coming_attack,
    hits_to_end_the_act,
    in_harms_way,
    rounds_after_this,
    shields_in_place,
    showdown_of,
)
from game.games.arkham.state import Sheet, SkillCheck
from game.games.arkham.text.acts import RITE_TERMS
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.odds import check_note
from game.text.grammar import decimal, sentence, sentences
from game.text.wording import Label
from game.ui.arena import Badge, Notice, Programme, Row
from game.ui.drawing import theme
from game.ui.table.choice_button import percent
from game.ui.table.view import Choice
from game.ui.widgets.tips import Note


def programme_of(context: ViewContext) -> Programme | None:
    showdown = context.state.showdown
    if showdown is None:
        return None
    left = showdown.rounds - max(1, context.state.battle_round) + 1
    counts = tuple(
        (art.icon(word), Row(context.words.term(word), str(n), partial(context.note, word)))
        for word, n in (("rites", showdown.rites), ("time", left))
    )
    return Programme(
        _act(context), _threat(context), counts, _links(context), _announcement(context)
    )


def _act(context: ViewContext) -> Notice:
    title, rule = context.words.act_and_rule()
    act = context.position.act
    tip = partial(context.card_art.card, act) if act else partial(context.note, "act")
    is_named = showdown_of(context.position).is_named
    icon = art.icon("naming" if is_named else "act")
    return Notice(icon, title, rule, tip, theme.GOOD if is_named else theme.GOLD)


def _threat(context: ViewContext) -> Notice | None:
    say, position, showdown = context.say, context.position, showdown_of(context.position)
    if not context.state.battle_round or isinstance(context.moment.event, ev.BattleRoundBegan):
        return None
    if not rounds_after_this(position):
        title, text = say("The last round"), say("When it ends, so does the world.")
        return Notice(art.icon("time"), title, text, partial(context.note, "time"), theme.BAD)
    if not showdown.attack:
        return None
    card, text = context.card_art.card(showdown.attack), context.words.coming_attack()
    story = card.story if showdown.attack in position.catalogue.onslaughts else ""
    if "circle" in showdown.worked:
        return Notice(art.icon("circle_rite"), card.title, text, card.itself, theme.GOOD, story)
    return Notice(art.icon("marked"), card.title, text, card.itself, theme.BAD, story)


def _announcement(context: ViewContext) -> Label | None:
    """Return what is announced across the scene while this event plays."""
    event, words = context.moment.event, context.words
    if isinstance(event, ev.ShowdownBegan):
        return Label(context.say("The night's work"), sentence(words.reckoning(event)))
    if isinstance(event, ev.ActBegan):
        act = context.position.act
        return Label(words.act_and_rule().title, context.card_art.card(act).story if act else "")
    return None


def badges_of(context: ViewContext, sheet: Sheet) -> tuple[Badge, ...]:
    """Return whether the attack is aimed at him, and his risk, or who stands in his place."""
    if not context.state.showdown or sheet.absence or not _is_yet_to_fall(context):
        return ()
    position, words = context.position, context.words
    shields, sheets = shields_in_place(position), context.state.sheets
    if guard := next((sheets[it] for it in shields if shields[it] == sheet.seat), None):
        told = context.say("Shielded by: {other}", other=context.title_of(guard))
        return (
            Badge(
                art.icon("shield"),
                "",
                partial(Note, told, words.explain("shield")),
            ),
        )
    if sheet not in in_harms_way(position):
        return ()
    word = "shield" if sheet.seat in shields else "marked"
    chance = _risk(defence_check(position, sheet, sheet.seat in shields))
    rows = ((context.say("Risk of failing the check"), chance),)
    tip = partial(Note, words.term(word), words.explain(word), rows)
    peril = Badge(art.icon("devoured" if words.is_deadly(sheet) else "marked"), chance, tip)
    return (peril,)


def _risk(check: SkillCheck) -> str:
    """Return the chance of failing, which is how a figure beside a target or a skull is read."""
    return percent(1 - chance_to_pass(check))


def _links(context: ViewContext) -> tuple[tuple[int, int], ...]:
    """Return each shield's seat with his companion's."""
    is_shown = context.state.showdown and _is_yet_to_fall(context)
    return tuple(shields_in_place(context.position).items()) if is_shown else ()


def _is_yet_to_fall(context: ViewContext) -> bool:
    """Return False between one round's attack and the showing of the next."""
    return not isinstance(context.moment.event, ev.BattleRoundBegan)


def stakes_of(context: ViewContext, sheet: Sheet) -> dict[Vital, int]:
    """Return what the attack that is shown will take from him if he fails."""
    position, state = context.position, context.state
    if not state.showdown or sheet not in in_harms_way(position) or not _is_yet_to_fall(context):
        return {}
    is_rolling = state.check and state.check.seat == sheet.seat and not state.check.passed
    if state.phase == "battle_attack" and not is_rolling:
        return {}
    losses = [each for each in coming_attack(position).failure if isinstance(each, Lose)]
    stakes = {}
    for vital in VITALS:
        amounts = (getattr(loss, vital) for loss in losses)
        sure = sum(reduced(position, sheet, vital, n) for n in amounts if isinstance(n, int))
        stakes[vital] = min(sure, getattr(sheet, vital))
    return stakes


def with_prospects(context: ViewContext, check: SkillCheck, choice: Choice) -> Choice:
    """Return the button of an attack, a shield or a rite, with the odds that set it apart."""
    say, position, option = context.say, context.position, choice.key
    if isinstance(option, op.Shield):
        alone = defence_check(position, context.state.sheets[option.companion], False)
        odds = say("Their risk without you: {odds}", odds=_risk(alone))
        tip = partial(check_note, context, check, context.words.explain("shield"))
        detail = sentences([odds, choice.detail, _hits(context, check, check.difficulty)])
        return replace(choice, detail=detail, tip=tip)
    if isinstance(option, op.WorkRite):
        meaning = context.words.explain(RITE_TERMS[option.rite])
        hits = _hits(context, check, check.difficulty) if option.rite == "circle" else ""
        tip = partial(check_note, context, check, meaning)
        return replace(choice, detail=sentences([choice.detail, hits]), tip=tip)
    if not isinstance(option, op.Attack):
        return choice
    told = [_hits(context, check)]
    ends = chance_of(hits_to_end_the_act(position), check.pool, check.threshold)
    if ends >= 0.05:
        is_last = showdown_of(position).act == ACTS
        goal = say("To win the battle") if is_last else say("To end the act")
        told.append(f"{goal}: {percent(ends)}")
    detail = sentences([*told, choice.detail])
    return replace(choice, detail=detail, odds=chance_of(1, check.pool, check.threshold))


def _hits(context: ViewContext, check: SkillCheck, needed: int = 0) -> str:
    """Return in words how many successes to expect beyond those that are needed for the check."""
    spare = range(needed + 1, check.pool + 1)
    hits = sum(chance_of(successes, check.pool, check.threshold) for successes in spare)
    return context.say("Hits on average: {n}", n=decimal(context.say, hits))
