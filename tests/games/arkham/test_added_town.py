"""A pack adds a town: it is checked, offered, played by bots, saved and reopened."""

import json

import pytest
from msgspec.structs import astuple

from game.ai import play_out
from game.cli import main
from game.engine import Seat, Setup, SetupError
from game.engine.records import Changed
from game.games import open_game
from game.games.arkham import events as ev
from game.packs import install_pack, open_pack
from game.packs.checks import check_content
from game.saves import SaveError
from game.session import read_game
from tests.games.arkham.added_town import CARDS, MAP, TOWN, write_fens

pytestmark = pytest.mark.slow


@pytest.fixture
def fens(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path / "home"))
    return write_fens(tmp_path)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def play(game, options, bot, seed):
    setup = Setup((Seat(bot=bot),) * 3, options)
    table = game.deal(setup, seed)
    play_out(table, game.seat_bots(setup, seed))
    assert table.outcome
    return [record.event for record in table.records if isinstance(record, Changed)]


@pytest.mark.sample
def test_the_pack_is_sound(fens):
    assert list(check_content(fens).problems) == []


def test_the_town_is_an_option_only_with_its_pack(fens):
    assert open_game("arkham", [open_pack(fens)]).options == (*open_game("arkham").options, TOWN)
    with pytest.raises(SetupError, match=TOWN):
        open_game("arkham").deal(Setup((Seat(),), (TOWN,)), 1)


def test_without_its_option_the_town_changes_nothing(fens):
    with_pack = open_game("arkham", [open_pack(fens)])
    assert play(with_pack, (), "random", 1) == play(open_game("arkham"), (), "random", 1)


def test_every_mechanic_comes_into_play(fens):
    game = open_game("arkham", [open_pack(fens)])
    unseen = {
        *(ev.BossRose, ev.RaidLaunched, ev.MartialLawDeclared),
        *((ev.Rule.TRAIN, "fens__halt"), (ev.Rule.BOAT, "fens__light")),
        (TOWN, 1, ev.Rule.VORTEX),
        ev.Rule.MARTIAL_LAW,
    }
    for seed in range(100):
        for event in play(game, (TOWN,), "random", seed) if unseen else ():
            match event:
                case ev.Carried():
                    unseen.discard((event.cause, event.space))
                case ev.TownTrackMoved():
                    unseen.discard(astuple(event))
                case ev.CheckBegan():
                    unseen.discard(event.check.cause)
                case _:
                    unseen.discard(type(event))
    assert unseen == set()


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_bots_go_there_with_the_other_towns_in_play(fens, bot):
    game = open_game("arkham", [open_pack(fens)])
    events = play(game, ("dunwich", TOWN, "innsmouth"), bot, seed=2)
    assert any(isinstance(each, ev.Carried) and each.space == "fens__halt" for each in events)


def test_simulate_plays_it_and_its_save_reopens_only_with_the_pack(fens, tmp_path, capsys):
    plan = f"simulate arkham --option {TOWN} --games 1 --seats 2 --ai normal --seed 1 --json"
    with pytest.raises(SystemExit) as stop:
        main([*plan.split(), "--pack", str(fens), "--save-dir", str(tmp_path / "saves")])
    assert stop.value.code == 0
    assert sum(json.loads(capsys.readouterr().out)["endings"].values()) == 1
    [save] = (tmp_path / "saves").glob("*.jsonl")
    with pytest.raises(SaveError, match="pack 'fens'"):
        read_game(save)
    install_pack(fens)
    reopened = read_game(save)
    assert (reopened.log.header.options, reopened.notices) == ((TOWN,), ())


def test_a_saga_may_have_the_town_too(fens):
    game, setup = open_game("saga", [open_pack(fens)]), Setup((Seat(bot="normal"),), (TOWN,))
    assert TOWN in game.options
    table = game.deal(setup, 1)
    play_out(table, game.seat_bots(setup, 1))
    assert "fens__halt" in repr(table.records)


