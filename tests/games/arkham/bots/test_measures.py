"""The tools that measure the bots and fit the hard one."""

import json
import math
from collections import Counter
from functools import cache
from itertools import product

import pytest

from game.games.arkham import win_rates
from game.games.arkham.bots.hard.race import LOG_ODDS
from tools import fit_arkham, measure_arkham

pytestmark = pytest.mark.slow


def test_every_seat_count_meets_every_ancient_one_equally_often():
    deals = measure_arkham.plan(50, 7, [1, 2, 4], [])
    assert Counter(Counter((each.seats, each.ancient_one) for each in deals).values()) == {3: 24}
    assert [each.seed for each in deals] == list(range(7, 7 + 72))


def test_every_level_plays_the_same_seeds_and_is_counted_by_itself():
    deals = measure_arkham.plan(8, 0, [4], [], [1, 7])
    assert [(each.difficulty, each.seed) for each in deals] == list(product([1, 7], range(8)))
    games = [
        measure_arkham.Played(it, "sealed" if it.difficulty == 1 else "devoured", set(), set())
        for it in deals
    ]
    rates = [it for it in measure_arkham.rates_of(games) if not it.ancient_one]
    assert [(it.difficulty, it.wins, it.games) for it in rates] == [(1, 8, 8), (7, 0, 8)]
    assert "By difficulty" in measure_arkham.report(measure_arkham.summary("normal", games))


def test_the_json_has_the_counts_of_both_levels_and_the_lead(capsys):
    measure_arkham.main(
        ["--games", "8", "--seed", "0", "--seats", "1", "--against", "random", "--json"]
    )
    found = json.loads(capsys.readouterr().out)
    assert found["by_seats"] == {"1": {"wins": found["wins"], "games": 8}}
    assert [cell["games"] for cell in found["by_ancient_one"].values()] == [1] * 8
    assert sum(found["endings"].values()) == 8
    assert found["lead"].startswith(f"{100 * (found['wins'] - found['against']['wins']) / 8:+.1f}")


def test_recording_replaces_a_tables_figure_and_keeps_none_of_too_few_games(tmp_path, monkeypatch):
    monkeypatch.setattr(win_rates, "FILE", tmp_path / "rates.json")
    monkeypatch.setattr(win_rates, "measured", cache(win_rates.measured.__wrapped__))
    win_rates.FILE.write_text("[]")
    other = win_rates.WinRate(1, (), None, 5, 50)
    win_rates.record([other, win_rates.WinRate(1, ("bursts",), None, 50, 50)])
    measure_arkham.main(["--seats", "1", "--options", "bursts", "--games", "48", "--record"])
    kept, new = win_rates.measured()
    assert (kept, new.table, new.games) == (other, (1, ("bursts",), "", 3), 48)


def test_what_was_offered_and_not_used_is_told_from_what_never_came_up():
    deal = measure_arkham.Deal(0, 1, "yig")
    played = measure_arkham.Played(
        deal, "sealed", frozenset({"nurse", "flivver"}), frozenset({"nurse"})
    )
    found = measure_arkham.summary("normal", [played])
    assert found["never_used"] == ["flivver"]
    assert {"corposant", "bank: take_out_a_loan"} <= set(found["never_offered"])
    assert {"nurse", "flivver", "carnival: spin_the_wheel"}.isdisjoint(found["never_offered"])
    assert "normal wins 100.0%" in next(measure_arkham.report(found))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--level easy --record", "only those are recorded"),
        ("--games 0", "'0' is not a whole number of 1 or more"),
        ("--seats 4,9", "1 to 8 seats, not 9"),
        ("--options kingsport", "kingsport"),
        ("--difficulty 3,9", "there is no difficulty '9'"),
        ("--level expert", "expert"),
    ],
)
def test_a_bad_argument_is_named(capsys, arguments, cause):
    with pytest.raises(SystemExit):
        measure_arkham.main(arguments.split())
    assert cause in capsys.readouterr().err


def test_the_regression_finds_the_log_odds_of_its_rows():
    rows = [({"constant": 1, "seals": 0}, won) for won in [True, False, False, False] * 100]
    rows += [({"constant": 1, "seals": 1}, won) for won in [True, True, True, False] * 100]
    expected = {"constant": -math.log(3), "seals": 2 * math.log(3)}
    assert fit_arkham.regression(rows) == pytest.approx(expected, abs=0.01)


def test_a_seed_is_tried_with_every_price_moved_both_ways():
    one, other = fit_arkham.both_ways(0, measure_arkham.Deal(0, 1, "yig"))
    assert {name: not up for name, up in one.raised.items()} == other.raised
    assert one.rounds[0].keys() == LOG_ODDS.keys()
