"""No later release, and no other pack, can take an id that a player's pack uses."""

import pytest

from game.audit.packs import BUILT_IN_PACKS, problems_together
from game.boards import load_board
from game.content import read_pack
from game.content.pack import OWNER_MARK
from game.folders import MAPS
from game.packs import open_pack
from game.packs.starter import write_starter

RULE = "must begin with the pack's id and two underscores"


def test_no_built_in_card_or_space_has_the_form_of_a_players_id():
    cards = {name for folder in BUILT_IN_PACKS.values() for _, name in read_pack(folder).files}
    spaces = {name for at in MAPS.rglob("*.tmx") for name in load_board(at, scenery=False).spaces}
    assert {"cart_shaft", "reporter"} <= cards
    assert {"woods", "leng_1"} <= spaces
    assert [name for name in cards | spaces if OWNER_MARK in name] == []


def test_new_built_in_cards_join_these_packs_since_any_other_id_may_be_a_players():
    assert set(BUILT_IN_PACKS) == {"arkham", "heroes"}


@pytest.mark.parametrize(
    ("name", "mended"),
    [
        ("pitchfork", "orchard__pitchfork"),
        ("orchard_pitchfork", "orchard__pitchfork"),
        ("meadow__pitchfork", "orchard__pitchfork"),
        ("cart_shaft", "orchard__cart_shaft"),
    ],
)
def test_an_id_that_is_not_the_packs_own_is_refused_with_one_that_is(draft, name, mended):
    draft.edit(draft.cards, "orchard__pitchfork", name)
    assert draft.problems == [f"{draft.cards}: items.{name}: {RULE}: {mended!r}"]
    draft.edit(draft.cards, f"items.{name}", f"items.{mended}")
    assert draft.problems == []


def test_what_names_such_an_id_is_not_blamed_too(draft):
    for _ in ("the prize", "the item"):
        draft.edit(draft.cards, "orchard__apple", "last_apple")
    [problem] = draft.problems
    assert RULE in problem


def test_the_areas_of_a_world_have_the_packs_ids_too(draft):
    world = "maps/worlds/orchard__world.tmx"
    for _ in ("the space", "its anchor"):
        draft.edit(world, "orchard__world_1", "lobby")
    assert draft.problems == [f"{world}: space 'lobby': {RULE}: 'orchard__lobby'"]


@pytest.mark.parametrize("name", ["orchard_", "orchard__old"])
def test_no_pack_has_an_id_that_would_reach_into_anothers(draft, name):
    draft.edit("pack.toml", '"orchard"', f'"{name}"')
    assert draft.problems == ["pack.toml: id: cannot end in _, or have two of them in a row"]


def test_two_editions_of_a_pack_cannot_be_played_together(draft):
    editions = (open_pack(draft.folder), open_pack(draft.zipped()))
    messages = {problem.message for problem in problems_together(editions)}
    assert messages == {"the pack 'orchard' is given twice"}


@pytest.mark.parametrize(
    ("folder", "name"), [("my__tale_", "my_tale"), ("a" * 29 + " b", "a" * 29)]
)
def test_new_pack_makes_a_sound_id_of_an_awkward_name(tmp_path, folder, name):
    write_starter(tmp_path / folder)
    assert open_pack(tmp_path / folder).id == name
