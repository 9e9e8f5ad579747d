"""A card's rules and story as paragraphs. What is bold, or has an icon, follows from the terms."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from pygame import FRect

from game.text.wording import Heading, Label
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, cut_top
from game.ui.drawing.pictures import Icon
from game.ui.drawing.rich_text import Span, height_of, write_spans
from game.ui.drawing.theme import Colour, Style
from game.ui.widgets.cards.content import CardContent, Legend
from game.ui.widgets.cards.figures import draw_disc, explain

RUBRIC: Colour = (132, 30, 20)
_BULLET = "• "
_LEAD = re.compile(r"(?:^|(?<=[.:] ))[^.:,;()]{1,34}:")
"""A few words that open a sentence and end in a colon: "Pass:", "On 1–2:"."""
_NUMBER = re.compile(r"[+−$]\d+")
_COUNT = re.compile(r"[+−]?\d+ $")
_GLUED = re.compile(r"(?<=•) |(?<=\d) (?=\w)| (?=\([+−]\d|[+−]?\d+(?:[.,;]|$))")
"""The spaces at which a line must not end, since a number or a bullet would be left on its own."""
_GAP = 0.42
"""Between paragraphs, as a share of the type's size."""


def story_style(size: float) -> Style:
    """Return the style of a story that stands beside rules of this size."""
    return Style("serif", max(min(size, 12), size - 2), theme.FADED_SEPIA)


def rules_height(canvas: Canvas, card: CardContent, width: float, size: float) -> float:
    style, total = Style("sans", size, theme.SEPIA), 0.0
    for rule in card.rules:
        heading = _heading_of(card, rule)
        spans = spans_of(rule, heading, card.legend)
        total += height_of(canvas, spans, style, width - _indent(rule, heading, size))
    return total + _GAP * size * max(0, len(card.rules) - 1)


def draw_rules(canvas: Canvas, card: CardContent, box: FRect, size: float) -> None:
    style, room = Style("sans", size, theme.SEPIA), box.copy()
    for rule in card.rules:
        heading = _heading_of(card, rule)
        spans, indent = spans_of(rule, heading, card.legend), _indent(rule, heading, size)
        row = cut_top(room, height_of(canvas, spans, style, room.width - indent), _GAP * size)
        margin = cut_left(row, indent)
        mark = (margin.left + indent * 0.4, margin.top + size * 0.64)
        if heading and heading.level:
            draw_disc(canvas, around(mark, size * 1.3), heading.level, card.colour)
        elif indent:
            canvas.picture(Icon("mdi:rhombus", RUBRIC), around(mark, size * 0.55))
        write_explained(canvas, spans, rule, row, style)


def write_explained(
    canvas: Canvas, spans: tuple[Span, ...], text: str, box: FRect, style: Style
) -> None:
    """Draw spans, and give each term among them its tip."""
    for place, term in write_spans(canvas, spans, text, box, style):
        explain(canvas, place, term)


def write_kind(canvas: Canvas, card: CardContent, box: FRect, style: Style) -> FRect:
    """Draw a card's kind, or only its first part where the whole would be cut short."""
    fits = canvas.measure(card.kind, style.sized(theme.SMALLEST_TEXT)).x <= box.width - 2
    kind = card.kind if fits else card.kind.partition(" · ")[0]
    taken = canvas.write(kind, box, style, "centre")
    if card.legend:
        explain(canvas, taken, *card.legend.glossary.terms_in(kind))
    return taken


def _heading_of(card: CardContent, rule: str) -> Heading | None:
    return next((each for each in card.headings if rule.startswith(each.text)), None)


def _indent(rule: str, heading: Heading | None, size: float) -> float:
    if heading and heading.level:
        return 1.7 * size
    return size if rule.startswith(_BULLET) else 0


@lru_cache(maxsize=512)
def spans_of(rule: str, heading: Heading | None, legend: Legend | None) -> tuple[Span, ...]:
    """Return a rule's spans. They have all its words, and only a bullet is left out."""
    name, rest, costs = "", rule, heading.costs if heading else ()
    if heading:
        name, rest = heading.text, rule.removeprefix(heading.text)
    elif rule.startswith(_BULLET):
        label, colon, rest = rule.removeprefix(_BULLET).partition(":")
        name, rest = (label + colon, rest) if colon else ("", label)
    spans = [Span(name, True, colour=RUBRIC)] if name else []
    for cost in costs:
        assert legend
        spans += [Span(" "), Span(cost.value, True, legend.icon(cost.icon), cost.label)]
    if costs:
        spans.append(Span(" ·"))
    return (*spans, *_marked(rest, legend, has_leads=not (heading and costs)))


def _marked(text: str, legend: Legend | None, has_leads: bool) -> Iterator[Span]:
    letters, marks = list(_GLUED.sub("\N{NO-BREAK SPACE}", text)), [Span("")] * len(text)

    def mark(start: int, end: int, span: Span) -> None:
        marks[start:end] = [span] * (end - start)

    for found in (*_NUMBER.finditer(text), *(_LEAD.finditer(text) if has_leads else ())):
        mark(found.start(), found.end(), Span("", bold=True))
    for word, start, end in legend.glossary.mentions(text) if legend else ():
        assert legend
        if text[:start].endswith("-"):
            continue  # half of a name
        label = legend.glossary.terms[word]
        term: Label | None = None if label.detail in text else label
        icon = legend.icon(word) if word in legend.inline else None
        is_bold = marks[start].bold or word not in legend.quiet
        mark(start, end, Span("", is_bold, icon, term, None if term or start else RUBRIC))
        if icon and (count := _COUNT.search(text, 0, start)):
            mark(count.start(), start, Span("", bold=True))
    for span, run in groupby(zip(marks, letters, strict=True), key=lambda each: each[0]):
        yield span._replace(text="".join(letter for _, letter in run))
