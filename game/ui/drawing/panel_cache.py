"""Panels that take turns to be drawn, so that a frame's time goes on the board that moves.

In a frame that only moves time on, one panel is drawn and the others are shown as they were a few
frames ago. Whatever the player does, and whatever he points at, is drawn afresh.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from cachetools import LRUCache
from pygame import FRect, Surface

from game.ui.drawing.canvas import Canvas, DrawnText
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.pictures import blank

_MOST_SKETCHES = 6
_Rest = ParamSpec("_Rest")
_Panel = Callable[Concatenate[Canvas, FRect, _Rest], None]


class _Still(NamedTuple):
    box: FRect
    surface: Surface
    hotspots: list[Hotspot]
    writings: list[DrawnText]
    covers: list[tuple[int, FRect]]


class _Stills:
    def __init__(self) -> None:
        self.taken: dict[Hashable, _Still] = {}
        """The cached panels, the oldest first."""
        self.canvas: Canvas | None = None
        self.shown: set[Hashable] = set()
        self.due: Hashable = None

    def begin_frame(self, canvas: Canvas) -> None:
        """Forget the panels that the last frame left out, or all unless this frame is routine."""
        lasting = self.shown if canvas.is_routine else ()
        self.taken = {key: still for key, still in self.taken.items() if key in lasting}
        self.canvas, self.shown, self.due = canvas, set(), next(iter(self.taken), None)


def cached_panel(draw: _Panel[_Rest]) -> _Panel[_Rest]:
    """Cache a function that draws once in a frame, within its box and on an opaque ground."""

    @wraps(draw)
    def draw_or_show(
        canvas: Canvas, box: FRect, /, *rest: _Rest.args, **named: _Rest.kwargs
    ) -> None:
        stills = _stills_of(canvas)
        stills.shown.add(draw)
        still = stills.taken.get(draw)
        if still and still.box == box and draw != stills.due and not _is_in_hand(canvas, still):
            _show(canvas, still)
            return
        stills.taken.pop(draw, None)
        spare = still.surface if still else None
        stills.taken[draw] = _take(
            canvas, box.copy(), lambda: draw(canvas, box, *rest, **named), spare
        )

    return draw_or_show


def is_cached(canvas: Canvas, box: FRect) -> bool:
    """Return whether a cached panel fills the box, so that nothing need be drawn under it."""
    return any(still.box == box for still in _stills_of(canvas).taken.values())


def sketched(canvas: Canvas, box: FRect, draw: _Panel[[]], key: Hashable) -> Canvas:
    """Return an off-screen canvas to paste, drawn once for each key. It can have no hotspots."""
    size = canvas.pixel_box(box).size
    kept: LRUCache[Hashable, Canvas] = canvas.kept.setdefault(sketched, LRUCache(_MOST_SKETCHES))
    key = (key, size, canvas.scale, canvas.skin)
    if key not in kept:
        kept[key] = canvas.sketch(blank(size))
        draw(kept[key], FRect((0, 0), box.size))
    return kept[key]


def _stills_of(canvas: Canvas) -> _Stills:
    stills: _Stills = canvas.kept.setdefault(_Stills, _Stills())
    if stills.canvas is not canvas:
        stills.begin_frame(canvas)
    return stills


def _is_in_hand(canvas: Canvas, still: _Still) -> bool:
    keys = {canvas.attention.hovered, canvas.attention.held} - {None}
    return bool(keys) and any(spot.key in keys for spot in still.hotspots)


def _take(canvas: Canvas, box: FRect, draw: Callable[[], None], spare: Surface | None) -> _Still:
    hotspots, writings, covers = len(canvas.hotspots), len(canvas.writings), len(canvas.covers)
    draw()
    area = canvas.pixel_box(box).clip(canvas.surface.get_rect())
    if not spare or spare.size != area.size:  # fresh memory costs more than the copying
        spare = Surface(area.size, 0, canvas.surface)
    spare.blit(canvas.surface, (0, 0), area)
    return _Still(
        box,
        spare,
        canvas.hotspots[hotspots:],
        canvas.writings[writings:],
        [(count - writings, cover) for count, cover in canvas.covers[covers:]],
    )


def _show(canvas: Canvas, still: _Still) -> None:
    canvas.surface.blit(still.surface, canvas.pixel_box(still.box))
    canvas.covers += [(count + len(canvas.writings), cover) for count, cover in still.covers]
    canvas.hotspots += still.hotspots
    canvas.writings += still.writings
