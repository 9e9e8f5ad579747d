"""Players' packs in the window."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pygame
import pytest

from game.engine import Seat, Setup
from game.games import open_game
from game.packs import list_packs, open_pack
from game.packs.starter import write_starter
from game.saves import SaveError, load_settings
from game.session import Session, list_saves, read_game
from game.ui.drawing.pictures import painted
from game.ui.drawing.portraits import forget_portraits, portrait_in
from game.ui.game_uis import ui_of
from game.ui.scenes.packs import PacksScene
from game.ui.scenes.picker import PickerScene
from tests.ui.tours import namesake_of

EXAMPLE = Path(__file__).parents[2] / "examples" / "turnip"


def drop(window, path):
    window.post(pygame.DROPFILE, file=str(path))
    window.wait(0)


@pytest.fixture
def zipped(tmp_path_factory):
    return shutil.make_archive(str(tmp_path_factory.mktemp("mail") / "turnip"), "zip", EXAMPLE)


@pytest.mark.sample
def test_a_dropped_zip_is_installed_explained_and_played(window, zipped):
    drop(window, zipped)
    assert isinstance(window.scene, PacksScene)
    assert {"Adventures: The Giant Turnip", "Cards for Hero of Heroes: 18"} <= {*window.texts}
    window.click("back")
    window.click("heroes")
    for name in ("turnip__tale", "nightingale", "kolobok", "water_king"):
        window.click(("adventures", name))
    window.click("begin")
    window.wait(5, frames=10)
    assert window.session.game.progress(window.session.table.states)["adventure"] == "turnip__tale"
    window.app.pop_to_title()
    window.wait(0)
    assert "Hero of Heroes · Round 1" in window.texts
    window.click("load")
    assert "The Giant Turnip" in window.texts


def test_a_folder_that_windows_has_unzipped_into_another_is_installed(
    window, home, zipped, tmp_path_factory
):
    outer = tmp_path_factory.mktemp("turnip")
    shutil.unpack_archive(zipped, outer / "turnip")
    drop(window, outer)
    assert (home / "packs" / "turnip" / "pack.toml").is_file()


def test_an_unticked_pack_stays_out_of_new_games(window, home):
    window.click("packs")
    window.click("install")
    window.type(str(EXAMPLE))
    window.click("confirm")
    assert load_settings()[0].packs == ["turnip"]
    window.click(("enable", home / "packs" / "turnip"))
    assert load_settings()[0].packs == []
    window.click("back")
    window.click("heroes")
    assert window.find(("adventures", "koschei"))
    assert not window.find(("adventures", "turnip__tale"))


def test_a_faulty_pack_is_refused_with_its_problems(window, home, tmp_path_factory):
    folder = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("mail") / "turnip")
    (folder / "more.toml").write_text("[itmes.hat]")
    drop(window, folder)
    assert any("did you mean 'items'?" in text for text in window.texts)
    assert not (home / "packs").exists()


@pytest.mark.parametrize(
    ("file", "gist"),
    [
        ("pack.toml", "В его описании ошибка"),
        ("more.toml", "В картах есть ошибки."),
        ("maps/tracks/arrows.tsx", "Одно из игровых полей"),
        ("maps/tiles/tracks/arrows.png", "Одна из картинок"),
        (None, "Он не найден"),
    ],
)
def test_a_russian_player_is_told_in_russian_what_kind_of_fault_it_is(
    open_window, tmp_path_factory, file, gist
):
    folder = tmp_path_factory.mktemp("turnip")
    if file:
        (shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True) / file).write_text("[")
    drop(window := open_window(language="ru"), folder)
    start = window.texts.index("Набор не установлен.")
    told, warning = window.texts[start + 1 : start + 3]
    assert (told.startswith(gist), told.count(".")) == (True, 1)
    assert "по-английски" in warning


def test_a_zip_with_a_password_is_not_blamed_on_the_file_that_has_it(open_window, zipped):
    with ZipFile(zipped, "a") as archive:
        archive.writestr("cover.png", "")
        archive.getinfo("cover.png").flag_bits |= 1
    drop(window := open_window(language="ru"), zipped)
    assert any(text.startswith("Игра не может распаковать этот архив") for text in window.texts)


def test_an_enabled_pack_that_breaks_stops_no_game_and_is_explained(open_window, home, zipped):
    drop(open_window(), zipped)
    (home / "packs" / "turnip" / "maps" / "tracks" / "turnip__tale.tmx").write_text("<map")
    window = open_window()
    window.click("packs")
    assert any("turnip__tale.tmx: is not a well-formed Tiled file" in text for text in window.texts)
    window.click("back")
    window.click("heroes")
    assert "“The Giant Turnip” is ticked, but cannot be played." in window.texts
    window.click("confirm")
    window.click("begin")
    assert window.session.game.added == ()


@pytest.mark.parametrize(
    "way", [("arkham",), ("heroes",), ("saga",), ("quick", ("game", "heroes"))], ids=str
)
def test_no_game_begins_without_a_word_of_a_ticked_pack_that_is_gone(open_window, home, way):
    window = open_window(packs=["turnip"])
    for key in way:
        window.click(key)
    assert "“turnip” is ticked, but is no longer installed." in window.texts
    assert list_saves() == []
    window.click("packs")
    window.click(("enable", Path("turnip")))
    assert load_settings()[0].packs == []


def test_a_quick_start_is_dealt_with_the_ticked_packs_that_can_be_played(window, zipped):
    drop(window, zipped)
    window.app.change_settings(packs=["gone", "turnip"])
    for key in ("back", "quick", ("game", "heroes"), "confirm"):
        window.click(key)
    assert [pack.id for pack in window.session.game.added] == ["turnip"]


def test_a_namesake_replaces_a_pack_only_when_asked_to_and_the_pack_can_be_brought_back(
    window, zipped, tmp_path_factory
):
    drop(window, zipped)
    tale = Setup((Seat(),), picks={"adventures": "turnip__tale"})
    with closing(Session.start("heroes", tale, 1, [open_pack(EXAMPLE)])) as session:
        save = session.path
    namesake = namesake_of(EXAMPLE, tmp_path_factory.mktemp("mail"))
    drop(window, namesake)
    window.wait(0, frames=2)
    assert "To take its place: The Giant Turnip · Version 1 · 1001" in window.texts
    listed = window.texts.index("Saved games that would stop opening: 1") + 1
    assert window.texts[listed].startswith("The Giant Turnip · Hero of Heroes")
    window.press(pygame.KSCAN_RETURN)
    assert (type(window.scene), read_game(save).notices) == (PacksScene, ())
    drop(window, namesake)
    window.wait(0, frames=2)
    window.click("confirm")
    with pytest.raises(SaveError):
        read_game(save)
    window.click("restore")
    window.wait(0, frames=2)
    window.click("confirm")
    assert read_game(save).notices == ()


@pytest.mark.parametrize(("arrives", "stays"), [(3, 3), (1, 2)])
def test_enter_takes_a_newer_edition_and_declines_an_older(
    window, tmp_path_factory, arrives, stays
):
    for version in (2, arrives):
        folder = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("mail") / "turnip")
        text = (folder / "pack.toml").read_text("utf-8")
        (folder / "pack.toml").write_text(text.replace("n = 1", f"n = {version}"), "utf-8")
        drop(window, folder)
    assert ("It is older than the one that you have." in window.texts) == (arrives < 2)
    window.press(pygame.KSCAN_RETURN)
    assert [each.pack.manifest.version for each in list_packs()] == [stays]


def test_a_packs_own_picture_takes_the_place_of_the_default(window, home):
    write_starter(folder := home / "packs" / "orchard")

    def colour():
        forget_portraits()
        return painted(portrait_in("adventures", "orchard__tale"), (8, 8)).get_at((4, 4))

    default, picture = colour(), pygame.Surface((8, 8))
    picture.fill("magenta")
    (folder / "art" / "adventures").mkdir(parents=True)
    pygame.image.save(picture, folder / "art" / "adventures" / "orchard__tale.png")
    assert (default.a, colour()) == (255, pygame.Color("magenta"))
    assert default != colour()


def test_a_gallery_of_forty_scrolls_to_its_last_portrait(window):
    gallery = ui_of(open_game("arkham")).table_picker(window.app.say, ())
    (portrait, *_), picked = gallery.portraits.values(), []
    crowded = replace(gallery, portraits=dict.fromkeys(map(str, range(40)), portrait))
    window.app.push(PickerScene(window.app, crowded, None, (), picked.append))
    window.wait(0)
    assert not window.find(("portrait", "39")).box
    window.wheel("gallery", -100)
    window.click(("portrait", "39"))
    assert picked == ["39"]
