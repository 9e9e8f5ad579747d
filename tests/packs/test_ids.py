"""No later release, and no other pack, can take an id that a player's pack uses."""

import unicodedata

import pytest

from game.boards import load_board
from game.folders import MAPS
from game.pack_format import read_pack
from game.pack_format.model import OWNER_MARK
from game.packs import open_pack
from game.packs.card_sets import card_sets
from game.packs.checks.packs import problems_together
from game.packs.starter import write_starter

RULE = "must begin with the pack's id and two underscores"


def test_no_built_in_card_or_space_has_the_form_of_a_players_id():
    cards = {name for each in card_sets().values() for _, name in read_pack(each.folder).files}
    spaces = {name for at in MAPS.rglob("*.tmx") for name in load_board(at, scenery=False).spaces}
    assert {"cart_shaft", "reporter"} <= cards
    assert {"woods", "leng_1"} <= spaces
    assert [name for name in cards | spaces if OWNER_MARK in name] == []


def test_new_built_in_cards_join_these_packs_since_any_other_id_may_be_a_players():
    assert set(card_sets()) == {"arkham", "heroes"}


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
    ("folder", "name"),
    [
        ("my__tale_", "my_tale"),
        ("Мой сад", "moy_sad"),
        ("Мои\u0306 сад", "moy_sad"),
        ("Васильки", "vasilki"),
        ("Forêt", "foret"),
        ("花园", "huayuan"),
        ("2 сад", "pack_2_sad"),
        ("Heroes", "my_heroes"),
    ],
)
def test_new_pack_makes_a_readable_id_of_a_name_in_any_script(tmp_path, folder, name):
    write_starter(tmp_path / folder)
    manifest = open_pack(tmp_path / folder).manifest
    assert (manifest.id, manifest.name("ru")) == (name, unicodedata.normalize("NFC", folder))


def test_names_that_are_too_long_or_have_no_letters_still_get_ids_of_their_own(tmp_path):
    tale = "Приключения Ивана-царевича, часть"
    folders = [
        tmp_path / name for name in (f"{tale} 1", f"{tale} 2", "!!!", "---", "a" * 29 + " b")
    ]
    names = [write_starter(folder) for folder in folders]
    assert [open_pack(folder).id for folder in folders] == names
    assert len(set(names)) == 5
    assert names[0].startswith("priklyucheniya_ivana")
