"""A save needs the packs that it has used or may yet use, and no others."""

import shutil
from contextlib import closing

import pytest

from game.engine import Seat, Setup
from game.folders import ASSETS
from game.packs import install_pack
from game.saves import SaveError
from game.session import Session, list_saves, read_game
from tests.session.playing import lines_of, play, problems, rewrite

pytestmark = pytest.mark.slow

WORDS = 'name = "a"\nstory = "b"\n'
ITEM = (
    f'[items.extra__coat]\n{WORDS}emblem = "wolf-head"\ntype = "armour"\ndeck = "loot"\n'
    'bonuses = {{ safety = 1 }}\nadventure = "{}"\n'
)
ABILITY = '{ name = "c", feat = { do = "strike", amount = 1 }, mana = 1 },'
CARDS = {
    "ancient one": f'[ancient_ones.extra__root]\n{WORDS}epithet = "c"\ndoom = 12\nrating = -4\n',
    "common item": (
        f'[cards.extra__shears]\n{WORDS}emblem = "wolf-head"\ndeck = "common"\nprice = 3\n'
    ),
    "scar": f'[scars.extra__limp]\n{WORDS}emblem = "wolf-head"\nvital = "stamina"\n',
    "hero": (
        f'[heroes.extra__beekeeper]\n{WORDS}gender = "f"\nclass = "cleric"\ntrait = "c"\n'
        f"bonuses = {{ health = 3 }}\nabilities = [{ABILITY * 4}]\n"
    ),
    **{f"{tale} loot": ITEM.format(tale) for tale in ("kolobok", "firebird", "koschei", "kingdom")},
}
SEATS = (Seat(bot="normal", picks={"hero": "polenitsa"}),)
YIG = {"ancient_one": "yig"}
GAMES = {
    "town": ("arkham", Setup((Seat(bot="normal"),), picks=YIG)),
    "scarred": ("arkham", Setup((Seat(bot="normal"),), ("scars",), YIG)),
    "kingdom": ("arkham", Setup((Seat(bot="normal"),), ("kingdom",), YIG)),
    "tale": ("heroes", Setup(SEATS, picks={"adventures": "kolobok"})),
    "campaign": ("heroes", Setup(SEATS, picks={"adventures": "kolobok,firebird"})),
    "saga": ("saga", Setup(SEATS, picks={"adventures": "kolobok,firebird"})),
}


@pytest.fixture
def install(home):
    def install(cards):
        if cards == "turnip":
            return install_pack(ASSETS.parent / "examples" / "turnip")
        (folder := home / "draft").mkdir(exist_ok=True)
        (folder / "pack.toml").write_text('format = 1\nid = "extra"\nversion = 1\nname = "x"')
        (folder / "cards.toml").write_text(CARDS[cards])
        return install_pack(folder)

    return install


def saved_with(pack, game, decisions=5):
    with closing(Session.start(*GAMES[game], 1, [pack])) as session:
        play(session, decisions)
    return session.path


def as_first_released(path):
    """Its summaries did not say which packs it could do without."""
    lines = lines_of(path)
    for line in lines:
        line.get("summary", {}).pop("packs", None)
    rewrite(path, lines)


def played_on(path, home, decisions=150):
    with closing(Session.open(shutil.copyfile(path, home / "copy.jsonl"))) as session:
        play(session, decisions)
        assert session.take_notices() == []
    assert list(read_game(session.path).records) == session.table.records
    return session.table.records


@pytest.mark.sample
@pytest.mark.parametrize(
    ("game", "cards", "is_old"),
    [
        ("town", "ancient one", False),
        ("town", "ancient one", True),
        ("town", "scar", False),
        ("kingdom", "ancient one", False),
        ("kingdom", "turnip", False),
        ("tale", "turnip", False),
        ("tale", "turnip", True),
        ("campaign", "hero", True),
        ("campaign", "turnip", False),
        ("campaign", "koschei loot", False),
        ("saga", "hero", False),
        ("saga", "turnip", False),
    ],
)
def test_play_goes_on_the_same_without_a_pack_that_is_not_used(install, home, game, cards, is_old):
    path = saved_with(pack := install(cards), game)
    assert pack.id in [each["id"] for each in lines_of(path)[0]["packs"]]
    if is_old:
        as_first_released(path)
    with_it = played_on(path, home)
    shutil.rmtree(pack.folder)
    assert played_on(path, home) == with_it
    assert [each.error for each in list_saves()] == [None]


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(
    ("game", "cards", "is_used"),
    [
        ("town", "common item", True),
        ("kingdom", "kingdom loot", True),
        ("scarred", "scar", False),
        ("kingdom", "hero", False),
        ("tale", "kolobok loot", True),
        ("campaign", "firebird loot", False),
        ("saga", "ancient one", False),
        ("saga", "common item", False),
        ("saga", "kingdom loot", False),
    ],
)
def test_a_pack_that_is_used_or_may_yet_be_is_needed(install, game, cards, is_used, is_old):
    path = saved_with(pack := install(cards), game)
    if is_old:
        as_first_released(path)
    shutil.rmtree(pack.folder)
    with pytest.raises(SaveError, match="the pack 'extra' is not installed") as refusal:
        Session.open(path)
    assert refusal.value.can_do_without != is_used


def test_a_pack_whose_cards_are_back_in_the_box_is_needed_for_the_replay(install):
    path = saved_with(pack := install("kolobok loot"), "campaign", 100_000)
    shutil.rmtree(pack.folder)
    with pytest.raises(SaveError, match="'extra' is not installed"):
        Session.without_missing_packs(path)


def test_an_old_save_learns_what_it_can_do_without_when_it_is_opened(install):
    path = saved_with(pack := install("turnip"), "campaign")
    as_first_released(path)
    Session.open(path).close()
    shutil.rmtree(pack.folder)
    assert read_game(path).notices == ()


def test_a_game_can_go_on_in_a_new_save_without_a_pack_that_it_has_not_used_yet(install):
    path = saved_with(pack := install("firebird loot"), "campaign")
    before, records = path.read_bytes(), read_game(path).table.records
    shutil.rmtree(pack.folder)
    with closing(Session.without_missing_packs(path)) as session:
        assert session.table.records == records
        play(session, 100_000)
    assert read_game(session.path).table.outcome
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("cards", "told"), [("koschei loot", []), ("kolobok loot", ["pack_changed"])]
)
def test_a_new_edition_is_mentioned_only_if_it_matters(install, cards, told):
    path = saved_with(pack := install(cards), "tale")
    (pack.folder / "cards.toml").write_text(CARDS[cards] + "price = 2\n")
    assert problems(read_game(path).notices) == told


@pytest.mark.parametrize("cards", ["broken = ", CARDS["hero"]], ids=["broken", "rewritten"])
def test_an_unused_pack_may_break_or_lose_its_cards(install, cards):
    path = saved_with(pack := install("koschei loot"), "campaign")
    (pack.folder / "cards.toml").write_text(cards)
    assert read_game(path).notices == ()
