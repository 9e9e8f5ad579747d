import json

import pytest

from game import folders
from tests.text.language_packs import install_language
from tests.ui.legibility import faults_in

CODES = ("de", "el", "fr", "pt_BR", "uk")


def test_a_packs_language_is_offered_on_the_title_and_remembered(open_window):
    install_language("de")
    window = open_window(language=None)
    window.click(("language", "de"))
    assert {"Deutsch", "Ende", "Load"} <= set(window.texts)
    assert "Ende" in open_window(language=None).texts


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("way", [(), ("settings",)], ids=["title", "settings"])
def test_each_of_seven_languages_can_be_chosen(open_window, way, text_size):
    for code in CODES:
        install_language(code)
    window = open_window(text_size=text_size)
    for key in (*way, "languages"):
        assert list(faults_in(window.app.canvas)) == []
        window.click(key)
    for code in (*CODES, "ru", "en"):
        window.click(("language", code))
        assert window.app.say.code == code
    assert list(faults_in(window.app.canvas)) == []


def test_a_language_that_is_gone_stays_in_the_settings(open_window):
    folders.settings_file().write_text('{"language": "de", "speed": "fast"}')
    window = open_window(language=None, music_volume=10)
    assert (window.app.say.code, window.app.settings.speed) == ("en", "fast")
    assert not any("settings.json" in text for text in window.texts)
    assert json.loads(folders.settings_file().read_text())["language"] == "de"
