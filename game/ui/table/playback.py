"""Playing a log's events one after another, each for as long as it takes to follow."""

import gc
from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from game.engine import (
    Changed,
    Checkpoint,
    Chosen,
    Decision,
    Drawn,
    Event,
    Option,
    Record,
    Seat,
    Setup,
    Table,
    last_checkpoint,
)
from game.text import Language
from game.text.wording import Remark
from game.ui.table.last_cards import LastCards
from game.ui.table.pacing import Pacing
from game.ui.table.view import TURNING, Beat, Cue, GameView, LogLine, Moment

_RECORDS_RELOGGED = 400
"""After a jump the log tells of this many records, and of more when it is asked to."""


class Playback:
    def __init__(self, view: GameView, say: Language, play_sound: Callable[[str], None]) -> None:
        _freeze_gc()
        self._view = view
        self._say = say
        self._play_sound = play_sound
        self.pacing = Pacing()
        self.last_cards = LastCards()
        self.log_start = 0
        """How many records come before those that the log tells of."""
        self.log: list[LogLine] = []
        self.played = 0
        """How many records have been shown."""
        self.event: Event[Any] | None = None
        self._beat = Beat(0)
        self.elapsed = 0.0
        self._choice: Option | None = None
        self._remark: Remark | None = None
        """A bot's reason that has yet to find its line."""

    @property
    def progress(self) -> float:
        return min(1, self.elapsed / self._beat.seconds) if self._beat.seconds else 1

    @property
    def seconds_left(self) -> float:
        return max(0, self._beat.seconds - self.elapsed)

    @property
    def waits(self) -> bool:
        return self.event is not None and self._beat.waits

    def is_done(self, records: Sequence[Record]) -> bool:
        return self.event is None and self.played == len(records)

    def moment(
        self,
        setup: Setup,
        choose: Callable[[Option], None],
        go_on: Callable[[], None],
        change_seat: Callable[[int, Seat], None],
        decision: Decision | None = None,
    ) -> Moment:
        return Moment(
            choose,
            go_on,
            setup,
            change_seat,
            self.event,
            self.progress,
            self.elapsed,
            self.waits,
            decision,
            pacing=self.pacing,
            is_staged=self.event is None or self._beat.is_staged,
        )

    def jump_to(
        self, table: Table, length: int, say: Language, told: int = _RECORDS_RELOGGED
    ) -> None:
        """Show the table as it stands after so many records, with nothing in motion."""
        records, self._say = table.records, say
        self.log_start = last_checkpoint(records, length - told)
        self._view.reset(say, table.history.at(records, self.log_start).states)
        self.log.clear()
        self.last_cards.forget_from(length)
        self.played, self.event, self._choice = length, None, None
        self._remark = None
        for index in range(self.log_start, length):
            self._show(records[index], index)
        self._view.update(inf)

    def retell(self, table: Table, say: Language, earlier: bool) -> None:
        """Rebuild the log at the same moment, in another language or reaching further back."""
        event, choice = self.event, self._choice
        told = (self.played - self.log_start) * (4 if earlier else 1)
        self.jump_to(table, self.played, say, told)
        self.event, self._choice = event, choice

    def advance(self, records: Sequence[Record], seconds: float, ready: float = inf) -> None:
        """Play events for so many seconds.

        Infinite time plays them all, up to a beat that waits. Only so many more records are
        `ready`: with none, the event that is on the screen stays at its end.
        """
        self.elapsed += seconds
        until = self.played + ready
        while self.played < until and not (
            self.event and (self._beat.waits or self.elapsed < self._beat.seconds)
        ):
            self.event = None
            if self.played == len(records):
                return
            self.play_next(records, audible=seconds < inf)
            self.elapsed = seconds if seconds == inf else 0

    def play_next(self, records: Sequence[Record], audible: bool) -> None:
        record = records[self.played]
        self.played += 1
        match record:
            case Chosen(option):
                self._choice = option
            case Drawn():
                self._choice = None
            case Changed(_, event):
                cue = Cue(self._choice, _next_event(records, self.played), self.pacing)
                beat = self._view.beat(record, cue)
                if beat:
                    self.event, self._beat = event, beat
                    if beat.keeps:
                        is_unread = not self.pacing.pause_at_cards
                        self.last_cards.keep(beat.keeps, self.played - 1, is_unread)
                    if beat.sound and (audible or beat.waits):
                        self._play_sound(beat.sound)
        self._show(record, self.played - 1)

    def finish_beat(self) -> None:
        """Hold the event at its end."""
        self.elapsed = max(self._beat.seconds, TURNING)

    def go_on(self) -> None:
        """Cut the event short."""
        self.event = None

    def _show(self, record: Record, at: int) -> None:
        match record:
            case Changed(_, event):
                self._write(self._with_the_reason(event, self._view.show(record)), at)
            case Chosen():
                self._write(self._note(self._view.remark(record)), at)
            case Checkpoint():
                self._remark = None
                self.last_cards.end_step(at)

    def _note(self, remark: Remark | None) -> LogLine | None:
        """Keep a bot's remark, and return its line if that is due now.

        Only a remark that awaits its own event outlasts the next move.
        """
        if remark or not (self._remark and self._remark.awaits):
            self._remark = remark
        is_due = remark and remark.line and not remark.awaits
        return self._with_the_reason(None, None) if is_due else None

    def _with_the_reason(self, event: Event[Any] | None, line: LogLine | None) -> LogLine | None:
        remark = self._remark
        if remark is None or (remark.awaits and not isinstance(event, remark.awaits)):
            return line
        if remark.line:
            line = LogLine.of(remark.line)
        self._remark = None
        if line is None:
            return None
        return line if line.heading else line._replace(reason=remark.reason)

    def _write(self, line: LogLine | None, at: int) -> None:
        if line is None:
            return
        if line.thread is not None and self.log and self.log[-1].thread == line.thread:
            earlier = self.log.pop()
            line = line._replace(reason=line.reason or earlier.reason)
        elif self.log and self.log[-1].text == line.text:
            earlier = self.log.pop()
            times, reason = earlier.times + 1, line.reason or earlier.reason
            how_often = self._say.plural("{n} time", "{n} times", times)
            line = line._replace(times=times, how_often=how_often, reason=reason)
        self.log.append(line._replace(at=at))


def _freeze_gc() -> None:
    """Freeze the garbage collector's objects: a scan of cards and a long log drops frames.

    So all that exists when a table opens is set aside, until the next one opens.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def _next_event(records: Sequence[Record], start: int) -> Event[Any] | None:
    for index in range(start, len(records)):
        match records[index]:
            case Changed(_, event):
                return event
            case Chosen():
                break
    return None
