"""Preparing the pictures of what is about to be shown, since the log is ahead of the playback."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import astuple

from game.engine import Changed, Decision, Event, Table, Value
from game.ui.drawing.pictures import Image
from game.ui.drawing.sources import collect_decoded
from game.ui.table.atlas import MapExcerpt
from game.ui.table.view import GameView

RECORDS_AHEAD = 16
"""If it looked further, later pictures would push the next ones out of the cache."""


class Foresight:
    def __init__(self, view: GameView) -> None:
        self._view = view
        self._looked_at: list[Event[Any] | Decision] = []
        self._awaited: list[tuple[Image | MapExcerpt, int]] = []
        """Each with its likely width. One that has been ready is dropped, so no wait is endless."""
        self._to_confirm: list[tuple[Image | MapExcerpt, int]] = []
        """The same, asked for again from the last back: if not all fit, the soonest must stay."""

    def look_ahead(self, table: Table, played: int, window_width: int) -> bool:
        """Have the next records' pictures prepared in the background. Return whether they are."""
        coming = _coming(table, played)
        if coming != self._looked_at:
            foreseen = dict.fromkeys(it for each in coming for it in self._view.foresee(each))
            self._looked_at = coming
            self._awaited = [
                (part, round(share * window_width))
                for picture, share in foreseen
                for part in _costly_parts(picture)
            ]
            self._to_confirm = self._awaited.copy()
        self._awaited = [(part, width) for part, width in self._awaited if not part.prepare(width)]
        collect_decoded()
        while self._to_confirm and not self._awaited:
            part, width = self._to_confirm[-1]
            if not part.prepare(width):
                break
            self._to_confirm.pop()
        return not self._to_confirm


def _coming(table: Table, played: int) -> list[Event[Any] | Decision]:
    """Return the next events, and the decision too if it follows them."""
    end = played + RECORDS_AHEAD
    events = [each.event for each in table.records[played:end] if isinstance(each, Changed)]
    return [*events, table.decision] if table.decision and end >= len(table.records) else [*events]


def _costly_parts(part: object) -> Iterator[Image | MapExcerpt]:
    """Yield the baked art and the maps that a picture is composed of."""
    if isinstance(part, Image | MapExcerpt):
        yield part
    elif isinstance(part, Value | tuple):
        for each in astuple(part) if isinstance(part, Value) else part:
            yield from _costly_parts(each)
