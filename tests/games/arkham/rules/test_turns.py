"""The order of play, and Upkeep."""

import pytest

from game.games.arkham.events import CardExhausted, RoundBegan, SlidersSet
from game.games.arkham.options import Pass, SetSliders, Use
from tests.games.arkham.plain_cards import action, do
from tests.games.arkham.staging import Town

STAY = (0, 0, 0)


def steps_until_the_next_round(town):
    steps = [("upkeep", town.state.first)]
    town.begin(*steps[0])
    while not town.events(RoundBegan):
        if town.decision:
            town.choose(*((SetSliders, STAY) if town.topic == "upkeep" else (Pass,)))
        else:
            steps.append(town.next_step)
            town.go_on()
    return steps


def test_all_act_in_a_phase_first_player_first_before_the_next_phase():
    town = Town(seats=3)
    town.place("abyss_1", seat=2)
    town.lead(1)
    assert steps_until_the_next_round(town) == [
        *[("upkeep", seat) for seat in (1, 2, 0)],
        *[("movement", seat) for seat in (1, 2, 0)],
        *[("encounters", seat) for seat in (1, 0)],
        ("other_worlds", 2),
        ("mythos", 1),
    ]


@pytest.mark.parametrize(("first", "next_first"), [(0, 1), (1, 2), (2, 0)])
def test_the_lead_passes_left_after_the_mythos_phase(first, next_first):
    town = Town(seats=3)
    town.lead(first)
    town.mythos()
    assert (town.state.round, town.state.first) == (2, next_first)
    assert town.next_step == ("upkeep", next_first)


def test_nothing_is_encountered_in_a_street(town):
    town.place("uptown")
    assert steps_until_the_next_round(town) == [("upkeep", 0), ("movement", 0), ("mythos", 0)]


def test_upkeep_readies_exhausted_cards(town):
    town.give("purse", power=action("upkeep", do("gain", money=1)))
    town.emit(CardExhausted(0, "purse"))
    town.begin("upkeep")
    town.choose(Use, "purse")
    assert town.sheet.money == 1
    assert town.why_not(Use, "purse") == "exhausted"


def test_the_sliders_shift_by_up_to_focus_steps_in_all(town):
    town.emit(SlidersSet(0, (1, 0, 3)))
    town.begin("upkeep")
    reach = town.values(SetSliders)
    assert reach[0] == (1, 0, 3)
    assert {(3, 0, 3), (0, 1, 3), (1, 1, 2), (2, 0, 3)} <= set(reach)
    assert not {(0, 1, 2), (1, 3, 3), (-1, 0, 3), (1, 0, 4)} & set(reach)
    town.choose(SetSliders, (0, 1, 3))
    assert town.sheet.sliders == (0, 1, 3)


@pytest.mark.parametrize(
    ("stops", "changed"),
    [
        ((1, 0, 0), {"speed": 4, "sneak": 2}),
        ((0, 2, 0), {"fight": 5, "will": 1}),
        ((0, 0, 3), {"lore": 6, "luck": 0}),
    ],
)
def test_a_sliders_step_adds_one_to_a_skill_and_takes_one_from_its_partner(town, stops, changed):
    town.emit(SlidersSet(0, stops))
    usual = dict.fromkeys(("speed", "sneak", "fight", "will", "lore", "luck"), 3)
    assert {skill: town.position.skill(town.sheet, skill) for skill in usual} == usual | changed
