"""The cards that people drew last, kept beside the board with what came of them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from math import inf
from operator import attrgetter

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.pictures import Round
from game.ui.table.panes import scrolled
from game.ui.table.view import KeptCard, LogLine, Moment, Regions
from game.ui.widgets.buttons import button, button_face, icon_button
from game.ui.widgets.scrolling import Scroller

_MOST = 5
_TAB = 30
CARD_WIDTH = 256
_GAP = 4


def place_for_cards(regions: Regions, bottom: float) -> FRect:
    """Return the most room that a card may take: below the seats, or at the board's edge."""
    board, seats = regions.board, regions.seats
    if seats and regions.sheet:
        return FRect(seats.left, seats.bottom, seats.width, bottom - seats.bottom)
    column = seats or regions.sheet or cut_right(board.copy(), CARD_WIDTH)
    return column.move_to(height=bottom - column.top)


@dataclass
class _Entry:
    kept: KeptCard
    at: int
    """How many records come before its event."""
    is_out: bool
    """Whether it has yet to be put away."""
    end: float = inf
    """Where the step that it was drawn in ends."""


class LastCards:
    """A card stays out until a click, a later card or an answer after its step puts it away."""

    def __init__(self) -> None:
        self._entries: list[_Entry] = []
        self._picked: _Entry | None = None
        self.is_in_sight = False
        """Whether a card was drawn in the last frame."""

    def __bool__(self) -> bool:
        return bool(self._entries)

    @property
    def is_out(self) -> bool:
        return self._picked is not None or any(each.is_out for each in self._entries)

    def keep(self, kept: KeptCard, at: int, is_out: bool) -> None:
        self._entries = [*self._entries, _Entry(kept, at, is_out)][-_MOST:]

    def end_step(self, at: int) -> None:
        for entry in self._entries:
            entry.end = min(entry.end, at) if entry.at < at else entry.end

    def forget_from(self, length: int) -> None:
        """Forget all that lies beyond so many records."""
        self._entries = [each for each in self._entries if each.at < length]
        for entry in self._entries:
            entry.end = entry.end if entry.end < length else inf
        self._picked = self._picked if self._picked in self._entries else None

    def note_an_answer(self) -> None:
        self._picked = None
        for entry in self._entries:
            entry.is_out &= entry.end == inf

    def put_away(self) -> None:
        self._picked = None
        for entry in self._entries:
            entry.is_out = False

    def _call_back(self) -> None:
        self._picked = self._entries[-1]

    def draw_button(self, canvas: Canvas, box: FRect) -> None:
        """Draw the button that calls the cards back."""
        meaning = canvas.say("The last cards")
        icon_button(canvas, "last cards", box, "mdi:cards", meaning, self._call_back)

    def draw(self, canvas: Canvas, place: FRect, log: Sequence[LogLine], moment: Moment) -> None:
        """Draw the card that is out, if one is, under a tab for each of the last few."""
        shown = self._on_top(canvas)
        self.is_in_sight = shown is not None
        if shown is None:
            return
        card, width = replace(shown.kept.card(), plain=True), Scroller.width_in(inset(place, _GAP))
        undo = shown.kept.undo(moment) if shown.kept.undo else None
        lines = self._outcome(shown, log)
        rows = [canvas.measure(line.text, theme.SMALL, width).y + _GAP for line in lines]
        face = card.height(canvas, width, 10_000)
        height = face + _GAP + sum(rows)
        whole = height + (_TAB + _GAP) * (2 if undo else 1) + 2 * _GAP
        box = place.move_to(height=min(place.height, whole))
        canvas.cover(box)
        canvas.offer(Hotspot("last card", box.copy(), tab_stop=False, solid=True))
        canvas.plate(box, canvas.skin.sunk, theme.GOLD, radius=4)
        room = inset(box, _GAP)
        self._draw_tabs(canvas, cut_top(room, _TAB, gap=_GAP), shown)
        if undo:
            button(canvas, undo.key, cut_bottom(room, _TAB, gap=_GAP), undo.title, undo.click)
        with scrolled(canvas, "last card", room, height, shown.at) as sheet:
            card.draw(canvas, cut_top(sheet, face, gap=_GAP))
            for line, row in zip(lines, rows, strict=True):
                style = theme.SMALL.inked(line.colour)
                canvas.write(line.text, cut_top(sheet, row), style, top=True)

    def _on_top(self, canvas: Canvas) -> _Entry | None:
        """Return the card to show. One that is being played out on the stage is left there."""
        is_staging = any(spot.key == "stage" for spot in canvas.hotspots)
        out = (it for it in self._entries if it.is_out and not (is_staging and it.end == inf))
        newest = max(out, key=attrgetter("at"), default=None)
        for entry in self._entries:  # so that none comes back if the newest returns to the stage
            entry.is_out &= newest is None or entry.at >= newest.at
        return self._picked or newest

    def _outcome(self, entry: _Entry, log: Sequence[LogLine]) -> list[LogLine]:
        """Return the lines of its step, from the one that says who drew it, if anyone did."""
        since = log[bisect_left(log, entry.at, key=attrgetter("at")) :]
        after = (line for line in since if line.at > entry.at or line.mark)
        return list(takewhile(lambda line: line.at < entry.end and not line.heading, after))

    def _draw_tabs(self, canvas: Canvas, row: FRect, shown: _Entry) -> None:
        close, meaning = cut_right(row, _TAB, gap=_GAP), canvas.say("Put the cards away")
        icon_button(canvas, "put away", close, "mdi:close", meaning, self.put_away)
        for entry in self._entries:
            tab, card = cut_left(row, _TAB, gap=_GAP), entry.kept.card()
            pick = partial(setattr, self, "_picked", entry)
            hotspot = Hotspot(("last card", entry.at), tab, pick, card.itself)
            button_face(canvas, hotspot, primary=entry is shown)
            canvas.picture(Round(card.picture), around(tab.center, _TAB - 8))
