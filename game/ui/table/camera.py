"""Looking at the maps: drag to pan, wheel to zoom."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import exp

from pygame import BLEND_RGB_MULT, FRect, Rect, Surface, Vector2
from pygame.transform import box_blur, smoothscale

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Picture, Size, painted
from game.ui.drawing.theme import Colour
from game.ui.table.atlas import Atlas, first_map_of
from game.ui.table.painting import ScaledSquares
from game.ui.widgets.buttons import icon_button

_CLOSEST = 1.0
"""The greatest zoom. Every zoom is in points for each pixel of the map."""
_NOTCH = 1.2
_GLIDE = 7
_BLURRED = (96, 56)
_BACKDROP_LIGHT = (150, 150, 160)


@dataclass(frozen=True)
class _Backdrop:
    """A part of a map's picture, blurred and spread over the whole view."""

    scene: Picture
    light: Colour
    view: Size
    part: tuple[int, int, int, int]

    def paint(self, size: Size) -> Surface:
        small = box_blur(painted(self.scene, _BLURRED), 2)
        for light in (self.light, _BACKDROP_LIGHT):
            small.fill(light, special_flags=BLEND_RGB_MULT)
        across, down = _BLURRED[0] / self.view[0], _BLURRED[1] / self.view[1]
        left, top, width, height = self.part
        part = Rect(left * across, top * down, width * across + 1, height * down + 1)
        return smoothscale(small.subsurface(part.clip(small.get_rect())), size).convert()


