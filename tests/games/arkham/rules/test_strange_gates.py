"""The Lurker's gate markers, all but the Moving ones."""

from collections import Counter
from typing import get_args

import pytest

from game.games.arkham.cards.terms import GateTrait
from game.games.arkham.events import MonsterAppeared
from game.games.arkham.options import Close, Pass, PickMonster, PickSpace, Seal, Use
from tests.games.arkham.plain_cards import do
from tests.games.arkham.staging import HIT, MISS, Town

TO_YUGGOTH = {"world": "yuggoth", "symbol": "circle"}


def stack(*options):
    town = Town(options=options)
    return [town.box.catalogue.gates[marker] for marker in town.state.piles["gates"]]


def try_closing(town, *traits, at="woods", dice=MISS, **fields):
    marker = town.strange_gate(*traits, at=at, **fields)
    town.explore(marker, at=at)
    town.begin("encounters")
    town.choose(Close, "lore", dice=[dice])
    return marker


@pytest.mark.rule("G26")
@pytest.mark.parametrize(("boards", "count"), [([], 16), (["innsmouth"], 16), (["dunwich"], 20)])
def test_the_strange_markers_replace_all_the_ordinary_ones(boards, count):
    assert [bool(each.traits or each.split) for each in stack("lurker", *boards)] == [True] * count
    assert [bool(each.traits or each.split) for each in stack(*boards)] == [False] * count


@pytest.mark.rule("G26")
def test_about_a_third_are_split_and_every_trait_and_world_turns_up_twice():
    markers = stack("lurker")
    traits = Counter(trait for each in markers for trait in each.traits)
    worlds = Counter(world for each in markers for world in each.worlds)
    assert sum(bool(each.split) for each in markers) == 5
    assert min(traits[trait] for trait in get_args(GateTrait)) >= 2
    assert (len(worlds), min(worlds.values())) == (8, 2)
    assert (("leng", "dreamlands"), -2) in [(each.worlds, each.modifier) for each in markers]


@pytest.mark.rule("G26")
def test_a_strange_marker_bears_the_symbols_of_its_worlds():
    symbols = {each.world: each.symbol for each in stack("dunwich")}
    for marker in stack("lurker", "dunwich"):
        assert marker.symbols == tuple(symbols[world] for world in marker.worlds)


@pytest.mark.rule("G26")
def test_a_strange_gate_is_closed_kept_and_sealed_like_any_other():
    town = Town(seats=2, options=["lurker"])
    town.have(clues=5)
    marker = try_closing(town, "blood", "madness", "monstrous", dice=HIT)
    town.choose(Seal)
    assert (town.sheet.gate_trophies, town.state.seals) == ((marker,), ("woods",))
    assert (town.sheet.sanity, town.sheet.stamina, town.state.monsters) == (5, 5, {})


@pytest.mark.rule("G27")
@pytest.mark.parametrize("area", ["leng_1", "yuggoth_1"])
def test_whoever_enters_a_split_gate_picks_either_world(town, area):
    town.strange_gate(at="university", split=TO_YUGGOTH)
    town.begin("movement")
    town.walk("university")
    assert (town.topic, town.values(PickSpace)) == ("fork", ["leng_1", "yuggoth_1"])
    town.choose(PickSpace, area)
    assert town.sheet.space == area


@pytest.mark.rule("G27")
def test_each_one_pulled_into_a_split_gate_picks_for_himself(pair):
    pair.place("woods")
    pair.place("woods", seat=1)
    pair.mythos(gate="woods", draws=[pair.strange_gate(split=TO_YUGGOTH)])
    pair.choose(PickSpace(0, "yuggoth_1"))
    pair.choose(PickSpace(1, "leng_1"))
    assert [(each.space, each.delayed) for each in pair.sheets] == [
        ("yuggoth_1", True),
        ("leng_1", True),
    ]


