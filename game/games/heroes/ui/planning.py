"""A sector's tip: what lies there, the odds against it, and the risks of walking there."""

from collections.abc import Iterator
from statistics import mean

from game.games.heroes.behind import Mix, mix_behind
from game.games.heroes.cards.milestones import Lock, Monster, Trap
from game.games.heroes.clash import fight_in
from game.games.heroes.fight_odds import chance_from_the_start, chance_to_win
from game.games.heroes.odds import chance_to_pass, trial_of, trial_roll, trial_to_open
from game.games.heroes.options import Walk
from game.games.heroes.state import Sheet
from game.games.heroes.ui.context import ViewContext
from game.text import Language
from game.text.grammar import sentences
from game.ui.drawing.hotspots import Tip
from game.ui.table.choice_button import percent
from game.ui.table.paired_tips import PairedTips
from game.ui.widgets.tips import Note


def sector_tip(context: ViewContext, space: str, walk: Walk | None) -> Tip:
    """Return the sector's card with its note, or whichever of them it has."""
    sheet, name = _planning_sheet(context), context.state.sectors[space].card
    note = sector_note(context, space, walk)
    if name is None:
        return note
    card = context.card_for(sheet.seat, space, name)
    return PairedTips(card, note) if walk or note.rows or note.body else card


def sector_note(context: ViewContext, space: str, walk: Walk | None) -> Note:
    state, words, sheet = context.state, context.words, _planning_sheet(context)
    if state.sectors[space].face_down:
        mix = mix_behind(context.position, sheet, space)
        about, rows = _kinds(context.say, mix), tuple(_prospects(context.say, mix))
    else:
        about, rows = _tidings(context, space), _odds(context, sheet, space)
    if walk:
        title, risks = context.warned(words.option(context.moment.question, walk), walk)
        return Note(title, "\n".join(filter(None, [sentences([risks]), about])), rows)
    if space == state.start and not state.visiting:
        return context.note("start")
    is_his = rows and not state.sectors[space].face_down
    return Note(context.title_of(sheet) if is_his else words.sector(space), about, rows)


def _kinds(say: Language, mix: Mix) -> str:
    kinds = mix.kinds
    counts = {
        say.plural("{n} monster", "{n} monsters", kinds["monster"]): kinds["monster"],
        say.plural("{n} place", "{n} places", kinds["location"]): kinds["location"],
        say.plural("{n} quest", "{n} quests", kinds["quest"]): kinds["quest"],
        say.plural("{n} lock", "{n} locks", kinds["lock"]): kinds["lock"],
        say.plural("{n} trap", "{n} traps", kinds["trap"]): kinds["trap"],
    }
    told = ", ".join(sorted(filter(counts.get, counts), key=lambda text: -counts[text]))
    return say("Behind this back: {cards}.", cards=told)


def _prospects(say: Language, mix: Mix) -> Iterator[tuple[str, str]]:
    if mix.wins:
        yield say("Chance to win, on average"), percent(mean(mix.wins))
    if len(mix.wins) > 1:
        yield say("Against the worst monster"), percent(min(mix.wins))
    if mix.passes:
        yield say("Chance to pass the trial"), percent(mean(mix.passes))
    if mix.experience:
        span = dict.fromkeys((min(mix.experience), max(mix.experience)))
        yield say("Experience to be won"), "–".join(map(str, span))
    prizes = {
        "item": say("Can give an item"),
        "healing": say("Can heal"),
        "glory": say("Can give Glory"),
        "trick": say("Can give a Trick"),
    }
    for prize, name in prizes.items():
        if mix.prizes[prize]:
            yield name, say("{some} of {all}", some=mix.prizes[prize], all=mix.kinds.total())


def _tidings(context: ViewContext, space: str) -> str:
    if not (rounds := context.state.rounds_of_tidings(space)):
        return ""
    return context.say.plural(
        "Tidings: {glory} Glory to whoever plays it out. {n} round is left, counting this one.",
        "Tidings: {glory} Glory to whoever plays it out. {n} rounds are left, counting this one.",
        rounds,
        glory=context.position.glory_of_tidings(space),
    )


def _planning_sheet(context: ViewContext) -> Sheet:
    """Return the hero who decides, or else the one whose sheet is shown."""
    inspected = context.memory.inspected
    if context.moment.decision or inspected is None:
        return context.actor
    return context.state.sheets[inspected]


def _odds(context: ViewContext, sheet: Sheet, space: str) -> tuple[tuple[str, str], ...]:
    say, position, fight = context.say, context.position, context.state.fight
    match card := position.milestone(space):
        case Monster():
            is_on = fight and fight.card and (fight.attacker, fight.space) == (sheet.seat, space)
            if fight and is_on:
                return ((say("Chance to win"), percent(chance_to_win(position, fight))),)
            chance = chance_from_the_start(position, fight_in(position, sheet, space))
            return ((say("Chance to win"), percent(chance)),)
        case Lock() | Trap():
            name = context.state.sectors[space].card or ""
            is_a_lock = isinstance(card, Lock)
            trial = trial_to_open(position, sheet, name) if is_a_lock else trial_of(card)
            chance = chance_to_pass(trial_roll(position, sheet, trial, ""))
            return ((say("Chance to pass the trial"), percent(chance)),)
    return ()
