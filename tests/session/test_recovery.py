"""Play goes on after cuts, upgrades and failing disks, and the player is told."""

import errno
import os
from contextlib import closing
from pathlib import Path

import pytest

from game.engine import Checkpoint
from game.saves import disk
from game.session import Session, read_game
from tests.session.playing import FRIENDS, lines_of, play, problems, rewrite


def is_saved(session):
    saved = read_game(session.path)
    return list(saved.records) == session.table.records and saved.notices == ()


def copies(path):
    return [copy.read_bytes() for copy in sorted(path.parent.glob("*.bak"))]


@pytest.mark.parametrize("after", [b"", b"\r\n", b"\0" * 500])
@pytest.mark.parametrize("kind", [b'"event"', b'"choice"', b'"chance"', b'"rewind"', b'"summary"'])
def test_a_half_written_record_is_dropped_and_play_goes_on(save, kind, after):
    whole = save.read_bytes()
    cut = whole[: whole.rindex(b"," + kind) + 14]
    save.write_bytes(cut + after)
    with closing(Session.open(save)) as session:
        [notice] = session.take_notices()
        assert (notice.problem, notice.line) == ("cut_off", cut.count(b"\n") + 1)
        play(session, 3)
        assert session.take_notices() == []
        assert is_saved(session)
    assert save.read_bytes().startswith(cut[: cut.rindex(b"\n")])


def test_the_rules_write_the_rest_of_an_answer_that_was_saved_without_its_events(save):
    whole = save.read_bytes()
    save.write_bytes(whole[: whole.index(b"\n", whole.rindex(b',"choice"')) + 1])
    with closing(Session.open(save)) as session:
        assert session.take_notices() == []
    assert save.read_bytes() == whole


def record_another_rule(path):
    """As if an older rule had told one thing more at the start of the open step."""
    lines = lines_of(path)
    start = max(index for index, line in enumerate(lines) if "checkpoint" in line) + 1
    told = {"event": "rumor_ignored", "state": "arkham", "data": {"card": "x"}}
    rewrite(path, [*lines[:start], told, *lines[start:]])
    return start + 1


def test_a_step_that_now_plays_differently_starts_again_and_the_old_file_is_kept(save):
    records = read_game(save).records
    checkpoint = max(index for index, each in enumerate(records) if type(each) is Checkpoint) + 1
    line = record_another_rule(save)
    before = save.read_bytes()
    with closing(Session.open(save)) as session:
        [notice] = session.take_notices()
        assert (notice.problem, notice.line) == ("diverged", line)
        assert tuple(session.table.records[:checkpoint]) == records[:checkpoint]
        assert is_saved(session)
    assert copies(save) == [before]
    assert save.read_bytes().startswith(before)


def test_reading_a_diverged_save_says_so_and_writes_nothing(save):
    record_another_rule(save)
    before = save.read_bytes()
    assert problems(read_game(save).notices) == ["diverged"]
    assert (save.read_bytes(), copies(save)) == (before, [])


def test_an_undo_into_a_step_of_older_rules_goes_to_its_start(session):
    decision = session.table.decision
    play(session, 1)
    session.close()
    lines = lines_of(session.path)
    choice = next(index for index, line in enumerate(lines) if "choice" in line)
    lines.insert(choice, {"event": "rumor_ignored", "state": "arkham", "data": {"card": "x"}})
    rewrite(session.path, lines)
    with closing(Session.open(session.path)) as resumed:
        resumed.undo()
        assert problems(resumed.take_notices()) == ["diverged"]
        assert resumed.table.decision == decision
        assert is_saved(resumed)


def test_a_changed_pack_is_mentioned_once(save):
    lines = lines_of(save)
    lines[0]["packs"][0]["digest"] = "an older one"
    rewrite(save, lines)
    for expected in (["pack_changed"], []):
        with closing(Session.open(save)) as session:
            assert problems(session.take_notices()) == expected


def test_a_finished_game_opens_untouched_and_without_a_word_of_a_changed_pack(session):
    play(session, 100_000)
    session.close()
    lines = lines_of(session.path)
    lines[0]["packs"][0]["digest"] = "an older one"
    rewrite(session.path, lines)
    before = session.path.read_bytes()
    with closing(Session.open(session.path)) as finished:
        assert finished.take_notices() == []
    assert session.path.read_bytes() == before


@pytest.mark.parametrize("room", [0, 25])
def test_with_a_full_disk_play_goes_on_and_saving_catches_up(session, monkeypatch, room):
    append = disk.append

    def fill_up(path, content, sync):
        append(path, content[:room], sync)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    for _ in range(2):
        with monkeypatch.context() as patch:
            patch.setattr(disk, "append", fill_up)
            play(session, 5)
        [notice] = session.take_notices()
        assert (notice.problem, notice.details["code"]) == ("write_failed", "ENOSPC")
        assert not session.saved
        play(session, 1)
        assert session.saved
        assert is_saved(session)
    assert copies(session.path) == []


def test_a_game_starts_with_nowhere_to_save_and_is_saved_on_closing_if_it_then_can_be(home):
    (home / "saves").write_text("a file where the folder should be")
    session = Session.start("arkham", FRIENDS, 7)
    play(session, 5)
    assert problems(session.take_notices()) == ["write_failed"]
    (home / "saves").unlink()
    session.close()
    assert is_saved(session)


def test_a_save_deleted_in_play_is_written_again(session):
    session.path.unlink()
    play(session, 1)
    assert is_saved(session)
    assert session.take_notices() == []


def test_a_backup_is_made_even_of_a_save_with_the_longest_name(save):
    if os.name != "nt":  # where the whole path would be too long
        save = save.rename(save.with_stem("я" * 124))
    record_another_rule(save)
    before = save.read_bytes()
    with closing(Session.open(save)) as session:
        assert session.saved
    assert copies(save) == [before]


def test_a_file_that_windows_denies_for_a_moment_is_written_without_a_word(session, monkeypatch):
    denials, open_ = [PermissionError(errno.EACCES, "in use")] * 2, Path.open

    def scanned(path, *arguments, **options):
        if denials:
            raise denials.pop()
        return open_(path, *arguments, **options)

    monkeypatch.setattr(disk, "_PAUSES", (0, 0))
    monkeypatch.setattr(Path, "open", scanned)
    play(session, 1)
    assert (session.take_notices(), denials, is_saved(session)) == ([], [], True)
