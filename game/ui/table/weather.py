"""What drifts over a map and flickers on it. All of it follows from the clock alone."""

from math import sin
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.boards import Weather
from game.engine import Value
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.pictures import (
    Disc,
    Halo,
    Icon,
    Layer,
    Picture,
    Size,
    Stretched,
    Tinted,
    blank,
    painted,
    stack,
)
from game.ui.drawing.theme import Colour
from game.ui.table.camera import Camera
from game.ui.table.motion import Turned, random_shares

_BANKS = (Stretched("moments/fog_bank"), Stretched("moments/fog_wisp"))
_FLAME = (92, 64, 26)
_BRIGHTNESSES = 8
_TURN = 10
"""The degrees between the frames of a thing that tumbles."""


class _Streak(Value):
    def paint(self, size: Size) -> Surface:
        surface = blank(size)
        pygame.draw.aaline(surface, (190, 215, 230), (size[0] - 1, 0), (0, size[1] - 1))
        return surface


class _Gleam(Value):
    """Light on black, to be added to what lies beneath."""

    brightness: int

    def paint(self, size: Size) -> Surface:
        surface, alpha = blank(size), 255 * (self.brightness + 1) // _BRIGHTNESSES
        surface.fill((0, 0, 0))
        surface.blit(painted(Tinted(Halo(_FLAME), theme.with_alpha(theme.WHITE, alpha)), size))
        return surface


class Particles(NamedTuple):
    """Many of a thing in the air. Its measures are in points and seconds."""

    pictures: tuple[Picture, ...]
    size: tuple[float, float]
    spacing: float
    velocity: tuple[float, float]
    sway: float = 0
    twinkles: bool = False
    tumbles: bool = False


def _spark(colour: Colour) -> Picture:
    return stack(Layer(Halo(colour)), Layer(Disc((255, 250, 220)), 0.2))


_LEAVES = tuple(
    stack(Layer(Icon(leaf, (120, 70, 20)), 0.8), Layer(Icon(leaf, colour), 0.7))
    for leaf, colour in (
        ("mdi:leaf", (250, 200, 60)),
        ("mdi:leaf-maple", (232, 104, 40)),
        ("mdi:leaf", (240, 150, 40)),
    )
)
_BUBBLE = stack(
    Layer(Disc((225, 248, 255, 70))),
    Layer(Disc((245, 253, 255, 230), 0.84)),
    Layer(Disc(theme.WHITE), 0.22, 0.34, 0.32),
)
_SHADOWS = tuple(Tinted(bank, (20, 44, 84, 62)) for bank in _BANKS)
_PARTICLES: dict[Weather, Particles] = {
    "bubbles": Particles((_BUBBLE,), (15, 15), 125, (3, -24), 9),
    "embers": Particles((_spark((255, 90, 20)),), (17, 17), 105, (12, -36), 14, twinkles=True),
    "fireflies": Particles((_spark((225, 255, 110)),), (14, 14), 150, (4, -2), 26, twinkles=True),
    "leaves": Particles(_LEAVES, (22, 22), 185, (30, 24), 22, tumbles=True),
    "rain": Particles((Tinted(_Streak(), (255, 255, 255, 120)),), (6, 24), 85, (-90, 360)),
    "snow": Particles((Halo(theme.WHITE),), (11, 11), 78, (-10, 32), 12),
}


def draw_weather(canvas: Canvas, camera: Camera, haze: Colour) -> None:
    """Draw the maps' lights, and the weather over them. Fog takes the colour of the `haze`."""
    _draw_lights(canvas, camera)
    land = next(iter(camera.atlas.maps.values()))
    area, corner = camera.view.clip(camera.box(land)), camera.point(Vector2())
    fog = Particles(tuple(Tinted(bank, haze) for bank in _BANKS), (480, 160), 430, (13, 0), 8)
    drifts: dict[Weather, Particles] = {
        "fog": fog,
        "clouds": Particles(_SHADOWS, (420, 230), 480, (11, 3)),
    }
    if not canvas.reduced_motion:  # a mote that hung still would pass for a piece
        drifts |= _PARTICLES
    with canvas.clipped(area):
        for weather, drift in drifts.items():
            if weather in camera.atlas.weather:
                draw_particles(canvas, area, drift, canvas.clock, corner)


def draw_particles(
    canvas: Canvas, box: FRect, drift: Particles, seconds: float, shift: Vector2
) -> None:
    """Draw drifting particles. What leaves at one edge of the box comes back at the other."""
    (width, height), scale = drift.size, canvas.scale
    across, down = box.width + width, box.height + height
    count = round(across * down / drift.spacing**2)
    for number in range(count):
        start, _, pace, phase = random_shares(number)
        flown, swing = seconds * (0.6 + 0.8 * pace), sin(seconds * (0.5 + pace) + 7 * phase)
        x = start * across + shift.x + drift.velocity[0] * flown + drift.sway * swing
        y = (number + phase) / count * down + shift.y + drift.velocity[1] * flown
        picture = drift.pictures[number % len(drift.pictures)]
        if drift.tumbles:
            picture = Turned(picture, int(flown * 70 + 360 * phase) % 360 // _TURN * _TURN)
        near = scale * (1, 1, 0.7)[number // 2 % 3]
        surface = painted(picture, (round(width * near), round(height * near)))
        at = ((box.x - width + x % across) * scale, (box.y - height + y % down) * scale)
        opacity = 0.6 + 0.4 * sin(seconds * 3 + 40 * phase) if drift.twinkles else 1
        canvas.blit(surface, surface.get_rect(topleft=at), opacity)


def _draw_lights(canvas: Canvas, camera: Camera) -> None:
    clock = canvas.clock
    for number, light in enumerate(camera.atlas.lights):
        if (box := camera.box(light)).colliderect(camera.view):
            slow, quick, phase, _ = random_shares(number)
            flicker = 0.3 * sin(clock * (1 + slow) + 7 * phase) + 0.19 * sin(
                clock * (6 + 5 * quick)
            )
            area = canvas.pixel_box(box)
            gleam = painted(_Gleam(int(_BRIGHTNESSES * (0.5 + flicker))), area.size)
            canvas.surface.blit(gleam, area, special_flags=pygame.BLEND_RGB_ADD)
