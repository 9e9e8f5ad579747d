"""The services, Mythos cards, Other Worlds and encounters that give the town its balance."""

from collections import Counter, defaultdict

import pytest

from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.effects import every_effect
from tests.games.arkham.cards.base_game import base_game, spaces_of

# A location: the Mythos cards that open a gate there, and those that put a clue there.
OMENS = {
    "woods": (10, 6),
    "isle": (10, 5),
    "square": (10, 4),
    "witch_house": (10, 1),
    "cave": (6, 10),
    "unnamable": (6, 9),
    "graveyard": (6, 2),
    "science_building": (2, 8),
    "historical_society": (2, 8),
    "roadhouse": (2, 5),
    "lodge": (2, 2),
}
MOVEMENT_PAIRS = [
    ("crescent", "plus"),
    ("circle", "square diamond"),
    ("hexagon", "slash triangle star"),
]
WORLDS = {
    "dreamlands": ("blue green red yellow", 1, "slash"),
    "another_dimension": ("blue green red yellow", 0, "square"),
    "great_race_city": ("green yellow", 0, "triangle"),
    "celaeno": ("blue green", -1, "star"),
    "leng": ("green red", -1, "diamond"),
    "yuggoth": ("blue yellow", -2, "circle"),
    "abyss": ("blue red", -2, "hexagon"),
    "rlyeh": ("red yellow", -3, "plus"),
}
# A location: the cost and the effect of each of its services.
SERVICES = {
    "asylum": [({}, {"do": "gain", "sanity": 1}), ({"money": 2}, {"do": "gain", "sanity": "all"})],
    "hospital": [
        ({}, {"do": "gain", "stamina": 1}),
        ({"money": 2}, {"do": "gain", "stamina": "all"}),
    ],
    "general_store": [({}, {"do": "shop", "deck": "common", "must_buy": True})],
    "curio_shop": [({}, {"do": "shop", "deck": "unique", "must_buy": True})],
    "magic_shop": [({"money": 5}, {"do": "draw", "deck": "spell", "look": 2})],
    "administration": [({"money": 8}, {"do": "draw", "deck": "skill", "look": 2})],
    "bank": [({}, {"do": "become", "status": "loan"})],
    "docks": [({"trophies": 1}, {"do": "gain", "money": 5})],
    "science_building": [({"trophies": 1}, {"do": "gain", "clues": 2})],
    "church": [
        (
            {"trophies": 1},
            {
                "do": "investigators",
                "who": "chosen",
                "then": ({"do": "become", "status": "blessed"},),
            },
        )
    ],
    "boarding_house": [({"trophies": 2}, {"do": "draw", "deck": "ally", "look": "all"})],
    "police_station": [({"trophies": 2}, {"do": "become", "status": "deputy"})],
}
WORDS = {"name", "story", "label", "emblem", "outcomes"}
WHEREABOUTS = {"location", "members", "world", "colour", "gate", "clue", "white", "black"}
WHEREABOUTS |= {"needs", "bursts"}


@pytest.fixture(scope="module")
def catalogue():
    return base_game()


@pytest.fixture(scope="module")
def everything():
    return open_box().catalogue


@pytest.fixture(scope="module")
def omens(catalogue):
    return [card for card in catalogue.mythos.values() if card.kind != "reshuffle"]


@pytest.fixture(scope="module")
def town(catalogue):
    return list(catalogue.encounters.values())


@pytest.fixture(scope="module")
def unstable():
    return {space.id for space in spaces_of("arkham") if "unstable" in space.flags}


def written(model):
    return model.model_dump(exclude_defaults=True)


def effects(encounters, kind):
    return [each for card in encounters for each in every_effect(card.effects) if each.do == kind]


def share(encounters, kind):
    return sum(bool(effects([card], kind)) for card in encounters) / len(encounters)


def generic(catalogue, colour):
    return [card for card in catalogue.world_encounters.values() if card.colour == colour]


def harmful(encounters, vital):
    """How many of them can cost some of this."""
    return sum(any(getattr(loss, vital) for loss in effects([card], "lose")) for card in encounters)


