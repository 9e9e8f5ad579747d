"""The stages of the adventure's goal, and how far a hero has come with each."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.goals import Objective
from game.games.heroes.state import Sheet
from game.games.heroes.ui.card_art import token
from game.games.heroes.ui.context import ViewContext
from game.text import phrase
from game.text.grammar import lower
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, inset
from game.ui.drawing.pictures import Icon
from game.ui.widgets.tips import Note

_NAMES = {
    "band": phrase("Beat the band"),
    "find": phrase("Find the lair"),
    "slay": phrase("Win the fight"),
    "trophies": phrase("Trophies"),
    "item": phrase("Get hold of it"),
    "home": phrase("Reach Start"),
    "locks": phrase("Locks"),
    "catch": phrase("Grabs"),
    "end": phrase("The end of the road"),
}
_STYLE = theme.STRONG.sized(12)
_DONE = (30, 96, 52)
_TICK, _GAP = 12, 3


def draw_stages(canvas: Canvas, room: FRect, context: ViewContext) -> None:
    """Draw the reader's token and a plate for each stage, cutting them from the left of the room.

    Where they would not all fit, only the stage in hand is drawn.
    """
    sheet = _reader(context)
    stages = list(context.position.goal.progress(context.position, sheet.seat))
    in_hand = _in_hand(stages)
    canvas.picture(token(sheet.who, sheet.seat), cut_left(room, room.height, gap=_GAP))
    texts = {stage: _text(context, stage) for stage in stages}
    widths = {
        stage: canvas.measure(text, _STYLE).x + 12 + _TICK * (not stage.remaining)
        for stage, text in texts.items()
    }
    fit = sum(widths.values()) + _GAP * len(stages) <= room.width
    for stage in stages if fit else [in_hand]:
        plate = cut_left(room, min(room.width, widths[stage]), gap=_GAP)
        is_in_hand, skin = stage is in_hand, canvas.skin
        fill = _DONE if not stage.remaining else skin.raised if is_in_hand else skin.sunk
        canvas.plate(plate, fill, theme.GOLD if is_in_hand else skin.raised, radius=8)
        inside = inset(plate, 5, 0)
        if not stage.remaining:
            tick = around(cut_left(inside, _TICK).center, _TICK - 2)
            canvas.picture(Icon("mdi:check-bold", theme.GOOD), tick)
        ink = theme.MIST if stage.remaining and not is_in_hand else theme.CREAM
        canvas.write(texts[stage], inside, _STYLE.inked(ink), "centre", abridged=True)


def goal_note(context: ViewContext) -> Note:
    """Return the goal in full, with the stage that each hero has in hand."""
    position, words = context.position, context.words
    rows = []
    for sheet in context.state.present():
        stage = _in_hand(position.goal.progress(position, sheet.seat))
        name = f"{words.who(sheet.seat)}: {lower(context.say(_NAMES[stage.id]))}"
        rows.append((name, _count(stage)))
    return Note(words.goal().detail, words.goal_in_full(), tuple(rows))


def _reader(context: ViewContext) -> Sheet:
    """Return the hero whose sheet has been opened, or else the person who is nearest to play."""
    state, people = context.state, context.moment.setup.people
    if context.memory.inspected is not None:
        return state.sheets[context.memory.inspected]
    in_order = (context.actor, *state.from_the_acting_seat())
    return next((sheet for sheet in in_order if sheet.seat in people), context.actor)


def _in_hand(stages: Sequence[Objective]) -> Objective:
    return next((stage for stage in stages if stage.remaining), stages[-1])


def _text(context: ViewContext, stage: Objective) -> str:
    return f"{context.say(_NAMES[stage.id])} {_count(stage)}".strip()


def _count(stage: Objective) -> str:
    return f"{min(stage.done, stage.needed)}/{stage.needed}" if stage.needed > 1 else ""
