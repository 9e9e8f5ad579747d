"""Setting an article's paragraphs and tables on paper of a given width."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.text.reference.prose import Address, Block, Heading, Paragraph, Span, Spans, Table
from game.text.reference.search import matches
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Style

RUBRIC: Colour = (128, 36, 20)
_PROSE = Style("serif", 17, theme.SEPIA)
_HEADING = Style("serif_bold", 19, RUBRIC)
_CELL = Style("sans", 15, theme.SEPIA)
_LEADING = 1.36
_GAP = 11
_INDENT = 24
_PADDING = (8, 4)
_HEAD_TINT, _ROW_TINT = (
    theme.with_alpha(theme.FADED_SEPIA, 56),
    theme.with_alpha(theme.FADED_SEPIA, 20),
)
_FOUND_TINT = (255, 200, 40, 150)

_Word = list[Span]
"""What no line may break: a link, say, with the comma after it."""


class Run(NamedTuple):
    """Words on one line, in one style."""

    text: str
    box: FRect
    style: Style
    link: Address | None


class ArticleLayout:
    """An article laid out at one width. Its boxes are measured from its own top left corner."""

    def __init__(self, canvas: Canvas, blocks: Iterable[Block], width: float) -> None:
        self.runs: list[Run] = []
        self.bands: list[tuple[FRect, Colour]] = []
        self.height = 0.0
        self._measure, self._width = canvas.measure, width
        for block in blocks:
            match block:
                case Heading(spans):
                    self.height = self._set(spans, _HEADING, 0, self.height + 4, width) + 4
                case Paragraph(spans, marker):
                    indent = _INDENT if marker else 0
                    self._set((Span(marker, strong=True),), _PROSE, 0, self.height, _INDENT)
                    self.height = self._set(spans, _PROSE, indent, self.height, width - indent)
                    self.height += _GAP * (0.6 if marker else 1)
                case Table():
                    self._set_table(block)

    def mark(self, query: str) -> float:
        """Highlight the words of a query, and return how far down the first of them is."""
        marks = []
        for text, box, style, _ in self.runs:
            for word in matches(query, text):
                width = self._measure(word[0], style).x
                right = box.left + self._measure(text[: word.end()], style).x
                marks.append(FRect(right - width - 2, box.top, width + 3, box.height))
        self.bands += [(each, _FOUND_TINT) for each in marks]
        return min((each.top for each in marks), default=0)

    def _set_table(self, table: Table) -> None:
        across, down = _PADDING
        widths = self._column_widths(table)
        for number, row in enumerate(table.rows):
            top, left, feet = self.height, 0.0, []
            for cell, width in zip(row, widths, strict=True):
                style = _CELL if number else _bold(_CELL)
                feet.append(self._set(cell, style, left + across, top + down, width - 2 * across))
                left += width
            self.height = max(feet) + down
            if number % 2 == 0:
                band = FRect(0, top, self._width, self.height - top)
                self.bands.append((band, _ROW_TINT if number else _HEAD_TINT))
        self.bands.append((FRect(0, self.height, self._width, 1), _HEAD_TINT))
        self.height += _GAP + 4

    def _column_widths(self, table: Table) -> list[float]:
        """Return the widths. Short columns get all that they need, and long ones share the rest."""
        style, padding = _bold(_CELL), 2 * _PADDING[0]
        least, most = [], []
        for column in zip(*table.rows, strict=True):
            cells = [[self._length(word, style) for word in _words(cell)] for cell in column]
            least.append(max(max(cell, default=0) for cell in cells) + padding)
            most.append(max(map(sum, cells)) + padding)
        if sum(most) <= self._width:
            return [each * self._width / sum(most) for each in most]
        short = self._width / (len(most) + 2)
        least = [full if full <= short else some for some, full in zip(least, most, strict=True)]
        wants = [(full - some) ** 0.7 for some, full in zip(least, most, strict=True)]
        spare = (self._width - sum(least)) / (sum(wants) or 1)
        return [some + spare * want for some, want in zip(least, wants, strict=True)]

    def _set(self, spans: Spans, style: Style, left: float, top: float, width: float) -> float:
        """Lay out a paragraph, and return the height at which it ends."""
        lines: list[list[Span]] = []
        taken = width
        for word in _words(spans):
            if not lines or taken + self._length(word, style) > width + 0.01:
                lines.append([])
                taken = 0
            lines[-1] += word
            taken += self._length(word, style)
        for line in lines:
            self._set_line(line, style, left, top)
            top += style.size * _LEADING
        return top

    def _set_line(self, line: list[Span], style: Style, left: float, top: float) -> None:
        for (strong, link), parts in groupby(line, lambda span: (span.strong, span.link)):
            text = "".join(part.text for part in parts)
            own = _bold(style) if strong else style
            space = self._measure("n n", own).x - self._measure("nn", own).x
            left += space * text.startswith(" ")
            if words := text.strip(" "):
                box = FRect(left, top, self._measure(words, own).x, style.size * _LEADING)
                self.runs.append(Run(words, box, own.inked(RUBRIC) if link else own, link))
                left = box.right + space * text.endswith(" ")

    def _length(self, word: _Word, style: Style) -> float:
        parts = ((span.text.replace(" ", "\N{NO-BREAK SPACE}"), span.strong) for span in word)
        return sum(self._measure(text, _bold(style) if bold else style).x for text, bold in parts)


def _words(spans: Spans) -> list[_Word]:
    """Split spans into words, each with the space after it. A dash never begins a line."""
    words: list[_Word] = []
    for span in spans:
        for text in re.findall("[^ ]+ ?| ", span.text):
            if not words or (words[-1][-1].text.endswith(" ") and not text.startswith("—")):
                words.append([])
            words[-1].append(span._replace(text=text))
    return words


def _bold(style: Style) -> Style:
    return style._replace(face="serif_bold" if style.face.startswith("serif") else "sans_bold")
