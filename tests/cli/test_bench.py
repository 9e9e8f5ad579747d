import json
import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "performance.md"


def test_bench_gives_each_documented_figure_and_leaves_no_save(run, tmp_path):
    ran = run("bench --events 100 --json")
    figures = json.loads(ran.out)
    documented = set(re.findall(r"^\| `(\w+)`", MANUAL.read_text("utf-8"), re.MULTILINE))
    assert {key.removeprefix("long_") for key in figures} == documented
    assert (figures["events"] >= 100, figures["long_events"] >= 1000) == (True, True)
    assert (ran.code, list(tmp_path.iterdir())) == (0, [])
