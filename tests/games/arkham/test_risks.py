"""The risks that are told beforehand are those that the rules then deal."""

import pytest

from game.games.arkham import events as ev
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.odds import chance_to_pass
from game.games.arkham.options import Evade, Fight, Walk
from game.games.arkham.risks import Risks, meeting_with, risks_of
from game.games.arkham.rules.towns.martial_law import patrol_check
from tests.games.arkham.staging import MISS, Town, arkhams_own


def risks_of_going(town, space):
    path = next(each.path for each in town.options(Walk) if each.space == space)
    return risks_of(town.position, town.sheet, path)


def test_an_empty_street_has_no_risks(town):
    town.begin("movement")
    assert risks_of_going(town, "university") == Risks((), (), None, None, ())


def test_a_monster_in_the_way_is_evaded_at_the_odds_told_and_a_failure_costs_what_was_told(town):
    town.monster("brute", "university", awareness=-1, combat={"rating": 0, "damage": 2})
    hiding = {"mod": "bonus", "to": "evade", "amount": 2, "when": {"if": "at", "zone": "streets"}}
    town.give("cloak", modifiers=[hiding])
    town.begin("movement")
    (meeting,) = risks_of_going(town, "uptown").on_the_way
    town.walk("uptown")
    town.choose(Evade, dice=[MISS])
    assert (meeting.space, town.checks[0].pool) == ("university", 4)
    assert meeting.evade == chance_to_pass(town.checks[0])
    assert 5 - town.sheet.stamina == meeting.damage == 2


def test_those_where_he_stands_are_in_the_way_and_those_at_the_end_are_not(town):
    for space in ("library", "university", "uptown"):
        town.monster(at=space)
    town.begin("movement")
    risks = risks_of_going(town, "uptown")
    assert [each.space for each in risks.on_the_way] == ["library", "university"]
    assert [each.space for each in risks.at_the_end] == ["uptown"]
    assert risks.chance_to_arrive == pytest.approx(risks.at_the_end[0].evade ** 2)


def test_an_environment_bites_only_where_it_says_and_not_at_a_gate(town):
    frost = {"on": "move_ended", "then": [{"do": "lose", "stamina": 1}]}
    town.environment("frost", triggers=[frost | {"when": {"if": "at", "zone": "locations"}}])
    town.open_gate("yuggoth", "science_building")
    town.begin("movement")
    assert [card for card, _ in risks_of_going(town, "administration").triggers] == ["frost"]
    assert risks_of_going(town, "university").triggers == ()
    assert risks_of_going(town, "science_building") == Risks((), (), "yuggoth", None, ())


def test_a_patrol_is_a_risk_only_under_martial_law():
    box = open_box()
    town = Town(seats=arkhams_own(box)[:1], options=("innsmouth",), box=box)
    space = next(iter(box.catalogue.towns["innsmouth"].martial_law.patrols))
    assert risks_of(town.position, town.sheet, (space,)).patrol is None
    town.emit(ev.MartialLawDeclared("innsmouth"))
    chance = chance_to_pass(patrol_check(town.position, town.sheet, space))
    assert risks_of(town.position, town.sheet, (space,)).patrol == chance


def test_in_a_fight_the_odds_against_another_monster_are_still_its_own(town):
    town.monster("rat", "library", toughness=1)
    giant = town.monster("giant", "woods", toughness=3)
    before = meeting_with(town.position, town.sheet, giant)
    town.begin("movement")
    town.walk("university")
    town.choose(Fight)
    assert town.state.combat
    assert meeting_with(town.position, town.sheet, giant) == before
