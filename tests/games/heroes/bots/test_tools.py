"""The tools that measure the levels and fit the hard bot's model."""

import math

import pytest

from game.ai import play_out
from game.engine import Seat, Setup
from game.games.heroes.bots.prospects import COEFFICIENTS
from game.games.heroes.game import heroes
from tools import fit_prospects, measure_levels
from tools.fit_prospects import Moment


def test_the_share_counts_the_lone_bots_wins_as_it_moves_round_the_seats(capsys):
    game, won = heroes(), 0
    for seed in range(4):
        seats = tuple(Seat(bot="easy" if seat == seed % 2 else "normal") for seat in range(2))
        setup = Setup(seats, (), {"adventures": "nightingale"})
        table = game.deal(setup, seed)
        play_out(table, game.seat_bots(setup, seed))
        won += table.outcome.winners == (seed % 2,)
    arguments = "easy normal --games 4 --seed 0 --seats 2 --adventures nightingale"
    measure_levels.main(arguments.split())
    assert f"One easy against 1 normal: {won / 4:.1%} (" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hard clever", "invalid choice: 'clever'"),
        ("hard normal --games 0", "--games must be 1 or more, not 0"),
        ("hard normal --playouts -1", "--playouts must be 0 or more"),
        ("hard normal --seats 7", "not 7"),
        ("hard normal --adventures moon", "moon"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        measure_levels.main(arguments.split())
    assert cause in capsys.readouterr().err


def test_the_fit_finds_a_trait_that_trebles_the_odds_beside_one_that_does_nothing():
    moments = [
        Moment([[1, idle], [0, 1 - idle]], winner) for idle in (0, 1) for winner in (0, 0, 0, 1)
    ]
    assert fit_prospects.fit(moments * 100) == pytest.approx([math.log(3), 0], abs=0.01)


def test_the_fit_prints_every_coefficient_as_the_source_has_them(capsys):
    fit_prospects.main(["--games", "1"])
    names = [line.split('"')[1] for line in capsys.readouterr().out.splitlines()]
    assert names == list(COEFFICIENTS)
