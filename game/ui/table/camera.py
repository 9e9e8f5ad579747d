"""Looking at the maps: drag to pan, wheel to zoom."""

from collections.abc import Iterator
from functools import partial
from math import exp

from pygame import FRect, Rect, Vector2

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Tiled, Tinted, painted
from game.ui.drawing.theme import Colour
from game.ui.table.atlas import Atlas
from game.ui.table.painting import ScaledSquares
from game.ui.widgets.buttons import icon_button

_CLOSEST = 1.0
"""The greatest zoom. Every zoom is in points for each pixel of the map."""
_NOTCH = 1.2
_GLIDE = 7
_TABLE_TILE = (512, 512)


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

    def at_least(self, side: float, points: float) -> float:
        """Return the side of a piece on the map, enlarged if it would be too small to make out."""
        return max(side, points / max(self.zoom, self._legible))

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
        _draw_table(canvas, bare)

    def offer(self, canvas: Canvas, click: Hotspot) -> None:
        click.scroll, click.drag, click.is_a_map = self._wheel, self._drag, True
        canvas.offer(click)

    def draw_buttons(self, canvas: Canvas, corner: FRect) -> None:
        say, middle = canvas.say, Vector2(self.view.center)
        closer = partial(self._wheel, 2, middle) if self.zoom < _CLOSEST else None
        further = partial(self._wheel, -2, middle) if self.zoom > self._whole else None
        for command, icon, meaning, click, box in (
            ("zoom_in", "plus", say("Zoom in"), closer, corner),
            ("zoom_out", "minus", say("Zoom out"), further, corner.move(0, corner.height + 3)),
        ):
            key = command.replace("_", " ")
            glass = f"mdi:magnify-{icon}-outline"
            icon_button(canvas, key, box, glass, meaning, click, (command,), repeats=True)

    @property
    def _whole(self) -> float:
        """The zoom that shows everything."""
        bounds = self.atlas.bounds
        return max(0.01, min(self.view.width / bounds.width, self.view.height / bounds.height))

    @property
    def _seen(self) -> FRect:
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


def _draw_table(canvas: Canvas, areas: list[Rect]) -> None:
    """Draw the table's cloth in these areas, where no map lies."""
    tile = painted(Tinted(Tiled(f"{canvas.skin.art}screens/panel"), (130, 130, 140)), _TABLE_TILE)
    for area in areas:
        for x in range(area.left - area.left % tile.width, area.right, tile.width):
            for y in range(area.top - area.top % tile.height, area.bottom, tile.height):
                part = tile.get_rect(topleft=(x, y)).clip(area)
                canvas.surface.blit(tile, part, part.move(-x, -y))
