"""One press is one answer, and a quick player is not held back. Time passes as it would."""

import pygame
import pytest

from game.engine import Chosen, Seat, Setup
from game.session import Session, list_saves
from game.ui.input.presses import REACTION_TIME
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.table import TableScene
from tests.ui.playing import EVERY_PAUSE, about, go_on_to_a_decision, play

ENTER, SPACE = pygame.KSCAN_RETURN, pygame.KSCAN_SPACE
FOUR_SEATS = Setup((Seat("Ann"),) * 4)


def key(window, kind, scancode):
    window.post(kind, scancode=scancode, key=0, mod=0, unicode="")
    window.wait(0)


def tap(window, scancode):
    key(window, pygame.KEYDOWN, scancode)
    key(window, pygame.KEYUP, scancode)


def hold(window, scancode, seconds):
    """As pygame repeats it."""
    key(window, pygame.KEYDOWN, scancode)
    window.wait(0.35, frames=4)
    for _ in range(round((seconds - 0.35) / 0.045)):
        window.wait(0.045)
        key(window, pygame.KEYDOWN, scancode)
    key(window, pygame.KEYUP, scancode)


def button(window, kind, pixel, which=pygame.BUTTON_LEFT):
    window.post(kind, pos=pixel, button=which)
    window.wait(0)


def click(window, pixel):
    button(window, pygame.MOUSEBUTTONDOWN, pixel)
    button(window, pygame.MOUSEBUTTONUP, pixel)


def double_click(window, pixel, gap=0.15):
    window.take_a_breath()
    click(window, pixel)
    window.wait(gap, frames=3)
    click(window, (pixel[0] + 2, pixel[1] - 1))


def answers(window):
    return sum(type(each) is Chosen for each in window.session.table.records)


def gold(window):
    return next(spot.key for spot in window.app.canvas.hotspots if "confirm" in spot.keys)


@pytest.fixture
def sliders(open_window):
    """One person is asked for four seats in turn, each time by a gold button in the same place."""
    window = open_window(speed="instant", **EVERY_PAUSE)
    window.app.push(TableScene(window.app, Session.start("arkham", FOUR_SEATS, 3)))
    window.wait(0)
    assert go_on_to_a_decision(window).question.topic == "prepare"
    window.take_a_breath()
    window.before = answers(window)
    return window


@pytest.fixture
def moving(sliders):
    play(sliders, until=about("move"))
    sliders.take_a_breath()
    sliders.before = answers(sliders)
    return sliders


@pytest.fixture
def walking(moving):
    """A walk is being played, and the next person's move comes straight after it."""
    walks = [each for each in moving.session.table.decision.options if hasattr(each, "path")]
    moving.app.change_settings(speed="normal")
    moving.click(("space", walks[0].space))
    assert moving.find("skip")
    moving.before = answers(moving)
    return moving


@pytest.fixture
def playing(sliders):
    """The last thing before a gold button is being played."""
    window, session = sliders, sliders.session

    def is_plain_upkeep(decision):
        """With other answers the bar grows, over a board on which a click has just skipped."""
        is_plain = len({type(each) for each in decision.options}) == 1 and not decision.barred
        return about("upkeep")(decision) and is_plain

    while not is_plain_upkeep(session.table.decision):
        session.choose(session.game.bots["normal"](0).decide(session.table, seat_of(session)))
    window.app.change_settings(speed="normal")
    for start in reversed(range(len(session.table.records))):
        window.scene.jump_to(start)
        window.wait(0)
        if window.find("skip"):
            window.before = answers(window)
            return window
    raise AssertionError("nothing was played")


def seat_of(session):
    return session.table.decision.seats[0]


def let_it_end(window):
    while window.find("skip"):
        window.wait(0.05)


def a_space_on_offer(window):
    walk = next(each for each in window.session.table.decision.options if hasattr(each, "path"))
    return window.pixel_of(("space", walk.space))


@pytest.mark.sample
@pytest.mark.parametrize("scancode", [ENTER, SPACE, pygame.KSCAN_KP_ENTER, pygame.KSCAN_1])
def test_a_held_key_answers_once(sliders, scancode):
    hold(sliders, scancode, seconds=1.5)
    assert answers(sliders) == sliders.before + 1


