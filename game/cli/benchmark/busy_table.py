"""The fullest table that the window shows: every board, four seats and a long log."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from math import cos, sin
from uuid import uuid4

from game.ai import RandomBot
from game.cli.benchmark.timing import Seconds, timed
from game.cli.benchmark.window import click_on
from game.cli.benchmark.workbench import SEED, Workbench, any_answer
from game.engine import Seat, Setup
from game.session import Session, write_game
from game.ui.app import App
from game.ui.input.router import pan
from game.ui.scenes.table import TableScene

_FRAME = 1 / 60


def open_busy_table(app: App, bench: Workbench, bot: str | None) -> TableScene:
    """Open a busy table with `bot` in every seat.

    Its log has a line for every 20 of the bench's events.
    """
    game, options, boards = bench.workload
    setup, player, lines = Setup((Seat(),) * 4, options), RandomBot(SEED), bench.events // 20
    folder = bench.folder / f"busy-{uuid4()}"
    path = write_game(folder, "0", game, SEED, game.deal(setup, SEED))
    app.push(scene := TableScene(app, Session.open(path, game)))
    session, playback = scene.session, scene.playback
    while len(playback.log) < lines:
        session.choose(any_answer(player, session.table))
        while not playback.is_done(scene.records):
            playback.go_on()
            playback.advance(scene.records, float("inf"))
    scene.view.update(float("inf"))
    for board in boards:  # a board that is all in sight cannot be panned
        app.draw()
        for key in (("board", board), "zoom in", "zoom in"):
            click_on(app, key)()
            app.draw()
    for number, seat in enumerate(setup.seats):
        session.change_seat(number, replace(seat, bot=bot))
    app.decodes_ahead = True
    app.frame(0)
    return scene


def frames_while_panning(app: App) -> Iterator[Seconds]:
    """Yield each frame's time while play goes on and the board is dragged round in circles."""
    for frame in count():
        pan(app.canvas, 12 * cos(frame / 40), 12 * sin(frame / 40))
        yield timed(lambda: app.frame(_FRAME))
