"""What the mouse and the keyboard can reach in a frame."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol

from pygame import FRect, Vector2

from game.ui.drawing.pictures import Picture
from game.ui.keys import Command

if TYPE_CHECKING:
    from game.ui.drawing.canvas import Canvas


class Tip(Protocol):
    """What appears beside a hotspot while it is pointed at."""

    def size(self, canvas: "Canvas") -> tuple[float, float]: ...

    def draw(self, canvas: "Canvas", box: FRect) -> None: ...


@dataclass(frozen=True)
class DragItem:
    """How a thing is dragged from its place and dropped on another."""

    picture: Picture
    drop: Callable[[Hashable], object]
    """Called with the key of the hotspot that it is dropped on."""


@dataclass(slots=True)
class Hotspot:
    key: Hashable
    """Identifies the hotspot from one frame to the next."""
    box: FRect
    click: Callable[[], object] | None = None
    tip: Callable[[], Tip] | None = None
    tip_beside: FRect | None = None
    """What the tip must not cover, if that is more than the hotspot."""
    scroll: Callable[[float, Vector2], object] | None = None
    """Called with the wheel's turn, upwards, and the pointer's position."""
    drag: Callable[[Vector2], object] | None = None
    type: Callable[[str], object] | None = None
    """Called with the text typed while it has the focus, or with a backspace."""
    drag_item: DragItem | None = None
    keys: tuple[Command, ...] = ()
    """The commands that click it."""
    repeats: bool = False
    """Whether both clicks of a double-click count, and a held key repeats. Never for an answer."""
    tab_stop: bool = True
    """Whether Tab stops at it. Otherwise the keyboard reaches it only with Shift and the arrows."""
    is_a_map: bool = False
    """Whether the panning keys drag it."""
    solid: bool = False
    """Whether it stops what lies beneath it from being scrolled or dragged."""
    glosses: tuple[tuple[FRect, Callable[[], Tip]], ...] = ()
    """Words and icons on it that have tips of their own."""

    def at(self, point: Vector2) -> "Hotspot":
        """Return a copy with the box and tip of the gloss at this point, if there is one."""
        found = (each for each in reversed(self.glosses) if each[0].collidepoint(point))
        box, tip = next(found, (self.box, self.tip))
        return replace(self, box=box, tip=tip)

    def glossed(self) -> Iterator["Hotspot"]:
        """Yield each gloss as a hotspot that can take the focus, with this one's click."""
        for number, (box, tip) in enumerate(self.glosses):
            if self.box.colliderect(box):
                key = (self.key, "gloss", number)
                yield Hotspot(key, box, self.click, tip, self.tip_beside, tab_stop=False)


@dataclass(frozen=True)
class InputState:
    """The keys of the hotspots that are pointed at, focused, dragged and pressed."""

    hovered: Hashable = None
    focused: Hashable = None
    carried: Hashable = None
    held: Hashable = None
    """What the button went down on, while it is down."""
