"""Arkham Gates in the menus. The title screen imports this, so it imports no rules or cards."""

from typing import TYPE_CHECKING

from game.engine import Seat, Setup
from game.text import phrase
from game.ui.drawing.pictures import Image
from game.ui.drawing.theme import GASLIGHT
from game.ui.game_cover import GameCover, Introduction

if TYPE_CHECKING:
    from game.ui.lessons.script import Script


def _lesson() -> "Script":
    from game.games.arkham.ui.lesson import LESSON

    return LESSON


COVER = GameCover(
    title=phrase("Arkham Gates"),
    pitch=phrase("All together: seal the gates before the Ancient One wakes."),
    skin=GASLIGHT,
    backdrop=Image("screens/title"),
    introduction=Introduction(
        Image("screens/title", focus=0.2),
        # Able allies, and the Ancient One whom they beat most often.
        Setup((Seat(), *[Seat(bot="normal")] * 3), picks={"ancient_one": "yog_sothoth"}),
        _lesson,
    ),
    named_sections={
        "investigators": phrase("Investigators"),
        "ancient_ones": phrase("Ancient Ones"),
        "worlds": phrase("Other Worlds"),
    },
    counted_sections=("cards", "monsters", "mythos", "encounters", "world_encounters"),
    usual_options=("epic-battle", "stories", "scars"),
)
