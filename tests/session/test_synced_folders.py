"""Another computer's version of a save arrives while the game is open here."""

import os
import shutil
from contextlib import closing

import pytest

from game.engine import Seat
from game.saves import SaveError, disk
from game.session import Session, copy_save, delete_save, list_saves, read_game
from tests.session.playing import FRIENDS, play, problems


def played_elsewhere(session, home, first=None, decisions=60):
    """The bytes of the game as it went on in another folder, perhaps from another answer."""
    with closing(Session.open(shutil.copyfile(session.path, home / "there.jsonl"))) as there:
        if first is not None:
            there.choose(there.table.decision.options[first])
        play(there, decisions)
    return there.content


def by_rename(path, content):
    path.with_name("draft.tmp").write_bytes(content)
    path.with_name("draft.tmp").replace(path)


def in_place(path, content):
    before = path.stat()
    path.write_bytes(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def a_fork(session, home):
    theirs = played_elsewhere(session, home, first=0)
    session.choose(session.table.decision.options[1])
    return theirs


def a_shorter_fork(session, home):
    theirs = played_elsewhere(session, home, first=0, decisions=0)
    session.choose(session.table.decision.options[1])
    play(session, 20)
    return theirs


def another_game(session, home):
    with closing(Session.start("arkham", FRIENDS, 8)) as other:
        play(other, 60)
    other.path.unlink()
    return other.content


def a_damaged_one(session, home):
    return session.content.replace(b'"n":9,', b'"n":8,')


ARRIVALS = [played_elsewhere, a_fork, a_shorter_fork, another_game, a_damaged_one]
MOMENTS = {"answer": lambda it: play(it, 1), "menu": Session.save_again, "close": Session.close}


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("deliver", [by_rename, in_place])
@pytest.mark.parametrize("arrival", ARRIVALS)
def test_what_arrives_is_left_alone_and_both_are_on_the_shelf(
    session, home, arrival, deliver, moment
):
    path, theirs = session.path, arrival(session, home)
    deliver(path, theirs)
    MOMENTS[moment](session)
    assert path.read_bytes() == theirs
    assert session.saved
    assert {each.path for each in list_saves()} == {path, session.path}
    if arrival is played_elsewhere and moment != "answer":  # ours is the start of theirs
        assert (session.path, session.take_notices()) == (path, [])
    else:
        [notice] = session.take_notices()
        assert (notice.problem, notice.path) == ("replaced", path)
        assert path.with_name(notice.details["kept"]).read_bytes() == session.content
    longer = session.take_longer_version()
    assert (longer and longer.path) == (path if arrival in (played_elsewhere, a_fork) else None)
    assert session.take_longer_version() is None


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("kept", [0, 0.5, None], ids=["emptied", "earlier", "deleted"])
def test_an_earlier_state_of_the_file_is_brought_up_to_date(session, kept, moment):
    path = session.path
    play(session, 10)
    if kept is None:
        path.unlink()
    else:
        by_rename(path, session.content[: int(len(session.content) * kept)])
    MOMENTS[moment](session)
    assert (session.path, path.read_bytes(), session.take_notices()) == (path, session.content, [])


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_change_that_the_file_system_does_not_show_is_found(session, home, monkeypatch, moment):
    stamp = disk.FileStatus
    monkeypatch.setattr(disk, "FileStatus", lambda size, *_: stamp(size, 0, 0, 0))
    session.change_seat(1, Seat())
    path, theirs = session.path, a_damaged_one(session, home)
    in_place(path, theirs)
    MOMENTS[moment](session)
    assert (path.read_bytes(), session.path.read_bytes()) == (theirs, session.content)


def test_after_a_fork_the_other_file_is_free_and_ours_is_held(session, home):
    path = session.path
    by_rename(path, played_elsewhere(session, home))
    play(session, 1)
    Session.open(path).close()
    with pytest.raises(SaveError, match="open in another window"):
        Session.open(session.path)
    play(session, 5)
    assert problems(session.take_notices()) == ["replaced"]
    assert list(read_game(session.path).records) == session.table.records


def test_a_longer_game_found_only_on_closing_is_offered_when_ours_is_next_opened(session, home):
    path = session.path
    by_rename(path, a_fork(session, home))
    session.close()
    with closing(Session.open(session.path)) as ours:
        assert ours.take_longer_version().path == path


@pytest.mark.parametrize(
    "mark",
    [
        " (Anna's conflicted copy 2026-03-01)",
        " (конфликтующая копия с компьютера НОУТБУК)",
        ".sync-conflict-20260301-101500-ABCDEFG",
        "-DESKTOP-4F2K",
        " 2",
        "_conflict-20260301-101500",
    ],
)
def test_a_sync_tools_conflicted_copy_is_listed_and_offered(session, home, mark):
    assert session.take_longer_version() is None
    copy = session.path.with_stem(session.path.stem + mark)
    copy.write_bytes(played_elsewhere(session, home))
    assert session.take_longer_version().path == copy
    assert {each.path for each in list_saves()} == {session.path, copy}


def test_a_players_own_copy_and_a_half_downloaded_file_are_not_offered(session, home):
    theirs = played_elsewhere(session, home)
    copy_save(session.path).write_bytes(theirs)
    session.path.with_suffix(".jsonl.part").write_bytes(theirs)
    assert session.take_longer_version() is None
    assert len(list_saves()) == 2


def test_the_game_as_it_was_before_an_undo_is_not_offered(session):
    play(session, 1)
    session.path.with_stem(f"{session.path.stem} (1)").write_bytes(session.content)
    session.undo()
    assert session.take_longer_version() is None


def test_a_longer_game_that_the_first_release_left_in_a_backup_is_on_the_shelf(session, home):
    lost, idle = (session.path.with_suffix(f".jsonl.{number}.bak") for number in (1, 2))
    idle.write_bytes(session.content)
    lost.write_bytes(a_fork(session, home))
    assert session.take_longer_version().path == lost
    session.close()
    assert {each.path for each in list_saves()} == {session.path, lost}
    delete_save(session.path)
    assert [each.path for each in list_saves()] == [lost]
