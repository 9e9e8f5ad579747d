"""Encounters at a location, and the services of the real places."""

import pytest

from game.games.arkham.events import EncounterDrawn, LoanDefaulted
from game.games.arkham.options import (
    Accept,
    Buy,
    HaveEncounter,
    Pass,
    PickCard,
    PickGateTrophy,
    PickMonsterTrophy,
    PickSeat,
)
from tests.games.arkham.plain_cards import casting, do, mod, weapon


def call_at(town, place, number=0):
    """Returns the id of the place's service."""
    town.place(place)
    town.write("encounters", "find", location=place, effects=[do("gain", clues=9)])
    town.begin("encounters")
    return town.box.catalogue.places[place].services[number].key


def use_service(town, place, number=0, **luck):
    town.choose(Accept, call_at(town, place, number), **luck)


def is_served(town, place, number=0):
    """With no service to be had, he has the encounter unasked."""
    label = call_at(town, place, number)
    return town.topic == "visit" and label in town.values(Accept)


def test_no_encounter_repeats_until_the_locations_own_are_used_up(town):
    for name, location in [("a", "library"), ("b", "library"), ("c", "diner")]:
        town.write("encounters", name, location=location, effects=[do("gain", money=1)])
    met = []
    for wish in ([], [], ["b"], []):
        town.begin("encounters", draws=wish)
        met += [event.card for event in town.events(EncounterDrawn)]
    assert met == ["a", "b", "b", "a"]


@pytest.mark.parametrize(("answer", "gains"), [(Accept, (10, 0)), (HaveEncounter, (0, 9))])
def test_a_service_replaces_the_encounter(town, answer, gains):
    call_at(town, "bank")
    town.choose(answer)
    assert (town.sheet.money, town.sheet.clues) == gains


def test_an_open_gate_overrides_the_service_and_the_encounter(town):
    town.open_gate("leng", at="bank")
    call_at(town, "bank")
    assert (town.sheet.space, town.sheet.clues, town.decision) == ("leng_1", 0, None)


CURES = pytest.mark.parametrize(("place", "vital"), [("asylum", "sanity"), ("hospital", "stamina")])


@CURES
@pytest.mark.parametrize(("number", "points", "money"), [(0, 2, 2), (1, 5, 0)])
def test_one_point_is_free_and_all_cost_two_dollars(town, place, vital, number, points, money):
    town.have(sanity=1, stamina=1, money=2)
    use_service(town, place, number)
    assert (getattr(town.sheet, vital), town.sheet.money) == (points, money)
    assert town.sheet.sanity + town.sheet.stamina == points + 1


@CURES
def test_he_must_be_able_to_pay(town, place, vital):
    town.have(money=1, **{vital: 1})
    assert town.why_not(Accept, call_at(town, place, 1)) == "money"


@CURES
def test_no_cure_is_offered_to_the_well(town, place, vital):
    town.have(**{"money": 2, "sanity": 1, "stamina": 1, vital: 5})
    assert not is_served(town, place)


SHOPS = pytest.mark.parametrize(
    ("place", "deck"), [("general_store", "common"), ("curio_shop", "unique")]
)


def stock(town, deck):
    for name, price in {"lamp": 2, "rope": 4, "gun": 5, "pin": 1}.items():
        town.write("cards", name, deck=deck, price=price, copies=1)


@SHOPS
def test_a_shop_shows_three_items_and_he_must_buy_one_that_he_can_afford(town, place, deck):
    stock(town, deck)
    town.have(money=4)
    use_service(town, place, draws=["lamp", "rope", "gun"])
    assert (town.values(Buy), town.why_not(Buy, "gun")) == (["lamp", "rope"], "money")
    assert not town.options(Pass)
    town.choose(Buy, "lamp", 2)
    assert (town.sheet.cards, town.sheet.money, town.decision) == (("lamp",), 2, None)
    assert town.state.piles[deck].bottom == ("rope", "gun")


@SHOPS
def test_if_he_can_afford_none_of_the_three_he_leaves_with_nothing(town, place, deck):
    stock(town, deck)
    town.have(money=1)
    use_service(town, place, draws=["lamp", "rope", "gun"])
    assert (town.sheet.cards, town.sheet.money, town.sheet.clues) == ((), 1, 0)
    assert town.state.piles[deck].bottom == ("lamp", "rope", "gun")


@SHOPS
def test_the_penniless_do_not_shop(town, place, deck):
    stock(town, deck)
    assert not is_served(town, place)


@pytest.mark.parametrize(
    ("place", "deck", "price"), [("magic_shop", "spell", 5), ("administration", "skill", 8)]
)
def test_a_spell_or_a_skill_is_bought_blind_and_picked_from_two(town, place, deck, price):
    for name in "abc":
        town.write("cards", name, deck=deck, copies=1, weapon=weapon(1, cost=casting()))
    town.have(money=price - 1)
    assert not is_served(town, place)
    town.have(money=price)
    use_service(town, place, draws=["c", "a"])
    assert town.values(PickCard) == ["c", "a"]
    town.choose(PickCard, "a")
    assert (town.sheet.cards, town.sheet.money) == (("a",), 0)
    assert town.state.piles[deck].bottom == ("c",)


