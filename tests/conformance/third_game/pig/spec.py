"""The entry point of Pig."""

from game.games.spec import GameSpec


class PigSpec(GameSpec):
    seat_picks = ()
    table_picks = ("die",)

    def open(self, packs):
        from game.games.pig.game import pig

        return pig()

    def card_set(self):
        return None

    def cover(self):
        from game.games.pig.ui import COVER

        return COVER

    def ui(self, rules):
        from game.games.pig.ui import PigUI

        return PigUI()

    def reference(self, say, packs):
        return None


SPEC = PigSpec()
