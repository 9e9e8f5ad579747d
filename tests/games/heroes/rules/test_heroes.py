"""A hero's parameters, his levels, and his fall."""

import pytest

from game.games.heroes.options import Equip, Unequip
from tests.games.heroes.plain_cards import do, gain, hurt, knack, mod, on
from tests.games.heroes.staging import LOSE, Road


@pytest.mark.rule("H10")
@pytest.mark.parametrize("stat", ["attack", "shot", "safety", "speed"])
def test_a_parameter_is_the_innate_bonus_and_those_of_equipped_items(road, stat):
    road.innate(**{stat: 1})
    road.wear("ring", bonuses={stat: 2})
    road.give("spare", bonuses={stat: 4})
    road.have(level=3)
    assert road.position.parts(road.sheet, stat) == (("miller", 1), ("ring", 2))
    assert road.position.stat(road.sheet, stat) == 3


@pytest.mark.rule("H10")
def test_health_and_mana_also_add_the_level(road):
    road.wear("ring", bonuses={"health": 2, "mana": 1})
    road.have(level=3)
    assert (road.health(), road.mana()) == (3 + 4 + 2, 3 + 2 + 1)


def test_no_penalty_takes_the_maximums_below_one_health_and_no_mana(road):
    road.wear("curse", bonuses={"health": -9, "mana": -9})
    assert (road.health(), road.mana()) == (1, 0)


@pytest.mark.rule("H11")
@pytest.mark.parametrize(
    ("damage", "after"), [(4, ("s2", 1)), (5, ("start", 5)), (9, ("start", 5))]
)
def test_at_no_health_or_less_he_goes_to_start(road, damage, after):
    road.meet(hurt(damage))
    assert (road.sheet.space, road.health()) == after


@pytest.mark.rule("D14")
@pytest.mark.rule("H42")
@pytest.mark.parametrize(
    ("danger", "dice"),
    [
        ({"kind": "location", "on_arrival": [hurt(1)]}, []),
        ({"kind": "trap"}, [1]),
        ({"kind": "monster", "shot": 1}, []),
        ({"kind": "monster"}, [LOSE]),
    ],
)
def test_any_fall_drops_the_inventory_costs_two_experience_and_spares_the_equipment(
    road, danger, dice
):
    road.pin("danger", "s2", **danger)
    road.give("penny", "penny", "pearl")
    road.wear("ring")
    road.have(health=1, mana=0, experience=5)
    road.go_to("s2", dice=dice)
    sheet = road.sheet
    assert road.sector().items == ("penny", "penny", "pearl")
    assert (sheet.inventory, sheet.equipped, sheet.experience) == ((), ("ring",), 3)
    assert (sheet.space, sheet.trail, road.health(), road.mana()) == ("start", (), 5, 3)


@pytest.mark.rule("D8")
@pytest.mark.rule("H13")
@pytest.mark.parametrize("loss", [gain(-3), hurt(9)])
def test_experience_can_be_lost_but_not_below_nothing_and_never_a_level(road, loss):
    road.have(level=2, experience=1)
    road.meet(loss)
    assert (road.sheet.level, road.sheet.experience) == (2, 0)


def test_a_fall_costs_no_experience_to_one_who_lands_softly(road):
    road.innate(modifiers=[knack("lands_softly")])
    road.have(experience=5)
    road.meet(hurt(5))
    assert (road.sheet.falls, road.sheet.experience) == (1, 5)


@pytest.mark.rule("H13")
@pytest.mark.parametrize(("won", "after"), [(9, (1, 9)), (10, (2, 0)), (13, (2, 3)), (21, (3, 1))])
def test_every_ten_experience_become_a_level(road, won, after):
    road.meet(gain(won))
    assert (road.sheet.level, road.sheet.experience) == after


@pytest.mark.rule("H14")
def test_a_level_adds_one_health_and_one_mana_and_heals_nothing_more(road):
    road.have(health=2, mana=0)
    road.meet(gain(10))
    assert (road.health(), road.mana()) == (3, 1)


@pytest.mark.rule("H14")
@pytest.mark.rule("H15")
@pytest.mark.rule("D8")
@pytest.mark.parametrize(("options", "after"), [((), (4, 22, 8)), (["no-level-cap"], (6, 2, 10))])
def test_experience_piles_up_at_level_four_unless_the_cap_is_lifted(options, after):
    road = Road(options=options)
    road.have(level=3)
    road.meet(gain(32))
    assert (road.sheet.level, road.sheet.experience, road.health()) == after


@pytest.mark.rule("H15")
@pytest.mark.rule("H17")
@pytest.mark.parametrize(("level", "known"), [(1, 1), (2, 2), (3, 3), (4, 4), (6, 4)])
def test_he_uses_the_abilities_up_to_his_level_and_there_are_only_four(level, known):
    road = Road(options=["no-level-cap"])
    road.teach(*[do("invoke", then=[gain(1)])] * 4)
    road.have(level=level)
    road.begin()
    assert [number for number in range(1, 7) if road.aims(number=number)] == [*range(1, known + 1)]


@pytest.mark.rule("H16")
def test_a_trait_fires_by_itself_for_no_mana_and_for_its_owner_alone(pair):
    pair.innate(triggers=[on("trial_failed", gain(1))])
    pair.trap(permanent=True)
    pair.have(mana=0)
    pair.go_to("s2", dice=[1])
    pair.go_to("s2", seat=1, dice=[1])
    assert [sheet.experience for sheet in pair.sheets] == [1, 0]


@pytest.mark.rule("H16")
def test_a_trait_lends_nothing_to_a_rival_in_the_same_sector(pair):
    pair.innate(seat=1, modifiers=[mod("bonus", to="attack", amount=2, against="beast")])
    pair.monster()
    pair.place("s2", seat=1)
    pair.go_to("s2", dice=[(3, 4)])
    assert (pair.topic, pair.health(), pair.sector().wounds) == ("fight", 4, 0)


@pytest.mark.rule("D8")
def test_a_change_of_equipment_moves_the_maximum_and_leaves_wounds_and_spent_mana(road):
    road.give("ring", bonuses={"health": 2, "mana": 2})
    road.have(health=1, mana=0)
    road.begin()
    road.choose(Equip)
    assert (road.health(), road.mana()) == (3, 2)
    road.choose(Unequip)
    assert (road.health(), road.mana()) == (1, 0)


@pytest.mark.rule("D8")
@pytest.mark.parametrize(
    ("left", "why"), [({"health": 2}, "would_kill"), ({"mana": 1}, "would_drain")]
)
def test_no_change_is_offered_that_would_fell_him_or_overdraw_his_mana(road, left, why):
    road.wear("mail", type="armour", bonuses={"health": 2, "mana": 2})
    road.give("shirt", type="armour")
    road.have(**left)
    road.begin()
    assert (road.why_not(Unequip, "mail"), road.why_not(Equip, "shirt")) == (why, why)
