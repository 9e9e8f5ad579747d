"""Installing packs, and the saves that are made with them."""

import os
import shutil
from contextlib import closing, nullcontext
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.engine import Seat, Setup
from game.games import open_game
from game.games.arkham.cards.catalogue import open_box
from game.pack_format import ContentError
from game.packs import (
    displaced_by,
    install_pack,
    last_replaced,
    list_packs,
    open_pack,
    playable_packs,
    unplayable_packs,
)
from game.saves import SaveError
from game.session import Session, read_game
from game.session.bot_worker import BotWorker
from game.session.pack_trial import try_saves_with
from tests.session.playing import play
from tests.session.ponderers import Ponderer
from tests.session.test_bot_worker import patiently

pytestmark = pytest.mark.slow

TALE = Setup((Seat(bot="normal"),) * 2, picks={"adventures": "orchard__tale"})


def saved(game, setup, packs):
    with closing(Session.start(game, setup, 1, packs)) as session:
        play(session, 10)
    return session.path


@pytest.mark.sample
def test_a_zip_of_the_folder_or_of_its_files_is_the_same_pack(draft, tmp_path):
    flat = shutil.make_archive(str(tmp_path / "flat"), "zip", draft.folder)
    with ZipFile(flat, "a") as archive:
        archive.writestr("__MACOSX/._pack.toml", b"\0\5")
    digests = {open_pack(each).digest for each in (draft.folder, draft.zipped(), tmp_path / flat)}
    assert len(digests) == 1


@pytest.mark.parametrize(
    ("name", "size", "said"),
    [
        ("../escaped.toml", 1, "would be unpacked outside the pack"),
        ("C:\\escaped.toml", 1, "would be unpacked outside the pack"),
        ("orchard/zeros", 65 * 2**20, "is larger than 64 MB"),
        ("second/pack.toml", 1, "zip one pack at a time"),
    ],
)
def test_a_bad_zip_is_refused_and_nothing_is_installed(draft, home, name, size, said):
    with ZipFile(path := draft.zipped(), "a", ZIP_DEFLATED) as archive:
        archive.writestr(name, bytes(size))
    with pytest.raises(ContentError, match=said):
        install_pack(path)
    assert not home.exists()


@pytest.mark.parametrize("encoding", ["cp866", "utf-8"])
def test_a_russian_name_in_a_zip_of_windows_or_of_a_mac_is_kept(draft, encoding):
    name = "карты.toml".encode(encoding)
    (draft.folder / draft.cards).rename(draft.folder / ("x" * len(name)))
    path = draft.zipped()
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    assert open_pack(path).files["adventures", "orchard__tale"] == "карты.toml"


def test_a_new_edition_takes_the_place_of_the_old_which_is_kept(draft, home):
    install_pack(draft.zipped())
    draft.edit("pack.toml", "version = 1", "version = 2")
    install_pack(draft.folder)
    assert [each.pack.manifest.version for each in list_packs()] == [2]
    [kept] = (home / "packs" / ".replaced").glob("*/orchard/pack.toml")
    assert "version = 1" in kept.read_text()


def test_the_same_files_again_displace_nothing_and_are_not_kept_twice(draft):
    install_pack(draft.folder)
    assert displaced_by(open_pack(draft.zipped())) is None
    install_pack(draft.zipped())
    assert last_replaced("orchard") is None
    draft.edit(draft.cards, "copies = 8", "copies = 9")
    assert displaced_by(open_pack(draft.folder)).path.name == "orchard"


def test_an_older_edition_that_lies_among_the_packs_can_be_installed(draft, home):
    (home / "packs").mkdir(parents=True)
    older = Path(shutil.copy(draft.zipped(), home / "packs" / "old.zip"))
    draft.edit("pack.toml", "version = 1", "version = 2")
    shutil.copytree(draft.folder, home / "packs" / "new")
    assert displaced_by(open_pack(older)).path.name == "new"
    install_pack(older)
    assert [each.pack.manifest.version for each in list_packs()] == [1]


def test_a_pack_that_breaks_when_it_is_copied_replaces_nothing(draft):
    before = install_pack(draft.folder)
    draft.edit("maps/tracks/arrows.tsx", "../tiles", (draft.folder / "maps/tiles").as_posix())
    with pytest.raises(ContentError, match="is outside the pack"):
        install_pack(draft.folder)
    assert playable_packs(["orchard"]) == (before,)


def test_a_failure_at_the_last_step_puts_the_old_edition_back(draft, home, monkeypatch):
    before, rename = install_pack(draft.folder), Path.rename

    def fail_for_the_copy(path, target):
        if path.parent.name.startswith("."):
            raise PermissionError(13, "Access is denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", fail_for_the_copy)
    draft.edit("pack.toml", "version = 1", "version = 2")
    with pytest.raises(ContentError, match="Access is denied"):
        install_pack(draft.folder)
    assert playable_packs(["orchard"]) == (before,)


