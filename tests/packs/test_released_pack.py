"""A pack as it was released must go on working, so this one is never edited."""

import hashlib
from pathlib import Path

import pytest

from game.ai import play_out
from game.engine import Seat, Setup
from game.games import open_game
from game.packs import install_pack
from game.packs.checks import check_content

TURNIP = Path(__file__).parents[2] / "examples" / "turnip"
FILES_HASH = "dcca2f434b9ce3e152fbe8351027de67e8c4b7f83d54893f25ac90f3f3f7efa2"
DIGEST_IN_SAVES = "085742d7b73e410d"


def test_the_turnip_is_as_it_was_released():
    files = {it.relative_to(TURNIP).as_posix(): it for it in TURNIP.rglob("[!.]*") if it.is_file()}
    digest = hashlib.sha256()
    for name, path in sorted(files.items()):
        # Git may change the line endings on Windows.
        digest.update(name.encode() + path.read_bytes().replace(b"\r\n", b"\n"))
    assert digest.hexdigest() == FILES_HASH


def test_it_passes_check_and_saves_do_not_find_it_changed():
    assert (check_content(TURNIP).problems, install_pack(TURNIP).digest) == ([], DIGEST_IN_SAVES)


@pytest.mark.parametrize(
    ("adventures", "seats"), [("turnip__tale", 2), ("koschei,turnip__tale", 4)]
)
def test_bots_play_it_to_its_goal(adventures, seats):
    game = open_game("heroes", [install_pack(TURNIP)])
    setup = Setup((Seat(bot="normal"),) * seats, picks={"adventures": adventures})
    play_out(table := game.deal(setup, 1), game.seat_bots(setup, 1))
    assert game.progress(table.states)["adventure"] == "turnip__tale"
    assert table.outcome.reason == "slay"