def test_a_held_escape_opens_the_menu_and_leaves_it_open(sliders):
    hold(sliders, pygame.KSCAN_ESCAPE, seconds=0.4)
    assert isinstance(sliders.scene, MenuScene)


def test_a_held_undo_takes_back_one_action(open_window):
    window = open_window(speed="instant")
    window.app.push(TableScene(window.app, Session.start("arkham", Setup((Seat(),)), 3)))
    undone = []
    window.wait(0)
    play(window, until=lambda _: window.session.can_undo)
    window.session.undo = lambda: undone.append(True)
    window.wait(0)
    hold(window, pygame.KSCAN_Z, seconds=1)
    assert undone == [True]


def test_a_held_space_skips_all_that_plays_and_answers_nothing(playing):
    hold(playing, SPACE, seconds=2)
    assert not playing.find("skip")
    assert answers(playing) == playing.before


def test_held_keys_still_zoom_move_the_focus_and_erase(window):
    window.click("arkham")
    window.click("seed")
    window.type("123456789")
    hold(window, pygame.KSCAN_BACKSPACE, seconds=0.53)
    assert "1234" in window.texts
    window.press(pygame.KSCAN_TAB)
    once = window.app.canvas.input_state.focused
    hold(window, pygame.KSCAN_TAB, seconds=0.44)
    for _ in range(3):
        window.press(pygame.KSCAN_TAB, pygame.KMOD_SHIFT)
    assert window.app.canvas.input_state.focused == once


@pytest.mark.parametrize("gap", [0, 0.1, 0.3])
def test_a_double_click_answers_once(sliders, gap):
    double_click(sliders, sliders.pixel_of(gold(sliders)), gap)
    assert answers(sliders) == sliders.before + 1


def test_a_key_that_bounces_answers_once(sliders):
    tap(sliders, ENTER)
    sliders.wait(0.06)
    tap(sliders, ENTER)
    assert answers(sliders) == sliders.before + 1


def test_a_double_click_deletes_one_save(window):
    for seed in range(3):
        Session.start("arkham", FOUR_SEATS, seed).close()
    window.click("load")
    double_click(window, window.pixel_of(("delete", list_saves()[0].path)))
    assert len(list_saves()) == 2


def test_a_double_click_does_not_go_through_a_button_to_the_next_screen(window):
    Session.start("arkham", FOUR_SEATS, 1).close()
    window.click("load")
    row = window.find(list_saves()[0].path).box
    window.click("back")
    window.app.scenes[0].uncovered()
    window.wait(0)
    opener = window.find("load")
    opener.box = row  # wherever the two screens happen to lay their buttons
    window.take_a_breath()
    for _ in range(2):
        window.post(pygame.MOUSEBUTTONDOWN, pos=row.center, button=1)
        window.post(pygame.MOUSEBUTTONUP, pos=row.center, button=1)
    window.wait(0)
    assert type(window.scene).__name__ == "LoadScene"


@pytest.fixture
def camera(moving):
    return moving.find("board").drag.__self__


def test_both_clicks_count_on_a_button_that_is_made_for_it(moving, camera):
    before = camera.zoom
    double_click(moving, moving.pixel_of("zoom in"))
    assert camera.zoom / before == pytest.approx(1.2**4)


def move(window, pixel, is_down):
    window.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(is_down, 0, 0))
    window.wait(0)


@pytest.mark.parametrize(
    "news", [pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST, None]
)
def test_a_drag_ends_though_the_window_never_hears_the_button_come_up(moving, camera, news):
    moving.wheel("board", 4)
    x, y = moving.pixel_of("board")
    button(moving, pygame.MOUSEBUTTONDOWN, (x, y))
    before = camera.sight
    move(moving, (x + 30, y), is_down=True)
    dragged = camera.sight
    if news:
        moving.post(news)
    move(moving, (x - 60, y), is_down=bool(news))
    assert before != dragged == camera.sight
    moving.take_a_breath()
    click(moving, a_space_on_offer(moving))
    assert answers(moving) == moving.before + 1


