"""Bots ask Patrons for favours when it pays, and play around Harbingers."""

import pytest

from game.games.arkham.bots import EasyBot, HardBot, NormalBot
from game.games.arkham.bots.errands import Errands
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.events import FavourSpent
from game.games.arkham.options import Use
from tests.games.arkham.staging import Town

pytestmark = pytest.mark.rule("A4")


def town_with(*cards):
    town = Town(seats=("detective", "nurse"), box=open_box())
    town.deal_level(*cards)
    return town


def appraisal(town):
    return NormalBot(0).appraise(town.table("movement"), 0)


@pytest.mark.parametrize("level", [EasyBot, NormalBot, HardBot])
def test_every_level_asks_for_the_clues_that_a_seal_lacks(advise, level):
    town = town_with("miss_vane")
    town.open_gates("woods")
    town.have(clues=2)
    assert advise(town, bot=level(0)).option == Use(0, "miss_vane")


@pytest.mark.parametrize(
    ("spent", "people", "asks"), [(1, [1], True), (2, [1], False), (2, [], True), (3, [0], True)]
)
def test_a_bot_leaves_half_of_the_favours_to_people_whose_hints_use_them(
    advise, spent, people, asks
):
    town = town_with("miss_vane")
    town.emit(*[FavourSpent(1, "miss_vane")] * spent)
    town.have(clues=2)
    assert (advise(town, people).option == Use(0, "miss_vane")) == asks


def test_the_mason_is_kept_until_closing_the_last_gate_would_win(advise):
    town = town_with("aldo_bertolli")
    town.open_gates("woods")
    assert advise(town).option != Use(0, "aldo_bertolli")
    town.gate_trophy(*list(town.state.piles["gates"])[:2])
    assert advise(town).option == Use(0, "aldo_bertolli")


def test_a_closing_is_worth_more_while_the_tallyman_counts():
    def worth(*cards):
        town = town_with(*cards)
        town.open_gates("woods", "isle", "cave", "square")
        return appraisal(town).outlook.closing_at("woods")

    assert worth("tallyman") > worth() == worth("drover")


def test_the_drover_makes_monsters_worth_hunting_only_in_the_streets():
    def worth(space, *cards):
        town = town_with(*cards)
        town.crowd(3, at="uptown")
        return appraisal(town).board.removing_monster("ghoul", space)

    assert worth("uptown", "drover") > worth("uptown")
    assert worth("woods", "drover") == worth("woods")


def test_that_which_knocks_makes_a_quiet_place_the_better_seal():
    plain, knocked = (appraisal(town_with(*it)).outlook for it in ((), ("knocker",)))
    assert plain.seal_worth("woods") > plain.seal_worth("lodge")
    assert knocked.seal_worth("woods") < knocked.seal_worth("lodge")


def test_the_second_footstep_makes_company_worth_having():
    town = town_with("second_footstep")
    alone = Errands(appraisal(town)).at("woods").worth
    town.place("woods", seat=1)
    assert Errands(appraisal(town)).at("woods").worth > alone
