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


class _CachedPanel(NamedTuple):
    box: FRect
    surface: Surface
    hotspots: list[Hotspot]
    writings: list[DrawnText]
    covers: list[tuple[int, FRect]]


class _PanelCache:
    def __init__(self) -> None:
        self.taken: dict[Hashable, _CachedPanel] = {}
        """The cached panels, the oldest first."""
        self.canvas: Canvas | None = None
        self.shown: set[Hashable] = set()
        self.due: Hashable = None

    def begin_frame(self, canvas: Canvas) -> None:
        """Forget the panels that the last frame left out, or all unless this frame is routine."""
        lasting = self.shown if canvas.is_routine else ()
        self.taken = {key: panel for key, panel in self.taken.items() if key in lasting}
        self.canvas, self.shown, self.due = canvas, set(), next(iter(self.taken), None)


def cached_panel(draw: _Panel[_Rest]) -> _Panel[_Rest]:
    """Cache a function that draws once in a frame, within its box and on an opaque ground."""

    @wraps(draw)
    def draw_or_show(
        canvas: Canvas, box: FRect, /, *rest: _Rest.args, **named: _Rest.kwargs
    ) -> None:
        cache = _cache_of(canvas)
        cache.shown.add(draw)
        panel = cache.taken.get(draw)
        if panel and panel.box == box and draw != cache.due and not _is_pointed_at(canvas, panel):
            _show(canvas, panel)
            return
        cache.taken.pop(draw, None)
        spare = panel.surface if panel else None
        cache.taken[draw] = _take(
            canvas, box.copy(), lambda: draw(canvas, box, *rest, **named), spare
        )

    return draw_or_show


def is_cached(canvas: Canvas, box: FRect) -> bool:
    """Return whether a cached panel fills the box, so that nothing need be drawn under it."""
    return any(panel.box == box for panel in _cache_of(canvas).taken.values())


def cached_sketch(
    canvas: Canvas, box: FRect, draw: _Panel[[]], key: Hashable, most: int = _MOST_SKETCHES
) -> Canvas:
    """Return an off-screen canvas to paste, drawn once for each key. It has tips, but no clicks.

    Small sketches may ask for a cache that keeps the `most` of them.
    """
    size = canvas.pixel_box(box).size
    if (cached_sketch, most) not in canvas.kept:
        canvas.kept[cached_sketch, most] = LRUCache(most)
    kept: LRUCache[Hashable, Canvas] = canvas.kept[cached_sketch, most]
    key = (key, size, canvas.scale, canvas.skin)
    if (sketch := kept.get(key)) is None:
        sketch = kept[key] = canvas.sketch(blank(size))
        sketch.hotspots.append(Hotspot("sketch", sketch.box))
        draw(sketch, FRect((0, 0), box.size))
    return sketch


def _cache_of(canvas: Canvas) -> _PanelCache:
    cache: _PanelCache = canvas.kept.setdefault(_PanelCache, _PanelCache())
    if cache.canvas is not canvas:
        cache.begin_frame(canvas)
    return cache


def _is_pointed_at(canvas: Canvas, panel: _CachedPanel) -> bool:
    keys = {canvas.input_state.hovered, canvas.input_state.held} - {None}
    return bool(keys) and any(spot.key in keys for spot in panel.hotspots)


def _take(
    canvas: Canvas, box: FRect, draw: Callable[[], None], spare: Surface | None
) -> _CachedPanel:
    hotspots, writings, covers = len(canvas.hotspots), len(canvas.writings), len(canvas.covers)
    with canvas.clipped(box):  # whatever spilled over would flicker, since it is not kept
        draw()
    area = canvas.pixel_box(box).clip(canvas.surface.get_rect())
    if not spare or spare.size != area.size:  # fresh memory costs more than the copying
        spare = Surface(area.size, 0, canvas.surface)
    spare.blit(canvas.surface, (0, 0), area)
    return _CachedPanel(
        box,
        spare,
        canvas.hotspots[hotspots:],
        canvas.writings[writings:],
        [(count - writings, cover) for count, cover in canvas.covers[covers:]],
    )


def _show(canvas: Canvas, panel: _CachedPanel) -> None:
    canvas.surface.blit(panel.surface, canvas.pixel_box(panel.box))
    canvas.covers += [(count + len(canvas.writings), cover) for count, cover in panel.covers]
    canvas.hotspots += panel.hotspots
    canvas.writings += panel.writings
