"""The entry point of Hero of Heroes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.games.spec import GameSpec

if TYPE_CHECKING:
    from game.engine import Rules
    from game.games.card_set import CardSet
    from game.games.game import Game
    from game.pack_format import Pack
    from game.text import Language
    from game.ui.game_cover import GameCover
    from game.ui.game_ui import GameUI
    from game.ui.reference.entries import ReferenceContent


class HeroesSpec(GameSpec):
    seat_picks = ("hero",)
    table_picks = ("adventures", "twists")

    def open(self, packs: tuple[Pack, ...]) -> Game:
        from game.games.heroes.game import heroes

        return heroes(packs)

    def card_set(self) -> CardSet:
        from game.games.heroes.card_set import CARD_SET

        return CARD_SET

    def cover(self) -> GameCover:
        from game.games.heroes.ui.cover import COVER

        return COVER

    def ui(self, rules: Rules) -> GameUI:
        from game.games.heroes.rules import HeroesRules
        from game.games.heroes.ui.game_ui import HeroesUI

        assert isinstance(rules, HeroesRules)
        return HeroesUI(rules.box)

    def reference(self, say: Language, packs: tuple[Pack, ...]) -> ReferenceContent:
        from game.games.heroes.ui.reference import reference_content

        return reference_content(say, packs)


SPEC = HeroesSpec()
