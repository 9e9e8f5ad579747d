"""Personal stories: tasks, deeds, deadlines, and what they leave."""

import pytest

from game.engine import Seat, SeededChance, Setup, Table
from game.games.arkham import events as ev
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Attack, Evade, Fight, Pass, TryTask, Use
from game.games.arkham.quests import places_to_go
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.state import Quest, StoryEnd
from tests.games.arkham.lives import at, with_a_story, write_story
from tests.games.arkham.plain_cards import CALM, action, do, mod, on, when
from tests.games.arkham.staging import HIT, MISS, Town

pytestmark = pytest.mark.rule("A5")


def dealt(options):
    setup = Setup((Seat(picks={"investigator": "nurse"}),), options)
    return Table(ArkhamRules(open_box()), setup, SeededChance(0)).states["arkham"].sheets[0]


def try_in_the_street(town, space, **luck):
    town.place(space)
    town.begin("encounters")
    town.choose(TryTask, **luck)


def beat(town, kind, **fields):
    monster = town.monster(kind, town.sheet.space, **fields)
    town.begin("movement")
    town.choose(Pass)
    town.choose(Fight, monster)
    town.choose(Attack, (), dice=[HIT])


def test_a_story_is_dealt_only_with_the_option():
    rounds = open_box().catalogue.stories["story_serum"].rounds
    assert dealt(("stories",)).quest == Quest("story_serum", rounds)
    assert dealt(()).quest is None


def test_two_steps_in_order_give_the_gift():
    town = with_a_story(at("uptown"), at("downtown"))
    town.place("downtown")
    town.begin("encounters")
    assert town.decision is None
    try_in_the_street(town, "uptown")
    assert (town.sheet.quest.step, town.sheet.marks) == (1, ())
    try_in_the_street(town, "downtown")
    assert (town.sheet.quest, town.sheet.marks) == (None, ("boon",))
    assert town.sheet.story_end == StoryEnd("tale", True)


def test_a_task_comes_before_the_encounter_and_not_in_its_place():
    town = with_a_story(at("hospital"))
    town.have(stamina=2)
    town.place("hospital")
    town.begin("encounters")
    town.choose(TryTask)
    assert (town.sheet.quest.step, town.topic) == (1, "visit")


def test_a_task_in_the_street_gives_him_a_turn_in_the_encounters_phase():
    town = with_a_story(at("uptown"))
    town.place("uptown")
    town.begin("movement")
    town.choose(Pass)
    assert town.next_step == ("encounters", 0)


def test_a_failed_try_is_paid_for_but_he_keeps_what_he_would_have_given():
    step = at("uptown", cost={"money": 2}, gives="common", skill="fight")
    town = with_a_story({**step, "failure": [do("lose", sanity=1)]})
    town.give("lamp")
    town.have(money=4)
    try_in_the_street(town, "uptown", dice=[MISS])
    sheet = town.sheet
    assert (sheet.money, sheet.sanity, sheet.cards, sheet.quest.step) == (2, 4, ("lamp",), 0)
    try_in_the_street(town, "uptown", dice=[HIT])
    sheet = town.sheet
    assert (sheet.money, sheet.sanity, sheet.cards, sheet.quest.step) == (0, 4, (), 1)


@pytest.mark.parametrize(
    "lack",
    [
        {"cost": {"money": 1}},
        {"cost": {"stamina": 5}},
        {"gives": "tome"},
        {"when": when("company")},
    ],
)
def test_a_task_is_not_offered_to_one_who_lacks_what_it_takes(lack):
    town = with_a_story(at("uptown", **lack))
    town.place("uptown")
    town.begin("encounters")
    assert town.decision is None


def test_times_apart_must_be_in_different_places():
    town = with_a_story(at("uptown", "downtown", needed=2, apart=True))
    assert set(places_to_go(town.position, town.sheet)) == {"uptown", "downtown"}
    try_in_the_street(town, "uptown")
    assert places_to_go(town.position, town.sheet) == ["downtown"]
    town.begin("encounters")
    assert town.decision is None
    try_in_the_street(town, "downtown")
    assert town.sheet.quest == Quest("tale", 5, step=1)


