"""Cards that act by themselves, at each of their moments and at no other."""

from typing import get_args

import pytest

from game.games.arkham.cards.traits import Moment
from game.games.arkham.events import ResourceChanged, RoundBegan
from game.games.arkham.options import Attack, Close, Evade, Fight, Flee, Pass
from tests.games.arkham.plain_cards import do, each, on, when
from tests.games.arkham.staging import HIT, MISS

PAY = do("gain", money=1)


@pytest.fixture
def town(town):
    """For each moment he holds a card of that name, which pays him a dollar."""
    for moment in get_args(Moment):
        town.give(moment, deck="ally", triggers=[on(moment, PAY)])
    town.write("monsters", "gug", horror={"rating": 0, "damage": 1})
    return town


def fired(town):
    return [event.cause for event in town.events(ResourceChanged) if event.resource == "money"]


def test_a_card_answers_its_own_arrival_and_no_other_cards(town):
    town.encounter(do("take", card="surge"))
    assert fired(town) == []
    town.encounter(do("take", card="gained"))
    assert fired(town) == ["gained"]


def test_a_card_answers_his_upkeep(town):
    town.begin("upkeep")
    assert fired(town) == ["upkeep"]


def test_a_card_answers_a_move_that_ends_in_town(town):
    town.begin("movement")
    town.choose(Pass)
    assert fired(town) == ["move_ended"]


def test_cards_answer_his_going_through_a_gate_and_his_return(town):
    town.open_gate("leng", at="woods")
    town.begin("movement")
    town.walk("woods")
    assert fired(town) == ["entered_world"]
    town.begin("movement")
    assert fired(town) == []
    town.begin("movement")
    assert fired(town) == ["returned", "move_ended"]


@pytest.mark.parametrize(
    ("answers", "moments"),
    [
        ([(Evade, [HIT])], ["evaded"]),
        ([(Fight, [HIT]), (Attack, [HIT])], ["horror_passed", "monster_defeated", "combat_ended"]),
        ([(Fight, [MISS]), (Flee, [HIT])], ["evaded", "combat_ended"]),
        ([(Evade, [MISS, MISS]), (Attack, [MISS])], ["fell", "combat_ended"]),
    ],
    ids=["evaded", "won", "fled", "lost"],
)
def test_cards_answer_each_turn_of_a_meeting_with_a_monster(town, answers, moments):
    town.have(stamina=2)
    town.encounter(do("monster"), draws=["gug"])
    for answer, dice in answers:
        town.choose(answer, dice=dice)
    assert fired(town) == moments


@pytest.mark.parametrize(("die", "moments"), [(HIT, ["gate_closed"]), (MISS, [])])
def test_a_card_answers_his_closing_a_gate(town, die, moments):
    town.open_gates("isle")
    town.explore("leng", at="woods")
    town.begin("encounters")
    town.choose(Close, "lore", dice=[die])
    assert fired(town) == moments


@pytest.mark.parametrize("space", ["library", "leng_1"])
def test_a_card_answers_a_collapse_in_town_or_beyond(town, space):
    town.place(space)
    town.encounter(do("lose", sanity=5))
    assert fired(town) == ["fell"]


@pytest.mark.parametrize(("space", "money"), [("library", 1), ("asylum", 0)])
def test_a_card_asks_where_he_fell_and_not_where_he_was_carried(town, space, money):
    there = when("at", zone={"space": space})
    town.give("scar", deck="ally", triggers=[on("fell", PAY, when=there)])
    town.encounter(do("lose", sanity=5))
    assert fired(town).count("scar") == money


@pytest.mark.parametrize("moment", ["monster_defeated", "combat_ended"])
@pytest.mark.parametrize(("space", "money"), [("library", 1), ("hospital", 0)])
def test_a_card_asks_where_he_fought_though_the_win_felled_him(town, moment, space, money):
    there = when("at", zone={"space": space})
    town.give("scar", deck="ally", triggers=[on(moment, PAY, when=there)])
    town.write("monsters", "dhole", overwhelming=5)
    town.encounter(do("monster"), draws=["dhole"])
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])
    assert (town.sheet.space, fired(town).count("scar")) == ("hospital", money)


@pytest.mark.parametrize("fate", ["lost", "arrested", "devoured"])
def test_no_other_fate_is_a_collapse(town, fate):
    town.encounter(do("suffer", fate=fate))
    assert fired(town) == []


def test_his_cards_answer_what_happens_to_the_town(town):
    town.mythos(gate="woods")
    assert fired(town) == ["gate_opened", "mythos"]
    town.mythos(do("terror", amount=2), gate="woods")
    assert fired(town) == ["surge", "terror_rose", "terror_rose", "mythos"]


def test_the_cards_of_the_lost_are_silent(town):
    town.take_away("lost")
    town.mythos(gate="woods")
    assert fired(town) == []


def test_a_town_card_answers_a_personal_moment_for_whomever_it_befalls(pair):
    pair.environment(triggers=[on("upkeep", PAY)])
    pair.begin("upkeep", seat=1)
    assert [sheet.money for sheet in pair.sheets] == [0, 1]


def test_a_town_card_answers_a_moment_of_the_towns_once(pair):
    pair.ancient_one(triggers=[on("gate_opened", do("terror"))])
    pair.mythos(gate="woods")
    assert pair.state.terror == 1


def test_the_ancient_one_waits_out_the_opening_mythos_card(pair):
    pair.ancient_one(triggers=[on("mythos", each(PAY))])
    pair.write("mythos", "opening", gate="woods")
    pair.emit(RoundBegan(round=0, first=0))
    pair.begin("mythos", draws=["opening"])
    assert pair.sheet.money == 0


@pytest.mark.parametrize(("sanity", "money"), [(2, 2), (3, 0)])
def test_each_copy_answers_if_its_condition_holds(pair, sanity, money):
    shaken = when("low", what="sanity", at_most=2)
    pair.give("diary", "diary", triggers=[on("upkeep", PAY, when=shaken)])
    pair.have(sanity=sanity)
    pair.begin("upkeep")
    assert pair.sheet.money == money


def test_a_card_that_an_earlier_one_has_discarded_does_not_answer(pair):
    pair.give("moth", deck="ally", triggers=[on("upkeep", do("discard", what="item"))])
    pair.give("diary", triggers=[on("upkeep", PAY)])
    pair.begin("upkeep")
    assert (pair.sheet.cards, pair.sheet.money) == (("moth",), 0)
