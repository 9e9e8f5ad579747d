"""How monsters move."""

import pytest

from game.games.arkham.events import SlidersSet
from game.games.arkham.options import PickSpace
from tests.games.arkham.plain_cards import do, each

WHITE = {"white": ["plus", "crescent"]}


def where_it_goes(town, movement, start, **card):
    monster = town.monster("gug", at=start, movement=movement)
    town.mythos(**(card or WHITE))
    return town.state.monsters[monster].space


@pytest.mark.parametrize(
    ("card", "space"),
    [
        ({"white": ["crescent"], "black": ["plus"]}, "easttown"),
        ({"white": ["plus"], "black": ["crescent"]}, "northside"),
        ({"white": ["plus"], "black": ["circle"]}, "downtown"),
    ],
)
def test_a_monster_follows_the_arrow_of_its_symbols_colour(town, card, space):
    assert where_it_goes(town, "normal", "downtown", **card) == space


@pytest.mark.parametrize(
    ("movement", "start", "space"),
    [
        ("normal", "bank", "downtown"),
        ("stationary", "downtown", "downtown"),
        ("fast", "downtown", "rivertown"),
        ("fast", "bank", "easttown"),
        ("flying", "downtown", "sky"),
        ("flying", "sky", "sky"),
        ("normal", "outskirts", "outskirts"),
        ("flying", "outskirts", "outskirts"),
    ],
)
def test_each_kind_of_monster_moves_in_its_own_way(town, movement, start, space):
    assert where_it_goes(town, movement, start) == space


@pytest.mark.parametrize("movement", ["normal", "fast", "flying", "stalking"])
def test_a_monster_with_an_investigator_stays_put_and_nobody_fights(pair, movement):
    pair.place("downtown")
    pair.place("easttown" if movement == "flying" else "bank", seat=1)
    assert where_it_goes(pair, movement, "downtown") == "downtown"
    assert (pair.decision, pair.checks) == (None, [])


def test_a_fast_monster_stops_at_an_investigator(town):
    town.place("easttown")
    assert where_it_goes(town, "fast", "downtown") == "easttown"


def test_a_monster_never_goes_through_a_gate(town):
    town.open_gates("easttown")
    assert where_it_goes(town, "normal", "downtown") == "easttown"


@pytest.mark.parametrize(
    ("start", "prey", "space"),
    [
        ("downtown", "merchant", "merchant"),
        ("bank", "downtown", "downtown"),
        ("downtown", "uptown", "sky"),
        ("downtown", "bank", "sky"),
        ("sky", "uptown", "uptown"),
        ("sky", "bank", "sky"),
    ],
)
def test_a_flyer_swoops_on_a_street_that_it_touches_or_takes_to_the_sky(town, start, prey, space):
    town.place(prey)
    assert where_it_goes(town, "flying", start) == space


@pytest.mark.parametrize("clumsy", [0, 1])
def test_a_flyer_prefers_the_lowest_sneak(pair, clumsy):
    streets = ["uptown", "northside"]
    for seat, street in enumerate(streets):
        pair.place(street, seat)
    pair.emit(SlidersSet(clumsy, (1, 0, 0)))
    assert where_it_goes(pair, "flying", "sky") == streets[clumsy]


def test_the_first_player_settles_a_flyers_tie(pair):
    pair.place("uptown")
    pair.place("northside", seat=1)
    pair.lead(1)
    where_it_goes(pair, "flying", "sky")
    assert (pair.topic, pair.decision.seats) == ("prey", (1,))
    pair.choose(PickSpace, "uptown")
    assert pair.kinds_at("uptown") == ["gug"]


@pytest.mark.parametrize(
    ("prey", "space"),
    [
        (["library", "bank"], "bank"),
        (["library", "easttown"], "library"),
        (["uptown", "leng_1"], "downtown"),
    ],
)
def test_a_stalker_jumps_to_the_nearest_investigator_indoors(pair, prey, space):
    for seat, hiding_place in enumerate(prey):
        pair.place(hiding_place, seat)
    assert where_it_goes(pair, "stalking", "downtown") == space


@pytest.mark.parametrize(("symbol", "stamina"), [("crescent", [4, 5]), ("plus", [5, 5])])
def test_a_lurker_stays_and_does_its_harm_when_its_symbol_comes_up(pair, symbol, stamina):
    harm = each(do("lose", stamina=1), zone="here")
    pair.monster("dhole", movement="lurking", on_move=[harm])
    pair.mythos(black=[symbol])
    assert [sheet.stamina for sheet in pair.sheets] == stamina
    assert pair.kinds_at("library") == ["dhole"]


def test_a_monster_that_a_lurker_has_banished_does_not_move(town):
    town.monster("dhole", movement="lurking", on_move=[do("banish", zone="streets")])
    town.monster(at="uptown")
    town.mythos(**WHITE)
    assert [each.kind for each in town.state.monsters.values()] == ["dhole"]
