"""What docs/modding.md promises an author."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from game.ai import play_out
from game.cli import main
from game.engine import Seat, Setup
from game.games import open_game
from game.packs import install_pack, open_pack
from game.packs.schemas import write_schemas
from game.session import read_game
from tests.boards.painting import needs_tiled

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "turnip"
PAGE = (ROOT / "docs" / "modding.md").read_text("utf-8")


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main([str(each) for each in arguments])
    return stop.value.code, *capsys.readouterr()


def played(game, setup, seed):
    table = game.deal(setup, seed)
    play_out(table, game.seat_bots(setup, seed))
    return table


@needs_tiled
def test_the_maps_of_the_example_and_of_a_new_pack_are_just_as_tiled_saves_them(draft, tmp_path):
    def content(path):
        return re.sub(r'version="[\d.]+"', "", path.read_text("utf-8"))

    shutil.copytree(EXAMPLE, tmp_path / "turnip")
    maps = list(tmp_path.rglob("*.tmx"))
    assert len(maps) == 3
    for path in maps:
        command = ["tiled", "--export-map", "tmx", path, resaved := path.with_stem("resaved")]
        subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True)
        assert content(resaved) == content(path)


def test_the_manuals_own_cards_are_sound_and_can_be_played(draft):
    manifest, *cards = re.findall(r"```toml\n(.*?)```", PAGE, re.S)
    draft.write("pack.toml", manifest)
    draft.write("more.toml", "".join(cards))
    draft.edit("arkham/world.toml", 'symbol = "square"', 'symbol = "square"\ncopies = 40')
    packs = [open_pack(draft.folder)]
    gardener = Seat(bot="normal", picks={"investigator": "orchard__gardener"})
    night = played(
        open_game("arkham", packs), Setup((gardener,), picks={"ancient_one": "orchard__root"}), 1
    )
    assert night.outcome
    assert "orchard__world_2" in repr(night.records[1:])
    beekeeper = Seat(bot="normal", picks={"hero": "orchard__beekeeper"})
    setup = Setup((beekeeper,), picks={"adventures": "orchard__tale"})
    assert played(open_game("heroes", packs), setup, 1).outcome.reason == "slay"


@pytest.mark.parametrize(
    ("game", "heading"), [("heroes", "Hero of Heroes"), ("arkham", "Arkham Gates")]
)
def test_the_manual_names_every_effect_modifier_moment_condition_and_power(game, heading):
    words = set()

    def note(node):
        for key in node.keys() & {"do", "mod", "on", "if", "use", "knack"}:
            given = node[key].get("anyOf", [node[key]])[0]  # an optional field's second is null
            words.update(given.get("enum") or [given["const"]])
        return node

    json.loads((ROOT / "schemas" / f"{game}.json").read_bytes(), object_hook=note)
    chapter = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    assert {"roll", "bonus", "fell", "has"} <= words
    assert words - set(re.findall(r"`(\w+)`", chapter)) == set()


def test_the_manual_names_every_section_and_field_of_heroes_cards():
    words = set()

    def note(node):
        words.update(node.get("properties", ()))
        return node

    json.loads((ROOT / "schemas" / "heroes.json").read_bytes(), object_hook=note)
    written = " ".join(re.findall(r"`+([^`]+)`+", PAGE.split("\n## Arkham Gates\n")[0]))
    assert {"twists", "follows", "grabs"} <= words
    assert words - set(re.findall(r"\w+", written)) == set()


def test_the_commands_that_new_pack_suggests_work(capsys, tmp_path):
    code, out, _ = run(capsys, "new-pack", tmp_path / "2nd-Try")
    check, simulate = (line.split()[1:] for line in out.splitlines()[1:])
    assert (code, run(capsys, *check)[0]) == (0, 0)
    _, out, _ = run(capsys, *simulate, "--games", 2, "--jobs", 2, "--seats", 1, "--json")
    assert json.loads(out)["endings"] == {"slay": 2}


@pytest.mark.parametrize(("game", "role"), [("heroes", "hero"), ("arkham", "investigator")])
def test_simulate_seats_a_packs_own_person(capsys, draft, tmp_path, game, role):
    draft.write("more.toml", "".join(re.findall(r"```toml\n(.*?)```", PAGE, re.S)[1:]))
    name = {"hero": "orchard__beekeeper", "investigator": "orchard__gardener"}[role]
    table = "adventures=orchard__tale" if game == "heroes" else "ancient_one=azathoth"
    picks = ("--pick", f"{role}={name}", "--pick", table, "--save-dir", tmp_path / "saves")
    plan = ("--games", 1, "--seats", 2, "--ai", "random")
    assert run(capsys, "simulate", game, "--pack", draft.folder, *picks, *plan)[0] == 0
    install_pack(draft.folder)
    [save] = (tmp_path / "saves").glob("*.jsonl")
    assert [seat.picks for seat in read_game(save).log.header.seats] == [{role: name}, {}]


def test_new_pack_writes_over_nothing(capsys, draft):
    draft.write("pack.toml", "mine")
    code, _, err = run(capsys, "new-pack", draft.folder)
    assert (code, "is not an empty folder" in err) == (1, True)
    assert (draft.folder / "pack.toml").read_text() == "mine"


def test_simulate_refuses_a_pack_that_it_would_not_play(capsys):
    code, _, err = run(capsys, "simulate", "arkham", "--pack", EXAMPLE)
    assert (code, "has no cards for this game of arkham" in err) == (2, True)


def test_the_published_schemas_are_those_of_the_models(tmp_path):
    """After changing a model, copy the folder `schemas` from a new pack."""
    write_schemas(tmp_path / "fresh")
    fresh, published = (
        {each.name: json.loads(each.read_bytes()) for each in folder.iterdir()}
        for folder in (tmp_path / "fresh", ROOT / "schemas")
    )
    assert fresh == published


@pytest.mark.parametrize("name", ["pack", "arkham", "heroes"])
def test_no_number_in_a_pack_is_unbounded(name):
    def require_bounds(node):
        if node.get("type") == "integer":
            assert node.keys() & {"const", "enum"} or {"minimum", "maximum"} <= node.keys()
        return node

    json.loads((ROOT / "schemas" / f"{name}.json").read_bytes(), object_hook=require_bounds)
