import json
import re
from pathlib import Path

import pytest

from game.games import GAMES

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[2] / "docs" / "performance.md"


def test_bench_gives_each_documented_figure_and_leaves_no_save(run, tmp_path):
    ran = run("bench --events 100 --json")
    figures = json.loads(ran.out)
    engine, saves = (
        set(re.findall(r"^\| `(\w+)`", part, re.MULTILINE))
        for part in MANUAL.read_text("utf-8").split("## Saves")
    )
    twins = {re.sub(r"_(m?s)$", r"_cpu_\1", key) for key in saves}
    # The yardstick is not installed.
    engine = {key.replace("GAME", game) for key in engine - {"GAME_ratio"} for game in GAMES}
    assert {key.removeprefix("long_") for key in figures} == engine | saves | twins
    assert (figures["events"] >= 100, figures["long_events"] >= 1000) == (True, True)
    assert (ran.code, list(tmp_path.iterdir())) == (0, [])


def test_bench_runs_only_the_named_groups(run):
    ran = run("bench load --events 100 --json")
    keys = {key.removeprefix("long_") for key in json.loads(ran.out)}
    assert keys == {"events", "load_s", "load_cpu_s", "load_ratio"}


def test_bench_refuses_an_unknown_group_and_names_the_known(run):
    ran = run("bench lod")
    assert ran.code == 2
    assert "'lod' is not one of: load, undo, jump, shelf" in ran.err
