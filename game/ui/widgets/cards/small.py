"""Small cards: a picture and a name, with the figures that matter at a glance."""

from functools import partial
from math import ceil, prod

from pygame import FRect

from game.text.wording import Figure
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_left, inset
from game.ui.drawing.panel_cache import cached_sketch
from game.ui.drawing.pictures import Picture, Stretched
from game.ui.drawing.theme import Colour
from game.ui.widgets.cards.content import CardContent
from game.ui.widgets.cards.figures import chip_width, draw_chip, draw_figure, explain, width_of
from game.ui.widgets.cards.rules import draw_rules, rules_height

_SMALLEST_WARE, _WIDEST_WARE = (112, 128), 250
_WARES_KEPT = 40
_MOST_FIGURES = 4
_SMALLEST_FIGURE = 14
_NAME = 14
_RULE_SIZES = (15, 14, 13, 12)


def small_card(
    canvas: Canvas, box: FRect, picture: Picture, colour: Colour, title: str, lines: int = 2
) -> None:
    """Draw only a card's picture and name, with room for so many lines of that."""
    canvas.plate(box, colour, theme.BRASS, radius=5, foot=130)
    room = inset(box, 2)
    if title:
        _write_name(canvas, room, title, lines)
    canvas.picture(picture, room)


def name_width(canvas: Canvas, title: str) -> float:
    """Return the width that a name takes on one line of a small card."""
    return canvas.measure(title, theme.STRONG.sized(_NAME)).x


def ware_grid(width: float, height: float, count: int) -> tuple[int, tuple[float, float]]:
    """Return the columns, and a cell's size, that show so many wares largest in a box.

    If they would be too small, they run on below it.
    """

    def cell(columns: int) -> tuple[float, float]:
        across = min(_WIDEST_WARE, width / columns)
        down = min(across * 1.45, max(_SMALLEST_WARE[1], height / ceil(count / columns)))
        return min(across, down), down

    most = max(1, min(count, int(width // _SMALLEST_WARE[0])))
    fitting = (it for it in range(1, most + 1) if ceil(count / it) * _SMALLEST_WARE[1] <= height)
    columns = max(fitting, key=lambda it: prod(cell(it)), default=most)
    return columns, cell(columns)


def draw_ware(canvas: Canvas, box: FRect, card: CardContent) -> None:
    """Draw a small card with its price and main figures, and with its rules if they fit."""
    draw = partial(_draw_ware, card=card)
    canvas.paste(cached_sketch(canvas, box, draw, card, _WARES_KEPT), box)


def _draw_ware(canvas: Canvas, box: FRect, card: CardContent) -> None:
    canvas.plate(box, card.colour, theme.BRASS, radius=5, foot=130)
    room = inset(box, 2)
    has_rules = _draw_rules_if_they_fit(canvas, room, card)
    figures = [it for it in _main_figures(card) if not (has_rules and it.slot == "summary")]
    if figures or not has_rules:
        _draw_row(canvas, cut_bottom(room, min(32, max(20, box.height * 0.17))), card, figures)
    _write_name(canvas, room, card.title)
    canvas.picture(card.picture, room)
    side = min(32, max(22, box.width * 0.22))
    for price in card.figures_in("price"):
        tag = FRect(room.left + 1, room.top + 1, chip_width(canvas, price, side), side)
        draw_chip(canvas, card, price, tag)


def draw_main_figure(canvas: Canvas, box: FRect, card: CardContent) -> None:
    """Draw a card's first figure, if it has one, in the bottom left corner of its thumbnail."""
    side = min(22, max(16, box.height * 0.32))
    for figure in _main_figures(card)[:1]:
        chip = FRect(0, 0, chip_width(canvas, figure, side), side)
        draw_chip(canvas, card, figure, chip.move_to(bottomleft=box.bottomleft))


def _main_figures(card: CardContent) -> list[Figure]:
    return [each._replace(harm=None) for each in card.figures_in("badge", "band", "summary")]


def _write_name(canvas: Canvas, room: FRect, title: str, lines: int = 2) -> None:
    size = _NAME if room.width > 96 else 10
    name = cut_bottom(room, max(1.4, 1.2 * lines) * size + 1)
    canvas.write(title, name, theme.STRONG.sized(size), "centre")


def _draw_rules_if_they_fit(canvas: Canvas, room: FRect, card: CardContent) -> bool:
    if not card.rules or room.width < 140:
        return False
    most = room.height * (0.4 if card.figures_in("band") else 0.52) - 8
    for size in _RULE_SIZES:
        if (needed := rules_height(canvas, card, room.width - 10, size)) <= most:
            paper = cut_bottom(room, needed + 8)
            canvas.picture(Stretched(f"{canvas.skin.art}cards/paper"), paper)
            draw_rules(canvas, card, inset(paper, 5, 4), size)
            return True
    return False


def _draw_row(canvas: Canvas, box: FRect, card: CardContent, figures: list[Figure]) -> None:
    """Draw as many of the figures as fit, and as large. With none, give the card's kind."""
    canvas.fill(box, theme.with_alpha(theme.NIGHT, 225))
    if not figures:
        kind = card.kind.partition(" · ")[0]
        canvas.write(kind, inset(box, 2, 0), theme.SMALL, "centre", abridged=True)
        explain(canvas, box, *card.legend.glossary.terms_in(kind) if card.legend else ())
    for count in range(min(_MOST_FIGURES, len(figures)), 0, -1):
        for height in range(int(box.height) - 5, _SMALLEST_FIGURE - 1, -2):
            widths = [width_of(canvas, each, height) for each in figures[:count]]
            if (whole := sum(widths) + 5 * (count - 1)) <= box.width - 2:
                row = around(box.center, whole, height)
                for figure, width in zip(figures, widths, strict=False):
                    draw_figure(canvas, card, figure, cut_left(row, width, 5))
                return
