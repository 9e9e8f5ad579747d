"""The hard bot's forecast of the final battle. Fight is 6 with its slider at the top."""

import pytest

from game.games.arkham.bots.hard.battle import hits
from game.games.arkham.bots.hard.fighters import Battle, fighter_of, woken
from tests.games.arkham.plain_cards import casting, do, each, weapon, when

DEVOURING = [do("suffer", fate="devoured")]


def forecast(town, failure=DEVOURING, rating=0, **fields):
    """Nobody ever passes the Ancient One's check."""
    town.ancient_one(attack={"skill": "speed", "modifier": -20, "failure": failure}, **fields)
    battle = Battle(town.box.catalogue, town.state.ancient_one, rating)
    return hits(battle, woken(battle, fighter_of(town.sheet)))


def test_one_who_is_devoured_at_once_lands_one_attack(town):
    assert forecast(town, rating=-3) == pytest.approx(3 / 3)


@pytest.mark.parametrize(
    "failure", [do("lose", stamina=2), do("change_maximum", vital="sanity", amount=-2)]
)
def test_he_attacks_once_for_each_blow_that_it_takes_to_devour_him(town, failure):
    assert forecast(town, [failure]) == pytest.approx(3 * 6 / 3)


def test_an_ally_that_can_be_given_up_buys_a_round(town):
    town.give("friend", deck="ally")
    assert forecast(town, [do("discard", what="ally", otherwise=DEVOURING)]) == pytest.approx(4)


def test_resistance_halves_a_weapon(town):
    town.give("rifle", weapon=weapon(6, hands=2))
    assert forecast(town) == pytest.approx(12 / 3)
    assert forecast(town, defences=["physical_resistance"]) == pytest.approx(9 / 3)


def test_a_weapon_that_is_used_up_counts_once(town):
    town.give("bomb", weapon=weapon(9, cost={"discard": True}))
    assert forecast(town, [do("lose", stamina=2)]) == pytest.approx((3 * 6 + 9) / 3)


@pytest.mark.parametrize(("sanity", "castings"), [(1, 0), (3, 1), (5, 2)])
def test_a_spell_is_cast_while_he_has_the_sanity(town, sanity, castings):
    town.give("hex", deck="spell", weapon=weapon(6, cost=casting(modifier=30, sanity=2)))
    town.have(sanity=sanity)
    expected = (3 * 6 + castings * 6) / 3
    assert forecast(town, [do("lose", stamina=2)]) == pytest.approx(expected, abs=0.001)


def test_a_blessing_counts_for_as_long_as_it_is_likely_to_last(town):
    town.make("blessed")
    assert forecast(town) == pytest.approx(6 * (5 / 6 * 1 / 2 + 1 / 6 * 1 / 3))


def test_what_the_waking_does_comes_first(town):
    doomed = do("branch", when=when("has", what="monster_trophy"), then=DEVOURING)
    assert forecast(town, on_waking=[each(doomed)]) == pytest.approx(2)
    town.monster_trophy()
    assert forecast(town, on_waking=[each(doomed)]) == 0
