"""Plays a save until it is killed: python -m tests.session.victim SAVE

After each move it prints the length and CRC of the save, which acknowledges the move.
"""

import sys
from itertools import count
from pathlib import Path
from zlib import crc32

from game.session import Session
from tests.session.playing import play


def main(path):
    session = Session.open(path)
    for move in count():
        if session.table.decision is None:
            session.rewind(0)
        elif move % 7 == 6 and session.can_undo:
            session.undo()
        else:
            play(session, 1)
        assert session.saved
        print(len(session.content), crc32(session.content), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
