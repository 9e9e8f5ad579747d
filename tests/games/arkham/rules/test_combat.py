"""Evading, horror, and the rounds of a fight."""

import pytest

from game.games.arkham.events import CombatRoundEnded, MonsterEvaded
from game.games.arkham.options import Attack, Evade, Fight, Flee, Pass, Release, SpendClue, Wield
from tests.games.arkham.plain_cards import casting, do, mod, weapon
from tests.games.arkham.staging import HIT, MISS

HORRID = {"horror": {"rating": -1, "damage": 2}}
HARMLESS = {"combat": {"rating": 0, "damage": 0}}


def meet(town, **monster):
    """He stands still where a gug is, and must say how he deals with it."""
    town.monster("gug", copies=1, **monster)
    town.begin("movement")
    town.choose(Pass)


def rolled(town):
    return [(check.kind, check.pool) for check in town.checks]


def test_an_evaded_monster_stays_and_does_nothing(town):
    meet(town, awareness=-2, **HORRID)
    town.choose(Evade, dice=[HIT])
    assert (rolled(town), town.kinds_at("library")) == ([("evade", 1)], ["gug"])
    assert (town.sheet.sanity, town.sheet.stamina, town.decision) == (5, 5, None)


def test_a_failed_first_evade_brings_the_blow_then_the_horror_and_ends_the_move(town):
    town.monster("gug", combat={"rating": 0, "damage": 3}, **HORRID)
    town.have(clues=1)
    town.begin("movement")
    town.walk("woods")
    town.choose(Evade, dice=[MISS])
    town.choose(Pass, dice=[MISS])
    assert (town.state.check.kind, town.sheet.stamina, town.sheet.sanity) == ("horror", 2, 5)
    town.choose(Pass)
    town.choose(Flee, dice=[HIT])
    assert (town.sheet.space, town.sheet.sanity, town.decision) == ("library", 3, None)


@pytest.mark.parametrize(("die", "sanity"), [(HIT, 5), (MISS, 3)])
def test_a_failed_horror_check_costs_the_horror_damage(town, die, sanity):
    meet(town, **HORRID)
    town.choose(Fight, dice=[die])
    assert (rolled(town), town.sheet.sanity, town.topic) == ([("horror", 2)], sanity, "combat")


def test_there_is_one_horror_check_however_long_the_fight(town):
    meet(town, combat={"rating": 1, "damage": 2}, **HORRID)
    town.choose(Fight, dice=[HIT])
    town.choose(Attack, dice=[MISS])
    town.choose(Flee, dice=[MISS])
    assert town.sheet.stamina == 1
    town.choose(Flee, dice=[HIT])
    assert rolled(town) == [("horror", 2), ("combat", 4), ("evade", 3), ("evade", 3)]
    assert (town.kinds_at("library"), town.state.combat) == (["gug"], None)


def test_successes_short_of_its_toughness_are_lost(town):
    meet(town, toughness=2)
    town.choose(Fight)
    town.choose(Attack, dice=[(6, 1, 1)])
    town.choose(Attack, dice=[(6, 1, 1)])
    assert (town.sheet.stamina, town.sheet.monster_trophies) == (3, ())
    town.choose(Attack, dice=[(6, 5, 1)])
    assert (town.sheet.stamina, town.sheet.monster_trophies) == (3, ("gug",))
    assert not town.state.monsters
    assert "gug" not in town.state.piles["cup"]


def test_an_ambusher_can_be_evaded_but_not_fled(town):
    meet(town, abilities=["ambush"])
    town.choose(Evade, dice=[MISS, MISS, HIT])
    assert rolled(town) == [("evade", 3), ("combat", 3), ("combat", 3)]


def test_an_endless_monster_goes_back_to_the_cup(town):
    meet(town, abilities=["endless"])
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])
    assert (town.sheet.monster_trophies, town.state.monsters) == ((), {})
    assert "gug" in town.state.piles["cup"]


@pytest.mark.parametrize(("die", "sanity"), [(HIT, 5 - 1), (MISS, 5 - 2)])
def test_a_nightmarish_monster_costs_sanity_even_on_a_passed_horror_check(town, die, sanity):
    meet(town, nightmarish=1, **HORRID)
    town.choose(Fight, dice=[die])
    assert town.sheet.sanity == sanity


@pytest.mark.parametrize(("die", "stamina"), [(HIT, 5 - 2), (MISS, 5 - 1)])
def test_an_overwhelming_monster_costs_stamina_on_a_won_combat_check(town, die, stamina):
    meet(town, overwhelming=2)
    town.choose(Fight)
    town.choose(Attack, dice=[die])
    assert town.sheet.stamina == stamina


@pytest.mark.parametrize(("stamina", "space"), [(2, "library"), (1, "hospital")])
def test_the_spoils_are_his_even_if_the_win_overwhelms_him(town, stamina, space):
    town.have(stamina=stamina)
    town.doom(3)
    meet(town, overwhelming=1, on_defeat=[do("doom", amount=-1)])
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])
    assert (town.sheet.monster_trophies, town.state.doom, town.sheet.space) == (("gug",), 2, space)


