"""Each thing that a card can do to a hero."""

import pytest

from game.games.heroes.events import MilestoneRevealed
from game.games.heroes.options import Accept, PickItem, PickSeat, Retreat
from tests.games.heroes.plain_cards import do, gain, hurt, offer, when
from tests.games.heroes.staging import LOSE

GLADE = {"kind": "location", "on_arrival": [gain(1)]}


def experiences(road):
    return [sheet.experience for sheet in road.sheets]


@pytest.mark.parametrize(
    ("effect", "after"),
    [
        (hurt(1), (1, 1)),
        (do("heal", amount=2), (4, 1)),
        (do("heal", amount=9), (5, 1)),
        (do("mana", amount=1), (2, 2)),
        (do("mana", amount=9), (2, 3)),
        (do("mana", amount=-9), (2, 0)),
    ],
)
def test_health_and_mana_change_within_their_bounds(road, effect, after):
    road.have(health=2, mana=1)
    road.meet(effect)
    assert (road.health(), road.mana()) == after


def test_healing_all_heals_the_companion_too(road):
    road.companion(wounds=2)
    road.have(health=1)
    road.meet(do("heal", amount="all"))
    assert (road.health(), road.sheet.companion_wounds) == (5, 0)


def test_he_draws_what_chance_gives_for_as_long_as_the_deck_lasts(road):
    road.write("items", "ruby", deck="curio", copies=1, classes=["mage"])
    road.meet(do("draw", deck="curio", count=5), draws=["ruby"])
    assert road.sheet.inventory == ("ruby", "pearl", "pearl")


def test_an_item_is_taken_by_name_only_until_somebody_has_it(pair):
    pair.write("items", "key", copies=1, classes=["mage"])
    pair.location(do("take", item="key"), permanent=True)
    for seat in (0, 1):
        pair.go_to("s2", seat)
    assert [sheet.inventory for sheet in pair.sheets] == [("key",), ()]


@pytest.mark.parametrize(
    ("kind", "choices"), [("any", ["penny", "coat", "mail"]), ("armour", ["coat", "mail"])]
)
def test_he_picks_what_to_discard_worn_or_not(road, kind, choices):
    road.give("penny")
    road.give("coat", type="armour")
    road.wear("mail", type="armour", bonuses={"health": 2})
    road.have(health=3)
    road.meet(do("discard", item=kind, otherwise=[gain(1)]))
    assert road.values(PickItem) == choices
    road.choose(PickItem, "mail")
    assert (road.sheet.equipped, road.health(), road.sheet.experience) == ((), 1, 0)


def test_with_nothing_of_the_type_to_discard_the_other_thing_happens(road):
    road.give("penny")
    road.meet(do("discard", item="weapon", otherwise=[hurt(1)]))
    assert (road.sheet.inventory, road.health()) == (("penny",), 4)


def test_a_move_forward_is_up_to_so_many_sectors_and_plays_where_it_ends(road):
    road.location(gain(1), card="spring", at="s4")
    road.meet(do("move", steps=3))
    assert (road.topic, road.destinations) == ("advance", ["s3", "s4", "s5"])
    road.walk("s4")
    assert road.sheet.experience == 1


@pytest.mark.parametrize(
    ("steps", "after"), [(-1, ("s1", 1, 1)), (-2, ("start", 0, 5)), (-4, ("start", 0, 5))]
)
def test_a_move_back_is_exact_but_never_past_start(road, steps, after):
    road.location(gain(1), card="spring", at="s1")
    road.place("s9")
    road.location(hurt(4), do("move", steps=steps))
    road.go_to("s2")
    assert (road.sheet.space, road.sheet.experience, road.health()) == after


def test_going_home_restores_him_and_costs_nothing(road):
    road.give("penny")
    road.have(health=1, mana=0, experience=3)
    road.meet(do("go_home"))
    sheet = road.sheet
    assert (sheet.space, road.health(), road.mana()) == ("start", 5, 3)
    assert (sheet.inventory, sheet.experience) == (("penny",), 3)


def test_a_dawdler_moves_one_sector_without_a_roll_and_only_once(road):
    road.innate(speed=2)
    road.meet(do("dawdle"))
    road.begin()
    assert road.sheet.space == "s3"
    road.begin(dice=[1])
    assert road.destinations == ["s4", "s5", "s6"]


def test_scouting_turns_the_nearest_face_down_cards_ahead_and_plays_none(road):
    road.deck("spring", 9, **GLADE)
    road.monster(at="s4")
    road.meet(do("scout", count=2))
    assert [event.space for event in road.events(MilestoneRevealed)] == ["s3", "s5"]
    assert road.sheet.experience == 0


@pytest.mark.parametrize("stat", ["attack", "shot", "safety", "speed"])
@pytest.mark.parametrize(("die", "experience"), [(4, 2), (3, 1)])
def test_a_trial_is_a_die_plus_its_parameter_against_the_difficulty(road, stat, die, experience):
    road.innate(**{stat: 2})
    trial = do("trial", stat=stat, difficulty=6, success=[gain(2)], failure=[gain(1)])
    road.meet(trial, dice=[die])
    assert road.sheet.experience == experience


BANDS = [{"up_to": top, "then": [gain(top)]} for top in (2, 5, 6)]


@pytest.mark.parametrize(("die", "band"), [(1, 2), (2, 2), (3, 5), (5, 5), (6, 6)])
def test_a_roll_gives_the_first_band_that_reaches_it(road, die, band):
    road.meet(do("roll", bands=BANDS), dice=[die])
    assert road.sheet.experience == band


