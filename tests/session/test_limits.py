"""The game never writes a file that it would refuse to read."""

from contextlib import closing

import pytest

from game.engine import Seat, SetupError
from game.packs import install_pack
from game.saves import SaveError, save_file
from game.session import Session, export_session, list_saves, read_game
from tests.session.playing import FRIENDS, play, problems

pytestmark = pytest.mark.slow

CARD = 'name = "a"\nstory = "b"\nemblem = "wolf-head"\ndeck = "common"\nprice = 1\ncopies = 40\n'


def a_huge_pack(folder):
    folder.mkdir()
    (folder / "pack.toml").write_text(f'format = 1\nid = "{folder.name}"\nversion = 1\nname = "x"')
    names = (f"{folder.name}__{number}_".ljust(60, "x") for number in range(1900))
    (folder / "cards.toml").write_text("".join(f"[cards.{name}]\n{CARD}" for name in names))
    return install_pack(folder)


def test_a_save_of_several_packs_of_the_largest_size_opens_and_plays_on(home):
    packs = [a_huge_pack(home / name) for name in ("one", "two")]
    with closing(Session.start("arkham", FRIENDS, 7, packs)) as session:
        play(session, 5)
    assert max(map(len, session.content.splitlines())) > 9_000_000
    assert [each.error for each in list_saves()] == [None]
    with closing(Session.open(session.path)) as resumed:
        assert resumed.table.records == session.table.records
        play(resumed, 5)
        assert resumed.take_notices() == []


def test_a_save_stops_short_of_the_size_limit_and_says_so(session, home, monkeypatch):
    limit = len(session.content) + 2000
    monkeypatch.setattr(save_file, "MAX_FILE", limit)
    play(session, 30)
    assert (problems(session.take_notices()), session.saved) == (["outgrown"], False)
    assert session.path.stat().st_size <= limit
    assert read_game(session.path).notices == ()
    with pytest.raises(SaveError, match="larger than the limit"):
        export_session(session, home)


@pytest.mark.parametrize("name", ["x" * 2**20, "\ud800"], ids=["long", "surrogate"])
def test_a_seat_is_not_given_a_name_that_could_not_be_saved(session, name):
    with pytest.raises(SetupError, match="too long to be saved, or is not text"):
        session.change_seat(0, Seat(name))
    play(session, 1)
    assert read_game(session.path).setup == FRIENDS
