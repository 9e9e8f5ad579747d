"""The entry point of Arkham Gates."""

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


class ArkhamSpec(GameSpec):
    seat_picks = ("investigator",)
    level_picks = ("difficulty", "patron", "harbinger")
    """The level, and a Patron or a Harbinger that must be among its cards."""
    table_picks = ("ancient_one", *level_picks)

    def open(self, packs: tuple[Pack, ...]) -> Game:
        from game.games.arkham.game import arkham

        return arkham(packs)

    def card_set(self) -> CardSet:
        from game.games.arkham.card_set import CARD_SET

        return CARD_SET

    def cover(self) -> GameCover:
        from game.games.arkham.ui.cover import COVER

        return COVER

    def ui(self, rules: Rules) -> GameUI:
        from game.games.arkham.rules import ArkhamRules
        from game.games.arkham.ui.game_ui import ArkhamUI

        assert isinstance(rules, ArkhamRules)
        return ArkhamUI(rules.box)

    def reference(self, say: Language, packs: tuple[Pack, ...]) -> ReferenceContent:
        from game.games.arkham.ui.reference import reference_content

        return reference_content(say, packs)


SPEC = ArkhamSpec()
