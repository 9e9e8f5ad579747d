"""A question and its buttons say what will really happen."""

import pytest

from game.games.arkham.events import MartialLawDeclared
from game.games.arkham.options import Accept, Attack, Close, Evade, Fight, Pass, Use, Walk, Wield
from game.games.arkham.text import Narrator
from game.text import language
from tests.games.arkham.plain_cards import action, casting, do, mod, offer, weapon
from tests.games.arkham.staging import MISS, Town


@pytest.fixture
def town():
    return Town(seats=2, options=["innsmouth", "kingdom"])


def asked(town):
    return Narrator(language("en"), town.position).question(town.question)


def label(town, kind, *values):
    return Narrator(language("en"), town.position).option(town.question, town.option(kind, *values))


def meet_a_companion(town, at):
    town.have(money=1)
    town.place(at, seat=1)
    town.begin("movement")
    town.walk(at)


def fight(town, **monster):
    town.monster("gug", **monster)
    town.begin("movement")
    town.choose(Pass)
    town.choose(Fight)


# Moving


@pytest.mark.parametrize(
    ("monsters", "question", "button"),
    [
        (0, "Where to? 2 movement points", "Stop here"),
        (1, "A monster is here. Face it, or slip past? 2 movement points", "Face the ghoul"),
        (2, "Monsters are here. Face them, or slip past? 2 movement points", "Face the monsters"),
    ],
)
def test_monsters_beside_a_companion_are_in_the_title(town, monsters, question, button):
    town.crowd(monsters, at="university")
    meet_a_companion(town, "university")
    assert (asked(town), label(town, Pass).title) == (question, button)


def test_at_a_gate_nobody_is_asked_where_to_go(town):
    town.open_gate("yuggoth", at="university")
    meet_a_companion(town, "university")
    assert asked(town) == "Anything before you go through the gate?"
    assert label(town, Pass) == ("Go through the gate", "The gate takes you to Yuggoth.")


def test_the_monsters_at_a_gate_are_told_before_the_gate(town):
    town.open_gate("yuggoth", at="university")
    town.monster(at="university")
    meet_a_companion(town, "university")
    assert asked(town) == "A monster is here. Anything before you face it?"
    assert label(town, Pass).detail == "To fight or evade: ghoul. The gate takes you to Yuggoth."


def test_staying_at_an_explored_gate_is_no_trip_and_leaving_it_loses_the_mark(town):
    town.explore("yuggoth", at="library")
    town.begin("movement")
    assert label(town, Pass).title == "Stop here"
    assert "explore this gate again" in label(town, Walk, ("university",)).detail


@pytest.mark.parametrize(("monsters", "button"), [(0, "Done"), (1, "Face the ghoul")])
def test_one_who_may_only_trade_is_told_of_the_monsters_that_follow(town, monsters, button):
    town.encounter(do("suffer", fate="delayed"), do("gain", money=1))
    town.place("library", seat=1)
    town.crowd(monsters, at="library")
    town.begin("movement")
    assert (label(town, Pass).title, "monsters" in asked(town)) == (button, bool(monsters))


def test_a_walk_names_the_monsters_in_its_way(town):
    town.monster(at="university")
    town.begin("movement")
    assert "In the way: ghoul." in label(town, Walk, ("university", "uptown")).detail
    assert "In the way" not in label(town, Walk, ("university",)).detail


def test_a_fight_on_the_way_out_says_that_it_ends_the_move_under_the_patrol(town):
    town.emit(MartialLawDeclared("innsmouth"))
    town.place("innsmouth_shore")
    town.monster(at="innsmouth_shore")
    town.begin("movement")
    assert label(town, Pass).detail.startswith("A patrol:")
    town.walk("falcon_point")
    assert asked(town) == "Slip past, or fight and end your move?"
    assert label(town, Fight).detail.startswith("It ends your move. A patrol:")


@pytest.mark.parametrize(
    ("gate", "titles"),
    [
        ("leng", ["Head for home", "key"]),
        ("yuggoth", ["Be lost between worlds", "key: no way home!"]),
    ],
)
def test_the_way_home_says_when_there_is_none(town, gate, titles):
    town.open_gate(gate, at="woods")
    town.give("key", power=action("movement", do("return_home")))
    town.place("leng_2")
    town.begin("movement")
    assert [label(town, kind).title for kind in (Pass, Use)] == titles


def test_nobody_on_the_kingdoms_road_is_promised_its_second_area(town):
    town.give("flask", power=action("movement", do("gain", money=1)))
    town.place(town.position.first_area("kingdom"))
    town.begin("movement")
    assert label(town, Pass).detail.startswith("Your hero walks on")


@pytest.mark.parametrize(("other_gate", "is_stranded"), [("yuggoth", True), ("leng", False)])
def test_closing_a_companions_only_way_home_says_so(town, other_gate, is_stranded):
    town.explore("leng", at="woods")
    town.open_gate(other_gate, at="cave")
    town.place("leng_1", seat=1)
    town.begin("encounters")
    assert ("no way home: the detective" in label(town, Close, "lore").detail) == is_stranded


