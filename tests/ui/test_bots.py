"""Bots as a player meets them: their reasons, their hints, their thinking and their seats."""

import time
from dataclasses import replace
from itertools import count

import pygame
import pytest

from game.engine import Chosen, Seat, Setup
from game.games import open_game
from game.session import Session, read_game
from game.text import language
from game.ui.game_uis import ui_of
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.opening import open_save
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.table import TableScene
from game.ui.table.playback import Playback
from tests.session.ponderers import Ponderer
from tests.ui.legibility import faults_in
from tests.ui.playing import about, begin, go_on_to_a_decision, play, sit_down_at, take

GAMES = ["arkham", "heroes"]


def played_out(game, level, motive=None, moves=400):
    opened, setup = open_game(game), Setup((Seat(bot=level),) * 3)
    table, bots = opened.deal(setup, 1), opened.seat_bots(setup, 1)
    for _ in range(moves):
        if table.decision:
            advice = bots[seat := table.decision.seats[0]].pick(table, seat)
            table.choose(advice.option, motive=advice.motive if motive is None else motive)
    return table


def log_of(game, table, code="en"):
    say = language(code)
    playback = Playback(ui_of(open_game(game)).view(table.setup, say), say, print)
    playback.jump_to(table, len(table.records), say, told=len(table.records))
    return playback.log


def until(window, is_so):
    """A worker process takes what time it takes."""
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        window.wait(0.01)


def ask_for_a_hint(window):
    window.press(pygame.KSCAN_H)
    until(window, lambda: window.scene.moment().hint)
    window.wait(0)  # it may have come since the last frame was drawn
    return window.scene.moment().hint


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("game", GAMES)
def test_every_walk_of_a_bot_has_its_reason_and_no_heading_has_one(game, level):
    table = played_out(game, level)
    log = log_of(game, table)
    walks = [line for line in log if " walks to " in line.text or line.text.endswith(" sectors")]
    assert walks
    assert all(line.reason for line in walks)
    assert not any(line.reason for line in log if line.heading)
    assert [bool(line.reason) for line in log_of(game, table, "ru")] == [
        bool(line.reason) for line in log
    ]


@pytest.mark.parametrize("game", GAMES)
def test_an_unknown_motive_leaves_the_log_as_a_persons_move_would(game):
    unknown, none = (log_of(game, played_out(game, "normal", motive)) for motive in ("spite", ""))
    assert [line.wording for line in unknown] == [line.wording for line in none]
    assert not any(line.reason for line in unknown)


@pytest.mark.parametrize("game", GAMES)
def test_the_reasons_are_the_same_live_after_a_load_and_in_a_replay(open_window, game):
    def told():
        return [line.wording for line in window.scene.playback.log]

    window = open_window()
    begin(window, seed=3, seats=3, game=game)
    play(window, until=lambda _: sum(" — " in line for line in told()) > 4)
    live, path = told(), window.session.path
    window = open_window()
    open_save(window.app, path)
    loaded = told()
    assert any(" — " in line for line in loaded)
    assert loaded[1:] == live[1 - len(loaded) :]
    window.app.push(ReplayScene(window.app, read_game(path)))
    window.wait(100, frames=1)
    while not window.scene.playback.is_done(window.scene.records):
        window.scene.step()
    assert told() == live


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_the_advisers_move_and_one_click_takes_it(open_window, game):
    window = open_window(language="ru")
    begin(window, seed=11, game=game)
    for _ in range(6):
        decision, session = go_on_to_a_decision(window), window.session
        assert not window.find("take the hint")
        hint, length = ask_for_a_hint(window), len(session.table.records)
        assert hint in decision.options
        assert not list(faults_in(window.app.canvas))
        assert hint.wire == "set_sliders" or window.find(hint)
        window.click("take the hint")
        assert session.table.records[length] == Chosen(hint)


def test_a_hint_goes_with_an_undo_and_a_second_press_hides_it(window):
    begin(window, seed=11, people=2)
    take(window, go_on_to_a_decision(window).options[0])
    go_on_to_a_decision(window)
    ask_for_a_hint(window)
    window.click("undo")
    assert not window.find("take the hint")
    ask_for_a_hint(window)
    window.click("hint")
    assert not window.find("take the hint")


