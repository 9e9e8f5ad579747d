import os
from datetime import datetime

from game.session import list_saves, listing
from tests.session.playing import FRIENDS, lines_of, play, rewrite


def test_before_the_first_game_there_is_nothing_to_list():
    assert list_saves() == []


def test_a_summary_follows_the_game_to_its_end_without_reading_it_through(session, monkeypatch):
    monkeypatch.delattr(listing, "read_game")
    for decisions in (0, 30, 10_000):
        play(session, decisions)
        state = session.table.states["arkham"]
        [summary] = list_saves()
        assert (summary.path, summary.game, summary.setup) == (session.path, "arkham", FRIENDS)
        assert (summary.finished, summary.error) == (decisions == 10_000, None)
        assert summary.progress == {
            "ancient_one": "yig",
            "investigators": [sheet.who for sheet in state.sheets],
            "round": state.round,
            "doom": state.doom,
            "doom_track": 10,
            "seals": len(state.seals),
            "ending": state.ending,
        }


def test_the_newest_save_comes_first(save):
    for name, day in (("a", 2), ("b", 3), ("c", 1)):
        copy = save.with_stem(name)
        copy.write_bytes(save.read_bytes())
        os.utime(copy, (0, datetime(2020, 1, day).timestamp()))
    save.unlink()
    listed = [(each.path.stem, each.modified.day) for each in list_saves()]
    assert listed == [("b", 3), ("a", 2), ("c", 1)]


def test_a_broken_save_is_listed_with_its_cause_and_other_files_are_not(save):
    whole = save.read_bytes()
    save.with_name("old.jsonl.1.bak").write_bytes(whole)
    save.with_name("desktop.ini").write_text("[.ShellClassInfo]")
    save.with_name("folder").mkdir()
    save.with_stem("empty").touch()
    save.with_stem("altered").write_bytes(
        whole.replace(b'"doom_track":10,"e', b'"doom_track":0,"e')
    )
    header, *records = lines_of(save)
    rewrite(save.with_stem("chess"), [header | {"game": "chess"}, *records])
    assert {each.path.stem: each.error and each.error.problem for each in list_saves()} == {
        save.stem: None,
        "empty": "empty",
        "altered": "altered",
        "chess": "unknown_game",
    }


def test_a_save_that_lost_its_summary_is_read_through(session):
    session.close()
    [before] = list_saves()
    rewrite(session.path, [line for line in lines_of(session.path) if "summary" not in line])
    assert list_saves()[0].progress == before.progress
