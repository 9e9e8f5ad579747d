"""What is wrong with the pieces on a board, judged by the pixels that a frame really puts down."""

from collections import defaultdict
from typing import NamedTuple

import pygame

from game.ui.drawing.canvas import Canvas

PIECES = {"gate", "seal", "monster", "token", "closed", "rumor", "clues", "omen", "step"}
PIECES |= {"card", "back", "sign", "quarry", "items"}
_SEEN = 40
"""The least opacity, out of 255, at which a pixel shows or hides anything."""


class Stroke(NamedTuple):
    owner: object
    """The key of the hotspot that was offered last before it was drawn."""
    area: pygame.Rect
    surface: pygame.Surface
    clip: pygame.Rect


def strokes_of_a_frame(window, monkeypatch):
    strokes, blit = [], Canvas.blit

    def recording(canvas, surface, area, opacity=1):
        if canvas is window.app.canvas and canvas.hotspots:
            area = surface.get_rect(topleft=area.topleft)
            strokes.append(Stroke(_owner(canvas), area, surface, canvas.surface.get_clip()))
        blit(canvas, surface, area, opacity)

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "blit", recording)
        window.app.draw()
    return strokes


def boxes_drawn(strokes):
    """The pixels that each piece and name on the board takes."""
    areas = defaultdict(list)
    for stroke in filter(_is_on_the_board, strokes):
        areas[stroke.owner].append(stroke.area)
    return {owner: each[0].unionall(each) for owner, each in areas.items()}


def things_hidden(strokes):
    for number, under in enumerate(strokes):
        if _is_on_the_board(under):
            if not under.clip.inflate(2, 2).contains(under.area):
                yield f"{under.owner} is cut off"
            for over in strokes[number + 1 :]:
                if over.owner != under.owner and _hides(over, under):
                    yield f"{over.owner} hides {under.owner}"


def _owner(canvas):
    """A piece is told from a figure in a panel that has the same key by the clip of the board."""
    key, clip = canvas.hotspots[-1].key, canvas.surface.get_clip()
    board = next((spot.box for spot in canvas.hotspots if spot.is_a_map), None)
    if not (board and canvas.pixel_box(board).inflate(2, 2).contains(clip)):
        return "a panel", key
    return ("token", key[1]) if isinstance(key, tuple) and key[0] == "foe" else key


def _is_on_the_board(stroke):
    return isinstance(stroke.owner, tuple) and stroke.owner[0] in {*PIECES, "name"}


def _hides(over, under):
    shared = over.area.clip(over.clip).clip(under.area)
    if not shared:
        return False
    one, other = (
        pygame.mask.from_surface(it.surface.subsurface(shared.move(-it.area.x, -it.area.y)), _SEEN)
        for it in (over, under)
    )
    return one.overlap_area(other, (0, 0)) > 0