class Camera:
    def __init__(self, atlas: Atlas, legible: float) -> None:
        """`legible` is the least zoom at which writing fits on the maps."""
        self.atlas = atlas
        self._legible = legible
        self.view = FRect()
        """The box that it was last drawn in."""
        self.zoom = 1.0
        self._scale = 1.0
        self._centre = Vector2(atlas.bounds.center)
        self._origin = Vector2()
        self._chosen_zoom: float | None = None
        """The zoom that the player chose. 0 shows everything, whatever the size of the box."""
        self._wanted: FRect | None = None
        self._heading: Vector2 | None = None
        self._squares_on_screen = ScaledSquares()

    @property
    def is_legible(self) -> bool:
        return self.zoom >= self._legible

    @property
    def sight(self) -> tuple[float, ...]:
        """A key that changes whenever the visible part of the maps does."""
        return (self.zoom, *round(Vector2(self._seen.center) * self.zoom))

    def point(self, on_map: Vector2) -> Vector2:
        return on_map * self.zoom + self._origin

    def box(self, on_map: FRect) -> FRect:
        zoom, (x, y) = self.zoom, self._origin
        return FRect(on_map.x * zoom + x, on_map.y * zoom + y, on_map.w * zoom, on_map.h * zoom)

    def square(self, centre: Vector2, side: float) -> FRect:
        return around(self.point(centre), side * self.zoom)

    def at_home(self, on_map: FRect) -> FRect:
        """Return where a part of the maps lies when all is shown."""
        zoom, home = self._whole, self._home
        corner = (Vector2(on_map.topleft) - home.topleft) * zoom + self.view.topleft
        return FRect(corner, Vector2(on_map.size) * zoom)

    def keep_in_sight(self, on_map: FRect) -> None:
        self._wanted = on_map

    def put_away(self) -> None:
        """Drop the cached pictures, keeping the position and the zoom."""
        self._squares_on_screen.forget()
        self.view = FRect()

    def update(self, seconds: float) -> None:
        if self._heading is not None:
            self._centre = self._heading.lerp(self._centre, exp(-_GLIDE * seconds))

    def draw(self, canvas: Canvas, box: FRect, click: Hotspot, light: Colour) -> None:
        """Draw the maps, and offer `click` as the hotspot that pans and zooms them."""
        is_new = box != self.view or canvas.scale != self._scale
        self.view, self._scale = box.copy(), canvas.scale
        self._settle()
        self._head_for_what_is_wanted(at_once=is_new or canvas.reduced_motion)
        self.offer(canvas, click)
        self._squares_on_screen.begin_frame(self.zoom * canvas.scale, light, in_haste=not is_new)
        bare = [canvas.pixel_box(box)]
        for name, area in self.atlas.maps.items():
            left, top = canvas.pixel_box(self.box(area)).topleft
            taken = self._squares_on_screen.draw(
                canvas.surface, self.atlas.boards[name], (left, top)
            )
            bare = [piece for whole in bare for piece in _without(whole, taken)]
        self._draw_backdrop(canvas, bare, light)

    def offer(self, canvas: Canvas, click: Hotspot) -> None:
        click.scroll, click.drag, click.is_a_map = self._wheel, self._drag, True
        canvas.offer(click)

    def draw_buttons(self, canvas: Canvas, boxes: list[FRect]) -> None:
        say, middle = canvas.say, Vector2(self.view.center)
        closer = partial(self._wheel, 2, middle) if self.zoom < _CLOSEST else None
        further = partial(self._wheel, -2, middle) if self.zoom > self._whole else None
        for command, icon, meaning, click, box in (
            ("zoom_in", "plus", say("Zoom in"), closer, boxes[0]),
            ("zoom_out", "minus", say("Zoom out"), further, boxes[1]),
        ):
            key = command.replace("_", " ")
            glass = f"mdi:magnify-{icon}-outline"
            icon_button(canvas, key, box, glass, meaning, click, (command,), repeats=True)

    def _draw_backdrop(self, canvas: Canvas, areas: list[Rect], light: Colour) -> None:
        """Fill these areas, where no map lies."""
        view, scene = canvas.pixel_box(self.view), first_map_of(self.atlas)
        for area in areas:
            part = (area.left - view.left, area.top - view.top, *area.size)
            canvas.surface.blit(painted(_Backdrop(scene, light, view.size, part), area.size), area)

    @property
    def _whole(self) -> float:
        """The zoom that shows every space, and crops the scenery only so far as to fill the box."""
        (width, height), core, bounds = self.view.size, self.atlas.core, self.atlas.bounds
        filling = max(width / bounds.width, height / bounds.height)
        return max(0.01, min(width / core.width, height / core.height, filling))

    @property
    def _home(self) -> FRect:
        """The part of the maps that is seen at that zoom."""
        seen = around(self.atlas.core.center, *Vector2(self.view.size) / self._whole)
        return seen.clamp(self.atlas.bounds)

    @property
    def _seen(self) -> FRect:
        if self.zoom <= self._whole:
            return self._home
        seen = around(self._centre, self.view.width / self.zoom, self.view.height / self.zoom)
        return seen.clamp(self.atlas.bounds)

    def _head_for_what_is_wanted(self, at_once: bool) -> None:
        wanted, self._wanted = self._wanted, None
        if wanted:
            is_in_sight = self.view.contains(self.box(wanted))
            self._heading = None if is_in_sight else Vector2(wanted.center)
        if at_once and self._heading is not None:
            self._centre, self._heading = self._heading, None
            self._settle()

    def _on_map(self, point: Vector2) -> Vector2:
        return (point - self.view.center) / self.zoom + self._centre

    def _wheel(self, turn: float, pointer: Vector2) -> None:
        held, zoom = self._on_map(pointer), min(_CLOSEST, self.zoom * _NOTCH**turn)
        self._chosen_zoom = zoom if turn > 0 or zoom > self._whole * 1.01 else 0
        self.zoom = max(self._whole, self._chosen_zoom)
        self._drag((self._on_map(pointer) - held) * self.zoom)

    def _drag(self, by: Vector2) -> None:
        self._heading = None
        self._centre -= by / self.zoom
        self._settle()

    def _settle(self) -> None:
        """Keep the view over the maps, and on a whole pixel so that the pieces do not tremble."""
        unasked = 0 if self._whole >= self._legible else self._legible * _NOTCH
        self.zoom = max(self._whole, unasked if self._chosen_zoom is None else self._chosen_zoom)
        self._centre = Vector2(self._seen.center)
        corner = Vector2(self.view.center) - self._centre * self.zoom
        self._origin = round(corner * self._scale) / self._scale


def _without(whole: Rect, taken: Rect) -> Iterator[Rect]:
    hole = taken.clip(whole)
    if not hole:
        yield whole
        return
    yield from filter(
        None,
        (
            Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
            Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
            Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
            Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
        ),
    )
