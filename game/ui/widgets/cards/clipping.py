"""A card as a clipping from a newspaper."""

from pygame import FRect

from game.text.wording import Figure, Slot
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon, Picture, Stretched, Tinted
from game.ui.drawing.theme import Colour, Style
from game.ui.widgets.cards.content import CardContent
from game.ui.widgets.cards.figures import explain
from game.ui.widgets.cards.rules import draw_rules, rules_height, story_style, write_kind

_INK: Colour = (26, 22, 20)
_GROUNDS: dict[Slot, tuple[Colour, Colour]] = {
    "white": (theme.WHITE, _INK),
    "black": (_INK, theme.WHITE),
}
"""The colour of each box of symbols, and of what is drawn on it."""
_MARGIN, _GAP = 18, 7
_MASTHEAD, _KIND, _FOOTER = 32, 22, 62
_PROPORTIONS = 132 / 214
_PICTURE_IN_A_COLUMN = 0.5
_ARRANGEMENTS = (
    *((size, True) for size in (18, 17, 16, 15)),
    *((size, False) for size in (17, 16, 15, 14, 13, 12)),
)
"""From the best: a size for the rules, and whether the picture runs across the whole page."""
_USUAL = (16, True)
_LOWEST_ACROSS = 0.5


def heights(canvas: Canvas, card: CardContent, width: float) -> tuple[float, float]:
    """Return the least height that holds the card, and the one at which it looks its best."""
    least, best = (_height_at(canvas, card, width, *it) for it in (_ARRANGEMENTS[-1], _USUAL))
    return least, best


def draw(canvas: Canvas, card: CardContent, box: FRect) -> None:
    fitting = (
        it for it in _ARRANGEMENTS if _height_at(canvas, card, box.width, *it) <= box.height + 0.5
    )
    size, across = next(fitting, _ARRANGEMENTS[-1])
    spare = max(0, box.height - _height_at(canvas, card, box.width, size, across))
    canvas.picture(Stretched(f"{canvas.skin.art}cards/newsprint"), box)
    room = inset(box, _MARGIN)
    _draw_masthead(canvas, card, cut_top(room, _MASTHEAD + _KIND, _GAP / 2))
    headline = cut_top(room, _headline_height(canvas, card, room.width), _GAP / 2)
    canvas.write(card.title, headline, _headline_style(canvas, card, room.width), "centre")
    if _has_a_footer(card):
        _draw_footer(canvas, card, cut_bottom(room, _FOOTER, _GAP))
    grown = min(spare, room.width * (_PROPORTIONS - _LOWEST_ACROSS if across else 0.03))
    article = cut_top(room, _article_height(canvas, card, room.width, size, across) + grown, _GAP)
    style = _story_style(size)
    if across:
        story = cut_bottom(article, canvas.measure(card.story, style, room.width).y, _GAP)
    else:
        story = cut_left(article, _column(room.width), _GAP)
    canvas.fill(article, _INK)
    canvas.picture(card.picture, inset(article, 1))
    canvas.write(card.story, story, style, top=True)
    canvas.fill(cut_top(room, 1, _GAP + min(size, (spare - grown) / 2)), _INK)
    draw_rules(canvas, card, room, size)


def symbol_on(card: CardContent, figure: Figure) -> tuple[Picture, Colour]:
    """Return a symbol in the colour that shows on its box, and the colour of the box."""
    ground, ink = _GROUNDS[figure.slot]
    return Tinted(card.icon_of(figure), ink), ground


def _has_a_footer(card: CardContent) -> bool:
    return bool(card.figures_in("footer", *_GROUNDS))


def _story_style(size: float) -> Style:
    return story_style(min(size, 16)).inked(_INK)


def _column(width: float) -> float:
    return width * (1 - _PICTURE_IN_A_COLUMN) - _GAP


