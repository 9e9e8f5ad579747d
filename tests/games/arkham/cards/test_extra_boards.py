"""What Dunwich, Innsmouth and the `bursts` option add to the box."""

from collections import Counter

import pytest

from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.effects import every_effect
from tests.games.arkham.cards.base_game import spaces_of

TOWNS = ["dunwich", "innsmouth"]
# A town: its Mythos cards by where they open a gate.
GATES = {
    "dunwich": {"wizards_hill": 7, "gardner_place": 4, "arkham": 5}
    | {"whateley_farm": 1, "cold_spring_glen": 2, "hopyard": 1},
    "innsmouth": {"esoteric_order": 7, "devil_reef": 6, "arkham": 2}
    | {"marsh_refinery": 4, "yhanthlei": 1},
}


@pytest.fixture(scope="module")
def catalogue():
    return open_box().catalogue


def omens(catalogue, option):
    return [card for card in catalogue.mythos.values() if card.needs == option]


def encounters(catalogue, town):
    places = {space.id for space in spaces_of(town)}
    return [card for card in catalogue.encounters.values() if card.location in places]


def does(card, kind):
    return [effect for effect in every_effect(card.effects) if effect.do == kind]


@pytest.mark.parametrize("town", TOWNS)
def test_each_location_has_seven_encounters(catalogue, town):
    locations = {space.id: 7 for space in spaces_of(town) if space.kind == "location"}
    assert Counter(card.location for card in encounters(catalogue, town)) == locations


@pytest.mark.parametrize("town", TOWNS)
def test_two_encounters_in_five_or_more_offer_a_choice(catalogue, town):
    cards = encounters(catalogue, town)
    assert sum(bool(does(card, "choose")) for card in cards) >= 0.4 * len(cards)


@pytest.mark.parametrize("town", TOWNS)
def test_encounters_move_their_own_towns_track_both_ways(catalogue, town):
    steps = [step for card in encounters(catalogue, town) for step in does(card, "town_track")]
    assert {(step.town, step.amount > 0) for step in steps} == {(town, True), (town, False)}


@pytest.mark.parametrize("town", TOWNS)
def test_two_encounters_in_five_or_more_touch_the_towns_own_business(catalogue, town):
    cards = encounters(catalogue, town)
    touching = [card for card in cards if does(card, "town_track") or does(card, "evidence")]
    assert len(touching) >= 0.4 * len(cards)


@pytest.mark.parametrize("town", TOWNS)
def test_an_encounter_opens_a_gate_only_at_an_unstable_location(catalogue, town):
    opened = {card.location for card in encounters(catalogue, town) if does(card, "gate")}
    assert opened
    assert opened <= {space.id for space in spaces_of(town) if "unstable" in space.flags}


@pytest.mark.parametrize("town", TOWNS)
def test_most_of_a_towns_mythos_cards_open_their_gates_there(catalogue, town):
    arkham = {space.id for space in spaces_of("arkham")}
    gates = ["arkham" if card.gate in arkham else card.gate for card in omens(catalogue, town)]
    assert Counter(gates) == GATES[town]


@pytest.mark.parametrize(
    ("option", "cards", "bursts", "rumors"),
    [("dunwich", 20, 7, 3), ("innsmouth", 20, 3, 3), ("bursts", 7, 7, 0), (None, 67, 0, 6)],
)
def test_an_option_has_its_bursts_and_rumors(catalogue, option, cards, bursts, rumors):
    deck = omens(catalogue, option)
    assert len(deck) == cards
    assert sum(card.bursts for card in deck) == bursts
    assert sum(card.kind == "rumor" for card in deck) == rumors


def test_the_bursts_option_threatens_each_of_the_seven_likeliest_seals(catalogue):
    likeliest = Counter(card.gate for card in omens(catalogue, None)).most_common(7)
    assert {card.gate for card in omens(catalogue, "bursts")} == set(dict(likeliest))


@pytest.mark.parametrize("option", [*TOWNS, "bursts"])
def test_every_card_but_a_rumor_brings_a_clue_away_from_its_gate(catalogue, option):
    for card in omens(catalogue, option):
        assert (card.clue is None) == (card.kind == "rumor"), card.name.en
        assert card.clue != card.gate, card.name.en


@pytest.mark.parametrize("town", TOWNS)
def test_a_towns_rumor_is_stopped_at_one_of_its_stable_places(catalogue, town):
    places = {card.task.at for card in omens(catalogue, town) if card.kind == "rumor"}
    assert len(places) == 3
    assert places <= {space.id for space in spaces_of(town) if "unstable" not in space.flags}


@pytest.mark.parametrize("town", TOWNS)
def test_a_town_moves_monsters_as_arkham_does_and_as_evenly(catalogue, town):
    usual = {(card.white, card.black) for card in omens(catalogue, None) if card.gate}
    moves = Counter((card.white, card.black) for card in omens(catalogue, town))
    assert set(moves) == usual
    assert sorted(moves.values()) == [3, 3, 3, 3, 4, 4]


@pytest.mark.parametrize("town", TOWNS)
def test_a_town_adds_ten_monsters_of_five_kinds_to_the_cup(catalogue, town):
    kinds = [each for each in catalogue.monsters.values() if each.needs == town and not each.guises]
    assert (len(kinds), sum(each.copies for each in kinds)) == (5, 10)


@pytest.mark.parametrize(
    ("world", "colours"), [("another_time", {"green", "red"}), ("carcosa", {"blue", "yellow"})]
)
def test_a_dunwich_world_has_two_markers_nine_encounters_and_ways_home(catalogue, world, colours):
    entry, marker = catalogue.worlds[world], catalogue.gates[world]
    own = [card for card in catalogue.world_encounters.values() if card.world == world]
    assert (entry.needs, set(entry.colours)) == ("dunwich", colours)
    assert (marker.world, marker.copies, marker.traits) == (world, 2, ())
    assert len(own) == 9
    assert sum(len(does(card, "return_home")) for card in own) == 2


def test_four_places_in_dunwich_offer_a_service_and_none_in_innsmouth(catalogue):
    places = [space.id for town in TOWNS for space in spaces_of(town)]
    prices = {
        name: [offer.cost.model_dump(exclude_defaults=True) for offer in services]
        for name in places
        if (services := catalogue.places[name].services)
    }
    assert prices == {
        "hermit_shack": [{}, {}],
        "hopyard": [{"trophies": 1}],
        "carnival": [{"money": 1}],
        "dunwich_village": [{"money": 4}],
    }
