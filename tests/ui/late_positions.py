"""Late positions of seeded games, with a person about to move."""

from game.engine import Changed, Checkpoint, Seat, SeededChance, Setup, Table
from game.games import open_game
from game.games.arkham.events import TurnBegan
from game.games.arkham.options import Walk as TownWalk
from game.games.arkham.rules.table import STATE
from game.games.heroes.options import Walk as RoadWalk
from game.session import Session
from game.session.save_writer import SaveWriter
from game.session.writing import new_log
from game.ui.scenes.table import TableScene

_MOST_DECISIONS = 600
_WALKS = {"arkham": TownWalk, "heroes": RoadWalk}


def sit_down_late(window, name, seats, options, seed, level="random"):
    """Let bots play, and sit down at the last move of the latest round that they reached."""
    game, setup = open_game(name), Setup((Seat(),) * seats, tuple(options))
    table, bot, moves = game.deal(setup, seed), game.bots[level](seed), []
    for _ in range(_MOST_DECISIONS):
        if not table.decision:
            break
        if any(isinstance(each, _WALKS[name]) for each in table.decision.options):
            moves.append((table.states[name].round, len(table.records)))
        table.choose(bot.decide(table, table.decision.seats[0]))
    table.go_back(max(moves)[1])
    return sit_down(window, game, table)


def sit_down_in(window, town, phase="movement"):
    """Sit down at a staged town, as the first seat's part of the phase begins."""
    game = open_game("arkham")
    records = [*town.records, Changed(STATE, TurnBegan(phase, 0)), Checkpoint()]
    return sit_down(window, game, Table(game.rules, town.setup, SeededChance(0), records))


def sit_down(window, game, table):
    while isinstance(window.scene, TableScene):
        window.app.pop()
    session = Session(game, table, SaveWriter(new_log(game, table.setup, 0)))
    window.app.push(TableScene(window.app, session))
    window.wait(0)
    return table
