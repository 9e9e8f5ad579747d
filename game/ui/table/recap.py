"""What has changed since a person last decided, and whose turn it is now."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine import Chosen, Decision, Record
from game.text.grammar import dotted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, inset
from game.ui.drawing.pictures import Icon
from game.ui.table.motion import signed
from game.ui.table.view import Character, Standing, Standings
from game.ui.widgets.tips import Note

_HEADING = 22
_FACE = 20
_TALLEST_ROW = 33
_STYLE = theme.SMALL.sized(12)


class Change(NamedTuple):
    whose: Character
    text: str


class Recap:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """The past has been rewritten, or reworded."""
        self._decision: Decision | None = None
        self._before: Standings = {}
        self._seen = 0
        self.changes: list[Change] = []
        self.is_handed_on = False
        """It is for another person to decide than it was."""

    def follow(
        self,
        decision: Decision,
        records: Sequence[Record],
        people: Sequence[int],
        standings: Callable[[], Standings],
    ) -> None:
        """Given each decision that people face."""
        if decision is self._decision:
            return
        now, last = standings(), self._decision.seats if self._decision else ()
        self.changes = []
        if self._before and _a_bot_moved(records[self._seen :], people):
            others = {key: each for key, each in now.items() if key not in last}
            self.changes = _changes(self._before, others)
        self.is_handed_on = len(decision.seats) == 1 and last not in ((), decision.seats)
        self._decision, self._before, self._seen = decision, now, len(records)

    def height(self, canvas: Canvas, width: float) -> float:
        return _HEADING + 16 + sum(_row_height(canvas, each, width - 20) for each in self.changes)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """The tip has whatever there is no room for."""
        say, room = canvas.say, inset(box, 6, 3)
        whole = "\n".join(f"{each.whose.title}: {each.text}" for each in self.changes)
        tip = partial(Note, say("Meanwhile"), whole)
        lit = canvas.offer(Hotspot("recap", box.copy(), self.changes.clear, tip, solid=True))
        canvas.plate(box, theme.NIGHT, theme.GOLD if lit else theme.BRASS)
        heading = cut_top(room, _HEADING)
        canvas.picture(Icon("mdi:close", theme.MIST), around(cut_right(heading, 16).center, 11))
        title = canvas.write(say("Meanwhile"), heading, theme.NAME.sized(14).inked(theme.GOLD))
        if room.height < _FACE:
            cut_left(heading, title.width + 10)
            canvas.write(whole.replace("\n", "; "), heading, _STYLE, abridged=True)
            return
        heights = [_row_height(canvas, each, room.width) for each in self.changes]
        is_crowded = sum(heights) > room.height + 1
        for change, height in zip(self.changes, heights, strict=True):
            if room.height >= _FACE - 1:
                row = cut_top(room, _FACE if is_crowded else height)
                canvas.picture(change.whose.token, around(cut_left(row, _FACE, gap=5).center, 19))
                canvas.write(change.text, row, _STYLE, abridged=True)


def _row_height(canvas: Canvas, change: Change, width: float) -> float:
    text = canvas.measure(change.text, _STYLE, width - _FACE - 5).y
    return min(_TALLEST_ROW, max(_FACE, text + 3))


def _a_bot_moved(records: Sequence[Record], people: Sequence[int]) -> bool:
    return any(type(each) is Chosen and each.option.seat not in people for each in records)


def _changes(before: Standings, now: Standings) -> list[Change]:
    """A seat that has taken up another character is no longer comparable."""
    pairs = ((before[key], new) for key, new in now.items() if key in before)
    found = (
        Change(new.whose, _difference(old, new)) for old, new in pairs if old.whose == new.whose
    )
    return [each for each in found if each.text]


def _difference(old: Standing, new: Standing) -> str:
    has_moved = (new.space or new.place) != (old.space or old.place)
    moved = f"→ {new.place}" if new.place and has_moved else ""
    figures = (
        f"{name}\N{NO-BREAK SPACE}{signed(count - old.figures[name])}"
        for name, count in new.figures.items()
        if old.figures.get(name, count) != count
    )
    gained = (f"+\N{NO-BREAK SPACE}{name}" for name in Counter(new.held) - Counter(old.held))
    return dotted(moved, *figures, *gained)
