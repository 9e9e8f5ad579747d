"""Text with links in it, as the reference shows it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

Section = Literal["rules", "terms", "cards"]


class Address(NamedTuple):
    """Identifies an entry of the reference, in the same way in every language."""

    game: str
    section: Section
    name: str


class Span(NamedTuple):
    text: str
    strong: bool = False
    link: Address | None = None


Spans = tuple[Span, ...]


class Paragraph(NamedTuple):
    spans: Spans
    marker: str = ""
    """The bullet or the number of an item in a list."""


class Heading(NamedTuple):
    spans: Spans


class Table(NamedTuple):
    rows: tuple[tuple[Spans, ...], ...]
    """The first row names the columns."""


Block = Paragraph | Heading | Table


def spans_in(*blocks: Block) -> Iterator[Span]:
    for block in blocks:
        if isinstance(block, Table):
            yield from (span for row in block.rows for cell in row for span in cell)
        else:
            yield from block.spans


def linking_to(address: Address, *blocks: Block) -> Iterator[Block]:
    """Yield the paragraphs that link to the address, and of a table only the rows that do."""
    for block in blocks:
        if all(span.link != address for span in spans_in(block)):
            continue
        if isinstance(block, Table):
            head, *rows = block.rows
            kept = (row for row in rows if any(it.link == address for cell in row for it in cell))
            yield Table((head, *kept))
        else:
            yield Paragraph(block.spans)
