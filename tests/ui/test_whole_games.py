import pytest

from game.ai import RandomBot
from game.session import list_saves, read_game
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.title import TitleScene
from tests.ui.legibility import faults_in, faults_of_the_layout
from tests.ui.playing import about, begin, lasting_texts, past_the_epilogue, play


@pytest.mark.sample
def test_a_whole_game_is_played_by_mouse_alone_with_a_night_off_in_mid_fight(open_window):
    window = open_window()
    begin(window, seed=19, people=2, seats=3)
    fight = play(window, until=about("combat"))
    assert fight
    shown = lasting_texts(window)
    window.click("menu")
    window.click("quit")
    assert not window.app.scenes

    window = open_window()
    window.click("continue")
    assert window.session.table.decision == fight
    assert lasting_texts(window) == shown

    play(window)
    assert isinstance(past_the_epilogue(window), EndingScene)
    live = window.session.table.states
    assert window.app.scenes[-2].view.state == live["arkham"]
    window.click("title")
    assert isinstance(window.scene, TitleScene)
    assert not window.find("continue")
    [save] = list_saves()
    assert save.finished
    assert read_game(save.path).states == live


@pytest.mark.parametrize(("seed", "seats", "language"), [(1, 1, "ru"), (2, 8, "ru"), (3, 3, "en")])
def test_the_bar_reaches_every_whim_and_all_is_legible_in_the_smallest_window(
    open_window, seed, seats, language
):
    window = open_window((1280, 720), language)
    begin(window, seed, people=min(seats, 3), seats=seats)
    faults = set()

    def look():
        faults.update(faults_in(window.app.canvas), faults_of_the_layout(window))

    play(window, bot=RandomBot(seed), look=look, on_the_board=False)
    look()
    assert isinstance(past_the_epilogue(window), EndingScene)
    assert faults == set()


def test_bots_alone_play_to_the_ending_with_no_click(window):
    begin(window, seed=5, people=0, seats=2)
    for _ in range(2000):
        if not isinstance(past_the_epilogue(window), EndingScene):
            window.wait(0.02)
    assert isinstance(past_the_epilogue(window), EndingScene)