@pytest.mark.parametrize(("nudge", "band"), [(9, 6), (-9, 2)])
def test_a_roll_nudged_off_the_die_gives_the_nearest_band(pair, nudge, band):
    pair.teach(do("nudge", amount=nudge), seat=1)
    pair.meet(do("roll", bands=BANDS), dice=[4])
    pair.use(0, by=1)
    assert pair.sheet.experience == band


@pytest.mark.parametrize(
    ("cost", "dearer", "reason", "after"),
    [
        ({"health": 4}, {"health": 5}, "health", (1, 3, 4, 1, 1)),
        ({"mana": 3}, {"mana": 4}, "mana", (5, 0, 4, 1, 1)),
        ({"experience": 3}, {"experience": 4}, "experience", (5, 3, 1, 1, 1)),
        ({"item": "artifact"}, {"item": "potion"}, "item", (5, 3, 4, 0, 1)),
        ({"trophy": "any"}, {"trophy": "spirit"}, "trophy", (5, 3, 4, 1, 0)),
    ],
)
def test_a_cost_is_paid_in_full_and_one_that_he_cannot_meet_is_barred(
    road, cost, dearer, reason, after
):
    road.give("penny")
    road.trophy("fox", at="s5")
    road.have(experience=3)
    options = [offer("Cheap", gain(1), cost=cost), offer("Dear", cost=dearer), offer("Leave")]
    road.meet(do("choose", options=options))
    assert road.why_not(Accept, "Dear") == reason
    road.choose(Accept, "Cheap")
    sheet = road.sheet
    held = (len(sheet.inventory), len(sheet.trophies))
    assert (road.health(), road.mana(), sheet.experience, *held) == after


def test_an_offer_is_barred_unless_its_condition_holds(road):
    fight = offer("Fight", when=when("class", of=["warrior"]))
    pray = offer("Pray", when=when("class", of=["cleric"]))
    road.meet(do("choose", options=[fight, pray, offer("Leave")]))
    assert (road.values(Accept), road.why_not(Accept, "Pray")) == (["Fight", "Leave"], "condition")


@pytest.mark.parametrize(("who", "after"), [("each", [9, 2, 3]), ("strongest", [9, 1, 3])])
def test_a_card_may_reach_each_rival_or_the_strongest(trio, who, after):
    for seat, experience in enumerate((9, 1, 2)):
        trio.have(seat, experience=experience)
    trio.meet(do("rivals", who=who, then=[gain(1)]))
    assert experiences(trio) == after


def test_a_card_may_reach_the_rival_that_he_picks(trio):
    trio.meet(do("rivals", who="chosen", then=[gain(1)]))
    assert trio.values(PickSeat) == [1, 2]
    trio.choose(PickSeat, 2)
    assert experiences(trio) == [0, 0, 1]


@pytest.mark.parametrize("who", ["each", "chosen", "strongest"])
def test_alone_he_has_no_rival_to_reach(road, who):
    road.meet(do("rivals", who=who, then=[gain(5)]), gain(1))
    assert road.sheet.experience == 1


def test_a_rivals_fall_ends_only_his_own_part_of_the_card(trio):
    trio.have(1, health=1)
    trio.meet(do("rivals", who="each", then=[hurt(1), gain(1)]), gain(2))
    assert (experiences(trio), trio.sheets[1].falls) == ([2, 0, 1], 1)


@pytest.mark.rule("D8")
@pytest.mark.parametrize(("health", "after"), [(2, (1, 0)), (3, (0, 1))])
def test_a_milestone_that_takes_the_item_that_he_lived_by_fells_him(road, health, after):
    road.wear("mail", bonuses={"health": 2})
    road.have(health=health)
    road.meet(do("discard"), gain(1))
    assert (road.sheet.falls, road.sheet.experience) == after


@pytest.mark.rule("D8")
def test_a_monsters_blow_that_takes_that_item_ends_the_fight_in_one_fall(road):
    road.wear("mail", bonuses={"health": 2})
    road.have(health=3)
    road.monster(on_hit=[do("discard")])
    road.go_to("s2", dice=[LOSE])
    assert (road.sheet.falls, road.sheet.space, road.sector().card) == (1, "start", "wolf")


@pytest.mark.rule("D8")
def test_a_rivals_power_that_takes_that_item_leaves_him_one_health(pair):
    pair.wear("mail", bonuses={"health": 2})
    pair.have(health=1)
    pair.teach(do("invoke", then=[do("discard")]), seat=1)
    pair.begin()
    pair.use(0, by=1, dice=[1])
    assert (pair.sheet.equipped, pair.sheet.falls, pair.health()) == ((), 0, 1)


def test_a_rival_pushed_into_a_fight_retreats_from_it_and_the_card_goes_on(pair):
    pair.monster(at="s4")
    pair.place("s5", seat=1)
    pair.meet(do("rivals", who="each", then=[do("move", steps=-1)]), gain(2), dice=[LOSE])
    pair.choose(Retreat(1))
    assert (pair.sheets[1].space, pair.sheet.experience) == ("s3", 2)


def test_what_he_sets_off_among_his_rivals_may_come_back_and_end_his_turn(pair):
    revenge = do("rivals", who="each", then=[hurt(5)])
    pair.meet(do("rivals", who="each", then=[revenge]), gain(2))
    assert (pair.sheet.falls, pair.sheet.experience) == (1, 0)
