"""The uprising, the raid and martial law."""

import pytest

from game.games.arkham.events import EvidenceGiven, MartialLawDeclared, Rule
from game.games.arkham.options import Attack, Evade, Fight, GiveEvidence, Pass
from tests.games.arkham.plain_cards import do, each, mod
from tests.games.arkham.staging import HIT, MISS, Town


@pytest.fixture
def town():
    return Town(options=["innsmouth", "dunwich"])


@pytest.fixture
def occupied(town):
    town.emit(MartialLawDeclared("innsmouth"))
    return town


def stand(town, at, **luck):
    town.place(at)
    town.begin("movement")
    town.choose(Pass, **luck)


@pytest.mark.parametrize(("level", "waking"), [(4, None), (5, "uprising")])
def test_the_sixth_step_of_the_uprising_wakes_the_ancient_one(town, level, waking):
    town.track("innsmouth", level)
    town.monster(at="devil_reef")
    town.mythos(white=["crescent"])
    assert town.state.waking == waking


def test_a_seal_that_stops_a_gate_anywhere_feeds_the_uprising(town):
    town.seal("woods")
    town.mythos(gate="woods")
    town.place("woods")
    town.encounter(do("gate"))
    assert town.state.tracks == {"innsmouth": 2}


def test_one_that_bursts_or_stops_only_a_monster_does_not(town):
    town.seal("woods", "isle")
    town.mythos(do("release", at="isle"), gate="woods", bursts=True)
    assert town.state.tracks == {}


def test_at_upkeep_he_pays_clues_into_his_own_district_until_it_has_two(town):
    town.have(clues=3)
    town.place("hotel")
    town.begin("upkeep")
    town.choose(GiveEvidence)
    town.choose(GiveEvidence)
    assert (town.sheet.clues, town.state.raid) == (1, {"factory_district": 2})
    assert town.options(GiveEvidence) == []


@pytest.mark.parametrize("space", ["bus_stop", "devil_reef", "commons", "library", "leng_1"])
def test_no_other_place_takes_them(town, space):
    town.have(clues=3)
    town.place(space)
    town.begin("upkeep")
    assert town.options(GiveEvidence) == []


def test_he_needs_a_clue_to_give(town):
    town.place("church_green")
    town.begin("upkeep")
    assert town.why_not(GiveEvidence) == "clues"


def test_the_sixth_clue_clears_the_raid_and_the_uprising(town):
    town.track("innsmouth", 5)
    town.track("dunwich", 2)
    town.have(clues=6)
    for district in ("church_green", "factory_district") * 2:
        town.emit(EvidenceGiven(0, "innsmouth", district))
    town.place("falcon_point")
    town.begin("upkeep")
    town.choose(GiveEvidence)
    assert town.state.tracks["innsmouth"] == 5
    town.choose(GiveEvidence)
    assert (town.state.raid, town.state.tracks) == ({}, {"dunwich": 2})


def find_evidence(town, at, amount):
    effects = [do("evidence", town="innsmouth", amount=amount)]
    town.write("encounters", "find", location=at, effects=effects)
    town.place(at)
    town.begin("encounters", draws=["find"])


def test_evidence_goes_to_his_own_neighbourhood_first_and_costs_him_nothing(town):
    town.emit(EvidenceGiven(0, "innsmouth", "factory_district"))
    town.have(clues=1)
    find_evidence(town, "hotel", amount=2)
    assert town.state.raid == {"factory_district": 2, "church_green": 1}
    assert town.sheet.clues == 1


def test_evidence_that_is_found_offshore_can_launch_the_raid(town):
    town.track("innsmouth", 3)
    town.have(clues=5)
    for district in (*("church_green", "factory_district") * 2, "innsmouth_shore"):
        town.emit(EvidenceGiven(0, "innsmouth", district))
    find_evidence(town, "devil_reef", amount=1)
    assert (town.state.raid, town.state.tracks) == ({}, {})


def test_there_is_no_raid_in_the_final_battle(town):
    town.have(clues=1)
    town.place("hotel")
    town.wake()
    town.begin("battle_upkeep")
    assert town.options(GiveEvidence) == []


@pytest.mark.parametrize(("track", "half"), [(12, 6), (11, 6), (10, 5)])
def test_martial_law_begins_for_good_when_doom_is_half_full(town, track, half):
    town.ancient_one(doom=track)
    town.mythos(do("doom", amount=half - 1))
    assert town.state.martial_law == ()
    town.mythos(*(do("doom", amount=n) for n in (1, 1, -3)))
    assert town.state.martial_law == ("innsmouth",)


def test_before_that_there_are_no_patrols(town):
    stand(town, "marsh_refinery")
    assert town.checks == []


def test_a_move_that_ends_there_needs_an_evade_check_before_any_clue_is_taken(occupied):
    occupied.drop_clues(1, at="marsh_refinery")
    occupied.place("church_green")
    occupied.begin("movement")
    occupied.walk("marsh_refinery", dice=[(HIT, MISS)])
    assert [(check.kind, check.pool) for check in occupied.checks] == [("evade", 2)]
    assert (occupied.sheet.space, occupied.sheet.clues) == ("marsh_refinery", 1)


