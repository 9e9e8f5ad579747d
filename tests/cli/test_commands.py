import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from game.cli import commands
from game.engine import Chosen
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.rules import ArkhamRules
from game.session import read_game

SIMULATE = "simulate arkham --games 6 --seats 1-3 --ai random,normal --seed 5"


def test_simulate_counts_what_its_saves_hold(run, tmp_path):
    code, out, err = run(f"{SIMULATE} --option printed-rules --save-dir deep/saves --json")
    tables = [read_game(path).table for path in sorted((tmp_path / "deep/saves").iterdir())]
    winners = [{each.setup.seats[seat].bot for seat in each.outcome.winners} for each in tables]
    report = json.loads(out)
    assert (code, err, type(report.pop("seconds"))) == (0, "", float)
    assert report == {
        "games": 6,
        "finished": 6,
        "wins": [sum(level in each for each in winners) for level in ("random", "normal")],
        "endings": Counter(table.outcome.reason for table in tables),
        "decisions": sum(type(each) is Chosen for table in tables for each in table.records),
    }
    assert [len(table.setup.seats) for table in tables] == [1, 2, 3, 1, 2, 3]
    assert {table.setup.options for table in tables} == {("printed-rules",)}
    assert not (tmp_path / "home").exists()


@pytest.mark.slow
def test_two_jobs_give_the_result_and_the_files_of_one(run, tmp_path):
    def outcome(jobs):
        command = [sys.executable, "-m", "game", *SIMULATE.split(), "--json", "--jobs", jobs]
        done = subprocess.run(
            [*command, "--save-dir", tmp_path / jobs],
            cwd=Path(__file__).parents[2],
            capture_output=True,
            check=True,
        )
        files = {path.name: path.read_bytes() for path in (tmp_path / jobs).iterdir()}
        return json.loads(done.stdout) | {"seconds": 0}, files

    assert outcome("2") == outcome("1")


def test_simulate_never_writes_over_a_save(run, tmp_path):
    (tmp_path / "arkham-0001.jsonl").write_text("precious")
    code, out, _ = run("simulate arkham --games 1 --ai random --save-dir .")
    assert (code, out.splitlines()[0][:16]) == (0, "Finished: 1 of 1")
    assert (tmp_path / "arkham-0001.jsonl").read_text() == "precious"
    assert read_game(tmp_path / "arkham-0001-2.jsonl").table.outcome


def test_a_terminal_gets_a_progress_bar_on_stderr_alone(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run("simulate arkham --games 2 --ai random --json")
    assert "Playing" in err
    assert json.loads(out)["games"] == 2


def test_verify_reports_a_sound_save(run, save):
    code, out, err = run("verify save.jsonl --json")
    report = json.loads(out)
    assert (code, err, report["ok"], report["format"]) == (0, "", True, 1)
    assert report["events"] == save.read_text().count('"event":')
    assert report["state_hash"] in run("verify save.jsonl").out


def test_verify_gives_the_line_of_the_damage(run, save):
    save.write_text(save.read_text().replace('{"n":9,', '{"n":9,"x":0,'))
    code, out, err = run("verify save.jsonl --json")
    report = json.loads(out)
    assert (code, report["ok"], report["problem"], report["line"]) == (1, False, "altered", 10)
    assert "save.jsonl, line 10: damaged" in err


def test_verify_passes_a_cut_off_save_with_a_note_and_leaves_it(run, save):
    cut = save.read_bytes()[:-9]
    save.write_bytes(cut)
    code, out, err = run("verify save.jsonl --json")
    assert (code, json.loads(out)["notices"][0]["problem"]) == (0, "cut_off")
    assert "cut off" in err
    assert save.read_bytes() == cut


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "No such command"),
        ("simulate chess", "'chess' is not one of: arkham"),
        ("simulate arkham --games 0", "--games"),
        ("simulate arkham --jobs 0", "--jobs"),
        ("simulate arkham --seed lucky", "--seed"),
        ("simulate arkham --seats 0", "1 to 8 seats"),
        ("simulate arkham --seats 2-9", "1 to 8 seats"),
        ("simulate arkham --seats 4-2", "a range like 1-4"),
        ("simulate arkham --seats four", "a range like 1-4"),
        (
            "simulate arkham --ai random,sly --json",
            "'sly' is not one of: random, easy, normal, hard",
        ),
        ("simulate arkham --option moon", "'moon' is not one of: lurker, bursts, dunwich"),
        ("simulate arkham --save-dir save.jsonl", "is a file"),
        ("simulate arkham --ai random --save-dir save.jsonl/in", "cannot be written"),
        ("verify nothing.jsonl", "nothing.jsonl: there is no such file"),
        ("verify .", "a folder"),
        ("play --lang fr", "--lang"),
        ("screenshot save.jsonl", "--out"),
        ("screenshot save.jsonl --out save.jsonl", "does not end in .png"),
        ("screenshot save.jsonl --out no/a.png", "no folder"),
        ("screenshot save.jsonl --out a.png --size big", "like 1920x1080"),
        ("screenshot save.jsonl --out a.png --size 99999x720", "between 1200x640 and"),
        ("screenshot save.jsonl --out a.png --at -1", "--at"),
        ("screenshot save.jsonl --out a.png --at 999999", "the save has only"),
    ],
)
def test_a_bad_command_names_its_cause_on_stderr(run, save, command, cause):
    code, out, err = run(command)
    assert (code > 0, out) == (True, "")
    assert cause in err
    assert "unexpected" not in err


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ("folder", "the cards cannot be used:\nthere is no such file or folder"),
        ("layout", "a map cannot be used"),
    ],
)
def test_faulty_cards_and_maps_are_named(run, monkeypatch, tmp_path, broken, cause):
    monkeypatch.setattr(commands, "open_game", lambda *_: open_box(**{broken: tmp_path / "none"}))
    code, _, err = run("simulate arkham")
    assert code == 1
    assert cause in err


def test_a_fault_in_the_rules_names_its_game_and_has_no_traceback_unless_asked(run, monkeypatch):
    monkeypatch.setattr(ArkhamRules, "step", lambda *_: {}["a bug"])
    code, _, err = run("simulate arkham")
    assert (code, err.count("\n")) == (1, 1)
    assert "game 1 (seed " in err
    assert "unexpected KeyError: 'a bug'" in err
    monkeypatch.setenv("GATES_AND_HEROES_DEBUG", "1")
    with pytest.raises(Exception, match="a bug"):
        run("simulate arkham")
