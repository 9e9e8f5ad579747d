"""The desktop's window: opening it on any system, and the surface that frames are drawn on."""

import os

import pygame
from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.ui.drawing.pictures import Size

TITLE = "Gates & Heroes"
SMALLEST_WINDOW = (1200, 640)
_APP_ID = "gates-and-heroes"
_SMALLEST_FLOATING = (1280, 720)
_SHARE_OF_DESKTOP = 0.8
"""The window's share of the desktop. The rest is for the title bar and a taskbar or dock."""
_LONGEST_SHAPE = 2
"""A shrunken frame follows its window's shape up to so many times its least width or height."""
_HEADLESS_DRIVERS = ("offscreen", "dummy")


class WindowError(Exception):
    """The window cannot be opened or pictured. The message says why."""


def connect_to_desktop() -> None:
    """Start SDL's video with the hints that this system needs. Raises WindowError."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", _APP_ID)  # Wayland reads it too
    advice = "Run the game on a desktop; `simulate`, `verify` and `screenshot` need none."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise WindowError(
            f"There is no display to open the window on ({error}). {advice}"
        ) from error
    driver = pygame.display.get_driver()
    if driver in _HEADLESS_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise WindowError(f"There is no display to open the window on. {advice}")
    if driver == "x11":
        # Quicker there than OpenGL. Wayland and macOS cannot show a window without a GPU texture.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)


def opening_size(desktop: Size) -> tuple[Size, bool]:
    """Return the window's first size, and whether to maximize it.

    pygame does not tell the work area, so on a small desktop the system fits the window to it.
    """
    width = round(_SHARE_OF_DESKTOP * min(desktop[0], desktop[1] * 16 / 9))
    if width >= _SMALLEST_FLOATING[0]:
        return (width, width * 9 // 16), False
    return _at_most(SMALLEST_WINDOW, desktop), True


class Display:
    """A window of any size. In one forced below the smallest, frames are drawn larger and shrunk.

    The system measures the window and the pointer in its own units, which on a dense screen are
    several pixels each.
    """

    def __init__(self, size: Size | None = None) -> None:
        """Open the window; with no size, at one that suits the desktop. Raises WindowError."""
        is_maximized = False
        if size is None:
            size, is_maximized = opening_size(pygame.display.get_desktop_sizes()[0])
        try:
            self.window = pygame.Window(
                TITLE, size, resizable=True, allow_high_dpi=True, maximized=is_maximized
            )
            self.window.get_surface()
        except pygame.error as error:
            raise WindowError(f"The window cannot be opened: {error}") from error
        self.window.minimum_size = _at_most(SMALLEST_WINDOW, size)
        self._oversized: Surface | None = None

    def surface(self) -> Surface:
        """Return the surface to draw the next frame on."""
        surface = self.window.get_surface()
        size = _frame_size(surface.size)
        if size == surface.size:
            self._oversized = None
        elif not self._oversized or self._oversized.size != size:
            self._oversized = Surface(size, 0, surface)
        return self._oversized or surface

    def show(self) -> None:
        """Put the frame on the screen."""
        if self._oversized:
            surface, place = self.window.get_surface(), self._place_of(self._oversized)
            surface.fill("black")
            surface.blit(smoothscale(self._oversized, place.size), place)
        self.window.flip()

    def pixel_at(self, pointer: tuple[int, int]) -> Vector2:
        """Return the pixel of the frame that a mouse event's position stands for."""
        surface = self.window.get_surface()
        pixel = Vector2(pointer) * surface.width / self.window.size[0]
        if self._oversized:
            place = self._place_of(self._oversized)
            return (pixel - place.topleft) * self._oversized.width / place.width
        return pixel

    def set_fullscreen(self, is_on: bool) -> None:
        if is_on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def _place_of(self, frame: Surface) -> Rect:
        place = frame.get_rect().fit(self.window.get_surface().get_rect())
        place.size = (max(1, place.width), max(1, place.height))
        return place


def _frame_size(window: Size) -> Size:
    (width, height), (least_width, least_height) = window, SMALLEST_WINDOW
    growth = max(least_width / width, least_height / height)
    if growth <= 1:
        return window
    longest = (_LONGEST_SHAPE * least_width, _LONGEST_SHAPE * least_height)
    return _at_most((round(width * growth), round(height * growth)), longest)


def _at_most(size: Size, limit: Size) -> Size:
    return min(size[0], limit[0]), min(size[1], limit[1])
