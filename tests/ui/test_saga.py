"""The Saga in the window: its setup, its chapters, and what works across their edges."""

from itertools import count

import pygame
import pytest

from game.engine import Changed, Chosen, fold
from game.games.heroes.events import VisitorArrived, VisitorLeft
from game.games.saga import legacy
from game.games.saga.events import ChapterBegan
from game.session import read_game
from game.ui.launch import screenshot
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.epilogue import EpilogueScene
from game.ui.scenes.opening import open_save
from game.ui.scenes.replay import ScreenshotScene
from tests.ui.legibility import faults_in
from tests.ui.playing import EVERY_PAUSE, begin, go_on_to_a_decision, play, says, take
from tests.ui.seams import (
    can_be_taken_back,
    events_in,
    in_chapter,
    save_of,
    sit_down,
    states_shown,
    whole_game,
)
from tests.ui.test_bots import ask_for_a_hint


def seams_in(records):
    return [at for at, _ in events_in(records, ChapterBegan | VisitorArrived | VisitorLeft)]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_setup_screen_fits_six_seats_and_passes_on_every_pick(open_window, language):
    window = open_window((1280, 720), language)
    for key in (
        *("saga", "add seat", "add seat", ("length", 3), ("adventures", "koschei")),
        *(("seat", 0), ("portrait", "sorcerer"), ("investigator", 0), ("portrait", "librarian")),
        *("dunwich", "lean-dealer"),
    ):
        window.click(key)
    assert not list(faults_in(window.app.canvas))
    assert not window.find("add seat")
    assert window.find("no-level-cap").box.bottom <= window.find("seed").box.bottom
    window.click("begin")
    setup = window.session.setup
    assert setup.picks == {"adventures": "kolobok,water_king,koschei"}
    assert setup.options == ("dunwich", "epic-battle", "lean-dealer", "scars", "stories")
    assert setup.seats[0].picks == {"hero": "sorcerer", "investigator": "librarian"}
    assert window.session.table.states["saga"].length == 5
    for key in ("go on", "go on", "chapter"):
        window.wait(1)
        assert not list(faults_in(window.app.canvas))
        window.click(key)


def test_a_saga_cannot_be_set_up_with_fewer_than_two_adventures(window):
    for key in ("saga", ("adventures", "kolobok"), "begin"):
        window.click(key)
    assert window.session.setup.picks == {"adventures": "nightingale,kolobok"}


def test_a_saga_is_played_by_mouse_from_the_title_screen_to_its_epilogue(open_window):
    window, seen, faults = open_window(language="ru"), set(), set()

    def look():
        seen.update(text for text in window.texts if text.startswith("Глава"))
        faults.update(faults_in(window.app.canvas))

    begin(window, seed=1, game="saga")
    table, bot = window.session.table, window.session.game.bots["normal"](0)
    for chapter in (1, 2, 3):
        moves = count()
        play(window, lambda _, moves=moves: next(moves) == 10, look=look, on_the_board=False)
        assert window.scene.view.saga.chapter == chapter
        while table.decision and table.states["saga"].chapter == chapter:  # the long stretch
            table.choose(bot.decide(table, table.decision.seats[0]))
        edges = [at for at, _ in events_in(table.records, ChapterBegan)] + [len(table.records)]
        window.scene.jump_to(edges[chapter] - 30)
    play(window, look=look)
    assert isinstance(window.scene, EpilogueScene)
    look()
    window.click("onwards")
    assert isinstance(window.scene, EndingScene)
    look()
    assert not faults
    assert {"Глава 1. Прямоезжая дорожка", "Глава 3. Колобок в бегах"} <= seen
    assert any(text.startswith("Глава 2. Ночь в Аркхэме") for text in seen)
    assert states_shown(window.app.scenes[-2].view) == window.session.table.states


def test_continue_at_a_chapters_edge_opens_its_page_which_shows_what_carries_over(window):
    decision = sit_down(window, "saga", in_chapter(2))
    road = window.session.table.states["heroes"]
    assert says(window, "The story so far")
    assert says(window, "Goes first, and is blessed")
    for hero in road.sheets:
        if clues := legacy.clues_from(hero):
            assert says(window, f"Gains {clues} clue")
    window.click("go on")
    assert window.scene.moment().decision == decision
    assert window.find(("space", "woods"))
    window.click("chapter")
    assert says(window, "The story so far")
    window.press(pygame.KSCAN_ESCAPE)
    assert window.find(("space", "woods"))
    assert ask_for_a_hint(window) in decision.options


def test_continue_in_mid_chapter_goes_straight_to_the_table(window):
    sit_down(window, "saga", lambda table: table.states["arkham"].round == 2)
    assert not says(window, "The story so far")


