"""What a game keeps between frames to show its boards: cameras, and things in motion."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from math import prod
from typing import NamedTuple

from pygame import FRect, Surface

from game.engine import Option
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import grid, inset
from game.ui.drawing.theme import Colour
from game.ui.input.targets import TargetKey
from game.ui.table.atlas import Atlas
from game.ui.table.camera import Camera
from game.ui.table.motion import FloatingNumber, PieceMover
from game.ui.table.view import Moment
from game.ui.table.weather import draw_weather

BUTTON_ROW = 30
"""The height that the board's buttons take, with their margins."""

_MOST_NUMBERS = 2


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
        self._cameras: dict[str, Camera] = {}
        self._buttons: tuple[Hashable, list[FRect]] = (None, [])
        self._shown: Camera | None = None
        self._focused: Hashable = None
        self._snapshot: tuple[object, Surface | None] | None = None

    def camera_over(self, atlas: Atlas) -> Camera:
        """Return the camera of this atlas's first map, and make it the one that is shown."""
        name = next(iter(atlas.maps))
        if name not in self._cameras:
            self._cameras[name] = Camera(atlas, self._legible)
        camera = self._cameras[name]
        camera.atlas = atlas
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
            case ("space", str(space)) | TargetKey(space=space):
                return space
        return None

    def float_number(self, number: FloatingNumber) -> None:
        """Add a number, in place of its piece's oldest if quick play has piled them up."""
        own = [each for each in self.floating_numbers if each.piece == number.piece]
        if len(own) >= _MOST_NUMBERS:
            self.floating_numbers.remove(own[0])
        self.floating_numbers.append(number)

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

    def draw_overlay(self, canvas: Canvas, camera: Camera, buttons: int = 2) -> list[FRect]:
        """Draw the floating numbers and the two zoom buttons. Return the boxes of any others."""
        taken: list[FRect] = []
        for number in reversed(self.floating_numbers):
            if at := self.mover.last_seen(number.piece):
                taken.append(number.place(canvas, camera.point(at), taken))
                number.draw(canvas, taken[-1])
        if self._buttons[0] != (placed_for := (camera.atlas, *camera.view)):
            row = inset(_clearest_corner(camera, buttons * BUTTON_ROW), 2)
            self._buttons = (placed_for, list(grid(row, buttons, gap=3)))
        boxes = [box.clamp(inset(uncovered(canvas, camera.view), 2)) for box in self._buttons[1]]
        camera.draw_buttons(canvas, boxes[-2:])
        return boxes[:-2]


def uncovered(canvas: Canvas, box: FRect) -> FRect:
    """Return the board's box without what the decision bar has grown over."""
    bottom = canvas.surface.get_clip().bottom / canvas.scale
    return box.move_to(height=bottom - box.top) if bottom < box.bottom - 1 else box


def _clearest_corner(camera: Camera, width: float) -> FRect:
    """Return a place for the buttons: the corner where they take least from the spaces."""
    view, row = camera.view, FRect(0, 0, width, BUTTON_ROW)
    boxes = [camera.at_home(box) for box in camera.atlas.boxes.values()]
    corners = (
        row.move_to(**{corner: getattr(view, corner)})
        for corner in ("bottomright", "bottomleft", "topleft", "topright")
    )
    return min(corners, key=lambda it: sum(round(prod(it.clip(box).size)) for box in boxes))


def _ground(box: FRect, moment: Moment) -> Hotspot:
    return Hotspot("board", box.copy(), moment.click_on_board(None), tab_stop=False)
