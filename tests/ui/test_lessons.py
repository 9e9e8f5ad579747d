"""The lessons, taken through the window as a newcomer would take them."""

from random import Random

import pygame
import pytest

from game import folders
from game.engine import Changed, Chosen
from game.games import open_game
from game.games.arkham.events import SealHeld
from game.games.arkham.options import SetSliders, Walk
from game.games.heroes.options import Use
from game.ui.game_cover import introductions
from game.ui.lessons import open_lesson
from game.ui.lessons.leaving import LessonEndScene, LessonMenu
from game.ui.lessons.scene import LessonScene
from game.ui.lessons.script import Rehearsal
from game.ui.scenes.new_game import NewGameScene
from tests.ui.legibility import faults_in

each_lesson = pytest.mark.parametrize("game", introductions())


def begin(window, game):
    open_lesson(window.app, game)
    window.wait(0)
    return window.scene


def rehearsed(game):
    return Rehearsal(open_game(game), introductions()[game].load_lesson())


def steps(window):
    """Each thing that the coach says, once the table has come to rest for it."""
    for _ in range(2000):
        if not isinstance(lesson := window.scene, LessonScene):
            return
        if lesson.cue or lesson.playback.waits:
            window.wait(3)
            yield lesson.cue
        else:
            lesson.update(10)
    pytest.fail("the lesson does not end")


def obey(window, cue, press):
    """Nothing is looked for: whatever is to be pressed must be on the screen."""
    option = cue and cue.option
    if isinstance(option, SetSliders) and not (window.find(option) and window.find(option).click):
        for slider, stop in enumerate(option.stops):
            press(window, ("bar", slider, stop))
    press(window, option or "go on")


def by_mouse(window, key):
    window.click(("space", key.space) if getattr(key, "space", "") else key)


def by_keyboard(window, key):
    for _ in range(len(window.app.canvas.hotspots)):
        focused = window.app.canvas.input_state.focused
        if focused == key or (focused is None and "confirm" in window.find(key).keys):
            window.press(pygame.KSCAN_RETURN)
            return
        window.press(pygame.KSCAN_TAB, pygame.KMOD_SHIFT if focused is None else 0)
    pytest.fail(f"the keyboard does not reach {key}")


def take(window, press=by_mouse, until=lambda cue: False, look=lambda cue: None):
    heard = []
    for cue in steps(window):
        if cue and until(cue):
            break
        look(cue)
        heard.append(cue)
        obey(window, cue, press)
    return [cue.words for cue in heard if cue]


def at_the_first_walk(window):
    lesson = begin(window, "arkham")
    take(window, until=lambda cue: isinstance(cue.option, Walk))
    return lesson


@pytest.mark.sample
@each_lesson
@pytest.mark.parametrize(
    ("press", "settings"),
    [
        (by_mouse, {}),
        (by_keyboard, {"speed": "instant", "pause_before_rolls": False, "reduced_motion": True}),
    ],
)
def test_a_lesson_says_all_that_it_has_to_say_saves_nothing_and_leads_to_a_game(
    open_window, game, press, settings
):
    window, rehearsal = open_window(**settings), rehearsed(game)
    lesson = begin(window, game)
    assert take(window, press) == [cue.words for cue in rehearsal.cues]
    assert lesson.records == rehearsal.records
    assert not list(folders.saves_folder().glob("*"))
    window.wait(0)
    press(window, "play")
    assert isinstance(window.scene, NewGameScene)
    assert lesson not in window.app.scenes


@each_lesson
@pytest.mark.parametrize(("language", "text_size"), [("ru", 200), ("en", 150)])
def test_every_step_is_legible_and_what_it_points_at_is_in_sight(
    open_window, game, language, text_size
):
    window = open_window((1280, 720), language, text_size=text_size, speed="instant")

    def look(cue):
        assert not list(faults_in(window.app.canvas)), cue
        if cue:
            assert window.app.say(cue.words) in window.texts
            assert all(map(window.find, cue.at.keys if cue.at else ())), cue.words

    begin(window, game)
    window.click("menu")
    look(None)
    window.click("resume")
    take(window, look=look)
    window.wait(0)
    assert isinstance(window.scene, LessonEndScene)
    look(None)


def test_arkhams_lesson_ends_with_a_seal_that_holds():
    events = [each.event for each in rehearsed("arkham").records if isinstance(each, Changed)]
    assert [each.space for each in events if isinstance(each, SealHeld)] == ["witch_house"]


def test_the_lesson_of_heroes_has_the_player_spoil_a_rivals_fight():
    moves = [each.option for each in rehearsed("heroes").records if isinstance(each, Chosen)]
    place = moves.index(Use(0, "knotted_laces", 1, 1))
    assert [each.seat for each in moves[:place] if each.wire == "walk"][-1] == 1


def test_another_move_is_not_made_and_the_bar_says_what_to_do(window):
    lesson = at_the_first_walk(window)
    cue, length = lesson.cue, len(lesson.records)
    window.click(("space", "graveyard"))
    assert (lesson.cue, len(lesson.records)) == (cue, length)
    assert "Not now. Take the move with the bulb." in window.texts


def test_the_bulb_turns_the_bar_back_to_the_move(window):
    walk = at_the_first_walk(window).cue.option
    window.click("close" if window.find("close") else "fold")
    assert not window.find(walk)
    window.click("hint")
    assert window.find(walk)


def test_a_click_on_the_board_skips_no_words(window):
    lesson = begin(window, "arkham")
    take(window, until=lambda cue: cue.halts)
    cue = lesson.cue
    window.click("stage")
    window.wait(10)
    assert lesson.cue == cue


def test_a_move_that_is_undone_is_asked_for_again(window):
    lesson = at_the_first_walk(window)
    walk = lesson.cue
    window.click("undo")
    assert isinstance(lesson.cue.option, SetSliders)
    assert len(take(window, until=lambda cue: cue.option is not None and cue == walk)) == 1
    assert lesson.cue == walk


def test_escape_opens_a_menu_from_which_the_lesson_can_be_left(window):
    begin(window, "heroes")
    window.press(pygame.KSCAN_ESCAPE)
    assert isinstance(window.scene, LessonMenu)
    window.click("title")
    assert len(window.app.scenes) == 1


@each_lesson
def test_no_fidgeting_derails_a_lesson(open_window, game):
    window, random = open_window(speed="fast"), Random(1)
    lesson = begin(window, game)
    keys = (pygame.KSCAN_Z, pygame.KSCAN_H, pygame.KSCAN_ESCAPE, pygame.KSCAN_2, pygame.KSCAN_V)
    for _ in steps(window):
        window.press(random.choice(keys))
        for _ in range(2):
            if window.scene is lesson:
                # A space that is out of sight is offered to the arrows, but not to the mouse.
                spots = [it for it in window.app.canvas.hotspots if it.click and it.box.width]
                window.click(random.choice(spots).key)
        if isinstance(window.scene, LessonEndScene):
            break
        while window.scene is not lesson or window.find("close"):
            window.press(pygame.KSCAN_ESCAPE)
        if lesson.cue and lesson.cue.option and not window.find(lesson.cue.option):
            window.click("hint")
        if window.find("go on") or (lesson.cue and lesson.cue.option):
            obey(window, lesson.cue, type(window).click)
    assert lesson.records == rehearsed(game).records
