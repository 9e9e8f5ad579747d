"""The Saga in the menus. The title screen imports this, so it imports no rules or cards."""

from game.games.arkham.ui.cover import COVER as ARKHAM
from game.text import phrase
from game.ui.drawing.pictures import Image
from game.ui.drawing.theme import GASLIGHT
from game.ui.game_cover import GameCover

COVER = GameCover(
    title=phrase("The Saga"),
    pitch=phrase(
        "Both games by turns. You race one another as heroes, then stand together for a night in "
        "Arkham, and what you win in one chapter follows you into the next."
    ),
    skin=GASLIGHT,
    backdrop=Image("screens/saga"),
    introduction=None,
    named_sections={},
    counted_sections=(),
    usual_options=ARKHAM.usual_options,
)
