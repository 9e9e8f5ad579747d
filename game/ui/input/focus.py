"""Where the keyboard's focus goes next, among the hotspots of a frame."""

from collections.abc import Hashable, Iterator

from pygame import Vector2

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.input.targets import Target, first_target, next_target
from game.ui.keys import OPTIONS


def every_spot(canvas: Canvas) -> Iterator[Hotspot]:
    """Yield all that can have the focus: the hotspots, and then the words that have tips."""
    yield from canvas.hotspots
    yield from _glosses(canvas)


def next_in_order(canvas: Canvas, focused: Hashable, step: int) -> Hashable:
    """Return the key of the next Tab stop, or None. The first numbered option comes first."""
    stops = _tab_stops(canvas)
    keys = [spot.key for spot in stops]
    if not keys:
        return None
    first = next((n for n, spot in enumerate(stops) if OPTIONS[0] in spot.keys), 0)
    start = keys.index(focused) if focused in keys else first + min(0, -step)
    return keys[(start + step) % len(keys)]


def next_that_way(
    canvas: Canvas, focused: Hotspot | None, way: Vector2, anywhere: bool
) -> Hashable:
    """Return the key of the nearest stop that way, or None. One straight ahead is preferred.

    While something is to be picked on the board, the arrows begin there and walk it to its edge.
    """
    targets = [spot for spot in canvas.hotspots if isinstance(spot, Target)]
    if focused is None:
        return first_target(targets, way).key if targets else next_in_order(canvas, None, 1)
    if (
        isinstance(focused, Target)
        and not anywhere
        and (onward := next_target(targets, focused, way))
    ):
        return onward.key
    stops = _tab_stops(canvas, anywhere) + (list(_glosses(canvas)) if anywhere else [])
    stops = [spot for spot in stops if not isinstance(spot, Target)]
    if not (anywhere or isinstance(focused, Target)):
        stops += [each for each in targets if each.box]
    offsets = {each.key: Vector2(each.box.center) - focused.box.center for each in stops}
    ahead = {
        key: offset.dot(way) + 3 * abs(offset.cross(way))
        for key, offset in offsets.items()
        if offset.dot(way) > 1
    }
    return min(ahead, key=ahead.__getitem__, default=None)


def _tab_stops(canvas: Canvas, anywhere: bool = False) -> list[Hotspot]:
    """Return what can be stepped to, each key once. Nothing that lies under a panel can."""
    stops: dict[Hashable, Hotspot] = {}
    for spot in canvas.hotspots:
        if spot.solid:
            stops = {key: each for key, each in stops.items() if not _covers(spot, each)}
        if (spot.click or spot.tip or spot.type) and (spot.tab_stop or anywhere):
            stops[spot.key] = spot
    return list(stops.values())


def _covers(panel: Hotspot, spot: Hotspot) -> bool:
    """A place on the board is never covered, since the board moves to show it."""
    return bool(spot.box) and panel.box.contains(spot.box) and not isinstance(spot, Target)


def _glosses(canvas: Canvas) -> Iterator[Hotspot]:
    return (gloss for spot in canvas.hotspots for gloss in spot.glossed())
