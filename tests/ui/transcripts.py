"""Whole seeded games, and the log that the window writes of them."""

from game.engine import Seat, Setup
from game.games import open_game
from game.text import language
from game.ui.game_uis import ui_of
from game.ui.table.playback import Playback

ALL_OPTIONS = open_game("arkham").options


class Transcript:
    """A game played out by bots of these levels. `on_advice` sees each pick before it is taken."""

    def __init__(self, name, levels, seed, options=(), picks=None, on_advice=None):
        self.game = open_game(name)
        self.setup = Setup(tuple(Seat(bot=level) for level in levels), options, picks or {})
        table = self.table = self.game.deal(self.setup, seed)
        bots = self.game.seat_bots(self.setup, seed)
        while table.decision:
            seat = table.decision.seats[0]
            advice = bots[seat].pick(table, seat)
            if on_advice:
                on_advice(table, advice)
            table.choose(advice.option, motive=advice.motive)

    def told(self, code, setup=None):
        """Return the view at the end of the game, and all the lines of its log."""
        say, length = language(code), len(self.table.records)
        view = ui_of(self.game).view(setup or self.setup, say)
        playback = Playback(view, say, lambda sound: None)
        playback.jump_to(self.table, length, say, length)
        return view, playback.log
