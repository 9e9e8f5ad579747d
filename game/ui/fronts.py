"""The games that the window can show."""

from collections.abc import Hashable, Mapping
from functools import lru_cache

from game.games import Game
from game.heroes.rules import HeroesRules
from game.saga.chapters import SagaRules
from game.saga.kingdom import KingdomRules
from game.ui.arkham.front import ArkhamFront
from game.ui.front import Front, Lid
from game.ui.heroes.front import HeroesFront
from game.ui.saga.front import KingdomFront, SagaFront

LIDS: Mapping[str, Lid] = {"arkham": ArkhamFront, "heroes": HeroesFront, "saga": SagaFront}


def front_of(game: Game) -> Front:
    """With the cards and maps of that game, and so of the packs that it was opened with."""
    assert isinstance(game.rules, Hashable)
    return _front_for(game.rules)


@lru_cache(maxsize=2 * len(LIDS))
def _front_for(rules: Hashable) -> Front:
    """A front keeps its painted maps."""
    match rules:
        case SagaRules():
            return SagaFront(rules.town.box, rules.road.box)
        case KingdomRules():
            return KingdomFront(rules.town.box, rules.road.box)
        case HeroesRules():
            return HeroesFront(rules.box)
    raise TypeError(f"the window cannot show {type(rules).__name__}")