def test_letting_a_failed_closing_stand_names_the_gates_toll(town):
    town.explore(town.strange_gate("blood"), at="woods")
    town.have(clues=1)
    town.begin("encounters")
    town.choose(Close, "lore", dice=[MISS])
    assert "costs 1 Stamina" in label(town, Pass).detail


# Last points


@pytest.mark.parametrize(("sanity", "title"), [(2, "storm: insane!"), (3, "storm")])
def test_a_spell_that_takes_the_last_sanity_warns_and_promises_no_bonus(town, sanity, title):
    town.give("storm", deck="spell", weapon=weapon(9, cost=casting(sanity=2)))
    town.have(sanity=sanity)
    fight(town)
    assert label(town, Wield).title == title
    assert ("+9" in label(town, Wield).detail) == (sanity == 3)


def test_in_the_final_battle_it_warns_of_being_devoured(town):
    town.give("storm", deck="spell", weapon=weapon(9, cost=casting(sanity=5)))
    town.wake()
    town.begin("battle_combat")
    assert label(town, Wield) == (
        "storm: devoured!",
        "It takes your last Sanity: you are devoured before you can attack.",
    )


@pytest.mark.parametrize(
    ("sanity", "stamina", "title"),
    [
        (2, 2, "sign"),
        (1, 2, "sign: insane!"),
        (2, 1, "sign: unconscious!"),
        (1, 1, "sign: devoured!"),
    ],
)
def test_an_elder_sign_warns_of_what_its_price_does(town, sanity, stamina, title):
    town.explore("leng", at="woods")
    town.give("sign", power={"use": "seal"})
    town.have(sanity=sanity, stamina=stamina)
    town.begin("encounters")
    assert label(town, Use).title == title


def test_both_answers_to_a_ward_warn_when_both_take_a_last_point(town):
    ward = {"use": "ward", "vital": "stamina", "amount": 3, "cost": casting(sanity=5)}
    town.give("wax", deck="spell", power=ward)
    town.encounter(do("lose", stamina=5))
    assert label(town, Pass).title == "Take the loss: unconscious!"
    assert label(town, Use).title == "wax: insane!"
    assert "last Stamina too, you are devoured" in label(town, Use).detail


@pytest.mark.parametrize(
    ("effects", "title"),
    [
        ([do("gain", money=4), do("lose", stamina=5)], "Dig: unconscious!"),
        ([do("lose", stamina=4)], "Dig"),
        ([do("gain", stamina=1), do("lose", stamina=5)], "Dig"),
        ([do("check", skill="luck", failure=[do("lose", stamina=5)])], "Dig"),
    ],
)
def test_an_offer_warns_only_of_a_collapse_that_is_certain(town, effects, title):
    town.encounter(do("choose", options=[offer("Dig", *effects), offer("Leave")]))
    assert label(town, Accept, "Dig").title == title


@pytest.mark.parametrize(("stamina", "then"), [(2, "pass out"), (3, "fight it out")])
def test_a_failed_evasion_promises_no_fight_to_one_whom_it_fells(town, stamina, then):
    town.have(stamina=stamina)
    town.monster("gug", combat={"rating": 0, "damage": 2})
    town.begin("movement")
    town.choose(Pass)
    assert label(town, Evade).detail == f"If you fail, lose 2 Stamina and {then}."


@pytest.mark.parametrize(
    ("stamina", "warning"),
    [
        (3, ""),
        (2, "If you miss, you pass out. "),
        (1, "If you miss, you pass out. Even if you win, you pass out. "),
    ],
)
def test_an_attack_warns_of_each_outcome_that_fells_him(town, stamina, warning):
    town.have(stamina=stamina)
    fight(town, combat={"rating": 0, "damage": 2}, overwhelming=1)
    assert label(town, Attack).detail == f"{warning}With bare hands."


@pytest.mark.parametrize(("sanity", "then"), [(2, " and go insane"), (3, "")])
def test_letting_a_failed_horror_check_stand_warns_of_madness(town, sanity, then):
    town.have(sanity=sanity, clues=1)
    town.monster("gug", horror={"rating": 0, "damage": 2})
    town.begin("movement")
    town.choose(Pass)
    town.choose(Fight, dice=[MISS])
    assert label(town, Pass).detail == f"Fail: lose 2 Sanity{then}."


def test_a_threatened_loss_is_what_his_cards_leave_of_it(town):
    softened = [mod("reduce_loss", vital=vital) for vital in ("sanity", "stamina")]
    town.give("coat", modifiers=softened)
    town.have(sanity=2, stamina=2, clues=1)
    town.monster("gug", horror={"rating": 0, "damage": 2}, combat={"rating": 0, "damage": 2})
    town.begin("movement")
    town.choose(Pass)
    assert label(town, Evade).detail == "If you fail, lose 1 Stamina and fight it out."
    town.choose(Fight, dice=[MISS])
    assert label(town, Pass).detail == "Fail: lose 1 Sanity."
