"""A sector's tip: what lies there, the odds against it, and the risks of walking there."""

from game.games.heroes.cards.milestones import Lock, Monster, Trap
from game.games.heroes.clash import fight_in
from game.games.heroes.fight_odds import chance_from_the_start, chance_to_win
from game.games.heroes.odds import chance_to_pass, trial_of, trial_roll
from game.games.heroes.options import Walk
from game.games.heroes.state import Sheet
from game.games.heroes.ui.context import ViewContext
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
    return PairedTips(card, note) if walk or note.rows else card


def sector_note(context: ViewContext, space: str, walk: Walk | None) -> Note:
    state, words, sheet = context.state, context.words, _planning_sheet(context)
    odds, unknown = _odds(context, sheet, space), words.explain("milestones")
    unknown *= state.sectors[space].face_down
    if walk:
        title, risks = context.warned(words.option(context.moment.question, walk), walk)
        return Note(title, sentences([risks, unknown]), odds)
    if space == state.start and not state.visiting:
        return context.note("start")
    return Note(context.title_of(sheet) if odds else words.sector(space), unknown, odds)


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
            chance = chance_to_pass(trial_roll(position, sheet, trial_of(card), ""))
            return ((say("Chance to pass the trial"), percent(chance)),)
    return ()