@pytest.mark.parametrize(
    ("old", "new", "stops"),
    [("copies = 8", "copies = 9", False), ("orchard__goose", "orchard__gander", True)],
)
def test_a_trial_foretells_whether_a_save_will_stop_opening(draft, old, new, stops):
    path = saved("heroes", TALE, [install_pack(draft.folder)])
    saved("heroes", Setup(TALE.seats), [])
    draft.edit(draft.cards, old, new)
    tried = [(save.path, stranded) for save, stranded in try_saves_with(open_pack(draft.folder))]
    assert tried == [(path, stops)]
    install_pack(draft.folder)
    with pytest.raises(SaveError, match=old) if stops else nullcontext():
        read_game(path)
    install_pack(last_replaced("orchard"))
    assert read_game(path).notices == ()


def test_broken_packs_are_listed_and_left_out_of_games(draft, other, home):
    install_pack(draft.folder)
    other.edit(other.cards, "health = 6", "health = -6")
    shutil.copy(other.zipped(), home / "packs")
    (home / "packs" / "cut.zip").write_bytes(draft.zipped().read_bytes()[:999])
    (home / "packs" / "empty").mkdir()
    told = {each.path.name: len(each.problems) for each in list_packs()}
    assert told == {"orchard": 0, "meadow.zip": 1, "cut.zip": 1, "empty": 1}
    assert [pack.id for pack in playable_packs(["meadow", "orchard", "gone"])] == ["orchard"]
    left_out = unplayable_packs(["meadow", "orchard", "gone", "cut"])
    assert {it.id: it.is_missing for it in left_out} == {
        "meadow": False,
        "cut": False,
        "gone": True,
    }


def test_of_two_enabled_packs_that_do_not_fit_together_the_later_is_left_out(
    draft, other, monkeypatch
):
    monkeypatch.setattr("game.games.arkham.cards.added_worlds._MOST_WORLDS", 1)
    both = [install_pack(each.folder).id for each in (draft, other)]
    assert [pack.id for pack in playable_packs(both)] == ["meadow"]
    assert [each.id for each in unplayable_packs(both)] == ["orchard"]
    assert "the table has room for 1 added" in str(list_packs(both)[1].problems[0])
    assert [pack.id for pack in playable_packs(["orchard"])] == ["orchard"]


def test_added_worlds_lie_side_by_side_under_arkhams_own(draft, other):
    box = open_box([open_pack(each.folder) for each in (draft, other)])
    places = {path.stem: at for path, at in box.layout.items()}
    assert (places["orchard__world"], places["meadow__world"]) == ((0, 2240), (384, 2240))


def test_a_save_reopens_with_just_the_packs_that_it_records(draft, other):
    path = saved("heroes", TALE, [install_pack(draft.folder)])
    install_pack(other.folder)
    game = read_game(path)
    assert ([pack.id for pack in game.game.packs], game.notices) == (["heroes", "orchard"], ())


def test_a_night_without_the_kingdom_does_not_depend_on_a_pack_for_heroes(draft):
    shutil.rmtree(draft.folder / "arkham")
    shutil.rmtree(draft.folder / "maps" / "worlds")
    packs, seats = [install_pack(draft.folder)], (Seat(bot="random"),)
    added = [
        read_game(saved("arkham", Setup(seats, options), packs)).game.added
        for options in ((), ("kingdom",))
    ]
    assert added == [(), tuple(packs)]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("heroes/adventure.toml", "copies = 8", "copies = 9"),
        ("maps/tracks/orchard__tale.tmx", "1,2,3,", "1,1,3,"),
    ],
)
def test_a_save_says_which_pack_has_changed(draft, file, old, new):
    path = saved("heroes", TALE, [install_pack(draft.folder)])
    draft.edit(file, old, new)
    install_pack(draft.folder)
    [notice] = read_game(path).notices
    assert (notice.problem, notice.details) == ("pack_changed", {"name": "orchard"})


def test_a_save_says_which_pack_is_broken_or_missing(draft):
    pack = install_pack(draft.folder)
    path = saved("heroes", TALE, [pack])
    (pack.folder / "pack.toml").write_text("id = ")
    with pytest.raises(SaveError, match=r"the pack 'orchard' cannot be used: pack\.toml"):
        read_game(path)
    shutil.rmtree(pack.folder)
    with pytest.raises(SaveError, match="the pack 'orchard' is not installed"):
        read_game(path)


def test_the_bots_worker_thinks_with_the_games_packs(draft):
    game, bot = open_game("heroes", [open_pack(draft.zipped())]), Ponderer(0)
    table = game.deal(TALE, 1)
    with closing(BotWorker(game)) as thinker:
        advice = patiently(lambda: thinker.ask(bot, table, table.decision.seats[0]))
    assert advice.motive != str(os.getpid())
