import pygame
import pytest

from game.saves import load_settings
from game.ui.keys import USUAL
from game.ui.scenes.settings import SettingsScene
from tests.ui.playing import about, begin, play, says, take


def open_the_keys(window):
    window.click("settings")
    window.click(("page", "keys"))


def rebind(window, command, scancode):
    window.click(("key", command))
    window.press(scancode)


@pytest.mark.sample
def test_each_setting_is_kept_as_it_is_changed(window):
    for key in (
        *("settings", ("volume", 30), ("music", 0), ("page", "pace"), "pause_before_rolls"),
        *("pause_at_cards", "ask_routine", ("bot turns", "full"), ("page", "display")),
        *(("text size", 200), "reduced_motion", "fullscreen"),
    ):
        window.click(key)
    assert load_settings()[0].model_dump(exclude_defaults=True) == {
        "effects_volume": 30,
        "music_volume": 0,
        "pause_before_rolls": True,
        "pause_at_cards": True,
        "ask_routine": True,
        "bot_turns": "full",
        "text_size": 200,
        "reduced_motion": True,
        "fullscreen": True,
    }


def test_the_focus_stays_on_the_text_size_while_the_window_reflows(window):
    window.click("settings")
    window.click(("page", "display"))
    while window.app.canvas.input_state.focused != ("text size", 100):
        window.press(pygame.KSCAN_TAB)
    for size in (125, 150, 175, 200):
        window.press(pygame.KSCAN_RIGHT)
        window.press(pygame.KSCAN_RETURN)
        assert window.app.canvas.scale == size / 100


@pytest.mark.parametrize(
    ("locales", "code"), [(["ru"], "ru"), (["uk", "ru", "en"], "ru"), (["de"], "en"), ([], "en")]
)
def test_the_first_language_is_the_systems(open_window, monkeypatch, locales, code):
    preferred = [{"language": each, "country": None} for each in locales]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: preferred)
    assert open_window(language=None).app.say.code == code


def test_every_command_is_offered(window):
    open_the_keys(window)
    assert [command for command in USUAL if not window.find(("key", command))] == []


def test_a_key_given_on_a_russian_layout_works_on_both_and_next_time(open_window):
    def press(scancode, letter):
        window.press(scancode, key=ord(letter), unicode=letter)
        window.type(letter)

    window = open_window(language="ru")
    open_the_keys(window)
    window.click(("key", "undo"))
    press(pygame.KSCAN_G, "п")
    assert load_settings()[0].keys == {"undo": "g"}
    window = open_window(language="ru")
    begin(window, seed=11)
    decision = play(window, until=about("move"))
    step = next(each for each in decision.options if hasattr(each, "space"))
    for letter in "пg":
        take(window, step)
        press(pygame.KSCAN_Z, "я")
        assert window.session.table.decision != decision
        press(pygame.KSCAN_G, letter)
        assert window.session.table.decision == decision


def test_a_key_that_is_taken_changes_hands_and_the_page_says_so(window):
    open_the_keys(window)
    rebind(window, "undo", pygame.KSCAN_H)
    assert window.app.settings.keys == {"undo": "h", "hint": "z"}
    assert says(window, "That key belonged to “Hint”, which gets Z in exchange.")


@pytest.mark.parametrize("scancode", [pygame.KSCAN_Z, pygame.KSCAN_G, pygame.KSCAN_KP_PLUS])
def test_no_exchange_is_told_where_there_was_none(window, scancode):
    open_the_keys(window)
    rebind(window, "undo", scancode)
    assert says(window, "“Undo” is now on")
    assert not says(window, "exchange")


@pytest.mark.parametrize("scancode", [pygame.KSCAN_RETURN, pygame.KSCAN_TAB, pygame.KSCAN_LSHIFT])
def test_a_key_with_a_job_of_its_own_is_refused_and_another_awaited(window, scancode):
    open_the_keys(window)
    rebind(window, "hint", scancode)
    assert says(window, "keep their own jobs")
    window.press(pygame.KSCAN_F11)
    assert window.app.settings.keys == {"hint": "f11", "fullscreen": "h"}
    assert not window.app.settings.fullscreen


def test_escape_or_another_page_leaves_the_key_as_it_was(window):
    open_the_keys(window)
    rebind(window, "hint", pygame.KSCAN_ESCAPE)
    window.press(pygame.KSCAN_J)
    window.click(("key", "hint"))
    window.click(("page", "general"))
    window.press(pygame.KSCAN_J)
    assert isinstance(window.scene, SettingsScene)
    assert window.app.settings.keys == {}


def test_one_click_restores_the_usual_keys(window):
    open_the_keys(window)
    assert window.find("usual keys").click is None
    rebind(window, "option_9", pygame.KSCAN_UP)
    assert window.app.settings.keys == {"option_9": "up", "up": "9"}
    window.click("usual keys")
    assert load_settings()[0].keys == {}
