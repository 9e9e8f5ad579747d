"""Replay, rewind, the shelf, and what the window does when something breaks."""

import errno
import shutil
from contextlib import closing

import pygame
import pytest

from game.engine import Changed, Checkpoint, Drawn, Seat, Setup, fold
from game.saves import disk
from game.session import Session, list_saves, read_game
from game.ui.crashes import guarded_frame
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.load import LoadScene
from game.ui.scenes.table import TableScene
from game.ui.table.chronicle import Mark
from game.ui.table.timeline import Timeline
from tests.ui.legibility import faults_in
from tests.ui.playing import about, begin, play

PICKS = {"arkham": {}, "heroes": {"adventures": "kolobok"}}


def played_out(game, seats=2):
    with closing(
        Session.start(game, Setup((Seat(bot="normal"),) * seats, picks=PICKS[game]), 3)
    ) as session:
        while session.table.decision:
            session.play_bot()
    return session.path


def state_after(saved, length):
    states = saved.game.rules.blank_states()
    fold(states, saved.records[:length])
    return states[saved.game.name]


def watch(window, path):
    window.click("load")
    window.click(("watch", path))
    return window.scene


@pytest.mark.sample
@pytest.mark.parametrize("game", PICKS)
def test_the_timeline_shows_the_table_as_it_stood_at_any_moment(open_window, game):
    window, path = open_window(language="ru"), played_out(game)
    saved, replay, seen = read_game(path), watch(window, path), []
    for stretch in (120, 3, 199, 0, 60, 61):
        window.click(("timeline", stretch))
        seen.append(replay.playback.played)
        assert replay.view.state == state_after(saved, seen[-1])
        assert not list(faults_in(window.app.canvas))
    assert max(seen) > 0.95 * len(saved.records)
    assert min(seen) < 0.05 * len(saved.records)


def test_a_replay_plays_pauses_and_steps_both_ways(window):
    replay = watch(window, played_out("arkham"))
    window.click(("speed", 16))
    window.wait(3, frames=60)
    window.click("play")
    paused = replay.playback.played
    window.wait(3, frames=5)
    assert replay.playback.played == paused > 100
    window.click("step")
    stepped, told = replay.playback.played, [line.at for line in replay.playback.log]
    assert stepped > paused
    window.click("step back")
    assert replay.playback.played - 1 == max(at for at in told if at < stepped - 1)


def test_a_mark_on_the_timeline_leads_to_its_event(window):
    path = played_out("arkham")
    replay, records = watch(window, path), read_game(path).records
    at = max(
        index
        for index, each in enumerate(records)
        if type(each) is Changed and each.event.wire == "gate_opened"
    )
    window.find(("mark", at)).click()
    assert replay.playback.event == records[at].event


def test_the_timeline_is_dragged_from_any_place_on_it(window):
    replay = watch(window, played_out("arkham"))
    window.drag(window.pixel_of(("timeline", 20)), window.pixel_of(("timeline", 150)))
    assert replay.playback.played / len(replay.records) == pytest.approx(0.75, abs=0.01)


def test_a_crowded_timeline_draws_only_the_marks_that_can_be_told_apart(window):
    canvas, marks = window.app.canvas, [Mark(at, "A round") for at in range(0, 2**20, 64)]
    Timeline(marks, 2**20, print).draw(canvas, pygame.FRect(0, 0, 1024, 48), 0)
    drawn = [spot.key[1] for spot in canvas.hotspots if spot.key[0] == "mark"]
    assert drawn == list(range(0, 2**20, 4096))


def test_there_is_no_playing_on_from_the_end_of_a_finished_game(window):
    watch(window, played_out("arkham"))
    window.click(("timeline", 199))
    assert window.find("branch").click is None


def test_play_from_here_works_at_the_end_of_a_save_that_was_cut_off(window):
    with closing(Session.start("arkham", Setup((Seat(),)), 3)) as session:
        path = session.path
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:10])[:-9])
    watch(window, path)
    window.click(("timeline", 199))
    window.click("branch")
    assert window.session.table.records == session.table.records


def test_play_from_here_starts_a_new_save_and_leaves_the_old_alone(window):
    path = played_out("arkham")
    before, replay = path.read_bytes(), watch(window, path)
    window.click(("timeline", 100))
    round_ = replay.view.state.round
    window.find("branch").click()
    assert isinstance(window.scene, TableScene)
    assert window.session.path != path
    assert window.scene.view.state.round in (round_, round_ + 1)
    assert path.read_bytes() == before


@pytest.mark.parametrize("game", PICKS)
def test_the_ending_plots_the_game_and_counts_each_seats_dice(open_window, game):
    window, path = open_window(language="ru"), played_out(game, seats=6)
    window.click("load")
    window.click(path)
    assert isinstance(window.scene, EndingScene)
    window.click(("page", "course"))
    assert any(str(spot.key).startswith("('series'") for spot in window.app.canvas.hotspots)
    assert not list(faults_in(window.app.canvas))
    window.click(("page", "dice"))
    assert not list(faults_in(window.app.canvas))
    sixes = read_game(path).records.count(Drawn("dice.1", 6))
    assert window.find(("dice", 1)).tip().rows[-1] == ("6", str(sixes))


