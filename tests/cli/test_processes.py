"""The commands as processes: on consoles of any encoding, and ended from outside."""

import os
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import psutil
import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
THINKING = """
import time
from game.engine import Seat, Setup
from game.games import open_game
from game.session.bot_worker import BotWorker
from tests.session.ponderers import Sleeper
game, bot = open_game("heroes"), Sleeper(0)
thinker, table = BotWorker(game), game.deal(Setup((Seat(),)), 1)
while True:
    thinker.ask(bot, table, 0)
    time.sleep(0.01)
"""
SIMULATING = """
from game.ai import plan_matches, play_matches
from tests.session.ponderers import sleep_aloud
list(play_matches(sleep_aloud, plan_matches(4, [1], ["random"], [], 1), jobs=2))
"""


@pytest.mark.sample
def test_version_is_that_of_the_package(run):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("--version") == (0, f"gates-and-heroes {version}\n", "")


@pytest.mark.parametrize("encoding", ["cp1252", "cp866", "ascii"])
def test_any_console_can_take_what_a_command_prints(tmp_path, encoding):
    def run(*arguments):
        environment = os.environ | {"PYTHONIOENCODING": encoding, "PYTHONPATH": str(ROOT)}
        command = [sys.executable, "-m", "game", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)

    made, refused = run("new-pack", "Мой сад 庭"), run("verify", "Нет 庭.jsonl")
    assert (made.returncode, made.stderr) == (0, b"")
    assert "Мой сад 庭".encode(encoding, "backslashreplace") in made.stdout
    assert "Нет 庭.jsonl".encode(encoding, "backslashreplace") in refused.stderr


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.sample
@pytest.mark.parametrize("end", ["terminate", "kill"])
@pytest.mark.parametrize("program", [THINKING, SIMULATING], ids=["window", "simulate"])
def test_busy_workers_end_with_their_parent(program, end):
    command = [sys.executable, "-c", program]
    with psutil.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline().startswith(b"asleep")
        workers = parent.children(recursive=True)
        getattr(parent, end)()
    deadline = time.monotonic() + 20
    while any(map(is_alive, workers)) and time.monotonic() < deadline:
        time.sleep(0.05)
    left = list(filter(is_alive, workers))
    for each in left:
        each.kill()
    assert workers
    assert left == []
