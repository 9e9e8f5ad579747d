"""Breaking text into lines, and fitting it to a box. Everything here is in pixels."""

import re
from functools import lru_cache, partial
from itertools import chain
from typing import Literal, NamedTuple

from pygame import Surface

from game.engine import Value
from game.ui.drawing.pictures import Size, blank
from game.ui.drawing.runs import draw_line, letters_of, width_of
from game.ui.drawing.theme import Colour, Typeface, with_alpha

Align = Literal["left", "centre", "right"]
SHARES: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_LEADING = 1.2
_AFTER_A_HYPHEN = re.compile(r"(?<=\w-)(?=\w)")
_LOOSE_SPACE = re.compile(r" (?!·|[+−$]?\d+%?(?:[.,;)]|$| ·))")
"""Any space but one before a dividing dot, or before a number that ends its phrase: "Attack 1"."""


class Block(NamedTuple):
    """Text that has been broken into lines."""

    lines: tuple[str, ...]
    face: Typeface
    pixels: int
    width: int
    broken: tuple[tuple[int, str], ...]
    """The words that were too long for a line, each with the number of a line that it runs off."""
    cut: bool = False

    @property
    def line_height(self) -> int:
        return round(self.pixels * _LEADING)

    @property
    def height(self) -> int:
        return self.line_height * len(self.lines)


@lru_cache(maxsize=4096)
def wrap(text: str, face: Typeface, pixels: int, width: int) -> Block:
    measure = partial(width_of, face=face, pixels=pixels)
    lines: list[str] = []
    broken: list[tuple[int, str]] = []
    for paragraph in text.split("\n"):
        line = ""
        runs = _LOOSE_SPACE.split(paragraph)
        for word in chain(*(it.split(" ") if measure(it) > width else [it] for it in runs)):
            joined = f"{line} {word}" if line else word
            if measure(joined) <= width:
                line = joined
                continue
            lines += [line] if line else []
            line = ""
            for part in _AFTER_A_HYPHEN.split(word):
                if line and measure(line + part) > width:
                    lines.append(line)
                    line = ""
                for letter in letters_of(part):
                    if line and measure(line + letter) > width:
                        broken.append((len(lines), word))
                        lines.append(line)
                        line = ""
                    line += letter
        lines.append(line)
    widest = max(measure(line) for line in lines)
    return Block(tuple(lines), face, pixels, widest, tuple(broken))


@lru_cache(maxsize=2048)
def fit(text: str, face: Typeface, pixels: int, smallest: int, box: Size) -> Block:
    """Wrap text in the largest type that fits. If none does, end it in an ellipsis."""
    for size in range(pixels, min(smallest, pixels) - 1, -1):
        block = wrap(text, face, size, box[0])
        if not block.broken and (block.height <= box[1] or len(block.lines) == 1):
            return block
    room = max(1, box[1] // block.line_height)
    if len(block.lines) <= room:
        return block
    measure = partial(width_of, face=face, pixels=block.pixels)
    last, rest = block.lines[room - 1 : room + 1]
    runs_on = last.endswith("-") or room - 1 in dict(block.broken)
    last += rest if runs_on else f" {rest}"
    while last and measure(f"{last}…") > box[0]:
        last = "".join(letters_of(last)[:-1])
    lines = (*block.lines[: room - 1], f"{last}…")
    broken = tuple((line, word) for line, word in block.broken if line < room - 1)
    widest = max(measure(line) for line in lines)
    return block._replace(lines=lines, width=widest, broken=broken, cut=True)


def abridge(text: str, face: Typeface, pixels: int, smallest: int, box: Size) -> Block:
    """Wrap text as `fit` does, but end a word that is too long for a line in an ellipsis too."""
    block = fit(text, face, pixels, smallest, box)
    if not block.broken:
        return block
    words = text
    for word in dict.fromkeys(word for _, word in block.broken):
        stump = fit(word, face, block.pixels, block.pixels, (box[0], 1)).lines[0]
        words = words.replace(word, stump)
    return fit(words, face, block.pixels, block.pixels, box)._replace(cut=True)


class Lettering(Value):
    """A block as a picture, with a margin for the strokes that reach above and below a line."""

    block: Block
    colour: Colour
    align: Align = "left"

    @property
    def margin(self) -> int:
        return self.block.pixels // 4

    def paint(self, size: Size) -> Surface:
        block = self.block
        surface = blank(size)
        surface.fill(with_alpha(self.colour, 0))
        baseline = self.margin + round(block.line_height / 2 + block.pixels * 0.33)
        for number, line in enumerate(block.lines):
            x = round((size[0] - width_of(line, block.face, block.pixels)) * SHARES[self.align])
            at = (x, baseline + number * block.line_height)
            draw_line(surface, line, block.face, block.pixels, self.colour, at)
        return surface