@pytest.mark.parametrize(("die", "topic"), [(HIT, "monsters"), (MISS, None)])
def test_the_patrol_comes_before_the_monsters(occupied, die, topic):
    occupied.monster(at="hotel")
    stand(occupied, "hotel", dice=[die])
    assert [check.cause for check in occupied.checks] == [Rule.MARTIAL_LAW]
    assert (occupied.topic, occupied.sheet.absence) == (topic, None if topic else "jailed")


@pytest.fixture
def leaving(occupied):
    """He sets out from a patrolled place with a monster, for a place with no patrol."""
    occupied.monster(at="innsmouth_shore")
    occupied.place("innsmouth_shore")
    occupied.begin("movement")
    occupied.walk("falcon_point")
    return occupied


def test_one_who_stops_to_fight_meets_the_patrol_first_and_only_once(leaving):
    leaving.choose(Fight, dice=[HIT])
    leaving.choose(Attack, dice=[HIT])
    assert [check.cause for check in leaving.checks] == [Rule.MARTIAL_LAW, "ghoul"]


def test_one_who_slips_past_the_monster_meets_no_patrol_there(leaving):
    leaving.choose(Evade, dice=[HIT])
    assert ([check.cause for check in leaving.checks], leaving.sheet.space) == (
        ["ghoul"],
        "falcon_point",
    )


def test_one_who_is_caught_on_his_way_out_meets_the_patrol_after_the_fight(leaving):
    leaving.choose(Evade, dice=[MISS])
    leaving.choose(Attack, dice=[HIT, HIT])
    assert [check.cause for check in leaving.checks] == ["ghoul", "ghoul", Rule.MARTIAL_LAW]


@pytest.mark.parametrize("space", ["falcon_point", "devil_reef", "yhanthlei", "commons", "uptown"])
def test_no_patrol_goes_to_the_point_or_offshore_or_to_another_town(occupied, space):
    stand(occupied, space)
    assert occupied.checks == []


def test_a_patrol_keeps_away_from_an_open_gate(occupied):
    occupied.explore("leng", at="esoteric_order")
    occupied.begin("movement")
    occupied.choose(Pass)
    assert (occupied.checks, occupied.sheet.explored) == ([], True)


def test_one_who_is_never_arrested_need_not_roll(occupied):
    occupied.give("badge", modifiers=[mod("never", fate="arrested")])
    stand(occupied, "hotel")
    assert occupied.checks == []


def test_if_he_fails_he_is_jailed_there_misses_a_turn_and_is_let_out_there(occupied):
    occupied.have(money=5)
    occupied.drop_clues(1, at="hotel")
    stand(occupied, "hotel", dice=[MISS])
    sheet = occupied.sheet
    assert (sheet.space, sheet.absence, sheet.money, sheet.clues) == (
        "innsmouth_jail",
        "jailed",
        3,
        0,
    )
    assert occupied.next_step == ("mythos", 0)
    occupied.skip_to("upkeep")
    assert (occupied.sheet.space, occupied.sheet.absence) == ("innsmouth_jail", None)
    assert occupied.state.round == 3


@pytest.mark.parametrize(("space", "cell"), [("hotel", "innsmouth_jail"), ("carnival", "jail")])
def test_any_arrest_leads_to_the_towns_own_jail_if_it_has_one(town, space, cell):
    town.place(space)
    town.encounter(do("suffer", fate="arrested"))
    assert town.sheet.space == cell


def test_nothing_that_happens_at_the_jail_reaches_a_prisoner(occupied):
    stand(occupied, "hotel", dice=[MISS])
    occupied.monster(at="innsmouth_jail")
    occupied.mythos(each(do("lose", sanity=1)), clue="innsmouth_jail", white=["crescent"])
    assert (occupied.sheet.sanity, occupied.sheet.clues) == (5, 0)
    assert occupied.kinds_at("church_green") == ["ghoul"]


@pytest.mark.rule("A13")
def test_his_least_monster_trophy_is_evidence_too(town):
    town.monster_trophy("gug", toughness=3)
    town.monster_trophy("zoog", toughness=1)
    town.place("hotel")
    town.begin("upkeep")
    town.choose(GiveEvidence(0, "zoog"))
    assert (town.sheet.monster_trophies, town.state.raid) == (("gug",), {"factory_district": 1})


@pytest.mark.rule("A13")
def test_the_raid_sweeps_innsmouth_alone_sets_doom_back_and_gives_a_clue(town):
    town.doom(3)
    town.monster(at="devil_reef")
    town.monster(at="commons")
    town.mythos(do("evidence", town="innsmouth", amount=7))
    assert [each.space for each in town.state.monsters.values()] == ["commons"]
    assert (town.state.doom, town.sheet.clues, town.state.raid) == (1, 1, {})