@pytest.mark.rule("G27")
def test_a_split_gate_can_be_left_by_its_other_world_and_then_closed(pair):
    marker = pair.strange_gate(at="woods", split=TO_YUGGOTH)
    pair.open_gate("yuggoth", "isle")
    pair.place("yuggoth_2")
    pair.begin("movement")
    assert pair.values(PickSpace) == ["woods", "isle"]
    pair.choose(PickSpace, "woods")
    pair.begin("encounters")
    pair.choose(Close, "fight", dice=[HIT])
    assert pair.sheet.gate_trophies == (marker,)


@pytest.mark.rule("G27")
def test_closing_a_split_gate_removes_the_monsters_of_either_symbol(pair):
    for symbol in ("diamond", "circle", "star"):
        pair.monster(f"{symbol}_thing", at="sky", symbol=symbol)
    try_closing(pair, dice=HIT, split=TO_YUGGOTH)
    assert pair.kinds_at("sky") == ["star_thing"]


@pytest.mark.rule("G28")
def test_a_devouring_gate_devours_everyone_it_opens_on_and_nobody_else():
    town = Town(seats=3)
    for seat, space in enumerate(["woods", "woods", "uptown"]):
        town.place(space, seat)
    town.mythos(gate="woods", draws=[town.strange_gate("devouring")])
    assert [each.absence for each in town.sheets] == ["devoured", "devoured", None]
    assert town.kinds_at("woods") == ["ghoul"]


@pytest.mark.rule("G28")
def test_a_devouring_gate_opened_by_his_encounter_devours_him_and_ends_it(town):
    marker = town.strange_gate("devouring")
    town.encounter(do("gate"), do("terror"), draws=[marker])
    assert (town.sheet.absence, town.state.terror) == ("devoured", 0)
    assert (town.state.gates, town.kinds_at("library")) == ({"library": marker}, ["ghoul"])


@pytest.mark.rule("G28")
@pytest.mark.rule("G29")
def test_a_gate_that_is_already_open_neither_devours_nor_dooms(town):
    town.strange_gate("devouring", "doom", at="woods")
    town.encounter(do("move", to="woods"))
    assert (town.sheet.space, town.sheet.absence, town.state.doom) == ("leng_1", None, 0)


@pytest.mark.rule("G29")
@pytest.mark.parametrize(("caught", "doom"), [(0, 1), (1, 2), (2, 2)])
def test_a_gate_of_doom_adds_one_more_if_it_opens_on_anyone(pair, caught, doom):
    for seat in range(caught):
        pair.place("woods", seat)
    pair.mythos(gate="woods", draws=[pair.strange_gate("doom")])
    assert (pair.state.doom, len(pair.state.sheets_at("leng_1"))) == (doom, caught)


@pytest.mark.rule("G29")
def test_the_extra_doom_can_wake_the_ancient_one(town):
    town.doom(10)
    town.place("woods")
    town.mythos(gate="woods", draws=[town.strange_gate("doom")])
    assert town.state.waking == "doom"


@pytest.mark.rule("G30")
def test_an_endless_gate_is_shuffled_back_and_can_still_be_sealed(town):
    town.open_gate("abyss", "isle")
    town.encounter(do("close_gate"))
    town.have(clues=5)
    marker = try_closing(town, "endless", dice=HIT)
    town.choose(Seal)
    assert (town.sheet.gate_trophies, town.state.seals) == ((), ("woods",))
    assert (marker in town.state.piles["gates"].bag, town.state.piles["gates"].bottom) == (True, ())


@pytest.mark.rule("G30")
def test_an_endless_gate_is_no_trophy_for_an_elder_sign(town):
    town.give("sign", deck="unique", power={"use": "seal"})
    marker = town.strange_gate("endless", at="woods")
    town.explore(marker, at="woods")
    town.begin("encounters")
    town.choose(Use, "sign")
    assert (town.sheet.gate_trophies, town.state.seals) == ((), ("woods",))
    assert marker in town.state.piles["gates"].bag