def test_a_click_on_the_log_rewinds_only_where_the_table_allows_it(open_window):
    for clicks in ((), ("rewinds",)):
        window = open_window()
        begin(window, seed=11, clicks=clicks)
        play(window, until=lambda _, window=window: window.scene.view.state.round == 3)
        if window.find("put away"):
            window.click("put away")
        lines = [
            spot
            for spot in window.app.canvas.hotspots
            if str(spot.key).startswith("('log', ") and spot.click
        ]
        assert bool(lines) == bool(clicks)
    before, at = list(window.session.table.records), window.scene.playback.log[lines[1].key[1]].at
    window.click(lines[1].key)
    window.click("confirm")
    start = max(index for index, each in enumerate(before[:at]) if type(each) is Checkpoint) + 1
    play(window, until=lambda _: True)
    assert window.session.table.records[:start] == before[:start]
    assert b'"rewind"' in window.session.path.read_bytes()
    assert window.scene.view.state == window.session.table.states["arkham"]


def test_after_a_load_the_log_reaches_back_to_the_deal_on_request(window):
    path = played_out("arkham")
    window.click("load")
    window.click(path)
    window.click("board")
    short = len(window.scene.playback.log)
    while window.scene.playback.log_start:
        window.wheel("log", 10_000)
        window.click("earlier")
    assert len(window.scene.playback.log) > short
    assert "Round 1" in [line.text for line in window.scene.playback.log]


def test_asking_for_earlier_lines_keeps_the_readers_place_in_the_log(window):
    path = played_out("arkham")
    for key in ("load", path, "board"):
        window.click(key)
    window.wheel("log", 10_000)
    top = window.scene.playback.log[1].wording
    window.click("earlier")
    assert top in window.texts
    assert not window.find("earlier")


def test_a_save_is_named_copied_exported_deleted_and_brought_back(window, tmp_path):
    name, path = "../{0} Врата 🎲." + "я" * 185, played_out("heroes")
    window.click("load")
    window.click(("name", path))
    window.click("answer")
    window.type(name)
    window.click("confirm")
    [save] = list_saves()
    assert (save.name, name in window.texts) == (name, True)

    window.click(("copy", save.path))
    assert len(list_saves()) == 2
    window.click(("delete", save.path))
    assert len(list_saves()) == 1
    window.click("restore")
    assert len(list_saves()) == 2

    (tmp_path / "out").mkdir()
    window.click(("export", save.path))
    window.click("clear")
    window.click("answer")
    window.type(str(tmp_path / "out"))
    window.click("confirm")
    [exported] = (tmp_path / "out").iterdir()
    assert read_game(exported).states == read_game(save.path).states


def test_a_name_is_typed_or_pasted_at_once_and_entered_with_one_key(window, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "evening")
    path = played_out("arkham")
    for key in ("load", ("name", path)):
        window.click(key)
    window.type("Friday ")
    window.press(pygame.KSCAN_V, pygame.KMOD_LCTRL)
    window.press(pygame.KSCAN_RETURN)
    assert [save.name for save in list_saves()] == ["Friday evening"]


def shelf_of(count):
    """Newest first."""
    first = played_out("arkham")
    for number in range(1, count):
        shutil.copyfile(first, first.with_stem(f"copy {number}"))
    return [save.path for save in list_saves()]


def test_a_copy_made_far_down_the_shelf_is_brought_into_sight(window):
    paths = shelf_of(20)
    window.click("load")
    window.wheel("saves", -100)
    window.click(("copy", paths[-1]))
    [copy] = {save.path for save in list_saves()} - set(paths)
    assert window.find(copy)
    assert "Copied" in window.texts


def test_the_arrow_keys_reach_the_last_save_of_a_long_shelf(window):
    paths = shelf_of(20)
    window.click("load")
    while window.app.canvas.input_state.focused != paths[0]:
        window.press(pygame.KSCAN_TAB)
    for _ in paths[1:]:
        window.wait(0)
        window.press(pygame.KSCAN_DOWN)
    assert window.app.canvas.input_state.focused == paths[-1]


def test_the_shelf_is_searched_by_any_words_of_a_save(window):
    arkham, heroes = played_out("arkham"), played_out("heroes")
    window.click("load")
    window.click("search")
    window.type("WINNER hero")
    assert (bool(window.find(arkham)), bool(window.find(heroes))) == (False, True)


def test_a_pasted_path_that_is_refused_stays_to_be_corrected(window, tmp_path, monkeypatch):
    shutil.move(played_out("arkham"), tmp_path / "mailed.txt")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: f"{tmp_path / 'mailed'}\n")
    for key in ("load", "import", "paste", "confirm"):
        window.click(key)
    assert "“mailed”. There is no such file." in window.texts
    window.click("answer")
    window.type(".txt")
    window.click("confirm")
    assert window.find(list_saves()[0].path)


