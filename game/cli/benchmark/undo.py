"""A click on Undo, late in a long game."""

import shutil
from pathlib import Path

from game.ai import RandomBot
from game.cli.benchmark.timing import Seconds, usual_and_worst
from game.cli.benchmark.window import headless_window, timed_click
from game.cli.benchmark.workbench import SEED, Figures, Workbench, any_answer
from game.games.game import Game
from game.session import Session
from game.ui.scenes.table import TableScene

_UNDOS = 30


def measure(bench: Workbench) -> Figures:
    return bench.on_both_saves(_measure_undos)


def _measure_undos(game: Game, path: Path) -> Figures:
    copy, player = shutil.copyfile(path, path.with_stem(f"{path.stem}-undone")), RandomBot(SEED)
    with headless_window() as app:
        app.push(scene := TableScene(app, Session.open(copy, game)))
        return usual_and_worst("undo", [_measure_undo(scene, player) for _ in range(_UNDOS)])


def _measure_undo(scene: TableScene, player: RandomBot) -> Seconds:
    """Time one undo.

    Play first goes on to an answer that can be taken back, and afterwards past it.
    """
    session, reached = scene.session, len(scene.records)
    while len(scene.records) <= reached or not session.can_undo:
        # A player has seen each decision that he answers.
        scene.jump_to(len(scene.records))
        scene.app.draw()
        session.choose(any_answer(player, session.table))
    reached = len(scene.records)
    scene.jump_to(reached)
    scene.app.draw()
    seconds = timed_click(scene.app, "undo")
    while len(scene.records) < reached:
        session.choose(any_answer(player, session.table))
    return seconds
