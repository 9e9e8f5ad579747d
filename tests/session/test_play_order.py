"""Continue and Load go by the order of play, whatever the files' times say."""

import os
import shutil
from contextlib import closing

import pytest

from game.engine import Seat, Setup
from game.folders import saves_folder
from game.saves import latest_unfinished
from game.saves.play_order import ORDER_FILE
from game.session import (
    Session,
    copy_save,
    delete_save,
    import_save,
    list_saves,
    rename_save,
    restore_save,
)
from tests.session.playing import play

SOLO = Setup((Seat(),))


def order():
    return [each.path for each in list_saves()]


def continued():
    latest = latest_unfinished(saves_folder())
    return latest and latest.path


@pytest.fixture
def games():
    """Three, the last played first. The clock went back between them."""
    paths = []
    for seed in range(3):
        with closing(Session.start("arkham", SOLO, seed)) as session:
            play(session, 3)
        os.utime(session.path, (0, 1_900_000_000 - seed * 10**6))
        paths.insert(0, session.path)
    return paths


def test_a_clock_set_back_changes_nothing(games):
    assert (order(), continued()) == (games, games[0])


def test_a_game_that_is_opened_again_comes_first(games):
    Session.open(games[2]).close()
    assert order() == [games[2], *games[:2]]


def test_of_two_windows_the_one_that_moved_last_comes_first_even_after_a_crash(games):
    with closing(Session.open(games[1])) as one, closing(Session.open(games[2])) as other:
        for session in (one, other, one):
            play(session, 1)
            os.utime(session.path, (0, 10**6))
            assert continued() == session.path
    assert order() == [games[1], games[2], games[0]]


def test_a_copied_folder_keeps_its_order_and_its_dates(games, home, monkeypatch):
    dates = [each.modified for each in list_saves()]
    copy = shutil.copytree(home / "saves", home / "new" / "saves", copy_function=shutil.copyfile)
    for age, path in enumerate(reversed(games)):
        os.utime(copy / path.name, (0, 10**9 - age))
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(home / "new"))
    assert [(each.path.name, each.modified) for each in list_saves()] == [
        (path.name, date) for path, date in zip(games, dates, strict=True)
    ]


@pytest.mark.parametrize("place", range(3))
def test_a_save_keeps_its_place_under_a_new_file_name_or_title(games, place):
    games[place] = games[place].rename(games[place].with_stem("Friday"))
    assert order() == games
    rename_save(games[place], "Saturday")
    assert order() == games


def test_a_save_renamed_after_a_crash_is_still_first(games):
    with closing(Session.open(games[2])) as session:
        play(session, 3)
        assert order()[0] == games[2]
        crashed = shutil.copytree(saves_folder(), saves_folder().with_name("crashed"), ignore=locks)
    shutil.rmtree(saves_folder())
    crashed.rename(saves_folder())
    assert games[2].rename(games[2].with_stem("Friday")) == continued()


def locks(_, names):
    return [name for name in names if name.endswith(".lock")]


def test_a_deleted_save_yields_to_the_one_before_and_comes_back_to_its_place(games):
    binned = delete_save(games[0])
    assert continued() == games[1]
    Session.open(games[2]).close()
    restore_save(binned)
    assert order() == [games[2], games[0], games[1]]


def test_a_finished_game_heads_the_list_but_is_not_continued(games):
    with closing(Session.open(games[2])) as session:
        play(session, 100_000)
    assert (order()[0], continued()) == (games[2], games[0])
    Session.open(games[1]).close()
    Session.open(games[2]).close()
    assert order()[0] == games[1]


def test_neither_a_copy_nor_an_import_is_the_game_last_played(games, home):
    with closing(Session.start("arkham", SOLO, 9)) as friends:
        mailed = shutil.copyfile(friends.path, home / "mailed.jsonl")
        play(friends, 1)
    Session.open(games[0]).close()
    friends.path.unlink()
    copy, imported = copy_save(games[0]), import_save(mailed)
    assert order() == [games[0], copy, *games[1:], imported]


def test_a_game_played_on_at_another_computer_comes_first(games, home):
    with closing(Session.open(shutil.copyfile(games[2], home / "there.jsonl"))) as there:
        play(there, 3)
    assert continued() == games[0]
    games[2].write_bytes(there.content)
    os.utime(games[2], (0, 10**6))
    assert continued() == games[2]


@pytest.mark.parametrize("content", [b"", b"\0" * 500, b"\r\n", b"Dear diary"], ids=repr)
@pytest.mark.parametrize("has_a_record", [True, False])
def test_a_file_that_holds_no_game_is_not_continued(games, content, has_a_record):
    for path in (games[0], games[0].with_stem("new")):
        path.write_bytes(content)
        os.utime(path, (0, 2 * 10**9))
    if not has_a_record:
        (saves_folder() / ORDER_FILE).unlink()
    assert continued() == (games[1] if has_a_record else games[2])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_damaged_game_is_continued_so_that_it_can_be_recovered(games, encoding):
    games[0].write_bytes(games[0].read_text().replace('"summary"', '"x"').encode(encoding))
    assert continued() == games[0]


@pytest.mark.parametrize("content", ["", "[]", '{"saves": [{"name": 3}]}', "{" * 99])
def test_without_a_sound_record_file_times_decide_until_a_game_is_played(games, content):
    (saves_folder() / ORDER_FILE).write_text(content)
    assert order() == games[::-1]
    Session.open(games[1]).close()
    assert order() == [games[1], games[2], games[0]]


def test_a_save_from_before_1970_is_listed_with_a_date_that_can_be_shown(games):
    (saves_folder() / ORDER_FILE).unlink()
    os.utime(games[0], (0, -(10**6)))
    assert list_saves()[-1].modified.astimezone().year == 1970