def test_a_notch_of_the_wheel_zooms_over_several_frames(moving, camera):
    moving.point_at("board")
    zooms = [camera.zoom]
    moving.post(pygame.MOUSEWHEEL, x=0, y=1, precise_y=1.0)
    for _ in range(20):
        moving.wait(1 / 60)
        zooms.append(camera.zoom)
    assert zooms == sorted(zooms)
    assert len(set(zooms)) > 8
    assert zooms[-1] / zooms[0] == pytest.approx(1.2)


@pytest.mark.parametrize("heard", [range(1, 51), [25, 50], [10, 25, 26, 50]])
def test_a_trackpad_zooms_as_far_as_the_fingers_went_whichever_events_arrive(moving, camera, heard):
    """Fifty strokes of a twenty-fifth of a notch. pygame drops those that SDL rounds to none."""
    moving.point_at("board")
    before = camera.zoom
    for stroke in heard:
        moving.post(pygame.MOUSEWHEEL, x=0, y=int(stroke % 25 == 0), precise_y=0.04)
        moving.wait(1 / 60)
    moving.wait(1)
    assert camera.zoom / before == pytest.approx(1.2**2)


@pytest.mark.parametrize("late", [0, 0.1, 0.3])
def test_a_late_space_that_was_meant_to_skip_answers_nothing(playing, late):
    let_it_end(playing)
    playing.wait(late)
    tap(playing, SPACE)
    assert answers(playing) == playing.before
    playing.wait(REACTION_TIME + 0.01 - late)
    tap(playing, SPACE)
    assert answers(playing) == playing.before + 1


@pytest.mark.parametrize("late", [0, 0.1, 0.3])
def test_a_late_click_that_was_meant_to_skip_makes_no_move(walking, late):
    let_it_end(walking)
    walking.wait(late)
    click(walking, a_space_on_offer(walking))
    assert answers(walking) == walking.before
    walking.wait(REACTION_TIME + 0.01 - late)
    click(walking, a_space_on_offer(walking))
    assert answers(walking) == walking.before + 1


def test_a_button_that_went_down_to_skip_makes_no_move_as_it_comes_up(walking):
    space = a_space_on_offer(walking)
    walking.take_a_breath()
    button(walking, pygame.MOUSEBUTTONDOWN, space)
    let_it_end(walking)
    walking.wait(1)
    button(walking, pygame.MOUSEBUTTONUP, space)
    assert answers(walking) == walking.before


def test_drumming_on_enter_does_not_answer_a_question_as_it_comes(playing):
    while playing.find("skip"):
        tap(playing, ENTER)
        playing.wait(0.05)
    playing.wait(0.15)
    tap(playing, ENTER)
    assert answers(playing) == playing.before


def test_a_quick_player_answers_five_times_a_second_with_one_key(sliders):
    for _ in range(4):
        tap(sliders, ENTER)
        sliders.wait(0.2)
    assert answers(sliders) == sliders.before + 4


def test_a_quick_player_never_waits_between_different_keys_or_places(sliders):
    tap(sliders, ENTER)
    tap(sliders, SPACE)
    click(sliders, sliders.pixel_of(gold(sliders)))
    click(sliders, (sliders.pixel_of(gold(sliders))[0] + 30, sliders.pixel_of(gold(sliders))[1]))
    assert answers(sliders) == sliders.before + 4


def test_clicks_that_are_ignored_do_not_put_off_the_next(sliders):
    for _ in range(3):
        click(sliders, sliders.pixel_of(gold(sliders)))
        sliders.wait(0.2)
    assert answers(sliders) == sliders.before + 2


@pytest.mark.parametrize("by_mouse", [False, True])
def test_enter_and_the_bar_count_the_moment_that_an_animation_ends(playing, by_mouse):
    let_it_end(playing)
    if by_mouse:
        click(playing, playing.pixel_of(gold(playing)))
    else:
        tap(playing, ENTER)
    assert answers(playing) == playing.before + 1


def test_the_right_button_coming_up_does_not_finish_a_left_click(sliders):
    place = sliders.pixel_of(gold(sliders))
    button(sliders, pygame.MOUSEBUTTONDOWN, place)
    button(sliders, pygame.MOUSEBUTTONUP, place, pygame.BUTTON_RIGHT)
    assert answers(sliders) == sliders.before
