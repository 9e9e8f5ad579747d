"""What the bots say to the decider, in lines above the map: a request, and reports on orders."""

from collections.abc import Hashable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from pygame import FRect

from game.games.arkham.text import orders, plans
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.orders import addressing, names_in
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left
from game.ui.widgets.buttons import Action

_FACE, _GAP = 28, 3
_LINES_AT_ONCE = 2
_SHARE_OF_THE_BOARD = 0.15
"""No further line begins below this share of the board's height."""


class _Speech(NamedTuple):
    key: Hashable
    seat: int
    words: str
    dismiss: Action


def draw_speeches(canvas: Canvas, board: FRect, context: ViewContext) -> None:
    """Draw the first lines. A click puts one away, and a click on its face turns to that bot."""
    if context.memory.menu or not context.moment.decision:
        return
    top = board.top + _GAP
    for speech in islice(_speeches(context), _LINES_AT_ONCE):
        top = _draw(canvas, board, top, context, speech) + _GAP
        if top > board.top + board.height * _SHARE_OF_THE_BOARD:
            return


def _speeches(context: ViewContext) -> Iterator[_Speech]:
    minds, names = context.memory.minds, names_in(context)
    if minds.need:
        dismiss = partial(minds.dismiss_the_need, context.state.round)
        yield _Speech("request", minds.need.seat, plans.request(names, minds.need), dismiss)
    for seat, report in minds.reports.items():
        if line := orders.line(names, report):
            put_away = partial(minds.dismiss_the_report, seat)
            yield _Speech(("report", seat), seat, line.text, put_away)


def _draw(canvas: Canvas, board: FRect, top: float, context: ViewContext, speech: _Speech) -> float:
    """Draw one line, and return where it ends."""
    seat, words = speech.seat, speech.words
    width = min(board.width - 16, canvas.measure(words, theme.BODY).x + _FACE + 20)
    height = max(_FACE, canvas.measure(words, theme.BODY, width - _FACE - 18).y + 6)
    box = around(board.center, width, height).move_to(top=top)
    canvas.cover(box)
    canvas.offer(Hotspot(speech.key, box.copy(), speech.dismiss))
    canvas.plate(box, theme.NIGHT, theme.SEAT_COLOURS[seat], radius=8)
    face = around(cut_left(box, _FACE + 4, gap=4).center, _FACE - 4)
    canvas.offer(Hotspot(("speaker", speech.key), face, addressing(context, seat), tab_stop=False))
    canvas.picture(art.token(context.state.sheets[seat].who, seat), face)
    canvas.write(words, box, theme.BODY)
    return box.bottom
