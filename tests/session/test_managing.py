"""Naming, copying, exporting, importing and deleting saves, and reporting a fault."""

import errno
import os
from contextlib import closing
from functools import partial

import pytest

from game.games.arkham.rules import ArkhamRules
from game.saves import SaveError
from game.session import (
    Session,
    copy_save,
    delete_save,
    export_save,
    import_save,
    list_saves,
    read_game,
    rename_save,
    restore_save,
    write_report,
)
from game.text import language
from game.text.saves import explain
from tests.session.playing import files_beside, play

NAMES = ["../../x", "a/b\\c:d", "..", ".hidden", "{0} %s", "Ёжик", "🦑" * 200, "NUL", "a\0\nb"]


def problem(deed, *arguments):
    with pytest.raises(SaveError) as refusal:
        deed(*arguments)
    return refusal.value.problem


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_through_export_and_import(save, home, name):
    records, played = read_game(save).records, save.stat().st_mtime_ns
    rename_save(save, name)
    assert save.stat().st_mtime_ns == played
    (folder := home / "mail").mkdir()
    sent = export_save(save, folder)
    assert list(folder.iterdir()) == [sent]
    assert sent.stem != "NUL"
    assert not {*sent.name} & {*'\\:"\n'}
    back = import_save(sent)
    assert {each.path: each.name for each in list_saves()} == {save: name, back: name}
    assert read_game(back).records == records


@pytest.mark.parametrize("name", ["CON", "aux.txt", "Nul .x", "COM1", "lpt²", "CONIN$", "conout$"])
def test_an_export_is_never_named_after_a_device_of_windows(save, home, name):
    rename_save(save, name)
    assert export_save(save, home).name == f"_{name}.jsonl"


def test_a_save_that_another_program_holds_open_is_not_half_deleted(save, monkeypatch):
    def in_use(*_, **__):
        error = PermissionError(errno.EACCES, "The process cannot access the file")
        error.winerror = 32
        raise error

    unlink = os.unlink
    monkeypatch.setattr(os, "rename", in_use)
    monkeypatch.setattr(os, "unlink", lambda path: in_use() if path == save else unlink(path))
    with pytest.raises(SaveError) as refusal:
        delete_save(save)
    assert "another program is using the file" in explain(language("en"), refusal.value)
    assert (save.exists(), list(save.parent.glob("bin/*"))) == (True, [])


def test_a_name_outlives_play_and_a_blank_one_takes_it_off(save):
    rename_save(save, "Friday")
    with closing(Session.open(save)) as session:
        play(session, 30)
    assert list_saves()[0].name == "Friday"
    rename_save(save, "  ")
    assert list_saves()[0].name is None


@pytest.mark.parametrize("name", ["x" * 1001, "\ud800"], ids=["long", "surrogate"])
def test_a_name_that_cannot_be_saved_is_refused(save, name):
    before = save.read_bytes()
    assert problem(rename_save, save, name) == "bad_value"
    assert save.read_bytes() == before


def test_a_copy_overwrites_nothing_even_under_the_longest_file_name(save):
    save = save.rename(save.with_stem("я" * 124))
    paths = {save, copy_save(save), copy_save(save), import_save(save)}
    assert len(paths) == 4
    assert files_beside(save) == paths
    assert {path.read_bytes() for path in paths} == {save.read_bytes()}


def test_a_file_that_cannot_be_played_is_not_imported(save, home):
    (home / "damaged.jsonl").write_bytes(save.read_bytes().replace(b'"n":9,', b'"n":8,'))
    assert problem(import_save, home / "damaged.jsonl") == "out_of_order"
    assert files_beside(save) == {save}


def test_an_export_needs_a_folder(save, home):
    assert problem(export_save, save, home / "typo") == "no_folder"
    assert problem(export_save, save, save) == "no_folder"
    assert problem(export_save, save, home / "a\0b") == "no_folder"


def test_a_deleted_save_comes_back_as_it_was(save):
    before = list_saves(), save.read_bytes()
    binned = delete_save(save)
    assert list_saves() == []
    assert restore_save(binned) == save
    assert (list_saves(), save.read_bytes()) == before


def test_neither_the_bin_nor_a_restored_save_overwrites_a_namesake(save):
    whole, first = save.read_bytes(), delete_save(save)
    save.write_bytes(b"second")
    second = delete_save(save)
    save.write_bytes(b"third")
    paths = restore_save(first), restore_save(second), save
    assert [path.read_bytes() for path in paths] == [whole, b"second", b"third"]


def test_an_open_save_is_neither_renamed_nor_deleted(session):
    assert problem(rename_save, session.path, "x") == "locked"
    assert problem(delete_save, session.path) == "locked"


@pytest.mark.parametrize("name", ["gone", "a\0b", "x" * 300], ids=["gone", "null", "long"])
def test_a_path_that_leads_to_no_file_is_refused(home, name):
    named, exported = partial(rename_save, name="x"), partial(export_save, folder=home)
    for deed in (named, exported, copy_save, import_save, delete_save, restore_save):
        assert problem(deed, home / name) in ("missing", "unreadable")
    assert list(home.iterdir()) == []


def test_a_report_reproduces_the_fault(session, monkeypatch):
    step = ArkhamRules.step

    def faulty(rules, table):
        if table.states["arkham"].acting == 1:
            raise KeyError("a bug")
        return step(rules, table)

    monkeypatch.setattr(ArkhamRules, "step", faulty)
    answer = session.table.decision.options[0]
    with pytest.raises(KeyError) as fault:
        session.choose(answer)
    folder = write_report(fault.value, session)
    told = (folder / "report.txt").read_text("utf-8")
    for part in ("in faulty", "KeyError: 'a bug'", "seed: 7", "python: 3.", f"played: {answer}"):
        assert part in told
    with pytest.raises(KeyError, match="a bug"):
        read_game(folder / "save.jsonl").table.choose(answer)


def test_a_report_needs_no_game_and_never_raises(home):
    (home / "reports").touch()
    assert write_report(ValueError("lost"), None) is None
    (home / "reports").unlink()
    assert "ValueError" in (write_report(ValueError("\ud800"), None) / "report.txt").read_text()
