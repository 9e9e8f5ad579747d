"""Dealing a game."""

import pytest

from game.engine import Changed, Seat, SeededChance, Setup, SetupError, Table
from game.games.arkham.events import MythosDrawn
from game.games.arkham.options import SetSliders
from game.games.arkham.rules import ArkhamRules
from tests.games.arkham.plain_cards import mod


@pytest.fixture
def town(town):
    town.write("mythos", "opening", gate="woods", clue="diner")
    return town


def deal(town, *picks, seed=0, options=(), **game_picks):
    seats = tuple(Seat(picks={"investigator": pick} if pick else {}) for pick in picks)
    return Table(ArkhamRules(town.box), Setup(seats, options, game_picks), SeededChance(seed))


def dealt(town, *picks, **setup):
    return deal(town, *picks, **setup).states["arkham"]


def play_the_opening(table):
    while table.decision.question.topic == "prepare":
        table.choose(table.decision.options[0])
    return table.states["arkham"]


def test_the_game_is_dealt_with_no_terror_and_a_clue_on_each_unstable_location(town):
    state = dealt(town, None)
    unstable = [space.id for space in state.spaces.values() if "unstable" in space.flags]
    assert len(unstable) == 11
    assert state.clues == dict.fromkeys(unstable, 1)
    assert (state.terror, state.doom, state.doom_track) == (0, 0, 12)


def test_a_picked_investigator_is_never_dealt_to_an_earlier_seat(town):
    teams = [dealt(town, None, "boxer", seed=seed).sheets for seed in range(30)]
    assert {team[1].who for team in teams} == {"boxer"}
    assert "boxer" not in {team[0].who for team in teams}
    assert len({team[0].who for team in teams}) > 1


def test_the_ancient_one_is_picked_or_left_to_chance(town):
    town.write("ancient_ones", "dagon", doom=11)
    assert {dealt(town, None, seed=seed).ancient_one for seed in range(10)} == {"yig", "dagon"}
    picked = [dealt(town, None, seed=seed, ancient_one="dagon") for seed in range(10)]
    assert {(state.ancient_one, state.doom_track) for state in picked} == {("dagon", 11)}


def test_an_investigator_starts_at_home_whole_and_with_his_possessions(town):
    town.write("cards", "tonic", modifiers=[mod("maximum", vital="stamina", amount=1)])
    town.write("cards", "charm", deck="unique")
    owns = {"money": 7, "clues": 2, "fixed": ["tonic"], "random": {"unique": 2}}
    town.write("investigators", "boxer", home="diner", statuses=["retainer"], **owns)
    (sheet,) = dealt(town, "boxer").sheets
    assert (sheet.space, sheet.sanity, sheet.stamina) == ("diner", 5, 6)
    assert (sheet.money, sheet.clues, sheet.statuses) == (7, 2, ("retainer",))
    assert sheet.cards == ("tonic", "charm", "charm")


def test_everybodys_fixed_possessions_are_dealt_before_anybodys_random_ones(town):
    town.write("cards", "heirloom", copies=1)
    town.write("investigators", "boxer", random={"common": 1})
    town.write("investigators", "priest", fixed=["heirloom"])
    assert [sheet.cards for sheet in dealt(town, "boxer", "priest").sheets] == [(), ("heirloom",)]


def test_the_sliders_start_anywhere(town):
    table = deal(town, None)
    assert len(table.decision.options) == 4 * 4 * 4
    table.choose(SetSliders(0, (3, 3, 3)))
    assert table.states["arkham"].sheets[0].sliders == (3, 3, 3)


@pytest.mark.parametrize("masks", [True, False])
def test_the_masks_are_in_the_cup_only_for_the_ancient_one_that_wears_them(town, masks):
    town.write("monsters", "showman", mask=True)
    town.ancient_one(masks=masks)
    cup = dealt(town, None).piles["cup"]
    assert "ghoul" in cup
    assert ("showman" in cup) == masks


def test_the_opening_mythos_card_is_resolved_in_full_and_the_first_seat_leads(town):
    state = play_the_opening(deal(town, None, None))
    assert (list(state.gates), state.doom, state.clues["diner"]) == (["woods"], 1, 1)
    assert len(state.monsters_at("woods")) == 1
    assert (state.round, state.phase, state.first, state.acting) == (1, "upkeep", 0, 0)


def test_the_game_never_opens_with_a_rumor_or_a_card_that_has_no_gate(town):
    task = {"task": {"at": "diner"}, "passed": [], "failed": []}
    town.write("mythos", "whisper", kind="rumor", gate="isle", rounds=3, **task)
    for seed in range(10):
        table = deal(town, None, seed=seed)
        play_the_opening(table)
        events = [record.event for record in table.records if type(record) is Changed]
        assert [event.card for event in events if type(event) is MythosDrawn] == ["opening"]


@pytest.mark.parametrize(
    ("picks", "setup", "message"),
    [
        ([], {}, "1 to 8 seats, not 0"),
        ([None] * 9, {}, "1 to 8 seats, not 9"),
        (["juggler"], {}, "no investigator 'juggler'; choose from bootlegger"),
        (["boxer", "boxer"], {}, "two seats have picked the investigator 'boxer'"),
        ([None], {"ancient_one": "nodens"}, "no Ancient One 'nodens'"),
        ([None], {"options": ("easy",)}, "no option 'easy'; choose from bursts, dunwich"),
    ],
)
def test_a_game_that_cannot_be_dealt_says_why(town, picks, setup, message):
    with pytest.raises(SetupError, match=message):
        deal(town, *picks, **setup)


def test_an_extra_boards_unstable_locations_get_their_clues_too(town):
    extra = set(dealt(town, None, options=("innsmouth",)).clues) - set(dealt(town, None).clues)
    assert extra == {"esoteric_order", "marsh_refinery", "devil_reef", "yhanthlei"}
