"""The picture of the Prince's banquet, with the heroes who played at his table."""

import pygame
from pygame import FRect, Surface

from game.engine import Value
from game.games.heroes.state import HeroesState
from game.games.heroes.ui.card_art import icon, portrait
from game.ui.drawing.cutouts import cutout_of
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Halo, Image, Picture, Size, painted

ROOM, HIGH_TABLE_FRONT = Image("folk/screens/banquet"), Image("folk/screens/banquet_table")
HALL = FRect(0, 0, 960, 540)
"""The drawing's own size, in which every place is given."""
PRINCE = 700
"""Where he sits. He faces us, so his right hand is to our left."""
_TABLE = 402
PLACE_OF_HONOUR = around((566, _TABLE - 84), 168)
HIGH_TABLE = (PLACE_OF_HONOUR.centerx + PRINCE) / 2 / HALL.width
"""How far across the picture the Prince and the winner are."""
_PLACES = (
    around((826, _TABLE - 62), 124),
    around((468, _TABLE - 62), 124),
    around((898, _TABLE - 58), 116),
    around((500, HALL.bottom - 68), 140),
    around((850, HALL.bottom - 68), 140),
)
"""The others' places, best first. The last two are on our side of the table, down by the door."""
_SUNLIGHT = (255, 226, 130)


class Banquet(Value):
    winner: Picture
    others: tuple[Picture, ...]

    def paint(self, size: Size) -> Surface:
        scale = max(size[0] / HALL.width, size[1] / HALL.height)
        whole = around((size[0] / 2, size[1] / 2), HALL.width * scale + 1, HALL.height * scale + 1)
        surface = Surface(size)

        def put(picture: Picture, place: FRect) -> None:
            area = pygame.Rect([each * scale for each in place]).move(whole.topleft)
            surface.blit(painted(picture, area.size), area)

        guests = list(zip(self.others, _PLACES, strict=False))
        surface.blit(ROOM.paint(size))
        put(Halo(_SUNLIGHT), PLACE_OF_HONOUR.scale_by(1.5))
        for guest, place in reversed(guests[:3]):
            put(guest, place)
        put(self.winner, PLACE_OF_HONOUR)
        put(icon("crown"), around(PLACE_OF_HONOUR.move(0, -4).midtop, 62))
        surface.blit(HIGH_TABLE_FRONT.paint(size))
        for guest, place in guests[3:]:
            put(guest, place)
        return surface


def banquet_of(state: HeroesState) -> Banquet:
    winner = state.sheets[state.results[-1].winner]
    others = sorted(state.rivals_of(winner), key=lambda it: (-it.level, -it.experience))
    first, *rest = (cutout_of(portrait(sheet.who)) for sheet in (winner, *others))
    return Banquet(first, tuple(rest))
