"""Decoding the pictures of what is about to be shown, since the log is ahead of the playback."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import astuple

from game.engine import Changed, Decision, Event, Table, Value
from game.ui.drawing.pictures import Image
from game.ui.drawing.sources import collect_decoded
from game.ui.table.view import GameView

_FAR, _NEAR = 40, 12
"""In records: how far ahead decoding begins, and how near it must be to hold the playback up."""


class Foresight:
    def __init__(self, view: GameView) -> None:
        self._view = view
        self._seen = 0
        self._decision: Decision | None = None
        self._awaited: list[tuple[int, Image, int]] = []
        """Each image with the place of its record, and about how wide it will be."""

    def forget(self) -> None:
        """Start afresh, after a jump."""
        self._seen, self._decision, self._awaited = 0, None, []

    def look_ahead(self, table: Table, played: int, window_width: int) -> bool:
        """Have the coming pictures decoded. Return whether those of the next records are."""
        self._awaited += [
            (place, image, round(share * window_width))
            for place, coming in self._news(table, played)
            for picture, share in self._view.foresee(coming)
            for image in _images_in(picture)
        ]
        self._awaited = [
            (place, image, width)
            for place, image, width in self._awaited
            if place >= played and not image.prepare(width)
        ]
        collect_decoded()
        return all(place > played + _NEAR for place, _, _ in self._awaited)

    def _news(self, table: Table, played: int) -> Iterator[tuple[int, Event[Any] | Decision]]:
        """Yield the events that have come into sight since the last look, and then the decision."""
        start, self._seen = max(self._seen, played), min(len(table.records), played + _FAR)
        for place in range(start, self._seen):
            if isinstance(record := table.records[place], Changed):
                yield place, record.event
        is_in_sight = self._seen == len(table.records)
        if is_in_sight and table.decision and table.decision is not self._decision:
            self._decision = table.decision
            yield self._seen, table.decision


def _images_in(part: object) -> Iterator[Image]:
    """Yield the baked art that a picture is composed of."""
    if isinstance(part, Image):
        yield part
    elif isinstance(part, Value | tuple):
        for each in astuple(part) if isinstance(part, Value) else part:
            yield from _images_in(each)
