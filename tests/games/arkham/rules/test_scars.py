"""Scars: taking one in place of the loss, drawing one twice, and retiring."""

import pytest

from game.games.arkham.foes import hands_of, loadouts, size_up
from game.games.arkham.options import Pass, PickCard, Retire, TakeScar
from tests.games.arkham.lives import with_scars
from tests.games.arkham.plain_cards import do, mod, weapon
from tests.games.arkham.staging import Town

pytestmark = pytest.mark.rule("A6")
BLOW = do("lose", stamina=5)


def test_no_scar_is_offered_without_the_option():
    town = Town()
    town.write("scars", "limp")
    town.encounter(BLOW)
    assert (town.decision, town.sheet.stamina, town.sheet.marks) == (None, 1, ())


@pytest.mark.parametrize(
    ("vital", "scar", "refuge"), [("stamina", "limp", "hospital"), ("sanity", "dread", "asylum")]
)
def test_with_a_scar_he_loses_nothing_and_comes_round_whole(vital, scar, refuge):
    town = with_scars()
    town.make("retainer")
    town.have(sanity=2, stamina=2)
    town.encounter(do("lose", **{vital: 2}), draws=[scar])
    assert town.decision.question.card == scar
    town.choose(TakeScar)
    sheet = town.sheet
    assert (sheet.marks, sheet.space, getattr(sheet, vital)) == ((scar,), refuge, 5)
    assert (len(sheet.cards), sheet.clues, sheet.statuses) == (4, 5, ("retainer",))
    assert sheet.sanity + sheet.stamina == 7


def test_one_who_refuses_it_takes_the_usual_loss():
    town = with_scars()
    town.encounter(BLOW, draws=["limp"])
    town.choose(Pass)
    while town.decision:
        town.choose(PickCard, "lamp")
    sheet = town.sheet
    assert (sheet.marks, len(sheet.cards), sheet.clues, sheet.stamina) == ((), 2, 3, 1)


def test_in_an_other_world_he_is_lost_all_the_same():
    town = with_scars()
    town.place(town.position.first_area("yuggoth"))
    town.encounter(BLOW, draws=["limp"])
    town.choose(TakeScar)
    assert (town.sheet.absence, town.sheet.stamina, town.sheet.clues) == ("lost", 5, 5)


@pytest.mark.parametrize(("drawn", "absence"), [("squint", None), ("limp", "devoured")])
def test_a_second_of_a_kind_is_drawn_unseen_and_the_same_one_devours(drawn, absence):
    town = with_scars("limp")
    town.encounter(BLOW)
    assert town.decision.question.card is None
    town.choose(TakeScar, draws=[drawn])
    assert town.sheet.absence == absence
    assert set(town.sheet.marks) == {"limp", drawn}


def test_a_madness_does_not_hide_his_first_injury():
    town = with_scars("dread")
    town.encounter(BLOW, draws=["squint"])
    assert town.decision.question.card == "squint"


def test_no_scar_saves_one_who_loses_everything_at_once():
    town = with_scars()
    town.encounter(do("lose", stamina=5, sanity=5))
    assert (town.sheet.absence, town.sheet.marks) == ("devoured", ())


def test_one_hand_holds_one_light_weapon():
    town = with_scars("limp", modifiers=[mod("forbid", deed="two_hands")])
    town.give("rifle", weapon=weapon(5, hands=2))
    town.give("knife", "knife", weapon=weapon(1))
    position, sheet = town.position, town.sheet
    foe = size_up(position, "ghoul", sheet)
    assert loadouts(position, sheet, foe, hands_of(position, sheet)) == [("knife",)]


def test_with_two_he_may_retire_and_only_his_trophies_are_handed_on():
    town = with_scars("limp", "dread")
    town.gate_trophy("yuggoth")
    town.begin("upkeep")
    town.choose(Retire, draws=["boxer"])
    sheet = town.sheet
    assert (sheet.who, sheet.marks, sheet.cards, sheet.clues) == ("boxer", (), (), 0)
    assert (sheet.gate_trophies, town.topic) == (("yuggoth",), "prepare")
    assert list(town.state.piles["common"]).count("lamp") == 4


def test_nobody_retires_with_one_scar_or_from_another_world_or_from_the_battle():
    towns = [with_scars("limp"), with_scars("limp", "dread"), with_scars("limp", "dread")]
    towns[1].place(towns[1].position.first_area("yuggoth"))
    towns[2].wake()
    for town, phase in zip(towns, ("upkeep", "upkeep", "battle_upkeep"), strict=True):
        town.begin(phase)
        assert town.topic == "upkeep"
        assert not town.options(Retire)
