"""A finished game's table, held at any of its events."""

from functools import cache

import pygame

from game.engine import Seat, Setup
from game.games import open_game
from game.ui.scenes.base_table import BaseTableScene
from tests.ui.seams import events_in


@cache
def played(game, seed, seats=3, options=(), **picks):
    opened = open_game(game)
    table = opened.deal(Setup((Seat(bot="normal"),) * seats, options, picks=picks), seed)
    bot = opened.bots["normal"](0)
    while table.decision:
        table.choose(bot.decide(table, table.decision.seats[0]))
    return table


def held_at(window, game, kind, fits=lambda event: True, **setup):
    """The first seeded game that has such an event, held at the last of them."""
    for seed in range(40):
        table = played(game, seed, **setup)
        if found := [at for at, event in events_in(table.records, kind) if fits(event)]:
            scene = Held(window, game, table)
            scene.hold_at(found[-1])
            return scene
    raise AssertionError(f"no game has such a {kind.__name__}")


class Held(BaseTableScene):
    def __init__(self, window, game, table):
        super().__init__(window.app, open_game(game), table.setup)
        self._table, self._window = table, window
        window.app.push(self)

    @property
    def table(self):
        return self._table

    def hold_at(self, index):
        self.jump_to(index)
        self._window.wait(0)
        self.playback.play_next(self.records, audible=False)

    def moment(self):
        return self.playback.moment(self._table.setup, print, self.playback.go_on, print)

    def draw_controls(self, canvas, corner, bottom, moment):
        pass

    def click_on_line(self, at):
        return None

    def pixels_in(self, box):
        canvas = self.app.canvas
        return pygame.image.tobytes(canvas.surface.subsurface(canvas.pixel_box(box)), "RGB")

    def board_at(self, seconds):
        self.playback.elapsed = seconds
        self._window.wait(0.4)
        return self.pixels_in(self.regions.board)
