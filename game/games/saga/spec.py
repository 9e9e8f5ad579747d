"""The entry point of the Saga, which also gives Arkham Gates its Kingdom."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING

from game.games.arkham.spec import ArkhamSpec
from game.games.heroes.spec import HeroesSpec
from game.games.spec import GameSpec

if TYPE_CHECKING:
    from game.engine import Rules
    from game.games.game import Game
    from game.games.workload import Workload
    from game.pack_format import Fault, Pack
    from game.text import Language
    from game.ui.game_cover import GameCover
    from game.ui.game_ui import GameUI


class KingdomSpec(ArkhamSpec):
    """Arkham Gates as it is played: an investigator who enters the Kingdom becomes a hero."""

    def open(self, packs: tuple[Pack, ...]) -> Game:
        from game.games.saga.game import arkham_with_its_kingdom

        return arkham_with_its_kingdom(packs)

    def ui(self, rules: Rules) -> GameUI:
        from game.games.saga.kingdom import KingdomRules
        from game.games.saga.ui.game_ui import KingdomUI

        assert isinstance(rules, KingdomRules)
        return KingdomUI(rules.town.box, rules.road.box)

    def packs_in_play(self, options: Collection[str], packs: Iterable[Pack]) -> tuple[Pack, ...]:
        """Without the Kingdom, leave out packs with only heroes' cards: no save may need them."""
        from game.games.arkham.cards.terms import KINGDOM

        sections = self.card_set().model.model_fields
        return tuple(each for each in packs if KINGDOM in options or each.has_any(sections))

    def workload(self) -> Workload:
        from game.games.saga.workload import workload

        return workload()


class SagaSpec(GameSpec):
    seat_picks = ArkhamSpec.seat_picks + HeroesSpec.seat_picks
    table_picks = (*HeroesSpec.table_picks, *ArkhamSpec.level_picks)
    parts = ("arkham", "heroes")
    extensions: Mapping[str, GameSpec] = {"arkham": KingdomSpec()}

    def open(self, packs: tuple[Pack, ...]) -> Game:
        from game.games.saga.game import saga

        return saga(packs)

    def card_set(self) -> None:
        return None

    def cover(self) -> GameCover:
        from game.games.saga.ui.cover import COVER

        return COVER

    def ui(self, rules: Rules) -> GameUI:
        from game.games.saga.chapters import SagaRules
        from game.games.saga.ui.game_ui import SagaUI

        assert isinstance(rules, SagaRules)
        return SagaUI(rules.town.box, rules.road.box)

    def reference(self, say: Language, packs: tuple[Pack, ...]) -> None:
        return None

    def check_pack(self, pack: Pack) -> Iterable[Fault]:
        from game.games.saga.pack_checks import unknown_ancient_ones

        return unknown_ancient_ones(pack)


SPEC = SagaSpec()
