"""The normal bot as one of a team: who takes what, and getting ready for the battle."""

import pytest

from game.games.arkham.bots import HardBot, NormalBot
from game.games.arkham.options import Fetch, RepayLoan
from tests.games.arkham.plain_cards import do, on, weapon
from tests.games.arkham.staging import Town


def test_it_leaves_a_gate_to_one_who_can_seal_it(pair, advise):
    pair.open_gate("dreamlands", "woods")
    pair.drop_clues(3, "isle")
    pair.gate_trophy("abyss")
    pair.place("uptown", seat=1)
    assert advise(pair).option.space == "woods"
    pair.have(seat=1, clues=5)
    assert advise(pair).option.space == "isle"


@pytest.mark.parametrize(("held", "takes_them"), [(0, True), (3, False)])
def test_it_leaves_clues_to_a_bot_whom_they_would_bring_to_a_seal(pair, advise, held, takes_them):
    pair.drop_clues(2, "woods")
    pair.write("encounters", "tip", location="library", effects=[do("gain", clues=2)])
    pair.place("uptown", seat=1)
    pair.have(seat=1, clues=held)
    assert (advise(pair).motive == "clues") == takes_them


@pytest.fixture
def hunt(pair):
    """The better quarry is Uptown, and the second seat stands next to it."""
    pair.give("pistol", weapon=weapon(4))
    pair.monster("ogre", at="uptown", toughness=2)
    pair.monster(at="merchant")
    pair.place("hospital", seat=1)
    return pair


def test_it_leaves_a_monster_to_a_bot_who_is_near_and_better_armed(hunt, advise):
    assert advise(hunt).option.space == "uptown"
    hunt.give("cannon", seat=1, weapon=weapon(9, hands=2))
    assert advise(hunt).option.space == "merchant"


def test_it_leaves_a_monster_to_a_person_who_stands_closer(hunt, advise):
    assert advise(hunt, people=[1]).option.space == "merchant"


@pytest.mark.parametrize(
    ("doom", "seals", "expected"), [(0, 0, "woods"), (9, 0, "general_store"), (9, 5, "woods")]
)
def test_it_buys_arms_once_the_seals_are_out_of_reach(pair, advise, doom, seals, expected):
    pair.write("cards", "rifle", weapon=weapon(4, hands=2))
    pair.place("french_hill")
    pair.have(money=3)
    pair.drop_clues(2, "woods")
    pair.doom(doom)
    pair.seal(*["isle", "cave", "square", "lodge", "graveyard"][:seals])
    assert advise(pair).option.space == expected


@pytest.mark.parametrize(("clues", "expected"), [(5, "woods"), (6, "isle")])
def test_it_allows_for_a_clue_that_the_gate_will_take(pair, advise, clues, expected):
    pair.ancient_one(triggers=[on("entered_world", do("lose", clues=1))])
    pair.open_gate("dreamlands", "isle")
    pair.drop_clues(1, "woods")
    pair.have(clues=clues)
    assert advise(pair).option.space == expected


@pytest.mark.parametrize(("doom", "money", "repays"), [(11, 10, False), (0, 18, True)])
def test_it_repays_a_loan_only_with_money_to_spare(town, advise, doom, money, repays):
    town.make("loan")
    town.have(money=money)
    town.doom(doom)
    town.begin("upkeep")
    assert isinstance(advise(town).option, RepayLoan) == repays


@pytest.mark.parametrize(
    ("gate", "people", "fetches"),
    [("esoteric_order", [], True), ("esoteric_order", [1], False), ("woods", [], False)],
)
def test_it_sends_the_boat_for_a_bot_who_is_needed_on_this_side(advise, gate, people, fetches):
    town = Town(seats=2, options=["innsmouth"])
    town.place("falcon_point")
    town.have(money=4, stamina=2)
    town.place("docks", seat=1)
    town.have(seat=1, clues=5, money=1)
    town.open_gate("dreamlands", gate)
    assert isinstance(advise(town, people).option, Fetch) == fetches


@pytest.mark.parametrize("bot", [NormalBot(0), HardBot(0)], ids=["normal", "hard"])
@pytest.mark.parametrize(("doom", "ready"), [(0, False), (11, True)])
def test_it_sets_its_sliders_for_the_battle_before_the_waking(town, advise, bot, doom, ready):
    town.ancient_one(attack={"skill": "fight", "failure": [do("lose", stamina=2)]}, rating=-1)
    town.doom(doom)
    town.begin("upkeep")
    assert (advise(town, bot=bot).option.stops[1] > 0) == ready
