"""The bots and their own stories and scars."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from game.engine import Seat
from game.games.arkham import events as ev
from game.games.arkham.aims import Aim
from game.games.arkham.bots import EasyBot, HardBot, NormalBot
from game.games.arkham.options import Evade, Pass, Retire, TakeScar, TryTask, Use
from tests.games.arkham.lives import at, with_a_story, with_scars
from tests.games.arkham.plain_cards import action, do, mod, weapon
from tools import measure_arkham, measure_stories

CRIPPLING = {"modifiers": [mod("adjust", figure="moves", amount=-3)]}


def order(town, aim):
    town.setup = replace(town.setup, seats=(Seat(bot="normal"), Seat()))
    town.emit(ev.OrderGiven(0, 1, aim, until=0))


@pytest.mark.parametrize("level", [EasyBot, NormalBot, HardBot])
def test_every_level_goes_where_its_story_leads_and_tries_the_task(advise, level):
    town = with_a_story(at("science_building"), at("woods"))
    going = advise(town, bot=level(0))
    assert (going.option.space, going.motive) == ("science_building", "story")
    town.place("science_building")
    town.begin("encounters")
    assert advise(town, bot=level(0)).option == TryTask(0)


def test_it_gives_up_a_story_that_there_is_no_time_for(advise):
    town = with_a_story(at("university", cost={"money": 1}), due=1)
    town.have(money=5)
    town.place("university")
    town.begin("encounters")
    assert advise(town).option == Pass(0)


def test_it_evades_what_it_could_kill_if_its_story_says_so(advise):
    town = with_a_story({"on": "evaded"})
    town.give("gun", weapon=weapon(6))
    monster = town.monster()
    town.begin("movement")
    town.choose(Pass)
    assert advise(town).option == Evade(0, monster)


@pytest.mark.parametrize(("gives", "spends_it"), [("monster_trophy", False), ("tome", True)])
def test_it_keeps_what_its_story_will_ask_for(advise, gives, spends_it):
    town = with_a_story(at("woods"), at("graveyard", gives=gives))
    selling = do("discard", what="monster_trophy", then=[do("gain", clues=1)])
    town.give("scales", power=action("upkeep", selling))
    town.monster_trophy()
    town.begin("upkeep")
    assert (advise(town).option == Use(0, "scales")) == spends_it


@pytest.mark.parametrize(("money", "spends_it"), [(4, False), (7, True)])
def test_it_saves_the_money_that_its_task_will_cost(advise, money, spends_it):
    town = with_a_story(at("woods", cost={"money": 4}))
    town.give("slot", power=action("upkeep", do("gain", clues=1), money=2))
    town.have(money=money)
    town.begin("upkeep")
    assert (advise(town).option == Use(0, "slot")) == spends_it


@pytest.mark.parametrize(("cost", "answer"), [({}, TryTask), ({"clues": 1}, Pass)])
def test_under_an_order_it_tries_only_a_task_that_costs_nothing(advise, cost, answer):
    town = with_a_story(at("university", cost=cost), seats=2)
    town.have(clues=1)
    town.place("university")
    order(town, Aim("go", "woods"))
    town.begin("encounters")
    assert advise(town, people=[1]).option == answer(0)


@pytest.mark.parametrize(("clues", "scar", "answer"), [(5, {}, TakeScar), (0, CRIPPLING, Pass)])
def test_it_weighs_a_scar_against_what_it_would_lose(advise, clues, scar, answer):
    town = with_scars(**scar)
    town.have(clues=clues)
    town.encounter(do("lose", stamina=5), draws=["limp"])
    assert advise(town).option == answer(0)


def test_it_draws_no_scar_that_is_sure_to_devour_it(advise):
    town = with_scars("limp", "squint")
    town.encounter(do("lose", stamina=5))
    assert advise(town).option == Pass(0)


@pytest.mark.parametrize(
    ("scar", "is_ordered", "retires"),
    [(CRIPPLING, False, True), ({}, False, False), (CRIPPLING, True, False)],
)
def test_it_retires_when_it_is_a_burden_unless_it_has_an_order(advise, scar, is_ordered, retires):
    town = with_scars("limp", "dread", seats=2, **scar)
    if is_ordered:
        order(town, Aim("go", "woods"))
    town.begin("upkeep")
    assert (advise(town, people=[1]).option == Retire(0)) == retires


def test_the_measure_seats_everybody_equally_often_and_the_favoured_always():
    deals = measure_arkham.plan(16, 0, [4], ["stories"])
    seated = Counter(who for deal in measure_stories.cast(deals, []) for who in deal.team)
    assert (len(seated), set(seated.values())) == (16, {4})
    assert all("nurse" in deal.team for deal in measure_stories.cast(deals, ["nurse"]))


@pytest.mark.slow
def test_the_measure_counts_each_story_once_for_each_game(capsys):
    measure_stories.main(["--games", "8", "--seed", "0", "--seats", "1", "--who", "priest"])
    won, priest, *_ = capsys.readouterr().out.splitlines()
    assert won.endswith("of 8")
    assert re.fullmatch(r" +priest +fulfilled .* of 8; first step .*", priest)
