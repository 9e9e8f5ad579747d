"""What has happened since a person last decided."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, islice, takewhile
from typing import Any

from pygame import FRect

from game.engine import Changed, Checkpoint, Chosen, Decision, Event, Record, Setup
from game.text import Language
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon
from game.ui.table.view import LogLine, News
from game.ui.widgets.buttons import button_face
from game.ui.widgets.tips import Note

_HEADING = 17
_INDENT = 8
_SHORTEST_ROW = 15
_MOST_ROWS = 6
_MOST_IN_THE_TIP = 12
_STYLE = theme.SMALL.sized(12)

NewsOf = Callable[[Event[Any], LogLine | None], News | None]


class Recap:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Start afresh, because the past has been rewritten or reworded."""
        self._decision: Decision | None = None
        self._seen = 0
        self.lines: list[LogLine] = []
        """The recap's lines, the most important first."""

    def follow(
        self,
        decision: Decision,
        records: Sequence[Record],
        log: Sequence[LogLine],
        setup: Setup,
        news_of: NewsOf,
    ) -> None:
        """Gather what has happened since the last decision that people faced."""
        if decision is self._decision:
            return
        self.lines = []
        if self._decision and _play_has_been_with_bots(records[self._seen :], setup):
            found = _news_since(self._seen, records, log, news_of)
            self.lines = _in_order_of_importance(found, setup.people)
        self._decision, self._seen = decision, len(records)

    def height(self, canvas: Canvas, width: float, most: float) -> float:
        """Return the height of as many lines as fit in the `most`, or else of the heading alone."""
        rows = (_row_height(canvas, line, width - 16) for line in self.lines[:_MOST_ROWS])
        lowest, *others = accumulate(rows, initial=_HEADING + 9.0)
        return max((each for each in others if each <= most), default=lowest)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """Draw as many lines as fit, and count the rest, which the tip goes on with."""
        say, room = canvas.say, inset(box, 6, 2)
        tip = partial(self._note, say)
        lit = canvas.offer(Hotspot("recap", box.copy(), self.lines.clear, tip, solid=True))
        canvas.plate(box, theme.NIGHT, theme.GOLD if lit else theme.BRASS)
        heading = cut_top(room, _HEADING)
        canvas.picture(
            Icon("mdi:close", theme.MIST), around(cut_right(heading, 16, gap=4).center, 11)
        )
        title = canvas.write(say("Meanwhile"), heading, theme.NAME.sized(13).inked(theme.GOLD))
        cut_left(heading, title.width + 10)
        shown = 0
        for line in self.lines[:_MOST_ROWS]:
            height = _row_height(canvas, line, room.width)
            if height > room.height + 1:
                break
            _draw_row(canvas, cut_top(room, height), line)
            shown += 1
        if not shown:
            canvas.write(_wording(say, self.lines[0]), heading, _STYLE, abridged=True)
        elif rest := len(self.lines) - shown:
            canvas.write(say("and {n} more", n=rest), heading, _STYLE.inked(theme.MIST), "right")

    def draw_button(self, canvas: Canvas, box: FRect) -> None:
        """Draw the number of lines, which the tip has, for when the log is out of sight."""
        tip = partial(self._note, canvas.say)
        ink = button_face(canvas, Hotspot("recap", box.copy(), self.lines.clear, tip))
        icon, count = grid(around(box.center, box.width, 36), 1, 2)
        canvas.picture(Icon("mdi:history", ink), around(icon.center, 18))
        canvas.write(str(len(self.lines)), count, theme.STRONG.inked(ink), "centre")

    def _note(self, say: Language) -> Note:
        told = [f"• {_wording(say, line)}" for line in self.lines[:_MOST_IN_THE_TIP]]
        if len(self.lines) > len(told):
            told.append(say("The log has the rest."))
        return Note(say("Meanwhile"), "\n".join(told))


def _wording(say: Language, line: LogLine) -> str:
    how_often = say.plural("{n} time", "{n} times", line.times) if line.times > 1 else ""
    return line._replace(how_often=how_often, reason="").wording


def _row_height(canvas: Canvas, line: LogLine, width: float) -> float:
    text = canvas.measure(_wording(canvas.say, line), _STYLE, width - _INDENT).y
    return max(_SHORTEST_ROW, text + 1)


def _draw_row(canvas: Canvas, row: FRect, line: LogLine) -> None:
    margin = cut_left(row, _INDENT)
    if line.mark:
        canvas.fill(FRect(margin.left, margin.top + 2, 3, margin.height - 4), line.mark)
    canvas.write(_wording(canvas.say, line), row, _STYLE.inked(line.colour), abridged=True)


def _play_has_been_with_bots(records: Sequence[Record], setup: Setup) -> bool:
    """Return whether a table with bots has ended a step, or one of them has done more than pass."""
    bots = {seat for seat, each in enumerate(setup.seats) if each.bot}
    return bool(bots) and any(
        type(each) is Checkpoint
        or (type(each) is Chosen and each.option.seat in bots and each.option.wire != "pass")
        for each in records
    )


def _news_since(
    start: int, records: Sequence[Record], log: Sequence[LogLine], news_of: NewsOf
) -> list[News]:
    """Return the news of the events from this record on, in the order in which they happened."""
    since = enumerate(records[start:], start)
    events = {at: record.event for at, record in since if type(record) is Changed}
    lines: dict[int, LogLine] = {}
    for line in takewhile(lambda line: line.at >= start, reversed(log)):
        # A line that has been repeated stands for so many events of its kind.
        kind = type(events.get(line.at))
        earlier = range(line.at, start - 1, -1)
        alike = (at for at in earlier if type(events.get(at)) is kind)
        lines |= dict.fromkeys(islice(alike, line.times), line)
    found = (news_of(event, lines.get(at)) for at, event in events.items())
    return [news for news in found if news]


def _in_order_of_importance(found: list[News], people: Sequence[int]) -> list[LogLine]:
    """Return the lines, each once. What befell a person counts a grade higher, and leads it."""

    def importance(news: News) -> tuple[int, bool]:
        is_own = any(seat in people for seat in news.befalls)
        return news.weight + is_own, is_own

    told = [news for news in found if news.chosen_by not in people]
    told.sort(key=importance, reverse=True)  # equals stay in the order in which they happened
    times = Counter(news.line.text for news in told)
    lines = {news.line.text: news.line for news in told}
    return [line._replace(times=times[text]) for text, line in lines.items()]
