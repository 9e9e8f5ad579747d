"""What a game keeps between frames to show its boards: cameras, and things in motion."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect, Surface

from game.engine import Option
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.theme import Colour
from game.ui.table.atlas import Atlas
from game.ui.table.camera import Camera
from game.ui.table.motion import FloatingNumber, PieceMover
from game.ui.table.view import Moment
from game.ui.table.weather import draw_weather

_BUTTON = 24


class Sky(NamedTuple):
    light: Colour
    """The colour that the maps are multiplied by, to dim them so that the pieces stand out."""
    haze: Colour


class BoardView:
    def __init__(self, legible: float) -> None:
        """`legible` is the least zoom at which writing fits on the boards."""
        self.mover = PieceMover()
        self.floating_numbers: list[FloatingNumber] = []
        self._legible = legible
        self._cameras: dict[Atlas, Camera] = {}
        self._shown: Camera | None = None
        self._focused: Hashable = None
        self._snapshot: tuple[object, Surface | None] | None = None

    def camera_over(self, atlas: Atlas) -> Camera:
        """Return the camera of this atlas, and make it the one that is shown."""
        if atlas not in self._cameras:
            self._cameras[atlas] = Camera(atlas, self._legible)
        camera = self._cameras[atlas]
        if self._shown and self._shown is not camera:
            self._shown.put_away()
            self.mover.update(float("inf"))
        self._shown = camera
        return camera

    def newly_focused(self, canvas: Canvas) -> str | None:
        """Return the space that has just got the focus, on the board or among the options."""
        before, self._focused = self._focused, canvas.input_state.focused
        match self._focused if self._focused != before else None:
            case Option() as option:
                return getattr(option, "space", None)
            case ("space", str(space)):
                return space
        return None

    def update(self, seconds: float) -> None:
        if self._shown:
            self._shown.update(seconds)
        self.mover.update(seconds)
        self.floating_numbers = [each for each in self.floating_numbers if each.drift(seconds)]

    def draw_under_a_cutscene(
        self, canvas: Canvas, box: FRect, camera: Camera, moment: Moment, draw: Callable[[], None]
    ) -> None:
        """Draw the board, from a copy if it has not changed, to leave time for the cutscene."""
        area = canvas.pixel_box(box).clip(canvas.surface.get_clip())
        sight = (moment.event, moment.progress < 1, area, camera.sight, canvas.say.code)
        before, copy = self._snapshot or (None, None)
        if before == sight and copy:
            camera.offer(canvas, _ground(box, moment))
            canvas.surface.blit(copy, area)
        else:
            draw()
            copy = canvas.surface.subsurface(area).copy() if before in (None, sight) else None
            self._snapshot = (sight, copy)

    def draw_ground(
        self, canvas: Canvas, box: FRect, camera: Camera, moment: Moment, sky: Sky
    ) -> Moment:
        """Draw the maps and weather.

        Return the moment to show pieces at: with reduced motion, its end.
        """
        self._snapshot = None
        camera.draw(canvas, box, _ground(box, moment), sky.light)
        draw_weather(canvas, camera, sky.haze)
        if not canvas.reduced_motion:
            return moment
        self.mover.update(float("inf"))
        return replace(moment, progress=1)

    def draw_overlay(self, canvas: Canvas, camera: Camera, buttons_at: float) -> None:
        """Draw the floating numbers, and the zoom buttons that share of the way down the edge."""
        taken: list[FRect] = []
        for number in reversed(self.floating_numbers):
            if at := self.mover.last_seen(number.piece):
                taken.append(number.place(canvas, camera.point(at), taken))
                number.draw(canvas, taken[-1])
        view = camera.view
        top = view.top + max(40, view.height * buttons_at)
        camera.draw_buttons(canvas, FRect(view.right - _BUTTON - 4, top, _BUTTON, _BUTTON))


def _ground(box: FRect, moment: Moment) -> Hotspot:
    return Hotspot("board", box.copy(), moment.click_on_board(None), tab_stop=False)