def shape(value):
    """What a card does, without its words, its whereabouts or its numbers."""
    if isinstance(value, dict):
        rules = value.keys() - WORDS - WHEREABOUTS - {"modifier"}
        return tuple((key, shape(value[key])) for key in sorted(rules))
    if isinstance(value, tuple):
        return tuple(map(shape, value))
    return None if isinstance(value, int) else value


def test_twelve_locations_offer_a_service(catalogue):
    assert {name for name, place in catalogue.places.items() if place.services} == set(SERVICES)


@pytest.mark.parametrize("location", SERVICES)
def test_a_service_has_its_price_and_its_effect(catalogue, location):
    offers = catalogue.places[location].services
    assert [(written(each.cost), *map(written, each.then)) for each in offers] == SERVICES[location]


def test_a_shop_shows_three_items(catalogue):
    shops = [catalogue.places[name].services[0].then[0] for name in ("general_store", "curio_shop")]
    assert [shop.look for shop in shops] == [3, 3]


@pytest.mark.parametrize(
    ("role", "expected"),
    [
        ("closes_at_terror", {"general_store": 3, "curio_shop": 6, "magic_shop": 9}),
        ("refuge", {"asylum": "sanity", "hospital": "stamina"}),
        ("releases_prisoners", {"police_station": True}),
    ],
)
def test_a_role_belongs_to_its_places_alone(catalogue, role, expected):
    roles = {name: getattr(place, role) for name, place in catalogue.places.items()}
    assert {name: value for name, value in roles.items() if value} == expected


def test_the_mythos_deck_has_its_kinds_and_climates(catalogue):
    kinds = Counter(getattr(card, "climate", card.kind) for card in catalogue.mythos.values())
    assert kinds == {
        "headline": 36,
        "mystic": 12,
        "urban": 7,
        "weather": 5,
        "rumor": 6,
        "reshuffle": 1,
    }


def test_gates_favour_some_places_and_clues_others(omens):
    gates = Counter(card.gate for card in omens)
    clues = Counter(card.clue for card in omens if card.kind != "rumor")
    assert {place: (gates[place], clues[place]) for place in gates | clues} == OMENS


def test_a_rumor_brings_no_clue(omens):
    assert {card.clue for card in omens if card.kind == "rumor"} == {None}


def test_a_clue_never_falls_at_its_own_cards_gate(omens):
    assert [card.name.en for card in omens if card.clue == card.gate] == []


def test_a_rumors_task_is_never_at_an_unstable_location(omens, unstable):
    places = {card.task.at for card in omens if card.kind == "rumor"}
    assert len(places) == 6
    assert not places & unstable


def test_each_movement_pair_comes_eleven_times_in_each_order(omens):
    moves = Counter((" ".join(card.white), " ".join(card.black)) for card in omens)
    assert moves == {order: 11 for pair in MOVEMENT_PAIRS for order in (pair, pair[::-1])}


def test_each_world_has_its_colours_and_two_markers(catalogue):
    found = {
        name: (" ".join(sorted(catalogue.worlds[gate.world].colours)), gate.modifier, gate.symbol)
        for name, gate in catalogue.gates.items()
    }
    assert found == WORLDS
    assert all((gate.world, gate.copies) == (name, 2) for name, gate in catalogue.gates.items())


def test_each_location_has_nine_encounters_and_the_lodge_six_more_for_members(town):
    locations = [space.id for space in spaces_of("arkham") if space.kind == "location"]
    expected = {(location, False): 9 for location in locations} | {("lodge", True): 6}
    assert Counter((card.location, card.members) for card in town) == expected


def test_about_three_encounters_in_five_ask_for_a_check(town):
    assert share(town, "check") == pytest.approx(0.6, abs=0.03)


def test_checks_are_mostly_at_minus_one_and_most_often_of_luck(town):
    checks = effects(town, "check")
    assert sum(check.modifier == -1 for check in checks) > len(checks) / 2
    assert Counter(check.skill for check in checks).most_common(1)[0][0] == "luck"


