"""What a table needs before its first decision: how to win, the danger, and the options in play."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.games.arkham.position import SEALS_TO_WIN
from game.games.arkham.quests import next_step
from game.games.arkham.state import Sheet
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.text.grammar import dotted, sentence, sentences
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Tip
from game.ui.drawing.layout import around, cut_left, cut_top, grid, inset
from game.ui.drawing.pictures import Emblem, Picture, Round
from game.ui.table.marks import medallion
from game.ui.table.panes import scrolled
from game.ui.widgets.panels import panel, rule
from game.ui.widgets.scrolling import Scroller
from game.ui.widgets.tips import Note

_WIDEST, _TWO_COLUMNS = 960, 700
_MARGIN, _GUTTER, _GAP = 20, 28, 10
_TEXT_SIZES = (17, 16, 15, 14, 13)
_OPTION = Emblem("mdi:puzzle", theme.GOLD)


class _Point(NamedTuple):
    picture: Picture
    title: str
    text: str
    tip: Callable[[], Tip] | None = None
    section: str = ""
    """The heading above it, if it begins a section."""


def draw_briefing(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    """Draw the page in the largest text that fits, with the options in brief if need be."""
    box, width = canvas.in_sight(box), min(_WIDEST, box.width)
    inner = Scroller.width_in(FRect(0, 0, width - 2 * _MARGIN, 0))
    count = 2 if inner >= _TWO_COLUMNS else 1
    column = (inner - _GUTTER * (count - 1)) / count
    before = [_goals(context, sheet), _danger(context), _level(context)]
    after = [_story(context, sheet), [_skills(context, sheet)]]
    for options, size in product((_options(context), _options_in_brief(context)), _TEXT_SIZES):
        sections = [*before, options, *after]
        heights = [[_height(canvas, each, column, size) for each in it] for it in sections]
        sides, height = _most_even([sum(each) for each in heights], count)
        if height + 2 * _MARGIN <= box.height:
            break
    page = around(box.center, width, min(box.height, height + 2 * _MARGIN))
    panel(canvas, page)
    with scrolled(canvas, "stage", inset(page, _MARGIN), height) as room:
        columns = list(grid(room.move_to(width=inner), count, gap=_GUTTER))
        for side, points, talls in zip(sides, sections, heights, strict=True):
            for point, tall in zip(points, talls, strict=True):
                _draw_point(canvas, cut_top(columns[side], tall), point, size)


def _most_even(heights: Sequence[float], count: int) -> tuple[tuple[int, ...], float]:
    """Return the column of each section, with the first at the left, and the tallest's height."""

    def tallest(sides: tuple[int, ...]) -> float:
        placed = list(zip(sides, heights, strict=True))
        return max(sum(tall for side, tall in placed if side == each) for each in range(count))

    best = min(((0, *rest) for rest in product(range(count), repeat=len(heights) - 1)), key=tallest)
    return best, tallest(best)


def _height(canvas: Canvas, point: _Point, width: float, size: float) -> float:
    text = canvas.measure(point.text, theme.BODY.sized(size), width - 3 * size - _GAP).y
    return (2.3 * size if point.section else 0) + max(3 * size, 1.5 * size + text) + _GAP


def _draw_point(canvas: Canvas, room: FRect, point: _Point, size: float) -> None:
    if point.section:
        canvas.write(point.section, cut_top(room, 1.6 * size), theme.HEADING.sized(size + 4))
        rule(canvas, cut_top(room, 0.7 * size))
    if point.tip:
        canvas.gloss(room.copy(), point.tip)
    canvas.picture(point.picture, cut_top(cut_left(room, 3 * size, gap=_GAP), 3 * size))
    canvas.write(point.title, cut_top(room, 1.5 * size), theme.NAME.sized(size + 1))
    canvas.write(point.text, room, theme.BODY.sized(size), top=True)


