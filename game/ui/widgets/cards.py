"""A card: its picture, its name on a ribbon, and its text, on a frame that grows to hold it."""

from dataclasses import dataclass
from math import cos, pi

import pygame
from pygame import FRect, Surface

from game.text.glossary import Glossary
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.panel_cache import cached_sketch
from game.ui.drawing.pictures import (
    Picture,
    Size,
    Stretched,
    Tinted,
    baked,
    blank,
    painted,
)
from game.ui.drawing.theme import Colour, Style
from game.ui.widgets.tips import Terms

WIDTH = 292
FRAMED_HEIGHT = 480
"""In so much height, any card's text fits in its frame."""
_PLAIN_WIDTHS = (400, 520, 630)
_PLAIN_PICTURE, _PLAIN_TITLE = 116, 32
_TITLE_INK = (255, 244, 214)
_DRAWN = (250, 350)
"""The size that the frame was drawn at. The figures below are in its units."""
_WINDOW = FRect(18, 18, 214, 132)
_RIBBON = FRect(2, 138, 246, 36)
_PAPER_TOP = 166
_PLAIN_SIDES = (196, 264)
_MARGIN = 18
_TEXT_SIZES = (14, 13, 12, 11, 10)
_GAP = 5


@dataclass(frozen=True)
class Card:
    picture: Picture
    colour: Colour
    title: str
    kind: str = ""
    story: str = ""
    rules: tuple[str, ...] = ()
    glossary: Glossary | None = None
    """Explains the terms in its rules."""
    plain: bool = False
    """Whether to leave out the frame, for more room for text. A low box always leaves it out."""

    def itself(self) -> "Card":
        """Return the card, so that this method can be a hotspot's tip."""
        return self

    def size(self, canvas: Canvas) -> tuple[float, float]:
        """Return the card's size as a tip, which always fits the canvas."""
        most = canvas.box.height - 8
        if most >= FRAMED_HEIGHT:
            return (WIDTH, self.height(canvas, WIDTH, most))
        heights = {width: self._plain_height(canvas, width) for width in _PLAIN_WIDTHS}
        width = next((each for each in heights if heights[each] <= most), _PLAIN_WIDTHS[-1])
        return (width, min(most, heights[width]))

    def height(self, canvas: Canvas, width: float, most: float) -> float:
        if self._is_plain(width, most):
            return min(most, self._plain_height(canvas, width))
        unit = width / _DRAWN[0]
        text = self._text_height(canvas, width - 2 * _MARGIN * unit, _TEXT_SIZES[0])
        return min(most, max(_DRAWN[1] * unit, (_PAPER_TOP + _MARGIN) * unit + text))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        first = len(canvas.writings)
        if self._is_plain(*box.size):
            self._draw_plain(canvas, box)
        else:
            canvas.paste(self._framed(canvas, box), box)
        for writing in canvas.writings[first:]:
            is_a_rule = writing.text not in (self.title, self.story)
            if is_a_rule and self.glossary and (terms := self.glossary.terms_in(writing.text)):
                canvas.gloss(writing.box, Terms(terms).itself)

    def _framed(self, canvas: Canvas, box: FRect) -> Canvas:
        return cached_sketch(canvas, box, self._draw_framed, self)

    def _draw_framed(self, canvas: Canvas, box: FRect) -> None:
        unit = box.width / _DRAWN[0]

        def placed(part: FRect) -> FRect:
            return FRect([measure * unit for measure in part]).move(box.topleft)

        canvas.picture(self.picture, placed(_WINDOW).inflate(2, 2))
        canvas.picture(_Frame(canvas.skin.art), box)
        paper = inset(box, _MARGIN * unit)
        cut_top(paper, (_PAPER_TOP - _MARGIN) * unit)
        canvas.picture(Stretched(f"{canvas.skin.art}cards/paper"), paper)
        ribbon = placed(_RIBBON)
        canvas.picture(Tinted(Stretched(f"{canvas.skin.art}cards/banner"), self.colour), ribbon)
        title = theme.NAME.sized(17 * unit).inked(_TITLE_INK)
        canvas.write(self.title, inset(ribbon, 22 * unit, 5 * unit), title, "centre")
        self._draw_text(canvas, paper)

    def draw_turning(self, canvas: Canvas, box: FRect, progress: float) -> None:
        """Draw the card turning over, from its back at 0 to its face at 1."""
        if progress >= 1 or canvas.reduced_motion or self._is_plain(*box.size):
            self.draw(canvas, box)
            return
        area = canvas.pixel_box(box)
        face = painted(Stretched(f"{canvas.skin.art}cards/back"), area.size)
        if progress > 0.5:
            face = self._framed(canvas, box).surface
        narrowed = (max(1, round(area.width * abs(cos(progress * pi)))), area.height)
        turned = pygame.transform.smoothscale(face, narrowed)
        canvas.blit(turned, turned.get_rect(center=area.center))

    def _paragraphs(self, size: float, rules_first: bool = False) -> list[tuple[str, Style]]:
        kind = (self.kind, Style("sans_bold", size - 2, (120, 52, 30)))
        story = (self.story, Style("serif", size - 1, theme.FADED_SEPIA))
        rules = [(rule, Style("sans_bold", size, theme.SEPIA)) for rule in self.rules]
        found = [kind, *rules, story] if rules_first else [kind, story, *rules]
        return [(text, style.sized(max(10, style.size))) for text, style in found if text]

    def _is_plain(self, width: float, height: float) -> bool:
        return self.plain or height < width * _DRAWN[1] / _DRAWN[0] - 1

    def _plain_height(self, canvas: Canvas, width: float) -> float:
        beside = _PLAIN_PICTURE if width >= _PLAIN_WIDTHS[0] else 0
        text = self._text_height(canvas, width - 8 - beside, _TEXT_SIZES[0])
        return _PLAIN_TITLE + 10 + max(beside, text)

    def _draw_plain(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, self.colour, theme.GOLD, foot=150)
        room = inset(box, 4)
        heading = cut_top(room, _PLAIN_TITLE, gap=2)
        if box.width >= _PLAIN_WIDTHS[0]:
            beside = cut_left(room, _PLAIN_PICTURE - 4, gap=4)
            canvas.picture(self.picture, cut_top(beside, min(beside.height, _PLAIN_PICTURE)))
        else:
            canvas.picture(self.picture, cut_left(heading, _PLAIN_TITLE, gap=4))
        canvas.write(self.title, heading, theme.NAME.inked(_TITLE_INK), "centre")
        canvas.picture(Stretched(f"{canvas.skin.art}cards/paper"), room)
        self._draw_text(canvas, room, rules_first=True)  # its foot may be scrolled out of sight

    def _text_height(self, canvas: Canvas, paper: float, size: float) -> float:
        texts = sum(canvas.measure(*each, paper - 16).y + _GAP for each in self._paragraphs(size))
        return texts + 16

    def _draw_text(self, canvas: Canvas, paper: FRect, rules_first: bool = False) -> None:
        fitting = (
            s for s in _TEXT_SIZES if self._text_height(canvas, paper.width, s) <= paper.height + 1
        )
        room = inset(paper, 8, 0)
        cut_top(room, 12)
        for text, style in self._paragraphs(next(fitting, _TEXT_SIZES[-1]), rules_first):
            cut_top(room, canvas.write(text, room, style, "centre", top=True).height + 1, _GAP)