@pytest.mark.parametrize("kind", ["gate", "monster"])
def test_one_unstable_encounter_in_twenty_and_no_stable_one_brings_a(town, unstable, kind):
    risky = [card for card in town if card.location in unstable]
    assert share(risky, kind) == pytest.approx(0.05, abs=0.01)
    assert share([card for card in town if card.location not in unstable], kind) == 0


def test_every_ally_can_be_won_in_town(catalogue, town):
    allies = {name for name, card in catalogue.cards.items() if card.deck == "ally"}
    assert {effect.card for effect in effects(town, "take")} == allies


def test_encounters_hire_bless_curse_and_arrest(town):
    assert {"retainer", "blessed", "cursed"} <= {each.status for each in effects(town, "become")}
    assert "arrested" in {each.fate for each in effects(town, "suffer")}


def test_a_stranger_can_join_the_lodge(town):
    visits = [card for card in town if card.location == "lodge" and not card.members]
    assert sum(each.status == "member" for each in effects(visits, "become")) == 3


def test_each_world_has_eleven_encounters_and_each_colour_six(catalogue):
    homes = Counter(card.world or card.colour for card in catalogue.world_encounters.values())
    assert homes == dict.fromkeys(WORLDS, 11) | {"blue": 6, "green": 6, "red": 6, "yellow": 6}


@pytest.mark.parametrize(
    ("colour", "sanity", "stamina"),
    [("blue", 0, 0), ("green", 1, 1), ("yellow", 6, 0), ("red", 0, 6)],
)
def test_a_colour_tells_what_its_encounters_can_cost(catalogue, colour, sanity, stamina):
    cards = generic(catalogue, colour)
    assert (harmful(cards, "sanity"), harmful(cards, "stamina")) == (sanity, stamina)


@pytest.mark.parametrize("world", WORLDS)
def test_each_world_has_an_early_way_home_of_its_own(catalogue, world):
    own = [card for card in catalogue.world_encounters.values() if card.world == world]
    assert len(effects(own, "return_home")) in (1, 2)


def test_an_effect_stays_on_its_own_side_of_the_gates(everything):
    beyond = everything.world_encounters.values()
    assert effects(everything.encounters.values(), "return_home") == []
    assert effects(beyond, "move") + effects(beyond, "gate") == []


def test_no_two_cards_differ_only_in_words_and_numbers(everything):
    alike = defaultdict(list)
    for name, card in (
        everything.mythos | everything.encounters | everything.world_encounters
    ).items():
        alike[shape(written(card))].append(name)
    assert [names for names in alike.values() if len(names) > 1] == []


def test_an_id_tells_where_its_card_belongs(everything):
    homes = dict.fromkeys(everything.mythos, "omen")
    homes |= {name: card.location for name, card in everything.encounters.items()}
    homes |= {name: card.world or "beyond" for name, card in everything.world_encounters.items()}
    assert [name for name, home in homes.items() if not name.startswith(f"{home}_")] == []


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("section", "room", "page"),
    [
        ("places", 20, 200),
        ("worlds", 26, 200),
        ("mythos", 26, 200),
        ("encounters", 26, 320),
        ("world_encounters", 26, 320),
        ("follow_ups", 26, 320),
    ],
)
def test_names_and_stories_fit_their_plates_and_cards(everything, section, room, page, language):
    entries = getattr(everything, section).items()
    assert [name for name, entry in entries if len(entry.name(language)) > room] == []
    assert [name for name, entry in entries if len(entry.story(language)) > page] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_labels_fit_their_buttons(everything, language):
    headlines = [card for card in everything.mythos.values() if card.kind == "headline"]
    encounters = everything.encounters | everything.world_encounters | everything.follow_ups
    choices = effects([*headlines, *encounters.values()], "choose")
    offers = [offer for choice in choices for offer in choice.options]
    offers += [offer for place in everything.places.values() for offer in place.services]
    assert [offer.label(language) for offer in offers if len(offer.label(language)) > 26] == []
