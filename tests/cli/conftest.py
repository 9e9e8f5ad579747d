from typing import NamedTuple

import pytest

from game.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("GATES_AND_HEROES_DEBUG", raising=False)
    monkeypatch.chdir(tmp_path)

    def run(command):
        try:
            main(command.split())
            code = 0
        except SystemExit as stop:
            code = stop.code
        return Ran(code, *capsys.readouterr())

    return run


@pytest.fixture
def save(run, tmp_path):
    run("simulate arkham --games 1 --seats 1 --ai random --save-dir .")
    return (tmp_path / "arkham-0001.jsonl").rename(tmp_path / "save.jsonl")