@pytest.mark.rule("G30")
def test_an_endless_gate_that_a_card_shuts_is_shuffled_in_too(town):
    marker = town.strange_gate("endless", at="woods")
    town.mythos(do("close_gate"))
    assert marker in town.state.piles["gates"].bag


@pytest.mark.rule("G24")
@pytest.mark.rule("G30")
@pytest.mark.parametrize(("held", "ending"), [([], None), (["abyss"], "closed")])
def test_an_endless_last_gate_wins_only_on_the_trophies_held_before(town, held, ending):
    town.gate_trophy(*held)
    try_closing(town, "endless", dice=HIT)
    assert (town.state.gates, town.state.ending) == ({}, ending)


@pytest.mark.rule("G31")
def test_a_failed_closing_brings_a_monster_to_a_monstrous_gate(town):
    town.crowd(3, at="uptown")
    try_closing(town, "monstrous")
    assert (town.kinds_at("woods"), town.kinds_at("outskirts")) == (["ghoul"], [])
    assert (town.decision, town.sheet.explored) == (None, True)


@pytest.mark.rule("G31")
def test_at_the_limit_the_first_player_sends_a_different_monster_to_the_outskirts():
    town = Town(seats=2, options=["dunwich"])
    town.lead(1)
    town.crowd(4, at="uptown")
    flyer = town.monster(at="sky")
    town.monster(at="commons")
    try_closing(town, "monstrous")
    offered = [town.state.monsters[each].space for each in town.values(PickMonster)]
    assert (town.topic, town.decision.seats, offered) == ("make_room", (1,), ["uptown", "sky"])
    town.choose(PickMonster, flyer)
    assert (town.state.monsters_at("outskirts"), town.kinds_at("woods")) == ([flyer], ["ghoul"])


@pytest.mark.rule("G31")
def test_the_monster_that_makes_room_can_overflow_the_outskirts(town):
    town.crowd(4, at="uptown")
    town.crowd(7, at="outskirts")
    try_closing(town, "monstrous")
    assert [len(town.kinds_at(each)) for each in ("woods", "uptown", "outskirts")] == [1, 3, 0]
    assert town.state.terror == 1


@pytest.mark.rule("G31")
def test_by_the_printed_rules_the_new_monster_goes_to_the_outskirts_itself():
    town = Town(options=["printed-rules"])
    town.crowd(4, at="uptown")
    try_closing(town, "monstrous")
    assert [len(town.kinds_at(each)) for each in ("woods", "uptown", "outskirts")] == [0, 4, 1]


@pytest.mark.rule("G31")
def test_a_monstrous_gate_on_an_extra_board_needs_no_room_made():
    town = Town(options=["dunwich"])
    town.crowd(4, at="uptown")
    try_closing(town, "monstrous", at="hopyard")
    assert [len(town.kinds_at(each)) for each in ("hopyard", "uptown", "outskirts")] == [1, 4, 0]


@pytest.mark.rule("G32")
@pytest.mark.rule("G33")
@pytest.mark.parametrize(
    ("traits", "left"),
    [([], (5, 5)), (["blood"], (5, 4)), (["madness"], (4, 5)), (["blood", "madness"], (4, 4))],
)
def test_a_failed_closing_costs_stamina_for_blood_and_sanity_for_madness(town, traits, left):
    try_closing(town, *traits)
    assert (town.sheet.sanity, town.sheet.stamina) == left


@pytest.mark.rule("G31")
@pytest.mark.rule("G32")
def test_the_monster_comes_even_if_the_blood_fells_him(town):
    town.have(stamina=1)
    try_closing(town, "monstrous", "blood")
    assert (town.sheet.space, town.sheet.explored) == ("hospital", False)
    assert town.kinds_at("woods") == ["ghoul"]


@pytest.mark.rule("G33")
def test_not_trying_is_no_failure(town):
    town.explore(town.strange_gate("madness", "monstrous", at="woods"), at="woods")
    town.begin("encounters")
    town.choose(Pass)
    assert (town.sheet.sanity, town.events(MonsterAppeared)) == (5, [])
