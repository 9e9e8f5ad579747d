"""Hero of Heroes in the menus. The title screen imports this, so it imports no rules or cards."""

from typing import TYPE_CHECKING

from game.engine import Seat, Setup
from game.text import phrase
from game.ui.drawing.pictures import Image
from game.ui.drawing.theme import Skin
from game.ui.game_cover import GameCover, Introduction

if TYPE_CHECKING:
    from game.ui.lessons.script import Script

LACQUER = Skin("folk/", (40, 24, 17), (112, 38, 26), (156, 58, 36), "heroes")


def _lesson() -> "Script":
    from game.games.heroes.ui.lesson import LESSON

    return LESSON


COVER = GameCover(
    title=phrase("Hero of Heroes"),
    pitch=phrase("Each for himself: race through a folk tale, and trip up your rivals."),
    skin=LACQUER,
    backdrop=Image("folk/screens/road"),
    introduction=Introduction(
        Image("folk/adventures/nightingale"),
        # Rivals who make mistakes, and one short adventure.
        Setup((Seat(), *[Seat(bot="easy")] * 2), picks={"adventures": "nightingale"}),
        _lesson,
    ),
    named_sections={"adventures": phrase("Adventures"), "heroes": phrase("Heroes")},
    counted_sections=("milestones", "items", "companions", "tricks", "talents", "boons", "twists"),
)
