"""What a card can ask about an investigator or the town."""

import pytest

from tests.games.arkham.plain_cards import casting, do, weapon, when
from tests.games.arkham.staging import Town


def branch(condition, then):
    return do("branch", when=condition, then=[then], otherwise=[do("doom", amount=1)])


def holds(town, condition):
    """Asked by a real card, of the first investigator."""
    terror, doom = town.state.terror, town.state.doom
    town.mythos(do("investigators", who="each", then=[branch(condition, do("terror"))]))
    return {(1, 0): True, (0, 1): False}[town.state.terror - terror, town.state.doom - doom]


ZONES = {
    "town": ["uptown", "woods", "isle", "cave", "hospital", "library"],
    "streets": ["uptown"],
    "locations": ["woods", "isle", "cave", "hospital", "library"],
    "unstable": ["woods", "isle"],
    "gates": ["isle"],
    "other_worlds": ["leng_1"],
    "sky": ["sky"],
    "outskirts": ["outskirts"],
    "here": ["library"],
}


@pytest.mark.parametrize(
    ("zone", "spaces"),
    [
        *ZONES.items(),
        ({"space": "woods"}, ["woods"]),
        ({"district": "uptown"}, ["uptown", "woods", "hospital"]),
    ],
)
def test_a_zone_covers_its_spaces_and_a_sealed_location_counts_as_stable(town, zone, spaces):
    town.open_gates("isle")
    town.seal("cave")
    everywhere = [*ZONES["town"], "leng_1", "sky", "outskirts"]
    for space in everywhere:
        town.monster(at=space)
    town.encounter(do("banish", zone=zone))
    assert [space for space in everywhere if not town.kinds_at(space)] == spaces


def test_a_card_asks_where_he_is(town):
    assert holds(town, when("at", zone="locations"))
    assert not holds(town, when("at", zone="streets"))


def test_a_card_asks_about_his_status(town):
    town.make("member")
    assert holds(town, when("status", status="member"))
    assert not holds(town, when("status", status="deputy"))


@pytest.mark.parametrize(
    ("what", "count"),
    [
        ("sanity", 4),
        ("stamina", 5),
        ("money", 7),
        ("clues", 6),
        ("common", 2),
        ("unique", 3),
        ("spell", 1),
        ("ally", 2),
        ("skill", 1),
        ("item", 7),
        ("weapon", 3),
        ("tome", 3),
        ("monster_trophy", 2),
        ("gate_trophy", 1),
    ],
)
def test_a_card_asks_whether_he_has_at_least_so_many(town, what, count):
    town.have(sanity=4, money=7, clues=6)
    town.give("gun", "gun", weapon=weapon(1))
    town.give("book", "book", "book", deck="unique", tome=True)
    town.give("bolt", deck="spell", weapon=weapon(1, cost=casting()))
    town.give("dog", "cat", deck="ally")
    town.give("judo", deck="skill")
    town.give("service_revolver")
    town.monster_trophy(count=2)
    town.gate_trophy("leng")
    assert holds(town, when("has", what=what, at_least=count))
    assert not holds(town, when("has", what=what, at_least=count + 1))


def test_a_card_asks_whether_he_has_at_most_so_many(town):
    town.have(money=2)
    assert holds(town, when("low", what="money", at_most=2))
    assert not holds(town, when("low", what="money", at_most=1))


@pytest.mark.parametrize(
    ("track", "level"), [("doom", 4), ("terror", 3), ("gates", 2), ("seals", 1)]
)
@pytest.mark.parametrize("more", [0, 1])
def test_a_card_asks_how_far_a_track_has_come(town, track, level, more):
    town.doom(4)
    town.terror(3)
    town.open_gates("woods", "isle")
    town.seal("cave")
    assert holds(town, when("track", track=track, at_least=level + more)) == (not more)


def test_a_card_asks_how_many_monsters_are_in_a_zone(town):
    town.crowd(2, at="library")
    town.monster(at="sky")
    assert holds(town, when("monsters", zone="here", at_least=2))
    assert not holds(town, when("monsters", zone="here", at_least=3))


def test_a_question_about_an_investigator_is_false_when_it_is_asked_of_nobody():
    town = Town()
    town.mythos(branch(when("at", zone="town"), do("terror")))
    assert (town.state.terror, town.state.doom) == (0, 1)
