"""A seed gives the same game on every Python, though `sum` adds floats more exactly from 3.12."""

import subprocess
import sys

import pytest

PLAY = """
import builtins, functools, math, operator, sys

def in_order(items, start=0):
    return functools.reduce(operator.add, items, start)

def exactly(items, start=0):
    items = [*items]
    total = in_order(items, start)
    is_inexact = isinstance(total, float) and math.isfinite(total)
    return math.fsum([start, *items]) if is_inexact else total

name, seed, builtins.sum = sys.argv[1], int(sys.argv[2]), globals()[sys.argv[3]]

from game.engine import Seat, Setup
from game.games import open_game

game, setup = open_game(name), Setup((Seat(bot="normal"),) * 4)
table, bots = game.deal(setup, seed), game.seat_bots(setup, seed)
while table.decision:
    seat = table.decision.seats[0]
    table.choose(option := bots[seat].decide(table, seat))
    print(option)
"""


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("arkham", 0), ("arkham", 1), ("heroes", 0)])
def test_bots_play_alike_however_floats_are_added(game, seed):
    in_order, exactly = (
        subprocess.check_output([sys.executable, "-c", PLAY, game, str(seed), way]).splitlines()
        for way in ("in_order", "exactly")
    )
    assert len(in_order) > 100
    assert in_order == exactly