@dataclass(frozen=True)
class _Frame:
    art: str

    def paint(self, size: Size) -> Surface:
        source, surface = baked(f"{self.art}cards/frame"), blank(size)
        sharpness, unit = source.width / _DRAWN[0], size[0] / _DRAWN[0]
        top, foot = _PLAIN_SIDES
        cuts = (0, round(top * sharpness), round(foot * sharpness), source.height)
        places = (0, round(top * unit), size[1] - round((_DRAWN[1] - foot) * unit), size[1])
        for part in range(3):
            strip = source.subsurface(0, cuts[part], source.width, cuts[part + 1] - cuts[part])
            height = max(1, places[part + 1] - places[part])
            surface.blit(pygame.transform.smoothscale(strip, (size[0], height)), (0, places[part]))
        return surface


def small_card(canvas: Canvas, box: FRect, picture: Picture, colour: Colour, title: str) -> None:
    """Draw only a card's picture and name."""
    canvas.plate(box, colour, theme.BRASS, radius=5, foot=130)
    room = inset(box, 2)
    size = 14 if box.width > 100 else 10
    name = cut_bottom(room, 2.4 * size + 1) if title else None
    canvas.picture(picture, room)
    if name:
        canvas.write(title, name, theme.STRONG.sized(size), "centre", abridged=True)
