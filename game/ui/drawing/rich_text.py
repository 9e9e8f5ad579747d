"""Paragraphs with bold words and icons in them. They are built from spans: no text is markup."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pygame import FRect, Surface

from game.engine import Value
from game.text.wording import Label
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.pictures import Picture, Size, blank, painted
from game.ui.drawing.runs import draw_line, letters_of, width_of
from game.ui.drawing.theme import Colour, Style, Typeface, with_alpha

_LEADING = 1.24
_ICON, _ICON_ADVANCE = 1.1, 1.22
"""An icon's side, and the room that it takes in a line, as shares of the type's size."""
_BOLD: dict[Typeface, Typeface] = {"sans": "sans_bold", "serif": "serif_bold"}
_BREAK = re.compile(r"(?<=[ \n])|(?<=\w-)(?=\w)")
_GLUE = "\N{NO-BREAK SPACE}"
_AFTER_GLUE = re.compile(f"[^{_GLUE}]*{_GLUE}+|[^{_GLUE}]+")


class Span(NamedTuple):
    text: str
    bold: bool = False
    icon: Picture | None = None
    """Drawn before the text, and never parted from it."""
    term: Label | None = None
    """What its tip explains."""
    colour: Colour | None = None


class _Piece(NamedTuple):
    """A span's icon, if it has no text, or a part of the span's text that stays on one line."""

    span: Span
    text: str
    x: int = 0
    line: int = 0


class Paragraph(Value):
    """Spans that have been broken into lines. Its measures are in pixels."""

    pieces: tuple[_Piece, ...]
    face: Typeface
    pixels: int
    width: int
    broken: tuple[tuple[int, str], ...]

    @property
    def line_height(self) -> int:
        return round(self.pixels * _LEADING)

    @property
    def height(self) -> int:
        return self.line_height * (self.pieces[-1].line + 1) if self.pieces else 0


class _Inked(Value):
    """A paragraph as a picture, with a margin for the strokes that reach out of a line."""

    paragraph: Paragraph
    colour: Colour

    @property
    def margin(self) -> int:
        return self.paragraph.pixels // 4

    def paint(self, size: Size) -> Surface:
        surface, pixels, step = blank(size), self.paragraph.pixels, self.paragraph.line_height
        surface.fill(with_alpha(self.colour, 0))
        side = round(pixels * _ICON)
        for span, text, x, line in self.paragraph.pieces:
            middle = self.margin + line * step + step / 2
            if text:
                face, at = _face_of(span, self.paragraph.face), (x, round(middle + pixels * 0.33))
                draw_line(surface, text.rstrip(), face, pixels, span.colour or self.colour, at)
            elif span.icon:
                surface.blit(painted(span.icon, (side, side)), (x, round(middle - side / 2)))
        return surface


def height_of(canvas: Canvas, spans: tuple[Span, ...], style: Style, width: float) -> float:
    return _flow_on(canvas, spans, style, width).height / canvas.scale


def write_spans(
    canvas: Canvas, spans: tuple[Span, ...], text: str, box: FRect, style: Style
) -> Iterator[tuple[FRect, Label]]:
    """Draw spans from the top left of a box, and return where their terms stand.

    `text` is what they say in plain words.
    """
    paragraph, scale = _flow_on(canvas, spans, style, box.width), canvas.scale
    inked = _Inked(paragraph, style.colour)
    taken = FRect(box.topleft, (paragraph.width / scale, paragraph.height / scale))
    canvas.picture(inked, taken.inflate(0, 2 * inked.margin / scale))
    canvas.record(text, taken, style, paragraph.broken)
    step = paragraph.line_height / scale

    def place(piece: _Piece) -> FRect:
        width = _width(piece, style.face, paragraph.pixels) / scale
        return FRect(taken.left + piece.x / scale, taken.top + piece.line * step, width, step)

    return ((place(each), each.span.term) for each in paragraph.pieces if each.span.term)


def _flow_on(canvas: Canvas, spans: tuple[Span, ...], style: Style, width: float) -> Paragraph:
    return flow(spans, style.face, canvas.pixels(style.size), canvas.pixels(width))


@lru_cache(maxsize=1024)
def flow(spans: tuple[Span, ...], face: Typeface, pixels: int, width: int) -> Paragraph:
    """Break spans into lines at spaces and hyphens, and inside a word only if it fills a line."""

    def reach(word: list[_Piece]) -> int:
        *first, last = word
        trimmed = last._replace(text=last.text.rstrip() or last.text)
        return sum(_width(piece, face, pixels) for piece in (*first, trimmed))

    placed: list[_Piece] = []
    broken: list[tuple[int, str]] = []
    x = line = widest = 0
    runs = (_unglued(each) if reach(each) > width else [each] for each in _words(spans))
    for word in chain.from_iterable(runs):
        parts = [word]
        if reach(word) > width:
            broken.append((line, "".join(piece.text for piece in word).strip()))
            parts = [[_Piece(it.span, each)] for it in word for each in letters_of(it.text) or [""]]
        for part in parts:
            if x and x + reach(part) > width:
                x, line = 0, line + 1
            widest = max(widest, x + reach(part))
            for piece in part:
                placed.append(piece._replace(x=x, line=line))
                x += _width(piece, face, pixels)
        if word[-1].text.endswith("\n"):
            x, line = 0, line + 1
    return Paragraph(tuple(placed), face, pixels, widest, tuple(broken))


def _words(spans: tuple[Span, ...]) -> Iterator[list[_Piece]]:
    """Yield the runs of pieces between which a line may end."""
    word: list[_Piece] = []
    for span in spans:
        if span.icon:
            word.append(_Piece(span, ""))
        for number, text in enumerate(_BREAK.split(span.text)):
            if number:
                yield word
                word = []
            if text:
                word.append(_Piece(span, text))
    if word:
        yield word


def _unglued(word: list[_Piece]) -> Iterator[list[_Piece]]:
    """Yield the parts of a run that is too long for a line, parted after its no-break spaces."""
    part: list[_Piece] = []
    for piece in word:
        for text in _AFTER_GLUE.findall(piece.text) or [""]:
            part.append(piece._replace(text=text))
            if text.endswith(_GLUE):
                yield part
                part = []
    if part:
        yield part


def _face_of(span: Span, face: Typeface) -> Typeface:
    return _BOLD.get(face, face) if span.bold else face


def _width(piece: _Piece, face: Typeface, pixels: int) -> int:
    if not piece.text:
        return round(pixels * _ICON_ADVANCE)
    return width_of(piece.text.removesuffix("\n"), _face_of(piece.span, face), pixels)
