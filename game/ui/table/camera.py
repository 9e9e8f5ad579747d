"""Looking at the maps: drag to pan, wheel to zoom."""

from functools import partial
from math import exp

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Tiled, Tinted
from game.ui.drawing.theme import Colour
from game.ui.table.atlas import Atlas
from game.ui.widgets.buttons import icon_button

_CLOSEST = 4.0
_NOTCH = 1.2
_GLIDE = 7


class Camera:
    def __init__(self, atlas: Atlas, light: Colour) -> None:
        """A `light` below white dims the maps, so that the pieces stand out."""
        self.atlas = atlas
        self._light = light
        self._box = FRect(0, 0, 1, 1)
        self._centre = Vector2(atlas.bounds.center)
        self._closeness = 1.0
        """1 shows everything."""
        self._heading: Vector2 | None = None
        self._scaled: tuple[object, Surface] | None = None

    @property
    def zoom(self) -> float:
        """Points to a pixel of the map."""
        bounds = self.atlas.bounds
        return self._closeness * min(
            self._box.width / bounds.width, self._box.height / bounds.height
        )

    def point(self, on_map: Vector2) -> Vector2:
        return (on_map - self._centre) * self.zoom + self._box.center

    def box(self, on_map: FRect) -> FRect:
        return FRect(self.point(Vector2(on_map.topleft)), Vector2(on_map.size) * self.zoom)

    def square(self, centre: Vector2, side: float) -> FRect:
        return around(self.point(centre), side * self.zoom)

    def keep_in_sight(self, on_map: FRect) -> None:
        if self._closeness > 1 and not self._box.contains(self.box(on_map)):
            self._heading = Vector2(on_map.center)

    def update(self, seconds: float) -> None:
        if self._heading:
            self._centre = self._heading.lerp(self._centre, exp(-_GLIDE * seconds))
            self._stay_on_the_table()

    def draw(self, canvas: Canvas, box: FRect, click: Hotspot) -> None:
        """The maps, on a hotspot that is given the wheel and the drag."""
        self._box = box.copy()
        self._stay_on_the_table()
        click.scroll, click.drag, click.is_a_map = self._wheel, self._drag, True
        canvas.offer(click)
        canvas.picture(Tinted(Tiled(f"{canvas.skin.art}screens/panel"), (130, 130, 140)), box)
        painting = self.atlas.painting
        seen = FRect(self._on_map(Vector2(box.topleft)), Vector2(box.size) / self.zoom)
        source = Rect(seen).inflate(2, 2).clip(painting.get_rect())
        area = canvas.pixel_box(self.box(FRect(source)))
        if self._scaled is None or self._scaled[0] != (source, area.size):
            scaled = pygame.transform.smoothscale(painting.subsurface(source), area.size)
            scaled.fill(self._light, special_flags=pygame.BLEND_RGB_MULT)
            self._scaled = ((source, area.size), scaled)
        canvas.surface.blit(self._scaled[1], area)

    def draw_buttons(self, canvas: Canvas, corner: FRect) -> None:
        say, middle = canvas.say, Vector2(self._box.center)
        closer = partial(self._wheel, 2, middle) if self._closeness < _CLOSEST else None
        further = partial(self._wheel, -2, middle) if self._closeness > 1 else None
        for command, icon, meaning, click, box in (
            ("zoom_in", "plus", say("Zoom in"), closer, corner),
            ("zoom_out", "minus", say("Zoom out"), further, corner.move(0, corner.height + 3)),
        ):
            key = command.replace("_", " ")
            icon_button(canvas, key, box, f"mdi:magnify-{icon}-outline", meaning, click, (command,))

    def _on_map(self, point: Vector2) -> Vector2:
        return (point - self._box.center) / self.zoom + self._centre

    def _wheel(self, turn: float, pointer: Vector2) -> None:
        held = self._on_map(pointer)
        self._closeness = min(_CLOSEST, max(1, self._closeness * _NOTCH**turn))
        self._drag((self._on_map(pointer) - held) * self.zoom)

    def _drag(self, by: Vector2) -> None:
        self._heading = None
        self._centre -= by / self.zoom
        self._stay_on_the_table()

    def _stay_on_the_table(self) -> None:
        seen = around(self._centre, self._box.width / self.zoom, self._box.height / self.zoom)
        self._centre = Vector2(seen.clamp(self.atlas.bounds).center)
