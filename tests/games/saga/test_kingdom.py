"""A trip through the Kingdom."""

from collections import Counter

import pytest

from game.engine import Seat, Setup
from game.games import open_game
from game.games.arkham import events as town_events
from game.games.arkham.options import PickSpace
from game.games.arkham.options import Use as Cast
from game.games.arkham.state import LOST
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import AttackHero, Pass, Use
from tests.games.arkham import plain_cards as town_cards
from tests.games.heroes.plain_cards import ability, do, gain, hurt, write
from tests.games.saga.staging import Night, road_box

STAGED = town_events.Rule.SETUP


def place(*effects):
    return {"kind": "location", "on_arrival": effects}


def visiting(seats=1, **milestones):
    night = Night(seats, road=road_box(**milestones))
    for seat in range(seats):
        night.step_through(seat)
    return night


def dealt(*options):
    return open_game("arkham").deal(Setup((Seat(),), options), 1).states


@pytest.mark.rule("S1")
def test_the_kingdom_is_a_one_way_track_of_eight_face_down_milestones_of_its_own():
    road, catalogue = dealt("kingdom")["heroes"], open_game("heroes").rules.box.catalogue
    line = [road.start]
    while links := road.spaces[line[-1]].links:
        (ahead,) = links
        line.append(ahead)
    assert [road.sectors[space].face_down for space in line] == [False] + [True] * 8
    deck = {catalogue.milestones[card].adventure for card in road.piles["milestones"]}
    assert (deck, len(road.spaces)) == ({"kingdom"}, 9)
    assert len(set(road.piles["milestones"])) >= 24


@pytest.mark.rule("S1")
@pytest.mark.parametrize("others", [(), ("lurker",)])
def test_its_two_markers_join_whichever_set_is_in_play(others):
    without, within = (
        Counter(dealt(*options)["arkham"].piles["gates"])
        for options in (others, (*others, "kingdom"))
    )
    assert (within - without, without - within) == ({"kingdom": 2}, {})
    marker = open_game("arkham").rules.box.catalogue.gates["kingdom"]
    assert (marker.modifier, marker.symbol) == (-1, "crescent")


@pytest.mark.rule("S1")
def test_without_the_option_there_is_no_kingdom():
    states = dealt()
    assert not any(space.board == "kingdom" for space in states["arkham"].spaces.values())
    assert states["heroes"].sheets == []


@pytest.mark.rule("S2")
def test_a_visitor_is_lent_a_fresh_level_1_hero_whom_nobody_else_has():
    night = Night(3)
    night.step_through(0, draws=["smith"])
    night.step_through(2)
    first, second = night.road.present()
    assert (first.seat, first.who, first.level, first.space) == (0, "smith", 1, "start")
    assert (first.wounds, first.spent, second.seat) == (0, 0, 2)
    assert second.who != "smith"


@pytest.mark.rule("S3")
def test_he_takes_a_heros_turn_in_place_of_a_gate_card():
    night = visiting(prize=place(gain(2)))
    night.walk_to("k3", meets="prize")
    assert (night.hero.space, night.hero.experience) == ("k3", 2)
    assert (night.events(town_events.EncounterDrawn), night.decision) == ([], None)


@pytest.mark.rule("S3")
def test_the_movement_phase_does_not_move_him_on():
    night = visiting()
    night.begin("movement")
    assert (night.sheet.space, night.hero.space) == ("kingdom_1", "start")


@pytest.mark.rule("S3")
def test_being_delayed_costs_him_one_turn():
    night = visiting()
    night.emit(town_events.Delayed(0, STAGED))
    night.begin("movement")
    night.begin("other_worlds")
    assert (night.decision, night.hero.space, night.sheet.delayed) == (None, "start", False)
    night.walk_to("k1")
    assert night.hero.space == "k1"


@pytest.mark.rule("S3")
def test_visitors_never_attack_each_other():
    night = visiting(2, house={"kind": "lock"})
    night.walk_to("k2", seat=1)
    night.reveal("k2", "house")
    night.walk_to("k2", seat=0)
    assert (night.topic, night.options(AttackHero)) == ("act", [])


@pytest.mark.rule("S3")
def test_a_visitor_may_help_in_anothers_fight_and_one_in_town_may_not():
    box = road_box(wolf={"kind": "monster"})
    archer = write("heroes", "archer", abilities=[ability(do("strike", amount=1))] * 4)
    box.catalogue.heroes.update(dict.fromkeys(box.catalogue.heroes, archer))
    night = Night(3, road=box)
    for seat in (0, 1):
        night.step_through(seat)
    night.walk_to("k1", meets="wolf")
    assert (night.topic, night.decision.seats) == ("react", (1,))
    night.choose(Use, night.road.sheets[1].who, 1, MONSTER)
    night.choose(Pass(0))
    assert night.hero.experience == 2


