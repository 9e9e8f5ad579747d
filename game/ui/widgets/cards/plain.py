"""A card without its frame, for a cramped box: its figures run in a line, as text does."""

from pygame import FRect

from game.text.grammar import dotted
from game.text.wording import Figure
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.pictures import Layer, Picture, Plate, Stretched, stack
from game.ui.drawing.rich_text import Span, height_of
from game.ui.drawing.theme import Style
from game.ui.widgets.cards import rules
from game.ui.widgets.cards.clipping import symbol_on
from game.ui.widgets.cards.content import CardContent
from game.ui.widgets.cards.framed import TITLE_INK

WIDTHS = (400, 520, 630)
_PICTURE, _TITLE = 116, 40
_MARGIN, _GAP = 8, 5
_SIZES = (14, 13, 12, 11)
_GLUE = "\N{NO-BREAK SPACE}"


def height(canvas: Canvas, card: CardContent, width: float) -> float:
    beside = _PICTURE if width >= WIDTHS[0] else 0
    return _TITLE + 10 + max(beside, _text_height(canvas, card, width - 8 - beside, _SIZES[0]))


def draw(canvas: Canvas, card: CardContent, box: FRect) -> None:
    canvas.plate(box, card.colour, theme.GOLD, foot=150)
    room = inset(box, 4)
    heading = cut_top(room, _TITLE, gap=2)
    if box.width >= WIDTHS[0]:
        beside = cut_left(room, _PICTURE - 4, gap=4)
        canvas.picture(card.picture, cut_top(beside, min(beside.height, _PICTURE)))
    else:
        canvas.picture(card.picture, cut_left(heading, _TITLE, gap=4))
    if card.kind:
        rules.write_kind(canvas, card, cut_bottom(heading, 15), theme.CAPTION.inked(TITLE_INK))
    canvas.write(card.title, heading, theme.NAME.sized(18).inked(TITLE_INK), "centre")
    fitting = (it for it in _SIZES if _text_height(canvas, card, room.width, it) <= room.height + 1)
    size = next(fitting, _SIZES[-1])
    if figures := _shown(card):
        strip = cut_top(room, _strip_height(canvas, card, room.width, size))
        canvas.fill(strip, canvas.skin.sunk)
        text, line = dotted(*(it.text for it in figures)), inset(strip, _MARGIN, _GAP / 2)
        rules.write_explained(canvas, _spans(card), text, line, _figure_style(size))
    canvas.picture(Stretched(f"{canvas.skin.art}cards/paper"), room)
    room = inset(room, _MARGIN, _GAP)
    told = cut_top(room, rules.rules_height(canvas, card, room.width, size), _GAP)
    rules.draw_rules(canvas, card, told, size)
    story = rules.story_style(size)  # last, since the foot may be scrolled out of sight
    room.height = canvas.measure(card.story, story, room.width).y
    canvas.write(card.story, room, story, top=True)


def _figure_style(size: float) -> Style:
    return Style("sans", size + 2, theme.CREAM)


def _strip_height(canvas: Canvas, card: CardContent, paper: float, size: float) -> float:
    lines = height_of(canvas, _spans(card), _figure_style(size), paper - 2 * _MARGIN)
    return lines + _GAP if lines else 0


def _text_height(canvas: Canvas, card: CardContent, paper: float, size: float) -> float:
    width = paper - 2 * _MARGIN
    story = canvas.measure(card.story, rules.story_style(size), width).y if card.story else 0
    told = rules.rules_height(canvas, card, width, size)
    return _strip_height(canvas, card, paper, size) + told + story + 3 * _GAP


def _shown(card: CardContent) -> list[Figure]:
    return card.figures_in(
        "left", "right", "price", "badge", "band", "table", "footer", "white", "black"
    )


def _spans(card: CardContent) -> tuple[Span, ...]:
    spans: list[Span] = []
    for figure in _shown(card):
        is_named = figure.value and figure.slot != "footer"
        name = f"{figure.label.title} " if is_named else ""
        spans.append(Span(name.replace(" ", _GLUE), icon=_icon(card, figure), term=figure.label))
        spans.append(Span(figure.value, bold=True, term=figure.label))
        if harm := figure.harm:
            spans += [Span(_GLUE), Span(harm.value, True, card.icon_of(harm), harm.label)]
        spans.append(Span(f"{_GLUE * 2} " if figure.value else " "))
    return tuple(spans)


def _icon(card: CardContent, figure: Figure) -> Picture:
    if figure.slot not in ("white", "black"):
        return card.icon_of(figure)
    symbol, ground = symbol_on(card, figure)
    return stack(Layer(Plate(ground, theme.WHITE, 2)), Layer(symbol, 0.8))
