"""What the window offers when a save changes under it, or lacks a pack."""

import shutil
from contextlib import closing

import pytest

from game.engine import Seat, Setup
from game.folders import ASSETS
from game.packs import install_pack
from game.saves import load_settings, save_settings
from game.session import Session, list_saves, versions
from game.ui.scenes.opening import open_save
from game.ui.scenes.table import TableScene
from tests.session.playing import play
from tests.session.test_pack_needs import as_first_released
from tests.session.test_synced_folders import by_rename, played_elsewhere
from tests.ui.legibility import faults_in

OFFER = "A longer game has arrived"


def sit_down(window, home):
    """Returns the save's path, and the bytes of the same game many moves later."""
    with closing(Session.start("arkham", Setup((Seat(), Seat(bot="random"))), 7)) as session:
        theirs = played_elsewhere(session, home)
    open_save(window.app, session.path)
    window.wait(0)
    return session.path, theirs


def test_a_window_left_open_offers_the_longer_game_unasked(window, home, monkeypatch):
    monkeypatch.setattr(versions, "SECONDS_BETWEEN_LOOKS", 0)
    path, theirs = sit_down(window, home)
    assert OFFER not in window.texts
    by_rename(path, theirs)
    window.wait(0)
    assert OFFER in window.texts
    window.click("confirm")
    assert isinstance(window.scene, TableScene)
    assert (window.session.path, window.session.content) == (path, theirs)
    assert [each.path for each in list_saves()] == [path]


@pytest.mark.parametrize("button", ["back", "confirm"])
def test_an_answer_brings_the_offer_and_either_reply_keeps_both(window, home, button):
    path, theirs = sit_down(window, home)
    by_rename(path, theirs)
    ours = window.session
    window.scene.choose(ours.table.decision.options[1])
    window.wait(0)
    assert OFFER in window.texts
    window.click(button)
    assert (window.session is ours) == (button == "back")
    assert OFFER not in window.texts
    assert {each.path.read_bytes() for each in list_saves()} == {theirs, ours.content}


def test_the_menu_brings_the_offer(window, home):
    by_rename(*sit_down(window, home))
    window.click("menu")
    assert OFFER in window.texts


def test_the_menu_says_where_the_game_went_when_something_else_took_its_file(window, home):
    path, _ = sit_down(window, home)
    by_rename(path, b"something else")
    window.click("menu")
    assert any(f"saved beside it, as “{window.session.path.name}”" in it for it in window.texts)


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_offer_is_legible(open_window, home, language, text_size):
    window = open_window(language=language, text_size=text_size)
    by_rename(*sit_down(window, home))
    window.click("menu")
    assert window.find("confirm")
    assert list(faults_in(window.app.canvas, [str(home)])) == []


def test_a_game_may_go_on_without_a_missing_pack_that_it_has_not_used(window):
    pack = install_pack(ASSETS.parent / "examples" / "turnip")
    with closing(Session.start("heroes", Setup((Seat(),)), 1, [pack])) as session:
        play(session, 3)
    as_first_released(session.path)
    shutil.rmtree(pack.folder)
    open_save(window.app, session.path)
    window.wait(0)
    assert "A pack is missing" in window.texts
    window.click("confirm")
    assert window.session.table.records == session.table.records
    assert len(list_saves()) == 2


def test_a_window_saves_only_the_settings_that_were_changed_in_it(window):
    save_settings(load_settings()[0].changed(speed="slow"))
    window.click(("language", "ru"))
    assert load_settings()[0].model_dump(exclude_defaults=True) == {
        "language": "ru",
        "speed": "slow",
    }