@pytest.mark.rule("S4")
def test_from_the_last_sector_he_returns_in_the_next_movement_through_any_gate_explored():
    night = visiting()
    night.open_a_gate("isle")
    night.walk_to("k6")
    night.walk_to("k7")
    night.begin("movement")
    assert night.sheet.space == "kingdom_1"
    night.begin("other_worlds", dice=[6], draws=["lull"])
    assert (night.hero.space, night.sheet.space) == ("k8", "kingdom_2")
    night.begin("movement")
    assert sorted(night.values(PickSpace)) == ["isle", "woods"]
    night.choose(PickSpace, "isle")
    assert (night.sheet.space, night.sheet.explored, night.road.present()) == ("isle", True, [])


@pytest.mark.rule("S4")
def test_with_no_gate_open_he_is_lost():
    night = visiting(prize=place(gain(9)))
    night.walk_to("k4", meets="prize")
    night.walk_to("k8")
    night.emit(town_events.GateClosed("woods", "kingdom", None, STAGED))
    night.begin("movement")
    assert (night.sheet.space, night.sheet.clues, night.road.present()) == (LOST, 0, [])


@pytest.mark.rule("S4")
def test_a_spell_brings_him_home_from_the_middle_of_the_road():
    spell = town_cards.write(
        "cards", "way_home", power=town_cards.action("movement", town_cards.do("return_home"))
    )
    town = town_cards.with_entries(town_cards.plain_box(), cards={"way_home": spell})
    night = Night(town=town, road=road_box(prize=place(gain(3))))
    night.emit(town_events.CardGained(0, spell.deck, "way_home", STAGED))
    night.step_through()
    night.walk_to("k2", meets="prize")
    night.begin("movement")
    night.choose(Cast, "way_home")
    assert (night.sheet.space, night.sheet.explored, night.sheet.clues) == ("woods", True, 1)


@pytest.mark.rule("S4")
def test_a_card_that_would_move_him_past_the_last_sector_leaves_him_there():
    night = visiting(wind=place(do("move", steps=2)))
    night.walk_to("k4")
    night.walk_to("k8", meets="wind")
    assert (night.decision, night.hero.space, night.sheet.space) == (None, "k8", "kingdom_2")


@pytest.mark.rule("S5")
@pytest.mark.parametrize(("harm", "falls"), [(4, False), (5, True)])
def test_if_the_hero_falls_the_investigator_is_lost_as_at_0_stamina(harm, falls):
    night = visiting(pit=place(gain(6), hurt(harm)))
    night.emit(town_events.ResourceChanged(0, "clues", 4, STAGED))
    night.walk_to("k2", meets="pit")
    sheet = night.sheet
    expected = (LOST, 1, 2) if falls else ("kingdom_1", 5, 4)
    assert (sheet.space, sheet.stamina, sheet.clues) == expected
    assert night.hero.away == falls


@pytest.mark.rule("S6")
@pytest.mark.parametrize(("experience", "clues"), [(2, 0), (3, 1), (8, 2), (9, 3), (14, 3)])
def test_every_3_experience_become_a_clue_on_his_return(experience, clues):
    night = visiting(prize=place(gain(experience)))
    night.walk_to("k4", meets="prize")
    night.walk_to("k8")
    assert (night.sheet.clues, night.hero.level) == (0, 1)
    night.begin("movement")
    assert (night.sheet.clues, night.hero.experience) == (clues, 0)


@pytest.mark.rule("S6")
def test_outside_a_saga_what_he_has_found_stays_behind():
    night = visiting(chest=place(do("draw", deck="loot")))
    night.walk_to("k4", meets="chest")
    assert night.hero.inventory == ("flashlight",)
    night.walk_to("k8")
    night.begin("movement")
    night.step_through(at="isle")
    assert (night.hero.away, night.hero.inventory) == (False, ())


@pytest.mark.rule("S7")
def test_the_awakening_ends_every_trip_at_once_and_pays_no_clue():
    omen = town_cards.write("mythos", "omen", gate="isle")
    town = town_cards.with_entries(town_cards.plain_box(), mythos={"omen": omen})
    night = Night(2, town=town, road=road_box(prize=place(gain(9))))
    for seat in (0, 1):
        night.step_through(seat)
    night.walk_to("k2", meets="prize")
    assert len(night.road.present()) == 2
    night.emit(town_events.DoomChanged(night.town.doom_track - 1, STAGED))
    night.begin("mythos", draws=["omen"])
    assert night.town.waking == "doom"
    assert (night.road.present(), night.sheet.clues) == ([], 0)
