"""Plays saves to their end. It is run as a program, to have a PYTHONHASHSEED of its own."""

import sys
from contextlib import closing
from pathlib import Path

from game.session import Session
from tests.conformance.third_game import third_game_installed


def play_on(path):
    with closing(Session.open(path)) as session:
        while session.table.decision:
            session.play_bot()
    assert session.take_notices() == []


if __name__ == "__main__":
    with third_game_installed():
        for save in sorted(Path(sys.argv[1]).iterdir()):
            play_on(save)
