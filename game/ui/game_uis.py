"""The games that the window can show."""

from collections.abc import Hashable, Mapping
from functools import lru_cache

from game.games import Game
from game.games.arkham.ui.game_ui import ArkhamUI
from game.games.heroes.rules import HeroesRules
from game.games.heroes.ui.game_ui import HeroesUI
from game.games.saga.chapters import SagaRules
from game.games.saga.kingdom import KingdomRules
from game.games.saga.ui.game_ui import KingdomUI, SagaUI
from game.ui.game_ui import GameCover, GameUI

COVERS: Mapping[str, GameCover] = {"arkham": ArkhamUI, "heroes": HeroesUI, "saga": SagaUI}


def ui_of(game: Game) -> GameUI:
    """With the cards and maps of that game, and so of the packs that it was opened with."""
    assert isinstance(game.rules, Hashable)
    return _ui_for(game.rules)


@lru_cache(maxsize=2 * len(COVERS))
def _ui_for(rules: Hashable) -> GameUI:
    """A front keeps its painted maps."""
    match rules:
        case SagaRules():
            return SagaUI(rules.town.box, rules.road.box)
        case KingdomRules():
            return KingdomUI(rules.town.box, rules.road.box)
        case HeroesRules():
            return HeroesUI(rules.box)
    raise TypeError(f"the window cannot show {type(rules).__name__}")
