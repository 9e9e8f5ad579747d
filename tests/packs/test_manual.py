"""What docs/modding.md promises an author."""

import json
import re
from pathlib import Path

import pytest

from game.ai import play_out
from game.audit import audit
from game.cli import main
from game.engine import Seat, Setup
from game.games import open_game
from game.packs import open_pack
from game.packs.schemas import write_schemas

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "turnip"


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main([str(each) for each in arguments])
    return stop.value.code, *capsys.readouterr()


def played(game, setup, seed):
    table = game.deal(setup, seed)
    play_out(table, game.seat_bots(setup, seed))
    return table


def test_the_example_pack_passes_check():
    assert audit(EXAMPLE).problems == []


@pytest.mark.parametrize(
    ("adventures", "seats"), [("turnip__tale", 2), ("koschei,turnip__tale", 4)]
)
def test_bots_play_the_sixth_adventure_to_its_goal(adventures, seats):
    game = open_game("heroes", [open_pack(EXAMPLE)])
    table = played(game, Setup((Seat(bot="normal"),) * seats, picks={"adventures": adventures}), 1)
    assert game.progress(table.states)["adventure"] == "turnip__tale"
    assert table.outcome.reason == "slay"


def test_the_manuals_own_cards_are_sound_and_can_be_played(draft):
    page = (ROOT / "docs" / "modding.md").read_text("utf-8")
    manifest, *cards = re.findall(r"```toml\n(.*?)```", page, re.S)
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


def test_the_commands_that_new_pack_suggests_work(capsys, tmp_path):
    code, out, _ = run(capsys, "new-pack", tmp_path / "2nd-Try")
    check, simulate = (line.split()[1:] for line in out.splitlines()[1:])
    assert (code, run(capsys, *check)[0]) == (0, 0)
    _, out, _ = run(capsys, *simulate, "--games", 2, "--jobs", 2, "--seats", 1, "--json")
    assert json.loads(out)["endings"] == {"slay": 2}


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
