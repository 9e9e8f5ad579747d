"""The monster limit, the Outskirts, and terror."""

import pytest

from game.games.arkham.events import LocationShuttered
from game.games.arkham.options import Close, Walk
from tests.games.arkham.plain_cards import do
from tests.games.arkham.staging import HIT, Town


def release(count):
    return do("release", at="uptown", count=count)


def monsters_on(town, *spaces):
    return [len(town.kinds_at(space)) for space in spaces]


@pytest.mark.parametrize("seats", range(1, 9))
def test_the_town_holds_three_monsters_more_than_seats_and_the_outskirts_the_rest_of_11(seats):
    town = Town(seats)
    town.mythos(release(11))
    assert monsters_on(town, "uptown", "outskirts") == [seats + 3, 8 - seats]
    assert town.state.terror == 0
    town.mythos(release(1))
    assert monsters_on(town, "uptown", "outskirts") == [seats + 3, 0]
    assert (town.state.terror, len(town.state.piles["cup"])) == (1, 30 - (seats + 3))


@pytest.mark.parametrize(("space", "arrivals"), [("sky", 0), ("diner", 0), ("outskirts", 1)])
def test_the_sky_counts_towards_the_limit_and_the_outskirts_do_not(town, space, arrivals):
    town.crowd(4, at=space)
    town.mythos(release(1))
    assert monsters_on(town, "uptown") == [arrivals]


@pytest.mark.rule("G4")
def test_a_surge_empties_full_outskirts_at_its_first_monster_and_goes_on_filling_them():
    town = Town(seats=3)
    town.crowd(6, at="uptown")
    town.crowd(5, at="outskirts")
    town.open_gates("woods", "isle", "cave", "square", "lodge")
    town.mythos(gate="woods")
    assert (town.state.terror, monsters_on(town, "outskirts", "woods")) == (1, [4, 0])


def test_each_step_of_terror_sends_an_ally_away_for_good(town):
    for ally in ("cat", "dog", "newsboy"):
        town.write("cards", ally, deck="ally", copies=1)
    town.mythos(do("terror", amount=2), draws=["dog", "newsboy"])
    assert (town.state.terror, list(town.state.piles["ally"])) == (2, ["cat"])
    assert town.state.boxed == ("dog", "newsboy")


@pytest.mark.parametrize(
    ("level", "shop", "street"),
    [
        (3, "general_store", "rivertown"),
        (6, "curio_shop", "northside"),
        (9, "magic_shop", "uptown"),
    ],
)
def test_terror_closes_a_shop_for_good_and_puts_its_occupants_out(town, level, shop, street):
    town.terror(level - 2)
    town.place(shop)
    town.monster(at=shop)
    town.mythos(do("terror"))
    assert town.sheet.space == shop
    town.mythos(do("terror"))
    assert (town.sheet.space, town.kinds_at(street)) == (street, ["ghoul"])
    town.begin("movement")
    assert shop not in [walk.space for walk in town.options(Walk)]


def test_whatever_is_sent_to_a_closed_location_ends_up_in_its_street(town):
    town.emit(LocationShuttered("general_store"))
    town.encounter(do("release", at="general_store"), do("move", to="general_store"))
    assert (town.sheet.space, town.kinds_at("rivertown")) == ("rivertown", ["ghoul"])


def test_an_open_gate_overrides_a_closure_until_it_is_closed(town):
    town.open_gates("isle")
    town.explore("leng", at="general_store")
    town.terror(2)
    town.mythos(do("terror"))
    assert town.sheet.space == "general_store"
    town.begin("encounters")
    town.choose(Close, "lore", dice=[HIT])
    assert town.sheet.space == "rivertown"


def test_at_ten_the_outskirts_empty_doom_rises_and_the_limit_lapses(town):
    town.terror(8)
    town.crowd(4, at="uptown")
    town.crowd(2, at="outskirts")
    town.mythos(do("terror"))
    assert (town.state.doom, monsters_on(town, "outskirts")) == (0, [2])
    town.mythos(do("terror"), release(2))
    assert (town.state.doom, monsters_on(town, "uptown", "outskirts")) == (1, [6, 0])


def test_each_rise_past_ten_is_a_doom_instead(town):
    town.terror(10)
    town.mythos(do("terror", amount=2))
    assert (town.state.terror, town.state.doom) == (10, 2)


def test_terror_that_rises_in_his_own_encounter_puts_him_out_of_the_shop_at_once(town):
    town.terror(2)
    town.place("general_store")
    town.encounter(do("terror"))
    assert town.sheet.space == "rivertown"


def test_a_closure_takes_hold_when_a_card_shuts_the_gate_that_overrode_it(pair):
    pair.emit(LocationShuttered("general_store"))
    pair.explore("leng", at="general_store", seat=1)
    pair.encounter(do("close_gate"))
    assert pair.sheets[1].space == "rivertown"
