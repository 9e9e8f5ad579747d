"""The pictures that a card or a scene will need, for a game's view to name beforehand."""

from typing import NamedTuple

from game.ui.drawing.cutouts import cutout_of
from game.ui.drawing.pictures import Image, Picture
from game.ui.drawing.theme import Skin

_CARD, _FIGURE, _BOARD = 0.25, 0.28, 0.8


class Foreseen(NamedTuple):
    picture: Picture
    share: float = 1
    """About how much of the window's width it will take, which decides the copy that is used."""


def for_a_card(skin: Skin, *pictures: Picture, is_a_clipping: bool = False) -> list[Foreseen]:
    parts = ("back", "newsprint") if is_a_clipping else ("back", "frame", "banner", "paper")
    blank = (Image(f"{skin.art}cards/{part}") for part in parts)
    return [Foreseen(each, _CARD) for each in (*blank, *pictures)] + for_tokens(*pictures)


def for_tokens(*pictures: Picture) -> list[Foreseen]:
    return [Foreseen(each, 0) for each in pictures]


def for_a_scene(backdrops: list[Picture], portraits: list[Picture]) -> list[Foreseen]:
    """Return what fills the board, and the figures that are cut out of these portraits."""
    figures = [Foreseen(cutout_of(each), _FIGURE) for each in portraits]
    return [Foreseen(each, _BOARD) for each in backdrops] + figures
