"""The entry that is being read: an article or a term on paper, or a card."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import inf

from pygame import FRect

from game.text import Language
from game.text.reference.prose import Address, Block, Heading, Paragraph, Span, linking_to
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import around, cut_left, cut_top, inset
from game.ui.drawing.pictures import Stretched
from game.ui.game_cover import covers
from game.ui.reference.contents import draw_badge
from game.ui.reference.entries import Entry
from game.ui.reference.library import Library
from game.ui.reference.typeset import RUBRIC, ArticleLayout, Run
from game.ui.widgets.cards import PROPORTIONS, Card
from game.ui.widgets.scrolling import Scroller
from game.ui.widgets.tips import Note

_WIDEST_TEXT = 760
_WIDEST_CARD, _NARROWEST_CARD = 420, 380
_TITLE = 52
_STEP = 48
_IN_SIGHT = 180
"""So much of an article shows under its title in any window."""


class Page:
    def __init__(
        self, library: Library, entry: Entry, follow: Callable[[Address], None], query: str = ""
    ) -> None:
        """Open the entry, scrolled to where the words of the query first stand."""
        self.entry = entry
        self._library, self._follow, self._query = library, follow, query
        self._scroller = Scroller("page")
        self._offset = 0.0
        self._layouts: dict[tuple[float, float], ArticleLayout] = {}

    def scroll(self, steps: int) -> None:
        self._scroller.go_to(self._offset + steps * _STEP)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        with canvas.using_skin(covers()[self.entry.address.game].skin):
            if self.entry.card:
                self._draw_card(canvas, box, self.entry.card)
            else:
                self._draw_paper(canvas, box)

    def _draw_card(self, canvas: Canvas, box: FRect, card: Card) -> None:
        """Draw a card in its frame if that fits, and otherwise plain, across the whole page."""
        width = min(_WIDEST_CARD, box.height / PROPORTIONS)
        size = (width, card.height(canvas, width, box.height))
        if width < _NARROWEST_CARD or card.is_plain(canvas, width, box.height):
            card, width = replace(card, plain=True), min(_WIDEST_TEXT, Scroller.width_in(box))
            size = (width, card.height(canvas, width, most=inf))
        with self._scroller.view(canvas, box, max(size[1], box.height)) as whole:
            self._offset = box.top - whole.top
            card.draw(canvas, around(whole.center, *size))

    def _draw_paper(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, theme.SEPIA, theme.BRASS, radius=3)
        canvas.picture(Stretched(f"{canvas.skin.art}cards/paper"), inset(box, 2))
        view = inset(box, 4)
        margin = 28 if box.width > 700 else 12
        width = min(_WIDEST_TEXT, Scroller.width_in(view) - 2 * margin)
        layout = self._layout(canvas, width)
        with self._scroller.view(canvas, view, layout.height + _TITLE + 1.5 * margin) as whole:
            self._offset = view.top - whole.top
            room = inset(whole, (whole.width - width) / 2, margin / 2)
            self._draw_title(canvas, cut_top(room, _TITLE - 8, gap=16))
            for band, tint in layout.bands:
                canvas.fill(band.move(room.topleft), tint)
            for number, run in enumerate(layout.runs):
                self._draw_run(canvas, number, run, run.box.move(room.topleft))

    def _draw_title(self, canvas: Canvas, box: FRect) -> None:
        canvas.fill(FRect(box.left, box.bottom + 5, box.width, 1), RUBRIC)
        if self.entry.picture:
            draw_badge(canvas, cut_left(box, box.height, gap=12), self.entry)
        canvas.write(self.entry.title, box, theme.HEADING.sized(27).inked(RUBRIC))

    def _draw_run(self, canvas: Canvas, number: int, run: Run, box: FRect) -> None:
        if link := run.link:
            tip = None if link.section == "rules" else partial(self._tip, link)
            if canvas.offer(Hotspot(("link", link, number), box.copy(), self._to(link), tip)):
                canvas.fill(box.inflate(4, 0), theme.with_alpha(theme.GOLD, 190))
            canvas.fill(
                FRect(box.left, box.bottom - 3, box.width, 1), theme.with_alpha(RUBRIC, 110)
            )
        canvas.write(run.text, FRect(box.topleft, (box.width + 2, box.height)), run.style)

    def _to(self, link: Address) -> Callable[[], None]:
        return partial(self._follow, link)

    def _tip(self, link: Address) -> Tip:
        entry = self._library.entry(link)
        return entry.card or Note(entry.title, entry.summary)

    def _layout(self, canvas: Canvas, width: float) -> ArticleLayout:
        if (key := (width, canvas.scale)) not in self._layouts:
            self._layouts = {key: ArticleLayout(canvas, self._blocks(canvas.say), width)}
            if (found := self._layouts[key].mark(self._query)) > _IN_SIGHT:
                self._scroller.go_to(found)
        return self._layouts[key]

    def _blocks(self, say: Language) -> Iterator[Block]:
        """Yield an article and a link to the next, or a term and what the rules say of it."""
        entry = self.entry
        articles = list(self._library.books[entry.address.game].entries("rules"))
        if entry in articles:
            yield from entry.blocks
            for following in articles[articles.index(entry) + 1 :][:1]:
                link = Span(following.title, strong=True, link=following.address)
                yield Paragraph((Span(f"{say('Read on:')} "), link))
            return
        yield Paragraph((Span(entry.summary, strong=True),))
        for article in articles:
            if passages := list(linking_to(entry.address, *article.blocks)):
                yield Heading((Span(article.title, link=article.address),))
                yield from passages
