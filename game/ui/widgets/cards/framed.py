"""A card in its game's frame: name, picture, figures, rules and story, always in that order."""

import pygame
from pygame import FRect, Surface

from game.engine import Value
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_top, inset
from game.ui.drawing.pictures import Icon, Size, Stretched, Tinted, blank
from game.ui.drawing.sources import baked
from game.ui.drawing.theme import Style
from game.ui.widgets.cards import figures
from game.ui.widgets.cards.content import CardContent
from game.ui.widgets.cards.rules import draw_rules, rules_height, story_style, write_kind

TITLE_INK = (255, 246, 220)
_DRAWN = (250, 350)
"""The size that the frame was drawn at. The next two figures are in its units."""
_PLAIN_SIDES = (196, 264)
_BORDER = 15
_RIBBON, _TALL_RIBBON, _MEDALLION = 54, 72, 50
_NAME = Style("serif_bold", 23, TITLE_INK)
_MOST_MARKS = 3
"""On each side of the name. More would hang down over the text, which tells of them too."""
_MARGIN, _DIVIDER = 10, 16
_PICTURE_BESIDE = {
    20: 0.7, 19: 0.66, 18: 0.62, 17: 0.58, 16: 0.54, 15: 0.46, 14: 0.26, 13: 0.22, 12: 0.2,
}  # fmt: skip
"""For each size of the rules, the least height of the picture, as a share of its width."""
_USUAL_SIZE, _SMALLEST_BESIDE_A_PORTRAIT = 16, 15
_TALLEST_PICTURE, _TALLEST_WITH_NO_RULES = 0.76, 0.9


def heights(canvas: Canvas, card: CardContent, width: float) -> tuple[float, float]:
    """Return the least height that holds the card, and the one at which it looks its best."""
    least = _height_at(canvas, card, width, min(_PICTURE_BESIDE))
    return least, _height_at(canvas, card, width, _USUAL_SIZE)


def draw(canvas: Canvas, card: CardContent, box: FRect) -> None:
    largest = box.width / 20
    sizes = (size for size in _PICTURE_BESIDE if size <= max(largest, _USUAL_SIZE))
    fitting = (it for it in sizes if _height_at(canvas, card, box.width, it) <= box.height + 0.5)
    size = next(fitting, min(_PICTURE_BESIDE))
    canvas.picture(_Frame(canvas.skin.art), box)
    room = inset(box, _border(box.width))
    ribbon = FRect(box.left, box.top + _ribbon_top(box.width), box.width, 0)
    ribbon.height = _ribbon_height(canvas, card, box.width)
    cut_top(room, ribbon.bottom - 4 - room.top)
    band, text = figures.band_height(card), _text_height(canvas, card, room.width, size)
    tallest = room.width * (_TALLEST_PICTURE if card.rules else _TALLEST_WITH_NO_RULES)
    picture = cut_top(room, min(room.height - band - text, tallest))
    canvas.picture(card.picture, picture.inflate(0, 2))
    under = cut_top(room, band)
    canvas.picture(Stretched(f"{canvas.skin.art}cards/paper"), room)
    if band:
        figures.draw_band(canvas, card, under.inflate(0, 2))
    else:
        canvas.fill(FRect(room.left, room.top - 1, room.width, 2), theme.BRASS)
    canvas.plate(picture.union(room).inflate(3, 3), (0, 0, 0, 0), theme.BRASS, radius=1)
    _draw_name(canvas, card, ribbon)
    for figure in card.figures_in("badge"):
        figures.draw_badge(canvas, card, figure, inset(picture, 5))
    _draw_text(canvas, card, inset(room, _MARGIN), size)


def _border(width: float) -> float:
    return _BORDER * width / _DRAWN[0]


def _ribbon_top(width: float) -> float:
    return _border(width) * 0.55


def _name_margin(card: CardContent, width: float) -> float:
    return _MEDALLION + 11 if card.figures_in("left", "right", "price") else width * 0.1


def _ribbon_height(canvas: Canvas, card: CardContent, width: float) -> float:
    """Return the ribbon's height, which holds two lines of a name that would be small in one."""
    is_long = canvas.measure(card.title, _NAME.sized(17)).x > width - 2 * _name_margin(card, width)
    return _TALL_RIBBON if is_long else _RIBBON


def _height_at(canvas: Canvas, card: CardContent, width: float, size: int) -> float:
    inner = width - 2 * _border(width)
    head = _ribbon_top(width) + _ribbon_height(canvas, card, width) - 4
    fixed = head + figures.band_height(card) + _border(width)
    share = _PICTURE_BESIDE[size]
    if card.is_a_portrait and size >= _SMALLEST_BESIDE_A_PORTRAIT:
        share = _TALLEST_PICTURE
    return fixed + inner * share + _text_height(canvas, card, inner, size)


def _story_style(card: CardContent, size: float) -> Style:
    return story_style(size + 1 if card.story_first or not card.rules else min(size, 17))


def _text_height(canvas: Canvas, card: CardContent, paper: float, size: float) -> float:
    width = paper - 2 * _MARGIN
    story = canvas.measure(card.story, _story_style(card, size), width).y if card.story else 0
    divider = _DIVIDER if card.story and card.rules else 0
    return rules_height(canvas, card, width, size) + divider + story + 2 * _MARGIN


def _draw_name(canvas: Canvas, card: CardContent, ribbon: FRect) -> None:
    canvas.picture(Tinted(Stretched(f"{canvas.skin.art}cards/banner"), card.colour), ribbon)
    left, right = card.figures_in("left"), card.figures_in("right", "price")
    reach = _MEDALLION / 2 + 4
    for marks, x in ((left, ribbon.left + reach), (right, ribbon.right - reach)):
        for number, figure in enumerate(marks[:_MOST_MARKS]):
            centre = (x, ribbon.centery - 2 + number * (_MEDALLION + 2))
            figures.draw_medallion(canvas, card, figure, around(centre, _MEDALLION))
    room = inset(ribbon, _name_margin(card, ribbon.width), ribbon.height * 0.12).move(0, -2.5)
    if card.kind:
        write_kind(canvas, card, cut_bottom(room, 15), Style("sans", 13, TITLE_INK))
    canvas.write(card.title, room, _NAME, "centre")


def _draw_text(canvas: Canvas, card: CardContent, room: FRect, size: float) -> None:
    """Draw the rules and the story, with a divider between them."""
    style = _story_style(card, size)
    if card.story:
        cut = cut_top if card.story_first else cut_bottom
        told = canvas.measure(card.story, style, room.width).y
        story = cut(room, told if card.rules else room.height)
        canvas.write(card.story, story, style, "left" if card.story_first else "centre")
        if card.rules:
            divider = cut(room, _DIVIDER)
            canvas.fill(around(divider.center, room.width * 0.7, 1), theme.BRASS)
            canvas.picture(Icon("mdi:rhombus", card.colour), around(divider.center, 9))
    spare = room.height - rules_height(canvas, card, room.width, size)
    cut_top(room, max(0, min(spare / 2, size)))
    draw_rules(canvas, card, room, size)


class _Frame(Value):
    """The frame, with the plain part of its sides stretched to give the height."""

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
