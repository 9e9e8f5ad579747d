"""Grounds for other things to lie on."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_top, inset
from game.ui.drawing.pictures import Image, Size, Tiled, painted
from game.ui.drawing.theme import BRASS, HEADING, NIGHT, veiled


@dataclass(frozen=True)
class _Cloth:
    art: str
    edge: int
    corner: int

    def paint(self, size: Size) -> Surface:
        surface = Tiled(f"{self.art}screens/panel").paint(size)
        pygame.draw.rect(surface, BRASS, surface.get_rect(), self.edge)
        if self.corner:
            ornament = painted(Image(f"{self.art}screens/corner"), (self.corner, self.corner))
            frame = surface.get_rect().inflate(-self.corner // 4, -self.corner // 4)
            for right in (False, True):
                for low in (False, True):
                    x = frame.right - self.corner if right else frame.left
                    y = frame.bottom - self.corner if low else frame.top
                    surface.blit(pygame.transform.flip(ornament, right, low), (x, y))
        return surface


def panel(canvas: Canvas, box: FRect, corners: float = 0) -> None:
    """Dark cloth with a brass edge. Clicks do not pass through it."""
    canvas.picture(_Cloth(canvas.skin.art, max(1, canvas.pixels(1)), canvas.pixels(corners)), box)
    canvas.offer(Hotspot(("panel", tuple(box)), box.copy(), solid=True))


def dialog(canvas: Canvas, title: str, width: float, height: float) -> FRect:
    """A titled panel over a dimmed scene. Returns the room inside it."""
    canvas.fill(canvas.box, veiled(NIGHT, 170))
    box = around(canvas.box.center, width, height).clip(canvas.box)
    panel(canvas, box, corners=36)
    room = inset(box, 32, 22)
    canvas.write(title, inset(cut_top(room, 36, gap=12), 16, 0), HEADING, "centre")
    return room


def rule(canvas: Canvas, box: FRect) -> None:
    """A thin line across the middle of the box."""
    canvas.fill(FRect(box.left, box.centery, box.width, 1), veiled(BRASS, 130))
