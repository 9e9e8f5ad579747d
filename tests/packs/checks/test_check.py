import json
import re
import shutil

import pytest

from game.cli import main
from game.folders import ASSETS, MAPS
from game.packs.checks import check_content


@pytest.fixture
def edited(tmp_path):
    """A copy of a built-in folder, with one of its files changed."""

    def edited(folder, file, old, new):
        copy = shutil.copytree(folder, tmp_path / folder.name, dirs_exist_ok=False)
        text, changes = re.subn(old, new, (copy / file).read_text("utf-8"), count=1, flags=re.S)
        assert changes == 1
        (copy / file).write_text(text, "utf-8")
        return copy

    return edited


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as exit_:
        main(["check", *map(str, arguments), "--json"])
    return exit_.value.code, json.loads(capsys.readouterr().out)


def test_all_that_is_built_in_is_sound_and_counted(capsys):
    code, result = run(capsys)
    assert (code, result["ok"], result["problems"]) == (0, True, [])
    wanted = {"investigators": 24, "ancient_ones": 12, "cards.spell": 15, "heroes": 8}
    assert {kind: result["counts"][kind] for kind in wanted} == wanted


@pytest.mark.parametrize(
    ("game", "file", "old", "new", "said"),
    [
        (
            "arkham",
            "investigators.toml",
            'home = "hospital"',
            'home = "hospitl"',
            "mean 'hospital'",
        ),
        ("arkham", "deputy.toml", ', ru = "Табельный револьвер"', "", "name.ru: is missing"),
        ("arkham", "deputy.toml", "Табельный револьвер", "Revolver", "name.ru: is not in Russian"),
        ("arkham", "deputy.toml", "Service Revolver", "Service Rеvolver", "name.en: has Russian"),
        ("arkham", "deputy.toml", '"revolver"', '"revolvr"', "there is no emblem 'revolvr'"),
        ("arkham", "deputy.toml", "mdi:car-emergency", "mdi:--doc--", "there is no emblem"),
        ("arkham", "deputy.toml", "safe = true", "safe = ", "line 7"),
        ("arkham", "places.toml", 'id = "look_over_the_cabinets"', "", "services.0.id: is missing"),
        ("arkham", "places.toml", '"look_over_the_cabinets"', '"Look"', "0.id: should have only"),
        ("arkham", "dunwich/town.toml", 'id = "gorged"', "", "guises.2.id: is missing"),
        ("arkham", "dunwich/town.toml", '"gorged"', '"unseen"', "two guises have the same id"),
        ("arkham", "dunwich/town.toml", 'id = "fame", ', "", "options.4.id: is missing"),
        ("arkham", "dunwich/town.toml", '"fame"', '"a_gift"', "two offers have the same id"),
        ("heroes", "heroes.toml", r"\A", "heroes.ghost = 5\n", "heroes.toml"),
    ],
)
def test_a_fault_in_a_pack_is_reported_with_its_file(edited, game, file, old, new, said):
    problems = check_content(edited(ASSETS / "content" / game, file, old, new)).problems
    assert [each for each in problems if file in each and said in each], problems


def test_an_entry_that_needs_a_portrait_is_reported_without_one(tmp_path):
    pack = shutil.copytree(ASSETS / "content" / "heroes", tmp_path / "pack")
    heroes = pack / "heroes.toml"
    heroes.write_text(heroes.read_text("utf-8").replace("heroes.fool", "heroes.sage"), "utf-8")
    [problem] = check_content(pack).problems
    assert problem.endswith("heroes.sage: has no picture folk/heroes/sage.webp")


def test_a_space_that_no_link_reaches_is_reported_with_its_arrows(edited):
    attic = (
        '<object id="9999" name="attic" type="location" x="2900" y="700" width="64" height="64"/>'
    )
    maps = edited(MAPS, "arkham.tmx", r'(name="spaces"[^>]*>)', rf"\1{attic}")
    assert [each.split(": ", 1)[1] for each in check_content(maps / "arkham.tmx").problems] == [
        'no link leads to "attic"',
        'a monster on "attic" has no white arrow to follow',
        'a monster on "attic" has no black arrow to follow',
    ]


def test_a_missing_tile_picture_is_reported_through_the_world_file(tmp_path):
    maps = shutil.copytree(MAPS, tmp_path / "maps")
    (maps / "tiles" / "worlds" / "leng.png").unlink()
    [problem] = check_content(maps / "arkham.world").problems
    assert "leng.png is missing" in problem


@pytest.mark.parametrize(
    ("name", "said"), [("gone", "no such file"), ("notes.txt", "is not a pack"), ("", "pack.toml")]
)
def test_what_is_no_pack_or_map_fails_with_the_cause(capsys, tmp_path, name, said):
    (tmp_path / "notes.txt").write_text("hello")
    code, result = run(capsys, tmp_path / name)
    assert (code, result["ok"]) == (1, False)
    assert said in result["problems"][0]