def test_check_names_a_missing_map_and_nothing_that_follows_from_it(fens):
    (fens / MAP).unlink()
    [problem] = check_content(fens).problems
    assert f"{TOWN}.tmx" in problem


def test_the_table_has_room_for_two_added_towns(fens):
    for name in ("bogs", "meres"):
        for file in (CARDS, MAP):
            text = (fens / file).read_text("utf-8").replace("fens__", f"fens__{name}_")
            copy = file.replace("eelmouth", f"{name}_eelmouth")
            (fens / copy).write_text(text, "utf-8")
        problems = check_content(fens).problems
        assert ["room for 2 added towns" in each for each in problems] == [True] * (name == "meres")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (MAP, '"depot"', '"aquatic"', "its map has no depot"),
        (MAP, '"depot"', '"depto"', 'a street cannot have the property "depto"'),
        (MAP, '"depot"', '"unstable"', 'a street cannot have the property "unstable"'),
        (MAP, '"offshore"', '"depot"', "a depot cannot be aquatic or offshore"),
        (MAP, 'type="street"', 'type="area"', "not one of street, location, vortex"),
        (MAP, '"fens__dyke"', '"woods"', "another map has a space 'woods'"),
        (MAP, '"fens__dyke"', '"dyke"', "must begin with the pack's id"),
        (MAP, '"fens__dyke"', '"fens__bank"', "fens__bank: is on a map, but has no entry"),
        (
            MAP,
            '"one_way" type="bool" value="true"',
            '"backward" value=""',
            "nothing leaves a vortex",
        ),
        (MAP, '"backward" value="black"', '"one_way" type="bool" value="true"', "is one_way"),
        (MAP, '"backward" value="black"', '"backward" value=""', "has no black arrow to follow"),
        (MAP, "0,0 0,-384", "0,0 448,0", "a location on land has one link, to its street"),
        (MAP, "0,0 0,-384", "0,0 896,0", "no link may join it to the land"),
        (CARDS, "[places.fens__dyke]", "[places.fens__bank]", "none of the pack's towns"),
        (CARDS, 'ferry = { at = "fens__staithe", fare = 1 }', "", "so it needs a ferry"),
        (CARDS, 'at = "fens__staithe"', 'at = "fens__light"', "the boat must wait on land"),
        (CARDS, 'at = "fens__staithe"', 'at = "docks"', "ferry.at: 'docks' is not on this town"),
        (CARDS, 'at = "fens__chapel"', 'at = "woods"', "boss.at: 'woods' is not on this town"),
        (CARDS, 'jail = "fens__staithe"', 'jail = "woods"', "jail: 'woods' is not on this town"),
        (CARDS, '["fens__dyke"]', '["uptown"]', "districts: 'uptown' is not on this town"),
        (CARDS, '["fens__dyke"]', '["fens__dyke", "fens__dyke"]', "a district is listed twice"),
        (CARDS, "{ fens__dyke = 0 }", "{ hotel = 0 }", "patrols: 'hotel' is not on this town"),
        (CARDS, '"stationary"', '"flying"', "a boss's movement is one of"),
        (CARDS, 'needs = "fens__eelmouth"', 'needs = "lurker"', 'in play only with "lurker"'),
        (CARDS, 'needs = "fens__eelmouth"', 'needs = "fens__elmouth"', f"did you mean '{TOWN}'"),
        (CARDS, 'needs = "fens__eelmouth"\ngate', "gate", f'in play only with "{TOWN}"'),
        (CARDS, 'location = "fens__light"', 'location = "fens__chapel"', "has no encounter"),
        (CARDS, 'gate = "fens__light"', 'gate = "woods"', "is unstable, but no Mythos card"),
        (
            CARDS,
            "[places.fens__dyke]",
            "[places.fens__dyke]\ncloses_at_terror = 3",
            "only a location",
        ),
    ],
)
def test_check_names_what_is_wrong_or_forgotten(fens, file, old, new, message):
    edit(fens / file, old, new)
    assert message in "\n".join(check_content(fens).problems)
