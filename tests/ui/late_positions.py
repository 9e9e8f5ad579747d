"""Late positions of seeded games, with a person about to move."""

from game.engine import Seat, Setup
from game.games import open_game
from game.games.arkham.options import Walk as TownWalk
from game.games.heroes.options import Walk as RoadWalk
from game.session import Session
from game.session.save_writer import SaveWriter
from game.session.writing import new_log
from game.ui.scenes.table import TableScene

_MOST_DECISIONS = 600


def sit_down_late(window, name, seats, options, seed, level="random"):
    """Let bots play, and sit down at the last move that they were asked to make."""
    game, setup = open_game(name), Setup((Seat(),) * seats, tuple(options))
    table, bot, length = game.deal(setup, seed), game.bots[level](seed), None
    for _ in range(_MOST_DECISIONS):
        if not table.decision:
            break
        if any(isinstance(each, TownWalk | RoadWalk) for each in table.decision.options):
            length = len(table.records)
        table.choose(bot.decide(table, table.decision.seats[0]))
    table.go_back(length)
    return sit_down(window, game, table)


def sit_down(window, game, table):
    while isinstance(window.scene, TableScene):
        window.app.pop()
    session = Session(game, table, SaveWriter(new_log(game, table.setup, 0)))
    window.app.push(TableScene(window.app, session))
    window.wait(0)
    return table
