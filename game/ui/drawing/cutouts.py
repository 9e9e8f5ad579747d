"""Characters and creatures without their backgrounds, to stand in a scene."""

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.engine import Value
from game.ui.drawing import theme
from game.ui.drawing.figures import FigureInScene, figure_in
from game.ui.drawing.pictures import Image, Picture, Size, blank, painted


class Mirrored(Value):
    picture: Picture

    def paint(self, size: Size) -> Surface:
        return pygame.transform.flip(painted(self.picture, size), True, False)


class Dissolving(Value):
    """A figure that fades away towards its lower edge, for when nothing hides that edge."""

    picture: Picture

    def paint(self, size: Size) -> Surface:
        ramp = blank((1, 8))
        ramp.fill(theme.WHITE)
        ramp.set_at((0, 7), theme.with_alpha(theme.WHITE, 0))
        surface = smoothscale(ramp, size)
        surface.blit(painted(self.picture, size), special_flags=pygame.BLEND_RGBA_MULT)
        return surface


class Arched(Value):
    """A picture in a gilt arch that stands on the lower edge, where a figure would."""

    picture: Picture

    def paint(self, size: Size) -> Surface:
        surface, frame = blank(size), pygame.Rect((0, 0), size).scale_by(0.72, 0.86)
        frame.bottom = size[1]
        edge = max(1, size[0] // 36)
        inner = frame.inflate(-2 * edge, -edge).move_to(bottom=frame.bottom)
        face = painted(self.picture, inner.size).copy()
        face.blit(_arch(face.size, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(_arch(frame.size, theme.GOLD), frame)
        surface.blit(face, inner)
        return surface


def _arch(size: Size, colour: theme.Colour) -> Surface:
    large = blank((size[0] * 2 + 2, size[1] * 2 + 2))
    large.fill(theme.with_alpha(colour, 0))
    pygame.draw.rect(large, colour, large.get_rect(), 0, 0, size[0], size[0], 0, 0)
    return smoothscale(large, size)


def cutout_of(picture: Picture) -> Picture:
    """Return the figure in a portrait or a card's picture. One from a pack gets an arch instead."""
    if isinstance(picture, FigureInScene):
        return picture.figure
    if isinstance(picture, Image):
        folder, _, name = picture.name.rpartition("/")
        return figure_in(f"cutouts/{folder}", name) or Arched(picture)
    return Arched(picture)