def test_in_a_shared_window_each_press_gives_the_next_persons_hint_by_name(window):
    seats = tuple(Seat(name, reactions="always") for name in ("Ann", "Bob", "Cy"))
    decision = sit_down_at(window, "heroes", Setup(seats), lambda it: len(it.decision.seats) > 1)
    for seat in decision.seats:
        assert ask_for_a_hint(window).seat == seat
        above = window.find("take the hint").box.move(0, -20).move_to(height=16)
        [heading] = [it.text for it in window.app.canvas.writings if above.colliderect(it.box)]
        assert heading.endswith(seats[seat].name)
    window.press(pygame.KSCAN_H)
    assert not window.find("take the hint")


def test_while_a_bot_thinks_the_bar_names_it_and_undo_the_menu_and_quitting_work(window):
    game = open_game("arkham")
    setup = Setup((Seat(), Seat("Slow", "normal")))
    dealt = next(
        each
        for each in (Session.start("arkham", setup, seed) for seed in range(20))
        if each.bot_to_move is None or each.close()
    )
    dealt.close()
    session = Session.open(dealt.path, replace(game, bots={"normal": Ponderer}))
    window.app.change_settings(speed="instant")
    window.app.push(TableScene(window.app, session))
    window.wait(0)
    asked, length = session.table.decision, len(session.table.records)
    session._worker.ask = lambda *_: None  # it thinks for as long as the test needs
    window.press(pygame.KSCAN_RETURN)
    assert any(text.startswith("Thinking") for text in window.texts)
    assert window.texts[-2].startswith("Slow ·")
    window.click("undo")
    assert (session.table.decision, len(session.table.records)) == (asked, length)
    assert not any(text.startswith("Thinking") for text in window.texts)
    window.press(pygame.KSCAN_RETURN)
    window.press(pygame.KSCAN_ESCAPE)
    assert isinstance(window.scene, MenuScene)
    window.click("quit")
    assert not window.app.scenes


@pytest.mark.parametrize(("seconds", "moves"), [(0.002, 3), (1, 1)])
def test_the_slower_the_bots_the_fewer_of_their_moves_go_into_a_frame(
    window, monkeypatch, seconds, moves
):
    begin(window, seed=5, people=0)
    monkeypatch.setattr("game.ui.scenes.table.perf_counter", count(step=seconds).__next__)
    records = window.session.table.records
    length = len(records)
    window.wait(0)
    assert sum(isinstance(each, Chosen) for each in records[length:]) == moves


@pytest.mark.parametrize("game", GAMES)
def test_the_setup_offers_every_level_weakest_first_and_the_seats_show_it(window, game):
    levels = list(open_game(game).bots)
    window.click(game)
    window.click(("driver", 1))
    rows = sorted([None, *levels], key=lambda level: window.find(("player", level)).box.top)
    assert rows == [None, *levels]
    window.click(("player", "random"))
    window.click("seed")
    window.type("1")  # the longest names leave no room for a level
    window.click("begin")
    assert [seat.bot for seat in window.session.setup.seats] == [None, "random", *["normal"] * 2]
    assert window.texts.count("Random bot") == 1


@pytest.mark.parametrize(("game", "topic"), [("arkham", "combat"), ("heroes", "fight")])
def test_a_bot_takes_over_in_mid_fight_and_hands_the_seat_back_from_the_menu(window, game, topic):
    sit_down_at(
        window, game, Setup((Seat(), Seat(bot="normal"))), lambda it: about(topic)(it.decision)
    )
    session, length = window.session, len(window.session.table.records)
    window.click(("who plays", 0))
    window.click(("player", "normal"))
    assert session.table.records[length].motive
    assert read_game(session.path).setup.people == ()
    for key in ("menu", "seats", ("driver", 1), ("player", None), "back", "resume"):
        window.click(key)
    assert go_on_to_a_decision(window).seats == (1,)


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_enter_takes_the_hint_and_not_the_gold_button(window, game):
    begin(window, seed=7, game=game)
    play(window, until=about("move"))
    window.press(pygame.KSCAN_H)
    while not (hint := window.scene.moment().hint):
        window.wait(0.1)
    window.wait(0)
    records = window.session.table.records
    length = len(records)
    window.press(pygame.KSCAN_RETURN)
    assert records[length].option == hint
