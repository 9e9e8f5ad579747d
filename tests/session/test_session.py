import os
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai import RandomBot
from game.engine import Drawn, IllegalChoice, Seat, Setup, SetupError
from game.games import open_game
from game.games.arkham.options import Pass
from game.games.arkham.rules import ArkhamRules
from game.saves import SaveError
from game.session import Session, list_saves, read_game
from tests.session.playing import FRIENDS, files_beside, lines_of, play, problems, rewrite


def test_a_new_game_is_on_disk_before_its_first_answer(session, home):
    saved = read_game(session.path)
    assert session.path.parent == home / "saves"
    assert (saved.game.name, saved.setup, saved.seed) == ("arkham", FRIENDS, 7)
    assert saved.table.decision == session.table.decision


def test_games_started_together_get_files_of_their_own_and_leave_nothing_else(home):
    sessions = [Session.start("arkham", FRIENDS, seed) for seed in range(4)]
    for session in sessions:
        session.close()
    assert [read_game(session.path).seed for session in sessions] == [0, 1, 2, 3]
    assert files_beside(sessions[0].path) == {session.path for session in sessions}


@pytest.mark.parametrize("name", ["../../x", "{0} %s", "a\nb\u2028c", "🦑" * 200, '"\\', "\0"])
def test_a_name_is_only_text(name, home):
    with closing(Session.start("arkham", Setup((Seat(name),)), 1)) as session:
        assert session.path.parent == home / "saves"
        assert read_game(session.path).setup.seats[0].name == name
        assert list_saves()[0].setup.seats[0].name == name


@pytest.mark.parametrize(
    ("game", "setup", "cause"),
    [
        ("chess", FRIENDS, "no game 'chess'"),
        ("arkham", Setup(()), "1 to 8 seats"),
        ("arkham", Setup((Seat(bot="sly"),)), "no bot of level 'sly'"),
        ("arkham", Setup((Seat(),), ("moon",)), "no option 'moon'"),
        ("arkham", Setup((Seat("x" * 2**20),)), "too long to be saved"),
        ("arkham", Setup((Seat("\ud800"),)), "not text"),
    ],
)
def test_a_setup_that_cannot_be_played_or_saved_leaves_no_file(game, setup, cause, home):
    with pytest.raises(SetupError, match=cause):
        Session.start(game, setup, 1)
    assert list(home.iterdir()) == []


def test_the_file_only_grows_and_always_holds_the_game(session):
    for _ in range(25):
        before = session.path.read_bytes()
        play(session, 1)
        if session.can_undo:
            session.undo()
            play(session, 1)
        assert session.path.read_bytes().startswith(before)
        assert list(read_game(session.path).records) == session.table.records
    assert sum("rewind" in line for line in lines_of(session.path)) > 1


def test_opening_and_closing_does_not_touch_the_file(save):
    before = save.read_bytes(), save.stat().st_mtime_ns
    with closing(Session.open(save)) as session:
        assert session.take_notices() == []
    assert (save.read_bytes(), save.stat().st_mtime_ns) == before


def test_a_wrong_answer_changes_neither_table_nor_file(session):
    table, before = session.table, session.path.read_bytes()
    with pytest.raises(IllegalChoice):
        session.choose(Pass(5))
    with pytest.raises(IllegalChoice, match="no bot"):
        session.play_bot()
    with pytest.raises(IllegalChoice, match="nothing to take back"):
        session.undo()
    assert (session.table, session.path.read_bytes()) == (table, before)


def test_a_closed_session_takes_no_answer(session):
    session.close()
    with pytest.raises(IllegalChoice, match="closed"):
        play(session, 1)


def test_an_undo_returns_to_the_decision_and_names_its_last_record(session):
    decision, records = session.table.decision, list(session.table.records)
    play(session, 1)
    session.undo()
    assert (session.table.decision, session.table.records) == (decision, records)
    assert lines_of(session.path)[-1]["rewind"] == len(records)


