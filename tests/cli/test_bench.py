import json
import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "performance.md"


def test_bench_gives_each_documented_figure_and_leaves_no_save(run, tmp_path):
    ran = run("bench --events 100 --json")
    figures = json.loads(ran.out)
    documented = set(re.findall(r"^\| `(\w+)`", MANUAL.read_text("utf-8"), re.MULTILINE))
    twins = {re.sub(r"_(m?s)$", r"_cpu_\1", key) for key in documented}
    assert {key.removeprefix("long_") for key in figures} == documented | twins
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
