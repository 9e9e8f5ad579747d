"""A sector's tip: what lies there, the odds against it, and the risks of walking there."""

from game.games.heroes.cards.milestones import Lock, Monster, Trap
from game.games.heroes.odds import (
    chance_from_the_start,
    chance_to_pass,
    chance_to_win,
    fight_in,
    trial_of,
    trial_roll,
)
from game.games.heroes.options import Walk
from game.games.heroes.state import Sheet
from game.games.heroes.ui.context import ViewContext
from game.text.grammar import sentences
from game.ui.drawing.hotspots import Tip
from game.ui.table.bar import percent
from game.ui.table.paired_tips import PairedTips
from game.ui.widgets.tips import Note


def sector_tip(context: ViewContext, space: str, walk: Walk | None) -> Tip:
    state, words, sheet = context.state, context.words, _planning_sheet(context)
    sector = state.sectors[space]
    title, risks = words.sector(space), ""
    if walk:
        title, risks = context.warned(words.option(context.moment.question, walk), walk)
    if sector.card:
        card, rows = context.card_for(sheet.seat, space, sector.card), _odds(context, sheet, space)
        if not (walk or rows):
            return card
        return PairedTips(card, Note(title if walk else context.title_of(sheet), risks, rows))
    if space == state.start and not (walk or state.visiting):
        return context.note("start")
    return Note(title, sentences([risks, words.explain("milestones") * sector.face_down]))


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
