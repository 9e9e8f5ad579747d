"""One frame of the window: what is drawn, and what the mouse and keyboard can reach in it.

Scenes draw themselves afresh each frame and declare their hotspots as they go, so whatever
answers a click is what was on the screen.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect, Rect, Surface, Vector2

from game.engine import Value
from game.text import Language
from game.ui.drawing.hotspots import Hotspot, InputState, Tip
from game.ui.drawing.pictures import Glow, Picture, Plate, Size, painted
from game.ui.drawing.theme import GASLIGHT, SMALLEST_TEXT, Colour, Skin, Style, Typeface
from game.ui.drawing.typesetting import SHARES, Align, Lettering, abridge, fit, wrap
from game.ui.keys import Keys

_LAID_OUT_FOR = (1280, 720)
_GROWTH = 0.86
"""In a larger window the controls grow a little less than it does, and the board gets the rest."""


class DrawnText(Value):
    """Text that was drawn."""

    text: str
    box: FRect
    cut: bool
    clip: FRect
    face: Typeface
    broken: tuple[tuple[int, str], ...]
    """The words that were split across lines, as in `Block.broken`."""
    size: float
    """Of its type, in points."""


@dataclass(frozen=True)
class DisplayOptions:
    """How the player likes things shown."""

    text_size: int = 100
    """A percentage. Everything grows with the text, and so the canvas has less room."""
    reduced_motion: bool = False
    keys: Keys = field(default_factory=lambda: Keys({}))


class Canvas:
    """Draws one frame. It measures in points, which grow with the window and the size of text.

    It is never less than 640 by 360 of them, and with text at 100% never less than 1280 by 720.
    """

    def __init__(
        self,
        surface: Surface,
        say: Language,
        input_state: InputState,
        clock: float,
        options: DisplayOptions,
    ) -> None:
        self.surface = surface
        self.say = say
        self.input_state = input_state
        self.skin = GASLIGHT
        self.keys = options.keys
        self.reduced_motion = options.reduced_motion
        """Whether motion is reduced, so that nothing drifts, shakes, spins or flashes."""
        self.clock = 0 if self.reduced_motion else clock
        """Seconds, for things that shimmer. It runs slow while the window is idle."""
        fill = min(surface.width / _LAID_OUT_FOR[0], surface.height / _LAID_OUT_FOR[1])
        self.scale = min(fill, max(1, fill * _GROWTH)) * options.text_size / 100
        self.box = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.hotspots: list[Hotspot] = []
        self.skip: Callable[[], object] | None = None
        """The click that cuts short the animation in this frame, if it has one."""
        self.writings: list[DrawnText] = []
        self.covers: list[tuple[int, FRect]] = []
        """The boxes given to `cover`, each with the number of writings drawn before it."""
        self.is_routine = False
        """Whether nothing has changed since the last frame but a little time."""
        self.kept: dict[Hashable, Any] = {}
        """What widgets remember from frame to frame. The window hands it on."""
        self._clip = self.box
        self._scrolled: dict[Hashable, FRect] | None = None

    def sketch(self, surface: Surface) -> "Canvas":
        """Return a canvas like this one that draws on another surface, off the screen."""
        other = copy(self)
        other.surface, other.hotspots, other.writings, other.covers = surface, [], [], []
        other.box = other._clip = FRect((0, 0), Vector2(surface.size) / self.scale)
        return other

    def paste(self, sketch: "Canvas", box: FRect) -> None:
        self.blit(sketch.surface, self.pixel_box(box))
        for each in sketch.writings:
            if (taken := each.box.move(box.topleft)).colliderect(self._clip):
                self.writings.append(replace(each, box=taken, clip=self._clip))
        for spot in sketch.hotspots:
            for place, tip in spot.glosses:
                self.gloss(place.move(box.topleft), tip)

    def pixels(self, points: float) -> int:
        return round(points * self.scale)

    def pixel_box(self, box: FRect) -> Rect:
        (x, y, width, height), scale = box, self.scale
        return Rect(round(x * scale), round(y * scale), round(width * scale), round(height * scale))

    def snapped(self, box: FRect) -> FRect:
        """Return a box with its edges on whole pixels, so that no gap opens beside a neighbour."""
        edges = (box.left, box.top, box.right, box.bottom)
        left, top, right, bottom = (self.pixels(each) / self.scale for each in edges)
        return FRect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        outer = self._clip
        self._clip = box.clip(outer)
        self.surface.set_clip(self.pixel_box(self._clip))
        try:
            yield
        finally:
            self._clip = outer
            self.surface.set_clip(self.pixel_box(outer))

    def in_sight(self, box: FRect) -> FRect:
        """Return the part of a box that is not clipped away."""
        return box.clip(self._clip)

    @contextmanager
    def scrolled(self, box: FRect) -> Iterator[dict[Hashable, FRect]]:
        """Clip to a scrolling box, and yield the unclipped boxes of the hotspots offered in it.

        One above or below the box stays as a line of no height, for the keyboard and not the mouse.
        """
        outer, self._scrolled = self._scrolled, {}
        try:
            with self.clipped(box):
                yield self._scrolled
        finally:
            self._scrolled = outer

    @contextmanager
    def using_skin(self, skin: Skin) -> Iterator[None]:
        usual, self.skin = self.skin, skin
        try:
            yield
        finally:
            self.skin = usual

    def offer(self, hotspot: Hotspot) -> bool:
        """Add a hotspot over the earlier ones. Return whether the mouse or the focus is on it."""
        whole, hotspot.box = hotspot.box, hotspot.box.clip(self._clip)
        if self._scrolled is not None and whole.left < self._clip.right:
            self._scrolled[hotspot.key] = whole.copy()
            near = whole.top if whole.top > self._clip.top else whole.bottom
            hotspot.box = hotspot.box or FRect(whole.left, near, whole.width, 0)
            self.hotspots.append(hotspot)
        elif hotspot.box:
            self.hotspots.append(hotspot)
        if hotspot.solid:
            self.cover(hotspot.box)
        return self.is_pointed_at(hotspot.key)

    def gloss(self, box: FRect, tip: Callable[[], Tip]) -> None:
        """Give a word or an icon a tip. Clicks still go to the hotspot beneath it."""
        seen = box.clip(self._clip)
        beneath = (spot for spot in reversed(self.hotspots) if spot.box.colliderect(seen))
        for spot in beneath:
            spot.glosses += ((seen, tip),)
            if spot.box.contains(seen):
                break

    def cover(self, box: FRect) -> None:
        """Record that text already drawn in the box is meant to lie under what is drawn next."""
        self.covers.append((len(self.writings), box.copy()))

    def is_pointed_at(self, key: Hashable) -> bool:
        return key in (self.input_state.hovered, self.input_state.focused)

    def fill(self, box: FRect, colour: Colour) -> None:
        if len(colour) == 3:
            self.surface.fill(colour, self.pixel_box(box))
        else:
            self.picture(Plate(colour, colour, 1), box)

    def dim(self, box: FRect, light: Colour | pygame.Color) -> None:
        """Darken a box, as if it were lit by this colour and not by white."""
        self.surface.fill(light, self.pixel_box(box), pygame.BLEND_RGB_MULT)

    def picture(self, picture: Picture, box: FRect, opacity: float = 1) -> None:
        area = self.pixel_box(box)
        if opacity > 0 and area.colliderect(self.surface.get_clip()):
            self.blit(painted(picture, area.size), area, opacity)

    def blit(self, surface: Surface, area: Rect, opacity: float = 1) -> None:
        if opacity >= 1:
            self.surface.blit(surface, area)
            return
        surface.set_alpha(round(255 * opacity))
        self.surface.blit(surface, area)
        surface.set_alpha(255)

    def plate(
        self, box: FRect, fill: Colour, edge: Colour, radius: float = 6, foot: int = 255
    ) -> None:
        self.picture(self.plate_of(fill, edge, radius, foot), box)

    def plate_of(self, fill: Colour, edge: Colour, radius: float = 6, foot: int = 255) -> Plate:
        return Plate(fill, edge, self.pixels(radius), max(1, self.pixels(1)), foot)

    def glow(self, box: FRect, colour: Colour, reach: float = 6, opacity: float = 1) -> None:
        self.picture(Glow(colour, self.pixels(reach)), box.inflate(2 * reach, 2 * reach), opacity)

    def line(self, start: Vector2, end: Vector2, colour: Colour, width: float = 1) -> None:
        scale = self.scale
        pygame.draw.line(
            self.surface, colour, start * scale, end * scale, max(1, self.pixels(width))
        )

    def measure(self, text: str, style: Style, width: float = 10_000) -> Vector2:
        block = wrap(text, style.face, self.pixels(style.size), self.pixels(width))
        return Vector2(block.width + 1, block.height + 1) / self.scale

    def write(
        self,
        text: str,
        box: FRect,
        style: Style,
        align: Align = "left",
        *,
        top: bool = False,
        opacity: float = 1,
        abridged: bool = False,
    ) -> FRect:
        """Draw text, wrapped and if need be shrunk to fit the box. Return the part that it took.

        Text that is `abridged` may be cut short, since a tip has it whole or a player wrote it.
        """
        area, scale = self.pixel_box(box), self.scale
        lettering, margin, x, y, width, height = _lay_out(
            text, style, align, top, abridged, scale, area.size
        )
        x, y = area.left + x, area.top + y
        taken = FRect(x / scale, y / scale, width / scale, height / scale)
        if text and taken.colliderect(self._clip):
            surface = painted(lettering, (width, height + 2 * margin))
            self.blit(surface, Rect(x, y - margin, 0, 0), opacity)
            block = lettering.block
            size = block.pixels / scale
            self.record(text, taken, style.sized(size), block.broken, block.cut and not abridged)
        return taken

    def record(
        self,
        text: str,
        box: FRect,
        style: Style,
        broken: tuple[tuple[int, str], ...],
        cut: bool = False,
    ) -> None:
        """Add text that has been drawn to the frame's `writings`."""
        self.writings.append(DrawnText(text, box, cut, self._clip, style.face, broken, style.size))


@lru_cache(maxsize=2048)
def _lay_out(
    text: str, style: Style, align: Align, top: bool, abridged: bool, scale: float, room: Size
) -> tuple[Lettering, int, int, int, int, int]:
    """Return the text as a picture, its margin, and its x, y, width and height in pixels."""
    smallest = max(SMALLEST_TEXT, style.size * 0.85) if abridged else SMALLEST_TEXT
    set_out = abridge if abridged else fit
    block = set_out(text, style.face, round(style.size * scale), round(smallest * scale), room)
    lettering = Lettering(block, style.colour, align)
    x = round((room[0] - block.width) * SHARES[align])
    y = 0 if top else (room[1] - block.height) // 2
    return lettering, lettering.margin, x, y, block.width, block.height
