"""What a newcomer needs before his first decision: the goal, the danger, and what is asked."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Tip
from game.ui.drawing.layout import cut_left, cut_top, inset
from game.ui.drawing.pictures import Picture
from game.ui.table.marks import medallion
from game.ui.table.stage import Tray
from game.ui.widgets.panels import panel


class _Point(NamedTuple):
    picture: Picture
    title: str
    text: str
    tip: Callable[[], Tip]


def briefing_of(canvas: Canvas, context: ViewContext, cramped: bool) -> Tray:
    """Return the briefing's tray, which goes without titles where it is cramped."""
    points = _points(context)
    width, margin, side, title = (620, 6, 30, 0) if cramped else (420, 18, 56, 28)
    style = theme.BODY.sized(13) if cramped else theme.BODY

    def row_height(point: _Point, width: float) -> float:
        text = canvas.measure(point.text, style, width - 3 * margin - side).y
        return max(side, title + text)

    def height(width: float) -> float:
        return margin + sum(row_height(each, width) + margin for each in points)

    def draw(canvas: Canvas, box: FRect) -> None:
        panel(canvas, box)
        room = inset(box, margin)
        for point in points:
            row = cut_top(room, row_height(point, box.width), gap=margin)
            canvas.gloss(row.copy(), point.tip)
            canvas.picture(point.picture, cut_top(cut_left(row, side, gap=margin), side))
            if title:
                canvas.write(point.title, cut_top(row, title), theme.HEADING.sized(19))
            canvas.write(point.text, row, style, top=True)

    return Tray(width, height, draw)


def _points(context: ViewContext) -> list[_Point]:
    say, state, sheet = context.say, context.state, context.actor
    assert sheet
    goal = say(
        "Gates to other worlds are opening in town. Gather clues, go through a gate, and seal it "
        "when you return. Six seals win the game for the whole team."
    )
    danger = say(
        "Every new gate adds 1 doom. When doom reaches {n}, {name} wakes.",
        n=state.doom_track,
        name=context.words.name(state.ancient_one),
    )
    task = say(
        "Each slider below trades one skill for another. A skill is how many dice you roll, and "
        "Speed is also how far you walk. If in doubt, leave them: you can shift them every "
        "round."
    )
    sleeper = medallion(art.ancient_one(state.ancient_one), theme.DOOM)
    return [
        _Point(art.icon("seals"), say("The goal"), goal, partial(context.note, "seals")),
        _Point(
            sleeper, say("The danger"), danger, partial(context.card_art.card, state.ancient_one)
        ),
        _Point(
            art.token(sheet.who, sheet.seat),
            say("First, your skills"),
            task,
            partial(context.card_art.card, sheet.who),
        ),
    ]