def test_the_bank_lends_ten_dollars_to_one_who_owes_nothing(town):
    use_service(town, "bank")
    assert (town.sheet.money, town.sheet.statuses) == (10, ("loan",))
    assert not is_served(town, "bank")


def test_the_bank_remembers_a_default(town):
    town.emit(LoanDefaulted(0))
    assert not is_served(town, "bank")


@pytest.mark.parametrize(("place", "gains"), [("docks", (5, 0)), ("science_building", (0, 2))])
def test_a_gate_trophy_buys_five_dollars_or_two_clues_and_goes_under_the_stack(town, place, gains):
    town.gate_trophy("leng")
    use_service(town, place)
    assert ((town.sheet.money, town.sheet.clues), town.sheet.gate_trophies) == (gains, ())
    assert town.state.piles["gates"].bottom == ("leng",)


def test_monsters_of_five_toughness_do_as_well_and_go_back_to_the_cup(town):
    town.monster_trophy(count=4)
    assert not is_served(town, "docks")
    town.monster_trophy()
    use_service(town, "docks")
    assert (town.sheet.money, town.sheet.monster_trophies) == (5, ())
    assert len(town.state.piles["cup"].bag) == 30


@pytest.mark.parametrize(("family", "is_enough"), [("beast", True), ("cultist", False)])
def test_a_trophy_is_worth_its_toughness_as_modified(town, family, is_enough):
    town.ancient_one(modifiers=[mod("monsters", stat="toughness", amount=1, family=family)])
    town.monster_trophy(count=3)
    assert is_served(town, "docks") == is_enough


def test_no_more_trophies_are_taken_than_their_modified_toughness_needs(town):
    town.environment(modifiers=[mod("monsters", stat="toughness", amount=2)])
    town.monster_trophy(count=5)
    use_service(town, "docks")
    assert (town.sheet.money, len(town.sheet.monster_trophies)) == (5, 3)


def test_monsters_that_cannot_meet_the_price_are_not_taken_on_top_of_a_gate(town):
    town.monster_trophy("gug", count=2, toughness=2)
    town.gate_trophy("leng")
    use_service(town, "docks")
    assert (town.sheet.monster_trophies, town.sheet.gate_trophies) == (("gug", "gug"), ())


def test_he_picks_which_trophies_go_and_gets_no_change(town):
    town.monster_trophy("gug", count=2, toughness=3)
    town.monster_trophy()
    town.gate_trophy("leng")
    use_service(town, "docks")
    assert town.values(PickGateTrophy) == ["leng"]
    town.choose(PickMonsterTrophy, "gug")
    assert town.question.owed == 2
    town.choose(PickMonsterTrophy, "gug")
    sheet = town.sheet
    assert (sheet.money, sheet.monster_trophies, sheet.gate_trophies) == (5, ("ghoul",), ("leng",))


def test_the_church_blesses_anyone_anywhere_for_a_trophy(pair):
    pair.gate_trophy("leng")
    pair.place("abyss_1", seat=1)
    use_service(pair, "church")
    assert pair.values(PickSeat) == [0, 1]
    pair.choose(PickSeat, 1)
    assert [sheet.statuses for sheet in pair.sheets] == [(), ("blessed",)]
    assert pair.sheet.gate_trophies == ()


def test_the_boarding_house_has_any_ally_in_the_deck_for_two_trophies(town):
    for ally in ("cat", "dog", "newsboy", "sergeant"):
        town.write("cards", ally, deck="ally", copies=1)
    town.gate_trophy("leng")
    town.monster_trophy(count=4)
    assert not is_served(town, "boarding_house")
    town.monster_trophy()
    use_service(town, "boarding_house")
    assert town.values(PickCard) == ["cat", "dog", "newsboy", "sergeant"]
    town.choose(PickCard, "sergeant")
    sheet = town.sheet
    assert (sheet.cards, sheet.gate_trophies, sheet.monster_trophies) == (("sergeant",), (), ())
    assert town.state.piles["ally"].bag == ("cat", "dog", "newsboy")


def test_an_empty_boarding_house_takes_no_trophies(town):
    town.gate_trophy("leng", "abyss")
    assert not is_served(town, "boarding_house")


def test_two_trophies_make_him_deputy(town):
    town.gate_trophy("leng")
    assert not is_served(town, "police_station")
    town.gate_trophy("abyss")
    use_service(town, "police_station")
    assert (town.sheet.statuses, town.sheet.gate_trophies) == (("deputy",), ())


def test_the_police_want_no_second_deputy(pair):
    pair.make("deputy", seat=1)
    pair.gate_trophy("leng", "abyss")
    assert not is_served(pair, "police_station")