def _headline_style(canvas: Canvas, card: CardContent, width: float) -> Style:
    """Return the largest type that holds the headline on one line, or else a type for two."""
    styles = [Style("serif_bold", size, _INK) for size in (32, 29, 26, 24, 22)]
    return next((it for it in styles if canvas.measure(card.title, it).x <= width), styles[-1])


def _headline_height(canvas: Canvas, card: CardContent, width: float) -> float:
    return canvas.measure(card.title, _headline_style(canvas, card, width), width).y


def _article_height(
    canvas: Canvas, card: CardContent, width: float, size: float, across: bool
) -> float:
    """Return the height of the picture and the story together."""
    story = canvas.measure(card.story, _story_style(size), width if across else _column(width)).y
    if across:
        return width * _LOWEST_ACROSS + _GAP + story
    return max(story, width * _PICTURE_IN_A_COLUMN * _PROPORTIONS)


def _height_at(canvas: Canvas, card: CardContent, whole: float, size: float, across: bool) -> float:
    width = whole - 2 * _MARGIN
    head = _MASTHEAD + _KIND + _headline_height(canvas, card, width) + _GAP
    article = _article_height(canvas, card, width, size, across) + 2 * _GAP + 1
    footer = _FOOTER + _GAP if _has_a_footer(card) else 0
    return head + article + rules_height(canvas, card, width, size) + footer + 2 * _MARGIN


def _draw_masthead(canvas: Canvas, card: CardContent, box: FRect) -> None:
    """Draw the paper's name over the card's kind. A kind with an emblem has a band of colour."""
    name = cut_top(box, _MASTHEAD)
    taken = canvas.write(card.masthead, name.move(0, -3), Style("serif_bold", 21, _INK), "centre")
    flank = max(0, (name.width - taken.width) / 2 - 8)
    for left in (name.left, name.right - flank):
        for down in (-3, 0, 3):
            canvas.fill(FRect(left, taken.centery + down, flank, 1), _INK)
    emblems = card.figures_in("emblem")
    canvas.fill(box, card.colour if emblems else _INK)
    if not emblems:
        canvas.fill(FRect(box.left, box.top + 2, box.width, box.height - 3), (226, 218, 198))
    taken = write_kind(canvas, card, box, Style("sans_bold", 15, theme.WHITE if emblems else _INK))
    for figure in emblems:
        for x in (taken.left - 16, taken.right + 16):
            canvas.picture(card.icon_of(figure), icon := around((x, box.centery), 22))
            explain(canvas, icon, figure.label)


def _draw_footer(canvas: Canvas, card: CardContent, box: FRect) -> None:
    canvas.fill(cut_top(box, 3, 3), _INK)
    most = max(len(card.figures_in(slot)) for slot in _GROUNDS)
    if most:
        boxes = cut_right(box, min(box.width / 2, 34 + 26 * max(3, most)), _GAP)
        for slot, place in zip(_GROUNDS, grid(boxes, 1, 2, gap=2), strict=True):
            _draw_symbols(canvas, card, slot, place)
    places = card.figures_in("footer")
    for figure, row in zip(places, grid(box, 1, max(1, len(places)), gap=2), strict=False):
        explain(canvas, row, figure.label)
        canvas.picture(card.icon_of(figure), around(cut_left(row, 27, 5).center, 27))
        canvas.write(figure.value, row, Style("sans_bold", 17, _INK))


def _draw_symbols(canvas: Canvas, card: CardContent, slot: Slot, box: FRect) -> None:
    (ground, ink), symbols = _GROUNDS[slot], card.figures_in(slot)
    canvas.plate(box, ground, _INK, radius=3)
    explain(canvas, box, *(figure.label for figure in symbols))
    room = inset(box, 4, 0)
    canvas.picture(Icon("mdi:arrow-right-thin", ink), around(cut_right(room, 18, 2).center, 16))
    step = min(26, room.width / max(1, len(symbols)))
    row = around(room.center, step * len(symbols), step)
    for figure in symbols:
        canvas.picture(symbol_on(card, figure)[0], cut_left(row, step).scale_by(0.88))