def test_an_export_to_no_folder_at_all_asks_again(window, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = played_out("arkham")
    for key in ("load", ("export", path), "clear", "confirm"):
        window.click(key)
    assert "Into which folder?" in window.texts
    assert list(tmp_path.glob("*.jsonl")) == []


@pytest.fixture
def full_disk(window, monkeypatch):
    """A game whose last moves could not be written to the folder of saves."""
    begin(window, seed=11)
    append, folder = disk.append, window.session.path.parent

    def refuse(path, content, sync):
        if path.parent == folder:
            raise OSError(errno.ENOSPC, "No space left on device")
        append(path, content, sync)

    monkeypatch.setattr(disk, "append", refuse)
    play(window, until=about("move"))
    return lambda: monkeypatch.setattr(disk, "append", append)


@pytest.mark.usefixtures("full_disk")
def test_unsaved_moves_are_not_left_without_a_word_and_can_be_exported(window, tmp_path):
    assert any("the disk is full. Play goes on" in text for text in window.texts)
    for key in ("warning", "menu", "quit"):
        window.click(key)
    assert "Leave without saving?" in window.texts
    (tmp_path / "stick").mkdir()
    window.press(pygame.KSCAN_RETURN)
    for key in ("export", "clear", "answer"):
        window.click(key)
    window.type(str(tmp_path / "stick"))
    window.click("confirm")
    [exported] = (tmp_path / "stick").iterdir()
    assert read_game(exported).table.records == window.session.table.records


@pytest.mark.usefixtures("full_disk")
def test_closing_the_window_with_unsaved_moves_asks_once(window):
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
        window.post(kind)
    window.wait(0)
    assert "Leave without saving?" in window.texts
    window.press(pygame.KSCAN_ESCAPE)
    assert "Leave without saving?" not in window.texts


@pytest.mark.usefixtures("full_disk")
def test_a_warning_about_a_game_does_not_outlast_it(window):
    for key in ("menu", "title", "confirm"):
        window.click(key)
    assert window.find("load")
    assert not window.find("warning")


@pytest.mark.usefixtures("full_disk")
def test_a_fault_on_a_full_disk_does_not_call_the_save_safe(window, monkeypatch):
    monkeypatch.setattr(window.scene.view, "draw", lambda *_: 1 / 0)
    guarded_frame(window.app, 0)
    guarded_frame(window.app, 0)
    assert any("could not save your last moves" in text for text in window.texts)


def test_opening_the_menu_saves_what_a_full_disk_had_refused(window, full_disk):
    full_disk()
    window.click("menu")
    assert "The game is saved after every move." in window.texts
    assert read_game(window.session.path).table.records == window.session.table.records


def test_broken_settings_are_said_to_be_kept_while_the_usual_ones_apply(open_window, home):
    (home / "settings.json").write_text("{,")
    assert any("usual settings apply, and the file is kept" in each for each in open_window().texts)


def test_the_chronicle_lists_only_finished_games(window):
    finished = played_out("arkham")
    begin(window, seed=1)
    unfinished = window.session.path
    for key in ("menu", "title", "load"):
        window.click(key)
    assert window.find(unfinished)
    window.click(("page", True))
    assert window.find(finished)
    assert not window.find(unfinished)


def test_a_file_dropped_on_the_window_is_imported_or_refused_by_name(window, tmp_path):
    mailed = shutil.move(played_out("arkham"), tmp_path / "from a friend.txt")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n")
    window.post(pygame.DROPFILE, file=str(tmp_path / "photo.png"))
    window.wait(0)
    assert any("photo.png" in text for text in window.texts)
    assert list_saves() == []
    window.post(pygame.DROPFILE, file=str(mailed))
    window.wait(0)
    assert isinstance(window.scene, LoadScene)
    assert [save.finished for save in list_saves()] == [True]


def test_a_damaged_save_goes_on_from_its_last_good_checkpoint_and_is_kept(window):
    path = played_out("arkham")
    lines = path.read_bytes().splitlines(keepends=True)
    damaged = b"".join(lines[:900] + lines[901:])
    path.write_bytes(damaged)
    window.click("load")
    window.click(path)
    assert any("901" in text for text in window.texts)
    window.click("confirm")
    assert window.session.path != path
    assert window.scene.view.state.round > 0
    assert path.read_bytes() == damaged


def test_an_exception_shows_a_plain_message_keeps_the_save_and_leaves_a_report(
    window, home, monkeypatch
):
    begin(window, seed=11)
    decision, path = play(window, until=about("move")), window.session.path
    monkeypatch.setattr(window.scene.view, "draw", lambda *_: 1 / 0)
    guarded_frame(window.app, 0)
    guarded_frame(window.app, 0)
    assert "Something went wrong" in window.texts
    assert any(str(home) in text for text in window.texts)
    window.click("back")
    window.click("continue")
    assert (window.session.path, window.session.table.decision) == (path, decision)
