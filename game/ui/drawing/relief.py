"""An emblem cast in metal and inlaid with enamel."""

from typing import NamedTuple

import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, BLEND_RGB_SUB, BLEND_RGBA_MULT, Surface
from pygame.transform import smoothscale

from game.engine import Value
from game.ui.drawing.pictures import Icon, Size, Stretched, blank, painted
from game.ui.drawing.theme import WHITE, Colour, with_alpha

_EDGE: Colour = (14, 8, 6)
_AROUND = ((-1, -1), (1, -1), (-1, 1), (1, 1), (1, 2))


class Finish(NamedTuple):
    metal: str
    """The name of its texture, under assets/art/metals."""
    enamel: Colour
    """The colour of the hollows that the emblem encloses."""
    glow: Colour


class Relief(Value):
    emblem: str
    finish: Finish

    def paint(self, size: Size) -> Surface:
        step = max(1, round(min(size) / 90))
        glyph = Icon(self.emblem, WHITE).paint((max(1, size[0] * 5 // 6), max(1, size[1] * 5 // 6)))
        shape = blank(size)
        shape.fill(with_alpha(WHITE, 0))
        shape.blit(glyph, glyph.get_rect(center=shape.get_rect().center))
        surface = _dyed(_blurred(shape, 9 * step), self.finish.glow)
        surface.blit(_outline_of(shape).to_surface(setcolor=self.finish.enamel, unsetcolor=None))
        edge = _dyed(shape, _EDGE)
        for x, y in _AROUND:
            surface.blit(edge, (x * step, y * step))
        surface.blit(self._cast(shape, step))
        return surface

    def _cast(self, shape: Surface, step: int) -> Surface:
        """Return the shape in bevelled metal.

        The blurred shape is a height map, and its slope towards the light is the bevel.
        """
        heights = Surface(shape.size)
        heights.blit(shape)
        heights = pygame.transform.box_blur(heights, 2 * step)
        metal = painted(Stretched(f"metals/{self.finish.metal}"), shape.size).copy()
        for shift, light, blend in (
            (-2 * step, (210, 220, 200), BLEND_RGB_SUB),
            (2 * step, (235, 225, 195), BLEND_RGB_ADD),
        ):
            slope = heights.copy()
            slope.blit(heights, (shift // 2, shift), special_flags=BLEND_RGB_SUB)
            metal.blit(_dyed(slope, light), special_flags=blend)
        metal.blit(shape, special_flags=BLEND_RGBA_MULT)
        return metal


def _outline_of(shape: Surface) -> pygame.Mask:
    """Return a mask of the shape with its hollows filled."""
    around = pygame.mask.from_surface(shape)
    around.invert()
    filled = around.connected_component((0, 0))
    filled.invert()
    return filled


def _blurred(surface: Surface, radius: int) -> Surface:
    small = (max(1, surface.width // radius), max(1, surface.height // radius))
    return smoothscale(smoothscale(surface, small), surface.size)


def _dyed(surface: Surface, colour: Colour) -> Surface:
    dyed = surface.copy()
    dyed.fill(colour, special_flags=BLEND_RGB_MULT)
    return dyed
