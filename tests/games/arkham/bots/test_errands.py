"""Where the normal bot goes, and why. Its investigator starts in the Library, with Speed 3."""

import pytest

from game.games.arkham.options import Pass, Use
from tests.games.arkham.plain_cards import action, do, weapon

BRUTE = {"toughness": 3, "awareness": -3, "combat": {"rating": -3, "damage": 4}}


def errand(advice):
    return getattr(advice.option, "space", None), advice.motive


def test_it_goes_for_the_larger_heap_of_clues(town, advise):
    town.drop_clues(1, "science_building")
    town.drop_clues(2, "woods")
    assert errand(advise(town)) == ("woods", "clues")


def test_it_sets_out_for_clues_that_are_two_moves_away(town, advise):
    town.drop_clues(3, "roadhouse")
    advice = advise(town)
    assert advice.motive == "clues"
    assert advice.option.space in ("downtown", "rivertown")


@pytest.mark.parametrize(("clues", "expected"), [(3, "woods"), (5, "isle")])
def test_it_gathers_enough_clues_for_a_seal_before_it_enters_a_gate(pair, advise, clues, expected):
    pair.open_gate("dreamlands", "isle")
    pair.drop_clues(2, "woods")
    pair.have(clues=clues)
    assert advise(pair).option.space == expected


def test_an_elder_sign_sends_it_through_a_gate_with_no_clues(pair, advise):
    pair.open_gate("dreamlands", "isle")
    pair.drop_clues(2, "woods")
    pair.give("star_stone", power={"use": "seal"})
    assert errand(advise(pair)) == ("isle", "seal")


def test_near_the_limit_it_enters_a_gate_that_it_cannot_seal(town, advise):
    town.open_gates("isle", "square", "cave", "graveyard", "lodge", "roadhouse", "unnamable")
    town.drop_clues(2, "woods")
    space, motive = errand(advise(town))
    assert space in town.state.gates
    assert motive == "gate"


def test_it_leaves_a_gate_to_the_one_who_is_already_beyond_it(pair, advise):
    pair.open_gate("dreamlands", "woods")
    pair.open_gate("yuggoth", "isle")
    pair.have(clues=5)
    assert advise(pair).option.space == "woods"
    pair.place("dreamlands_1", seat=1)
    assert advise(pair, people=[1]).option.space == "isle"


def test_it_leaves_clues_to_a_person_who_stands_closer(pair, advise):
    pair.drop_clues(3, "woods")
    pair.drop_clues(2, "isle")
    pair.place("uptown", seat=1)
    assert advise(pair).option.space == "woods"
    assert advise(pair, people=[1]).option.space == "isle"


def test_it_heals_before_it_enters_a_gate(pair, advise):
    pair.open_gate("dreamlands", "isle")
    pair.have(clues=5, stamina=1, money=2)
    assert errand(advise(pair)) == ("hospital", "heal")


def test_with_money_and_no_weapon_it_goes_shopping(town, advise):
    town.write("cards", "rifle", weapon=weapon(5, hands=2))
    town.place("merchant")
    town.have(money=6)
    assert errand(advise(town)) == ("general_store", "arm")


def test_it_attends_to_a_rumor(town, advise):
    town.drop_clues(1, "woods")
    town.rumor(task={"at": "docks"}, failed=[do("doom", amount=2)])
    assert errand(advise(town)) == ("docks", "rumor")


def test_armed_it_hunts_a_monster_in_the_street(town, advise):
    town.give("rifle", weapon=weapon(5, hands=2))
    town.monster(at="uptown")
    assert errand(advise(town)) == ("uptown", "fight")


def test_it_keeps_away_from_a_monster_that_it_can_neither_beat_nor_evade(town, advise):
    town.drop_clues(2, "woods")
    town.drop_clues(1, "isle")
    town.monster("brute", at="uptown", **BRUTE)
    assert advise(town).option.space == "isle"


def test_it_does_not_wait_for_ever_behind_a_monster(pair, advise):
    pair.write("encounters", "tip", location="library", effects=[do("gain", clues=1)])
    pair.open_gate("dreamlands", "isle")
    pair.have(clues=5)
    pair.monster("sentry", at="university", awareness=-2, combat={"rating": -2, "damage": 2})
    assert not isinstance(advise(pair).option, Pass)


@pytest.mark.parametrize(("doom", "expected"), [(0, "woods"), (11, "church")])
def test_it_seeks_a_blessing_when_only_the_battle_is_left(pair, advise, doom, expected):
    pair.place("uptown")
    pair.gate_trophy("abyss")
    pair.drop_clues(2, "woods")
    pair.doom(doom)
    assert advise(pair).option.space == expected


def test_it_spends_a_card_on_movement_only_when_that_gets_it_somewhere(town, advise):
    town.give("ticket", power=action("movement", do("gain_moves", amount=2), discard=True))
    town.drop_clues(4, "woods")
    assert advise(town).option.space == "woods"
    town.place("church")
    town.open_gate("dreamlands", "isle")
    town.have(clues=5)
    assert advise(town).option == Use(0, "ticket")
