"""What is picked on the board itself, and how the arrows walk from one such thing to the next."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from pygame import Vector2

from game.engine import Value
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot

BOARDS_APART = 1_000_000
"""How far apart several boards lie in a row, for the arrows."""


class TargetKey(Value):
    space: str
    piece: Hashable = None
    """The key of the piece that is picked, if it is not the space itself."""


@dataclass(slots=True)
class Target(Hotspot):
    """A space or a piece on offer. It is for the keys alone, so it must lie under the mouse's."""

    on_table: Vector2 = field(default_factory=Vector2)
    """Where it lies among the others, in sight or not."""
    is_origin: bool = False
    """Whether it is where the one who picks stands."""


def offer_targets(canvas: Canvas, targets: Sequence[Target]) -> None:
    """Add the targets to the frame. One out of sight has an empty box, and is offered too.

    Tab stops at the board once.
    """
    for target in targets:
        target.tab_stop = target is _entry(targets)
        canvas.hotspots.append(target)


def first_target(targets: Sequence[Target], way: Vector2) -> Target:
    """Return the target that an arrow picks when nothing has the focus."""
    entry = _entry(targets)
    return (entry.is_origin and next_target(targets, entry, way)) or entry


def next_target(targets: Sequence[Target], start: Target, way: Vector2) -> Target | None:
    """Return the nearest target in the quarter that lies that way, or else anywhere on that side.

    Distance is counted across plus down. By that measure the nearest in a quarter is always nearer
    than the start to every other target in it, so each can be reached from anywhere.
    """
    ranked = []
    for number, target in enumerate(targets):
        offset = target.on_table - start.on_table
        ahead, aside = offset.dot(way), offset.cross(way)
        if ahead > 0 and abs(aside) < BOARDS_APART / 2:
            is_wide = not -ahead <= aside < ahead
            ranked.append((is_wide, ahead + abs(aside), abs(aside), number))
    return targets[min(ranked)[-1]] if ranked else None


def _entry(targets: Sequence[Target]) -> Target:
    return next((each for each in targets if each.is_origin), targets[0])