def test_the_task_of_a_closed_location_is_done_at_its_door():
    town = with_a_story(at("library"))
    town.environment(modifiers=[mod("closed", location="library")])
    assert places_to_go(town.position, town.sheet) == ["university"]
    try_in_the_street(town, "university")
    assert town.sheet.quest.step == 1


def test_a_task_may_lie_in_an_other_world_and_bring_him_home():
    town = with_a_story({"at": ["other_worlds"], "then": [do("return_home")]})
    town.open_gate("yuggoth", at="woods")
    town.place(town.position.first_area("yuggoth"))
    town.begin("other_worlds")
    town.choose(TryTask)
    assert (town.sheet.space, town.sheet.quest.step, town.decision) == ("woods", 1, None)


def test_only_the_monsters_that_a_deed_names_count():
    town = with_a_story({"on": "monster_defeated", "families": ["undead"], "min_toughness": 2})
    beat(town, "dog", toughness=2)
    beat(town, "bones", family="undead")
    assert town.sheet.quest.step == 0
    beat(town, "revenant", family="undead", toughness=2)
    assert town.sheet.quest.step == 1


def test_a_deed_of_the_second_step_does_not_count_early():
    town = with_a_story(at("uptown"), {"on": "evaded"})
    monster = town.monster()
    town.begin("movement")
    town.choose(Pass)
    town.choose(Evade, monster, dice=[HIT])
    assert town.sheet.quest == Quest("tale", 5)


@pytest.mark.parametrize(("round_", "marks"), [(4, ()), (5, ("bane",))])
def test_it_fails_when_its_last_round_ends(round_, marks):
    town = with_a_story(due=5)
    town.emit(ev.RoundBegan(round_, 0))
    town.mythos()
    assert town.sheet.marks == marks


def test_it_may_fail_at_a_moment():
    town = with_a_story(at("uptown"), fails_on="fell")
    town.encounter(do("lose", stamina=5))
    assert town.sheet.story_end == StoryEnd("tale", False)


def test_it_may_fail_when_a_round_ends_on_a_condition():
    town = with_a_story(fails_when=when("track", track="terror", at_least=2))
    town.terror(1)
    town.mythos()
    assert town.sheet.quest
    town.terror(2)
    town.mythos()
    assert town.sheet.marks == ("bane",)


def test_a_gift_works_as_a_card_does_and_outlasts_a_collapse():
    town = Town(options=["stories"])
    traits = {"modifiers": [mod("bonus", to="lore", amount=2)]}
    traits |= {"triggers": [on("upkeep", do("gain", money=1))]}
    town.write("gifts", "boon", **traits, power=action("upkeep", do("gain", clues=1)))
    with_a_story(town=town).emit(ev.StoryEnded(0, "tale", True, "boon"))
    town.encounter(do("lose", stamina=5))
    town.begin("upkeep")
    town.choose(Use, "boon")
    sheet = town.sheet
    assert (town.position.skill(sheet, "lore"), sheet.money, sheet.clues) == (5, 1, 1)
    assert not town.options(Use)


def test_a_newcomer_has_all_his_rounds_and_the_devoured_is_remembered():
    town = Town(options=["stories"])
    write_story(town, investigator="boxer")
    town.emit(ev.StoryBegan(0, "tale", 5), ev.RoundBegan(4, 0))
    town.take_away("devoured", back_in_round=4)
    town.begin("upkeep", draws=["boxer"])
    assert town.sheet.quest == Quest("tale", 8)
    assert [each.who for each in town.state.departed] == ["professor"]


def test_a_story_stands_still_for_the_devoured():
    town = with_a_story(seats=2, due=1)
    town.take_away("devoured")
    town.begin("mythos", draws=[CALM[0]])
    assert (town.sheet.quest, town.sheet.marks) == (Quest("tale", 1), ())


def test_the_waking_leaves_a_story_unfinished_with_no_grief():
    town = with_a_story(at("uptown"), fails_on="fell")
    town.wake()
    assert places_to_go(town.position, town.sheet) == []
    town.begin("battle_upkeep")
    assert (town.sheet.quest, town.sheet.marks) == (Quest("tale", 5), ())
