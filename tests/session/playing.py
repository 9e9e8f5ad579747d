"""Playing a session, and rewriting its file as another version of the game would have."""

import json

from game.ai import RandomBot
from game.engine import Seat, Setup
from game.saves.checksum import encode_line
from game.saves.play_order import ORDER_FILE

FRIENDS = Setup(
    (Seat("Ёжик {0}", picks={"investigator": "nurse"}), Seat(bot="random")),
    ("printed-rules",),
    {"ancient_one": "yig"},
)


def play(session, decisions):
    for _ in range(decisions):
        if session.table.decision is None:
            return
        if session.bot_to_move is None:
            session.choose(RandomBot(1).decide(session.table, session.table.decision.seats[0]))
        else:
            session.play_bot()


def files_beside(path):
    """All in its folder but the note of the order of play."""
    return {each for each in path.parent.iterdir() if each.name != ORDER_FILE}


def lines_of(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def first_with(lines, **fields):
    return next(index for index, line in enumerate(lines) if fields.items() <= line.items())


def rewrite(path, lines):
    """With right numbers and checksums, so that only the meaning can be wrong."""
    content, checksum = b"", 0
    for number, line in enumerate(lines):
        fields = {key: each for key, each in line.items() if key != "sum"}
        sealed, checksum = encode_line(fields | {"n": number} if number else fields, checksum)
        content += sealed
    path.write_bytes(content)


def problems(notices):
    return [notice.problem for notice in notices]