def _goals(context: ViewContext, sheet: Sheet) -> list[_Point]:
    say, position = context.say, context.position
    sealing = say(
        "Gather clues, go through a gate, and close it when you return. Pay {clues} clues to seal "
        "it for good.",
        clues=position.seal_cost(sheet),
    )
    closing = say.plural(
        "Each gate that you close is a trophy. Leave no gate open while the team holds {n} gate "
        "trophy.",
        "Each gate that you close is a trophy. Leave no gate open while the team holds {n} gate "
        "trophies.",
        position.team_size,
    )
    return [
        _Point(
            art.icon("seals"),
            say.plural("Seal {n} gate", "Seal {n} gates", SEALS_TO_WIN),
            sealing,
            partial(context.note, "seals"),
            say("Two ways to win, all together"),
        ),
        _Point(
            art.icon("gates"),
            say("Or close every gate"),
            closing,
            partial(context.note, "gate_trophies"),
        ),
    ]


def _danger(context: ViewContext) -> list[_Point]:
    say, name = context.say, context.state.ancient_one
    card, track = partial(context.card_art.card, name), context.state.doom_track
    rules = "\n".join(f"• {each}" for each in context.words.while_asleep(name))
    if context.position.catalogue.ancient_ones[name].attack:
        waking = say("Every new gate adds 1 doom. If it wakes, only a last battle can save you.")
    else:
        waking = say("Every new gate adds 1 doom. If it wakes, the world ends.")
    sleeper = medallion(art.ancient_one(name), theme.DOOM)
    title = say("While {name} sleeps", name=context.words.name(name))
    return [
        _Point(
            sleeper, title if rules else context.words.name(name), rules, card, say("The danger")
        ),
        _Point(art.icon("doom"), say("It wakes at doom {n}", n=track), waking, card),
    ]


def _level(context: ViewContext) -> list[_Point]:
    points: list[_Point] = []
    for name in (*context.state.patrons, *context.state.harbingers):
        face, card = context.words.face(name), partial(context.card_art.card, name)
        section = "" if points else context.words.level_title()
        picture = Round(context.picture(name))
        points.append(_Point(picture, face.title, "\n".join(face.rules), card, section))
    return points


def _options(context: ViewContext) -> list[_Point]:
    points: list[_Point] = []
    for option in context.state.options:
        title, text = context.words.setup_option(option)
        section = "" if points else context.say("In play tonight")
        if context.card_art.has_card(option):
            picture, card = Round(context.picture(option)), partial(context.card_art.card, option)
            points.append(_Point(picture, title, text, card, section))
        else:
            points.append(_Point(_OPTION, title, text, None, section))
    return points


def _options_in_brief(context: ViewContext) -> list[_Point]:
    told = [context.words.setup_option(option) for option in context.state.options]
    heading = context.say("In play tonight")
    tip = partial(Note, heading, "\n".join(f"{title}: {text}" for title, text in told))
    return [_Point(_OPTION, heading, dotted(*(title for title, _ in told)), tip)] if told else []


def _story(context: ViewContext, sheet: Sheet) -> list[_Point]:
    step, say = next_step(context.position, sheet), context.say
    if not (step and sheet.quest):
        return []
    name, due = sheet.quest.card, sheet.quest.due
    title = say("{story}, by round {n}", story=context.words.name(name), n=due)
    first, *later = (
        say("Step {n}: {label}", n=number, label=say.text(each.label))
        for number, each in enumerate(context.position.catalogue.stories[name].steps, 1)
    )
    steps = (sentences([first, context.words.step_rule(step)]), *map(sentence, later))
    text = "\n• ".join((say.text(step.story), *steps))
    card = partial(context.card_art.card, name)
    return [_Point(art.story_marker(sheet.seat), title, text, card, say("Your story"))]


def _skills(context: ViewContext, sheet: Sheet) -> _Point:
    say = context.say
    task = say(
        "Each slider below trades one skill for another. A skill is how many dice you roll, and "
        "Speed is also how far you walk. If in doubt, leave them: you can shift them every "
        "round."
    )
    token, card = art.token(sheet.who, sheet.seat), partial(context.card_art.card, sheet.who)
    return _Point(token, context.title_of(sheet), task, card, say("First, your skills"))
