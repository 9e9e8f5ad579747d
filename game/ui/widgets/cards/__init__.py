"""Cards: in a frame, as a newspaper clipping, plain for a cramped box, or small."""

from game.ui.widgets.cards.card import FRAMED_HEIGHT, PROPORTIONS, WIDTH, Card
from game.ui.widgets.cards.content import Legend
from game.ui.widgets.cards.small import draw_main_figure, draw_ware, small_card, ware_grid

__all__ = [
    "FRAMED_HEIGHT",
    "PROPORTIONS",
    "WIDTH",
    "Card",
    "Legend",
    "draw_main_figure",
    "draw_ware",
    "small_card",
    "ware_grid",
]
