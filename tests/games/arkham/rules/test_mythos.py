"""A Mythos card's clue and its effect: Headlines, Environments and Rumors."""

import pytest

from game.games.arkham import events as ev
from game.games.arkham.options import Pass, PickSeat, TryTask
from tests.games.arkham.plain_cards import CALM, do, each, mod, on
from tests.games.arkham.staging import HIT, MISS

WEATHER = {"kind": "environment", "climate": "weather"}
RUMOR = {"kind": "rumor", "task": {"at": "diner"}, "passed": [], "failed": [do("terror")]}


def test_a_card_is_resolved_gate_clue_movement_effect(town):
    town.mythos(do("terror"), gate="woods", clue="diner", white=["crescent"])
    steps = (ev.GateOpened, ev.CluesPlaced, ev.MonsterMoved, ev.TerrorRose)
    assert tuple(type(event) for event in town.events(steps)) == steps


def test_clues_pile_up_but_none_lands_on_an_open_gate(town):
    town.open_gates("isle")
    town.drop_clues(1, at="woods")
    town.mythos(clue="woods")
    town.mythos(clue="isle")
    assert town.state.clues == {"woods": 2}


def test_an_investigator_takes_a_clue_that_lands_where_he_is(town):
    town.mythos(clue="library")
    assert (town.sheet.clues, town.state.clues) == (1, {})


def test_the_first_player_says_which_of_two_takes_it(pair):
    pair.place("library", seat=1)
    pair.lead(1)
    pair.mythos(clue="library")
    assert pair.decision.seats == (1,)
    pair.choose(PickSeat, 0)
    assert [sheet.clues for sheet in pair.sheets] == [1, 0]


def test_a_headline_happens_once_and_goes_under_the_deck(town):
    headline = town.mythos(do("terror"))
    assert town.state.piles["mythos"].bottom == (headline,)
    town.skip_to("mythos")
    assert town.state.terror == 1


def test_an_environment_stays_through_other_cards_until_the_next_environment(town):
    fog = town.mythos(**WEATHER, modifiers=[mod("bonus", to="will", amount=-1)])
    town.mythos()
    town.mythos(**RUMOR, rounds=3)
    assert town.position.skill(town.sheet, "will") == 2
    assert fog not in town.state.piles["mythos"]
    eclipse = town.mythos(kind="environment", climate="mystic")
    assert (town.state.environment, town.position.skill(town.sheet, "will")) == (eclipse, 3)
    assert town.state.piles["mythos"].bottom[-1] == fog


def test_points_above_a_maximum_go_with_the_environment_that_raised_it(town):
    town.environment(modifiers=[mod("maximum", vital="sanity", amount=1)])
    town.have(sanity=6)
    town.mythos(**WEATHER)
    assert town.sheet.sanity == 5


def test_a_rumor_fails_at_the_end_of_its_last_round(town):
    rumor = town.mythos(**RUMOR, rounds=2)
    town.mythos()
    assert (town.state.rumor.rounds_left, town.state.terror) == (1, 0)
    town.mythos()
    assert (town.state.rumor, town.state.terror) == (None, 1)
    assert town.state.piles["mythos"].bottom[-1] == rumor


def test_a_second_rumor_is_ignored_but_for_its_gate_and_movement(town):
    town.rumor("first", rounds=3)
    town.mythos(**RUMOR, rounds=9, gate="woods", black=["crescent"])
    assert (town.state.rumor.card, town.state.rumor.rounds_left) == ("first", 2)
    assert (list(town.state.gates), town.kinds_at("uptown")) == (["woods"], ["ghoul"])


def test_a_rumor_is_passed_when_its_task_has_been_done_often_enough_by_anyone(pair):
    task = {"at": "uptown", "cost": {"money": 2}, "needed": 2}
    pair.rumor(task=task, passed=[each(do("gain", clues=1))])
    for seat in (0, 1):
        pair.place("uptown", seat)
        pair.have(seat, money=5)
    pair.begin("movement", seat=1)
    pair.choose(Pass)
    pair.go_on()
    pair.choose(TryTask)
    assert (pair.state.rumor.progress, pair.sheet.clues) == (1, 0)
    pair.go_on()
    pair.choose(TryTask)
    assert pair.state.rumor is None
    assert [(sheet.money, sheet.clues) for sheet in pair.sheets] == [(3, 1), (3, 1)]


@pytest.mark.parametrize(("die", "stays"), [(HIT, False), (MISS, True)])
def test_a_task_may_need_a_check_and_comes_before_his_encounter(town, die, stays):
    town.write("encounters", "find", location="library", effects=[do("gain", money=1)])
    town.rumor(task={"at": "library", "skill": "lore", "modifier": -1})
    town.begin("encounters")
    assert town.sheet.money == 0
    town.choose(TryTask, dice=[(die, die)])
    assert (bool(town.state.rumor), town.sheet.money) == (stays, 1)


def test_a_task_may_be_declined(town):
    town.rumor(task={"at": "library"})
    town.begin("encounters")
    town.choose(Pass)
    assert town.state.rumor.progress == 0


@pytest.mark.parametrize("task", [{"at": "diner"}, {"at": "library", "cost": {"clues": 1}}])
def test_a_task_is_not_offered_elsewhere_or_to_one_who_cannot_pay(town, task):
    town.rumor(task=task)
    town.begin("encounters")
    assert (town.decision, town.state.rumor.progress) == (None, 0)


def test_one_who_is_felled_by_passing_a_rumor_has_no_encounter(town):
    town.rumor(task={"at": "library"}, passed=[each(do("lose", sanity="all"))])
    town.begin("encounters")
    town.choose(TryTask)
    assert (town.sheet.space, town.decision) == ("asylum", None)


def test_a_lasting_card_acts_at_the_end_of_each_mythos_phase_but_its_own(town):
    town.mythos(**WEATHER, triggers=[on("mythos", do("terror"))])
    assert town.state.terror == 0
    town.mythos()
    town.mythos()
    assert town.state.terror == 2


def test_the_reshuffle_card_brings_back_the_used_cards_and_another_is_drawn(town):
    used = town.mythos(do("terror"))
    town.mythos(kind="reshuffle", draws=[used])
    assert (town.state.terror, town.state.piles["mythos"].bottom) == (2, (used,))


def test_a_deck_that_is_used_up_is_shuffled(town):
    town.emit(*(ev.MythosDrawn(card) for card in CALM))
    town.begin("mythos", draws=[CALM[7]])
    assert town.state.piles["mythos"].bottom == (CALM[7],)


def test_a_choice_of_investigator_that_would_touch_nobody_is_not_asked(pair):
    pair.mythos(do("investigators", who="chosen", then=[do("gain", sanity=1)]), do("terror"))
    assert (pair.decision, pair.state.terror) == (None, 1)


@pytest.mark.parametrize(("die", "progress"), [(HIT, 1), (MISS, 0)])
def test_a_task_that_is_a_spell_is_cast_and_may_take_his_last_sanity(town, die, progress):
    town.rumor(task={"at": "library", "cost": {"sanity": 5, "cast": 0}, "needed": 2})
    town.begin("encounters")
    town.choose(TryTask, dice=[die])
    assert (town.state.rumor.progress, town.sheet.space) == (progress, "asylum")