def test_a_chapters_page_follows_a_change_of_language(window):
    sit_down(window, "saga", in_chapter(3))
    assert says(window, "A cock crows")
    for key in ("menu", "settings", ("language", "ru"), "back", "resume"):
        window.click(key)
    assert says(window, "Кричит петух")
    assert not list(faults_in(window.app.canvas))


@pytest.mark.parametrize("chapter", [2, 3])
def test_a_rewind_crosses_a_chapters_edge_and_play_crosses_it_again(window, chapter):
    sit_down(window, "saga", in_chapter(chapter))
    window.click("go on")
    edge = events_in(window.session.table.records, ChapterBegan)[-1][0]
    records = window.session.table.records[:edge]
    last = max(n for n, it in enumerate(records) if type(it) is Chosen and it.option.seat == 0)
    while window.scene.playback.log[0].at >= last:
        window.wheel("log", 1000)
        window.click("earlier")
    lines = [n for n, line in enumerate(window.scene.playback.log) if line.at < last]
    window.wheel("log", -10000)
    while not (spot := window.find(("log", lines[-1]))) or spot.box.height < 10:
        window.wheel("log", 1)
    window.click(spot.key)
    window.click("confirm")
    assert f"Chapter {chapter - 1} of 3" in window.texts
    assert states_shown(window.scene.view) == window.session.table.states
    play(window, lambda _: window.scene.view.saga.chapter == chapter, on_the_board=False)
    assert f"Chapter {chapter} of 3" in window.texts


@pytest.mark.parametrize("chapter", [1, 2, 3])
def test_an_undo_early_in_a_chapter_comes_back_to_the_table_and_not_to_its_page(window, chapter):
    window.app.change_settings(**EVERY_PAUSE)

    def is_early(table):
        return in_chapter(chapter)(table) and can_be_taken_back("saga", table)

    decision = sit_down(window, "saga", is_early)
    go_on_to_a_decision(window)
    take(window, whole_game("saga")[1][len(window.session.table.records)].option, False)
    go_on_to_a_decision(window)
    window.click("undo")
    assert window.scene.moment().decision == decision
    assert states_shown(window.scene.view) == window.session.table.states
    assert window.find("chapter")


@pytest.mark.parametrize("game", ["arkham", "saga"])
def test_a_replay_jumps_to_every_record_round_a_seam_and_draws_it(open_window, game):
    window, path = open_window(language="ru"), save_of(game)
    saved = read_game(path)
    window.click("load")
    window.click(("watch", path))
    near = {at + step for at in seams_in(saved.records)[:7] for step in range(-3, 9)}
    for length in sorted(near | set(range(0, len(saved.records), 211)), reverse=True):
        window.scene.show_after(length)
        window.wait(0)
        states = saved.game.rules.blank_states()
        fold(states, saved.records[: max(0, length)])
        assert states_shown(window.scene.view) == states
        assert not list(faults_in(window.app.canvas))


def test_the_timeline_marks_each_chapter_and_a_click_opens_its_page(window):
    path = save_of("saga")
    window.click("load")
    assert says(window, "The Saga · Chapter 3 of 3")
    window.click(("watch", path))
    for at, event in events_in(read_game(path).records, ChapterBegan):
        window.click(("mark", at))
        assert says(window, f"Chapter {event.number}: ")
        assert window.find(("legacy", 0))


def test_the_ending_plots_the_heroes_and_each_night(window):
    open_save(window.app, save_of("saga"))
    window.wait(0)
    window.click("onwards")
    [night] = window.session.table.states["saga"].nights
    name = window.session.game.rules.town.box.catalogue.ancient_ones[night.ancient_one].name.en
    assert name in window.texts
    window.click(("page", "course"))
    seen = set(window.texts)
    page = next(spot.key for spot in reversed(window.app.canvas.hotspots) if spot.scroll)
    for _ in range(5):
        window.wheel(page, -3)
        seen.update(window.texts)
    assert {"Levels, round by round", name} <= seen


@pytest.mark.parametrize("chapter", [1, 2, 3])
def test_the_shelf_says_which_chapter_a_saga_stands_in(window, chapter):
    save_of("saga", in_chapter(chapter))
    window.click("load")
    assert says(window, f"The Saga · Chapter {chapter} of 3")


def test_a_screenshot_can_be_taken_after_any_event_at_a_seam(open_window, tmp_path):
    window, path = open_window(), save_of("saga")
    saved = read_game(path)
    changes = [at for at, each in enumerate(saved.records) if type(each) is Changed]
    edges = [changes.index(at) + 1 for at in seams_in(saved.records)]
    for number in (0, 1, *edges, len(changes)):
        window.app.push(ScreenshotScene(window.app, saved, number))
        window.wait(0)
        assert not list(faults_in(window.app.canvas))
        window.app.pop()
    screenshot(path, tmp_path / "edge.png", (1280, 720), "ru", edges[1])
    assert pygame.image.load(tmp_path / "edge.png").size == (1280, 720)
