"""A real process is killed at a random moment of play."""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from zlib import crc32

import pytest

from game.engine import Seat, Setup
from game.session import Session, read_game
from tests.bulk import cases
from tests.session.playing import play, problems

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.mark.sample
@pytest.mark.parametrize("seed", cases(4, 200))
def test_a_killed_game_opens_with_every_acknowledged_answer(seed):
    luck, setup = Random(seed), Setup((Seat(), Seat(bot="random")), rewinds=True)
    with closing(Session.start(("arkham", "heroes")[seed % 2], setup, seed)) as session:
        path = session.path
    command = [sys.executable, "-m", "tests.session.victim", path]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as victim:
        told = victim.stdout.readline()
        time.sleep(luck.uniform(0, 0.15))
        assert victim.poll() is None
        victim.kill()
        told += victim.stdout.read()
    length, checksum = map(int, told.split(b"\n")[-2].split())
    assert crc32(path.read_bytes()[:length]) == checksum
    with closing(Session.open(path)) as session:
        assert problems(session.take_notices()) in ([], ["cut_off"])
        play(session, 3)
    assert crc32(path.read_bytes()[:length]) == checksum
    assert list(read_game(path).records) == session.table.records