def test_what_chance_has_shown_cannot_be_taken_back(session):
    play(session, 1)
    assert session.can_undo
    seen = len(session.table.records)
    play(session, 1)
    assert any(type(record) is Drawn for record in session.table.records[seen:])
    assert not session.can_undo


def test_the_same_answers_meet_the_same_luck_after_an_undo_and_a_load(save):
    with closing(Session.start("arkham", FRIENDS, 7)) as straight:
        play(straight, 60)
    with closing(Session.open(save)) as resumed:
        play(resumed, 30)
    assert resumed.table.records == straight.table.records


def test_the_disk_is_synced_for_people_and_not_between_bots(home, monkeypatch):
    sizes = {}

    def sync(file):
        sizes[os.fstat(file).st_ino] = os.fstat(file).st_size

    def is_synced(path):
        return sizes[path.stat().st_ino] == path.stat().st_size

    monkeypatch.setattr(os, "fsync", sync)
    setup = Setup((Seat(), Seat(bot="random"), Seat(bot="random")))
    seen = set()
    with closing(Session.start("arkham", setup, 1)) as session:
        for _ in range(60):
            answered_by_a_bot = session.bot_to_move is not None
            play(session, 1)
            between_bots = answered_by_a_bot and session.bot_to_move is not None
            assert is_synced(session.path) != between_bots
            seen.add(between_bots)
    assert seen == {True, False}
    assert is_synced(session.path)


def test_a_second_writer_is_refused_until_the_first_has_closed(session, home):
    with pytest.raises(SaveError) as refusal:
        Session.open(home / "saves" / ".." / "saves" / session.path.name)
    assert refusal.value.problem == "locked"
    assert read_game(session.path).seed == 7
    session.close()
    Session.open(session.path).close()


def test_a_killed_process_leaves_its_answers_and_no_lock(save):
    program = (
        "import sys, pathlib; from game.session import Session;"
        "from tests.session.playing import play;"
        "session = Session.open(pathlib.Path(sys.argv[1])); play(session, 5);"
        "print(len(session.table.records), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", program, save], cwd=root, **pipes) as other:
        acknowledged = int(other.stdout.readline())
        with pytest.raises(SaveError, match="another window"):
            Session.open(save)
        other.kill()
    with closing(Session.open(save)) as session:
        assert len(session.table.records) == acknowledged


def test_a_fault_in_the_rules_leaves_the_game_at_the_decision_before_it(session, monkeypatch):
    decision, before = session.table.decision, session.path.read_bytes()
    step = ArkhamRules.step

    def faulty(rules, table):
        if table.states["arkham"].acting == 1:
            raise KeyError("a bug")
        return step(rules, table)

    with monkeypatch.context() as patch:
        patch.setattr(ArkhamRules, "step", faulty)
        with pytest.raises(KeyError):
            play(session, 1)
    assert (session.table.decision, session.path.read_bytes()) == (decision, before)
    play(session, 5)
    assert list(read_game(session.path).records) == session.table.records


def test_each_bot_has_a_seed_of_its_own_that_is_not_the_games():
    seeds = []
    game = replace(open_game("arkham"), bots={"spy": lambda seed: seeds.append(seed)})
    for seed in (1, 2):
        game.seat_bots(Setup((Seat(bot="spy"), Seat(), Seat(bot="spy"))), seed)
    assert len(set(seeds) - {1, 2}) == 4


def test_a_later_summary_names_the_save_and_hands_a_seat_to_a_bot(session):
    session.close()
    lines = lines_of(session.path)
    seats = [{"name": "", "bot": "random", "picks": {}}, {"name": "Guest", "bot": None}]
    amended = lines[-1]["summary"] | {"name": "Friday", "seats": seats}
    rewrite(session.path, [*lines, {"summary": amended}])
    with closing(Session.open(session.path)) as resumed:
        assert resumed.bot_to_move == 0
        resumed.play_bot()
        resumed.choose(RandomBot(1).decide(resumed.table, 1))
        play(resumed, 30)
        assert problems(resumed.take_notices()) == []
    [listed] = list_saves()
    assert (listed.name, listed.setup.people) == ("Friday", (1,))
    assert listed.progress["round"] > 0
