"""Trains and boats."""

import pytest

from game.games.arkham.options import Drive, Evade, Fetch, Pass, Walk
from tests.games.arkham.plain_cards import do, mod, on
from tests.games.arkham.staging import HIT, Town

BOTH = ["dunwich", "innsmouth"]


def setting_out(at, money, seats=1, options=BOTH):
    town = Town(seats, options)
    town.place(at)
    town.have(money=money)
    return town


def fares(town):
    walks = town.options(Walk)
    assert len({each.space for each in walks}) == len(walks), "one option for each destination"
    return {each.space: each.fare for each in walks}


def test_a_train_takes_a_dollar_and_a_point_and_the_move_goes_on():
    town = setting_out("northside", money=3)
    town.begin("movement")
    assert (fares(town)["commons"], fares(town)["train_station"]) == (1, 0)
    assert "backwoods" not in fares(town)
    town.walk("commons")
    assert (town.sheet.space, town.sheet.money) == ("commons", 2)


def test_the_ride_spends_one_point_of_those_he_has():
    town = setting_out("train_station", money=1)
    town.monster(at="brook_bridge")
    town.begin("movement")
    town.walk("brook_bridge")
    assert (town.topic, town.sheet.moves) == ("move", 2)


def test_a_train_runs_between_depots_without_calling_at_arkham():
    town = setting_out("brook_bridge", money=5)
    town.begin("movement")
    assert Walk(0, ("bus_stop",), 1) in town.options(Walk)
    assert Walk(0, ("train_station",), 1) in town.options(Walk)


@pytest.mark.parametrize(
    ("money", "options", "depots"),
    [(0, BOTH, set()), (1, [], set()), (1, ["innsmouth"], {"bus_stop"})],
)
def test_there_is_no_train_without_the_fare_or_the_board(money, options, depots):
    town = setting_out("train_station", money, options=options)
    town.begin("movement")
    assert set(fares(town)) & {"brook_bridge", "bus_stop"} == depots


def test_no_train_calls_at_a_closed_station():
    town = setting_out("brook_bridge", money=1)
    town.environment(modifiers=[mod("closed", location="train_station")])
    town.begin("movement")
    assert set(fares(town)) & {"train_station", "northside", "bus_stop"} == {"bus_stop"}


def test_he_misses_the_train_if_his_fare_is_taken_on_the_way():
    town = setting_out("train_station", money=1)
    town.give("hole", triggers=[on("evaded", do("lose", money=1))])
    town.monster(at="train_station")
    town.begin("movement")
    town.walk("commons")
    town.choose(Evade, dice=[HIT])
    assert (town.sheet.space, town.sheet.money) == ("train_station", 0)


def test_no_way_leads_into_a_vortex():
    town = setting_out("commons", money=0)
    town.begin("movement")
    assert {town.state.spaces[each].kind for each in fares(town)} == {"street", "location"}


@pytest.mark.parametrize("landing", ["devil_reef", "docks", "isle"])
def test_one_choice_walks_to_the_boat_and_sails_to_any_landing(landing):
    town = setting_out("church_green", money=2)
    town.begin("movement")
    assert fares(town)[landing] == 2
    town.walk(landing)
    assert (town.sheet.space, town.sheet.money, town.decision) == (landing, 0, None)


@pytest.mark.parametrize(("money", "fare"), [(2, None), (3, 3)])
def test_a_train_and_a_boat_need_both_fares(money, fare):
    town = setting_out("train_station", money)
    town.begin("movement")
    assert fares(town).get("devil_reef") == fare


def test_a_boat_ends_the_move_whatever_he_meets():
    town = setting_out("falcon_point", money=9)
    town.monster(at="docks")
    town.begin("movement")
    town.walk("docks")
    assert town.topic == "monsters"


def test_a_boat_to_a_gate_takes_him_through():
    town = setting_out("falcon_point", money=2)
    town.open_gate("rlyeh", "devil_reef")
    town.begin("movement")
    town.walk("devil_reef")
    assert town.sheet.space == "rlyeh_1"


def test_from_the_reef_he_can_go_down_or_take_the_free_boat_back():
    town = setting_out("devil_reef", money=0)
    town.begin("movement")
    assert fares(town) == {"yhanthlei": 0, "falcon_point": 0}


def test_entering_the_reef_ends_a_move():
    town = setting_out("yhanthlei", money=9)
    town.monster(at="devil_reef")
    town.begin("movement")
    assert town.topic == "move"
    assert fares(town) == {"devil_reef": 0}
    town.walk("devil_reef")
    assert town.topic == "monsters"


def test_the_boat_fetches_somebody_from_a_landing_and_that_ends_the_move():
    town = setting_out("innsmouth_shore", money=2, seats=4)
    for seat, space in enumerate(["devil_reef", "docks", "yhanthlei"], start=1):
        town.place(space, seat)
    town.begin("movement")
    town.walk("falcon_point")
    assert town.values(Fetch) == [1, 2]
    town.choose(Fetch, 1)
    assert (town.sheets[1].space, town.sheet.money, town.decision) == ("falcon_point", 0, None)


def test_nobody_is_fetched_without_the_fare():
    town = setting_out("falcon_point", money=1, seats=2)
    town.place("isle", seat=1)
    town.begin("movement")
    assert town.why_not(Fetch, 1) == "money"
    town.choose(Pass)


def test_the_wagon_saves_the_train_fare_but_does_not_float():
    town = setting_out("train_station", money=3)
    town.give("wagon", modifiers=[mod("drive")])
    town.begin("movement")
    assert {"commons", "docks"} - set(fares(town)) <= set(town.values(Drive))
    assert {space for space, fare in fares(town).items() if fare} == {"devil_reef"}
    assert not {"yhanthlei", *fares(town)} & set(town.values(Drive))


def test_nobody_is_set_down_in_the_city_under_the_reef():
    town = setting_out("library", money=0)
    town.encounter(do("move", to="anywhere"))
    offered = {option.space for option in town.decision.options}
    assert set(town.position.open_spaces()) - offered == {"yhanthlei"}


def test_there_is_no_street_to_go_out_into_offshore():
    town = setting_out("devil_reef", money=0)
    town.encounter(do("move", to="street"))
    assert town.sheet.space == "devil_reef"