@pytest.mark.parametrize("first", [Evade, Fight])
def test_a_blow_with_an_effect_of_its_own_ends_the_fight(town, first):
    meet(town, on_hit=[do("suffer", fate="delayed")])
    if first is Fight:
        town.choose(Fight)
    town.choose(Attack if first is Fight else Evade, dice=[MISS])
    assert (town.sheet.stamina, town.sheet.delayed, town.decision) == (4, True, None)
    assert town.kinds_at("library") == ["gug"]


@pytest.mark.parametrize(
    ("answers", "trophies"),
    [
        ([(Evade, [HIT])], 0),
        ([(Fight, []), (Flee, [HIT])], 0),
        ([(Fight, []), (Attack, [MISS])], 0),
        ([(Fight, []), (Attack, [HIT])], 1),
    ],
    ids=["evaded", "fled", "felled", "beaten"],
)
def test_an_encounters_lone_monster_never_stays_on_the_board(town, answers, trophies):
    town.have(stamina=1)
    town.encounter(do("monster"))
    for answer, dice in answers:
        town.choose(answer, dice=dice)
    assert (town.decision, town.state.monsters) == (None, {})
    assert (len(town.sheet.monster_trophies), len(town.state.piles["cup"])) == (
        trophies,
        30 - trophies,
    )


def test_a_lone_monster_comes_even_to_a_full_town(town):
    town.crowd(4, at="uptown")
    town.encounter(do("monster"))
    assert (town.topic, town.kinds_at("outskirts")) == ("monsters", [])


@pytest.mark.parametrize("no_escape", [{"abilities": ["ambush"]}, {"awareness": -3}])
def test_a_fight_that_cannot_be_won_fled_or_lost_drives_him_mad(town, no_escape):
    town.give("coat", modifiers=[mod("reduce_loss", vital="stamina")])
    meet(town, toughness=4, **no_escape)
    town.choose(Fight, dice=[HIT] if "abilities" in no_escape else [])
    if town.decision:
        town.choose(Attack, dice=[HIT])
    assert (town.sheet.space, town.sheet.sanity, town.state.combat) == ("asylum", 1, None)


@pytest.mark.parametrize(
    "hope",
    [
        {"toughness": 3, "awareness": -3, **HARMLESS},
        {"toughness": 4, "awareness": -2, **HARMLESS},
        {"toughness": 4, "awareness": -3},
    ],
    ids=["won", "fled", "lost"],
)
def test_a_fight_that_could_yet_end_goes_on(town, hope):
    meet(town, **hope)
    town.choose(Fight)
    town.choose(Attack, dice=[MISS])
    assert (town.topic, town.sheet.sanity) == ("combat", 5)


def test_a_clue_keeps_a_hopeless_fight_alive_until_it_is_spent(town):
    town.have(clues=1)
    meet(town, toughness=4, awareness=-3, **HARMLESS)
    town.choose(Fight)
    town.choose(Attack, dice=[MISS])
    town.choose(Flee)
    town.choose(SpendClue, dice=[MISS])
    assert (len(town.events(CombatRoundEnded)), town.sheet.space) == (2, "asylum")


def test_an_uncast_spell_keeps_a_hopeless_fight_alive(town):
    town.give("bolt", deck="spell", weapon=weapon(3, cost=casting()))
    meet(town, toughness=4, awareness=-3, **HARMLESS)
    town.choose(Fight)
    town.choose(Attack, dice=[MISS])
    assert town.values(Wield) == ["bolt"]


@pytest.mark.parametrize(("bonus", "sanity"), [(3, 5), (2, 0)])
def test_a_fight_is_not_hopeless_while_a_freed_hand_could_win_it(town, bonus, sanity):
    town.give("spark", deck="spell", weapon=weapon(1, cost=casting()))
    town.give("rifle", weapon=weapon(bonus, hands=2))
    meet(town, toughness=6, awareness=-3, **HARMLESS)
    town.choose(Fight)
    town.choose(Wield, "spark", dice=[HIT, MISS])
    assert (town.sheet.sanity, bool(town.options(Release))) == (sanity, sanity > 0)


def test_a_lone_monster_is_gone_before_the_next_one_comes(town):
    town.encounter(do("monster"), do("monster"))
    town.choose(Evade, dice=[HIT])
    assert list(town.state.monsters) == [1]
    assert [event.monster for event in town.events(MonsterEvaded)] == [0]


@pytest.mark.parametrize(("sequel", "die"), [("on_hit", MISS), ("on_defeat", HIT)])
def test_a_fight_is_over_before_its_sequel_which_may_be_another_monster(town, sequel, die):
    meet(town, **{sequel: [do("monster")]})
    town.choose(Fight)
    town.choose(Attack, dice=[die])
    assert (town.topic, town.state.combat) == ("monsters", None)


def test_a_fight_is_over_before_he_pays_for_his_collapse(town):
    town.give("lamp", "rope")
    town.have(stamina=1)
    meet(town)
    town.choose(Evade, dice=[MISS])
    assert (town.topic, town.state.combat) == ("discard", None)
