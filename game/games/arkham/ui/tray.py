"""The dice tray: where a check's dice come from, its odds, and how they fall."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham.odds import chance_to_pass
from game.games.arkham.state import SkillCheck
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.text.grammar import signed
from game.ui.arena import Row, Throw
from game.ui.arena.panels import ROW, draw_rows
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Tip
from game.ui.drawing.layout import cut_left, cut_top, inset
from game.ui.table.choice_button import percent
from game.ui.table.stage import Tray, draw_outcome_lines, outcome_lines_height
from game.ui.widgets.dice import Die, draw_dice
from game.ui.widgets.panels import panel, rule

_WIDTH = 340
_DICE, _LOW_DICE = 100, 56
_TITLE = 30
_OUTCOME, _OUTCOME_GAP = theme.PROSE.inked(theme.STORY), 10
_DIE, _LARGEST_DIE = 46, 62


def itemised(context: ViewContext, check: SkillCheck) -> tuple[tuple[str, str], ...]:
    words = context.words
    (_, skill), *others = check.parts
    rows = [(words.term(check.skill), str(skill))]
    rows += [(words.name(source), signed(amount)) for source, amount in others]
    if check.threshold == 4:
        rows.append((context.say("Blessed: a 4 succeeds too"), ""))
    elif check.threshold == 6:
        rows.append((context.say("Cursed: only a 6 succeeds"), ""))
    return tuple(rows)


def rows_of(context: ViewContext, check: SkillCheck) -> tuple[Row, ...]:
    """Return where a check's dice come from, each with its card or its term as a tip."""
    luck, card_art = "blessed" if check.threshold == 4 else "cursed", context.card_art

    def tip(source: str) -> Callable[[], Tip] | None:
        if card_art.has_card(source):
            return partial(card_art.card, source, context.state.sheets[check.seat])
        return partial(context.note, source) if source in (check.skill, luck) else None

    sources = (check.skill, *(source for source, _ in check.parts[1:]), luck)
    parts = zip(itemised(context, check), sources, strict=False)
    return tuple(Row(name, figure, tip(source)) for (name, figure), source in parts)


def throw_of(context: ViewContext, check: SkillCheck) -> Throw:
    """Return a check as the dice between two fighters."""
    return Throw(
        context.words.check_title(check),
        partial(context.note, check.kind),
        partial(_draw_pool, context, check, _LARGEST_DIE),
        terms_of(context, check),
        *_verdict(context, check),
    )


def is_tumbling(context: ViewContext) -> bool:
    return isinstance(context.moment.event, ev.DiceRolled) and context.moment.progress < 0.8


def is_battle_attack(context: ViewContext, check: SkillCheck) -> bool:
    """Return whether it is an attack on the Ancient One, in which every success is a hit."""
    return check.kind == "combat" and check.cause == context.state.ancient_one


def terms_of(context: ViewContext, check: SkillCheck) -> str:
    say = context.say
    dice = say.plural("{n} die", "{n} dice", check.pool)
    faces = "6" if check.threshold == 6 else f"{check.threshold}–6"
    if is_battle_attack(context, check):
        return say("{dice}; each {faces} is a hit", dice=dice, faces=faces)
    needed = say.plural("{n} success needed", "{n} successes needed", check.difficulty)
    return f"{dice}; {needed} ({faces})"


def die_title(context: ViewContext, cast: ev.DieCast) -> str:
    return context.say("{cause}: a roll of the die", cause=context.words.name(cast.cause))


def tray_of(canvas: Canvas, context: ViewContext, check: SkillCheck | None, cramped: bool) -> Tray:
    dice = _LOW_DICE if cramped else _DICE

    def height(width: float) -> float:
        told = outcome_lines_height(canvas, context.memory.told, width - 32)
        if outcome := context.memory.outcome:
            told += canvas.measure(outcome, _OUTCOME, width - 32).y + _OUTCOME_GAP
        if check:
            return told + 140 + dice + ROW * len(itemised(context, check))
        return told + 28 + (_TITLE + dice if isinstance(context.moment.event, ev.DieCast) else 0)

    return Tray(_WIDTH, height, partial(_draw_tray, context, check, cramped))


def _draw_tray(
    context: ViewContext, check: SkillCheck | None, cramped: bool, canvas: Canvas, box: FRect
) -> None:
    event, dice = context.moment.event, _LOW_DICE if cramped else _DICE
    panel(canvas, box)
    room = inset(box, 16, 8 if cramped else 12)
    if outcome := context.memory.outcome:
        written = canvas.write(outcome, room, _OUTCOME, "centre", top=True)
        cut_top(room, written.height, _OUTCOME_GAP)
    if check:
        heading = cut_top(room, 36, gap=4)
        token = art.token(context.state.sheets[check.seat].who, check.seat)
        canvas.picture(token, cut_left(heading, 36, gap=10))
        canvas.gloss(heading, partial(context.note, check.kind))
        canvas.write(context.words.check_title(check), heading, theme.HEADING.sized(19))
        roll = partial(_draw_roll, dice=dice)
        first, second = (roll, _draw_parts) if cramped else (_draw_parts, roll)
        first(canvas, room, context, check)
        rule(canvas, cut_top(room, 10))
        second(canvas, room, context, check)
    elif isinstance(event, ev.DieCast):
        title = die_title(context, event)
        canvas.write(title, cut_top(room, _TITLE), theme.HEADING.sized(17), "centre", abridged=True)
        draw_dice(canvas, cut_top(room, dice), [Die(event.face)], 1, context.moment.progress * 1.6)
    draw_outcome_lines(canvas, room, context.memory.told)


def _draw_parts(canvas: Canvas, room: FRect, context: ViewContext, check: SkillCheck) -> None:
    draw_rows(canvas, room, rows_of(context, check))


def _draw_roll(
    canvas: Canvas, room: FRect, context: ViewContext, check: SkillCheck, dice: float
) -> None:
    canvas.gloss(cut_top(room.copy(), 24 + dice), partial(context.note, "check"))
    canvas.write(terms_of(context, check), cut_top(room, 24), theme.STRONG, "centre")
    _draw_pool(context, check, _DIE, canvas, inset(cut_top(room, dice), 0, 4))
    verdict, colour = _verdict(context, check)
    canvas.write(verdict, cut_top(room, 32, gap=4), theme.HEADING.inked(colour), "centre")


def _draw_pool(
    context: ViewContext, check: SkillCheck, largest: float, canvas: Canvas, box: FRect
) -> None:
    event, progress = context.moment.event, context.moment.progress
    rolling = len(event.dice) if isinstance(event, ev.DiceRolled) else 0
    pool = [Die(face, face >= check.threshold) for face in check.dice] or [Die(None)] * check.pool
    draw_dice(canvas, box, pool, rolling, progress * 1.25, largest)


def _verdict(context: ViewContext, check: SkillCheck) -> tuple[str, theme.Colour]:
    say = context.say
    has_ended = check is context.memory.check
    if is_tumbling(context):
        return "", theme.CREAM
    if is_battle_attack(context, check):
        hits = say.plural("{n} hit", "{n} hits", check.successes)
        return (hits if check.dice or has_ended else ""), theme.GOLD
    if check.passed:
        return say("Success"), theme.GOOD
    if has_ended:
        return say("Failure"), theme.BAD
    if check.dice:
        return say(
            "{successes} of {needed}", successes=check.successes, needed=check.difficulty
        ), theme.GOLD
    return say("Chance: {odds}", odds=percent(chance_to_pass(check))), theme.GOLD
