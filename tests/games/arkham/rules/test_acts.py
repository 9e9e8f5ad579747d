"""The battle in acts, and giving up."""

import pytest

from game.engine import Outcome
from game.games.arkham import events as ev
from game.games.arkham.foes import size_up
from game.games.arkham.options import (
    Attack,
    GiveUp,
    Pass,
    Shield,
    SpendClue,
    Wield,
    WorkRite,
)
from tests.games.arkham.acts import attack, battle
from tests.games.arkham.plain_cards import casting, do, each, mod, weapon
from tests.games.arkham.staging import HIT, MISS, Town


def take(town, seat, kind, *fields, **luck):
    town.begin("battle_combat", seat)
    town.choose(kind, *fields, **luck)


def strike(town, seat=0, dice=MISS):
    take(town, seat, Attack, (), dice=[dice])


def barred(town):
    return {each.option.rite: each.reason for each in town.decision.barred}


def staminas(town):
    return [sheet.stamina for sheet in town.sheets]


@pytest.mark.rule("A7")
@pytest.mark.parametrize(("doom", "act"), [(10, 1), (9, 2), (6, 2), (5, 3)])
def test_an_act_ends_with_each_third_of_the_doom(doom, act):
    town = battle()
    town.doom(doom)
    strike(town, dice=(6, 6, 1))
    assert (town.state.doom, town.state.showdown.act) == (doom - 1, act)


@pytest.mark.rule("A7")
def test_an_act_that_has_ended_does_not_come_back_when_doom_rises():
    town = battle({}, {"each_round": [do("doom", amount=1)]})
    town.doom(9)
    strike(town, dice=(6, 6, 1))
    town.begin("battle_attack", dice=[HIT, HIT])
    assert (town.state.doom, town.state.showdown.act) == (9, 2)
    assert town.state.showdown.attack == "yig.attack.blow_2"


@pytest.mark.rule("A7")
def test_an_acts_modifiers_and_defences_hold_only_in_that_act():
    rule = {"modifiers": [mod("bonus", to="combat", amount=-1)], "defences": ["physical_immunity"]}
    town = battle(rule)
    assert size_up(town.position, "yig", town.sheet).abilities == {"physical_immunity"}
    town.doom(9)
    strike(town, dice=(6, 6))
    assert size_up(town.position, "yig", town.sheet).abilities == set()
    strike(town, 1, dice=(1, 1, 1))
    assert town.checks[0].pool == 3


@pytest.mark.rule("A7")
def test_an_act_takes_its_toll_of_an_attack_and_of_a_rite_but_not_of_a_shield():
    rule = {"on_attack": [do("lose", stamina=1)], "on_rite": [do("lose", stamina=2)]}
    town = battle(rule, seats=3)
    strike(town)
    take(town, 1, WorkRite, "dismissal", dice=[MISS])
    take(town, 2, Shield, 0)
    assert staminas(town) == [4, 3, 5]


@pytest.mark.rule("A7")
def test_an_ancient_one_without_acts_sends_its_plain_attack_at_everyone():
    town = battle(has_acts=False)
    assert (town.state.showdown.attack, town.state.showdown.marked) == ("yig", (0, 1))
    take(town, 0, WorkRite, "naming", dice=[HIT])
    town.begin("battle_attack", dice=[MISS, HIT])
    assert (staminas(town), town.state.showdown.modifier) == ([3, 5], -1)


def test_without_the_option_an_ancient_one_with_acts_fights_the_plain_battle():
    town = Town()
    town.ancient_one(acts=battle().box.catalogue.ancient_ones["yig"].acts)
    town.seal("woods")
    town.emit(ev.AncientOneWoke("doom", 0))
    town.begin("waking")
    town.begin("battle_combat", dice=[HIT])
    assert (town.state.showdown, town.decision) == (None, None)


@pytest.mark.rule("A8")
def test_the_attack_is_shown_before_upkeep_and_never_comes_twice_running():
    town = battle({"attacks": [attack("bite"), attack("claw")]}, draws=["yig.attack.claw"])
    assert (town.next_step, town.state.showdown.attack) == (("battle_upkeep", 0), "yig.attack.claw")
    town.begin("battle_attack", dice=[HIT, HIT])
    assert [check.cause for check in town.checks] == ["yig.attack.claw"] * 2
    assert (town.state.showdown.attack, town.state.showdown.modifier) == ("yig.attack.bite", -1)


@pytest.mark.rule("A8")
def test_the_attack_that_was_shown_falls_though_its_act_has_ended_and_the_next_is_no_harder():
    town = battle()
    town.doom(9)
    strike(town, dice=(6, 6, 1))
    town.begin("battle_attack", dice=[HIT, HIT])
    assert town.checks[0].cause == "yig.attack.blow_1"
    assert (town.state.showdown.attack, town.state.showdown.modifier) == ("yig.attack.blow_2", 0)


@pytest.mark.rule("A8")
@pytest.mark.parametrize(
    ("marks", "marked"),
    [
        ("everyone", {0, 1, 2}),
        ("first", {0, 1}),
        ("wounded", {2, 0}),
        ("shaken", {1, 2}),
        ("strong", {2, 1}),
        ("learned", {2, 0}),
    ],
)
def test_an_attack_marks_everyone_or_half_of_the_team_rounded_up(marks, marked):
    def before(town):
        town.have(2, stamina=2, sanity=3)
        town.have(1, sanity=4)
        town.emit(ev.SlidersSet(2, (0, 2, 1)), ev.SlidersSet(1, (0, 1, 0)))

    town = battle({"attacks": [attack(marks=marks)]}, seats=3, before=before)
    town.begin("battle_attack", dice=[HIT] * len(marked))
    assert {check.seat for check in town.checks} == marked


@pytest.mark.rule("A8")
@pytest.mark.parametrize(
    ("dice", "stamina", "hits"),
    [((1,) * 5, 3, []), ((6, 1, 1, 1, 1), 5, []), ((6, 6, 5, 1, 1), 5, [2])],
)
def test_a_shield_makes_one_check_for_both_with_two_dice_more_and_strikes_back(dice, stamina, hits):
    town = battle()
    take(town, 0, Shield, 1)
    town.begin("battle_attack", dice=[dice])
    assert staminas(town) == [stamina, 5]
    assert [each.hits for each in town.events(ev.AncientOneHit)] == hits


@pytest.mark.rule("A8")
def test_only_the_marked_can_be_shielded_and_neither_a_shield_nor_by_the_shielded():
    town = battle({"attacks": [attack(marks="first")]}, seats=5)
    take(town, 0, Shield, 1)
    town.begin("battle_combat", 1)
    assert not town.options(Shield)
    town.choose(Attack, (), dice=[MISS])
    town.begin("battle_combat", 4)
    assert [each.companion for each in town.options(Shield)] == [2]


@pytest.mark.rule("A8")
def test_a_shield_who_is_devoured_before_the_attack_shields_nobody():
    town = battle()
    take(town, 0, Shield, 1)
    town.take_away("devoured")
    town.begin("battle_attack", 1, dice=[MISS])
    assert town.sheets[1].stamina == 3


@pytest.mark.rule("A8")
def test_one_who_has_cast_a_spell_must_attack():
    town = battle()
    town.give("bolt", deck="spell", weapon=weapon(2, damage="magical", cost=casting()))
    take(town, 0, Wield, "bolt", dice=[HIT, MISS])
    assert [check.kind for check in town.checks] == ["spell", "combat"]


@pytest.mark.rule("A8")
@pytest.mark.parametrize(
    ("dice", "doom", "bars"), [((6, 6), 11, {"dismissal": "worked"}), ((1, 1), 12, {})]
)
def test_the_dismissal_takes_one_doom_and_works_once_a_round(dice, doom, bars):
    town = battle()
    take(town, 0, WorkRite, "dismissal", dice=[dice])
    town.begin("battle_combat", 1)
    assert (town.state.doom, town.state.showdown.rites, barred(town)) == (doom, 1, bars)


@pytest.mark.rule("A8")
def test_a_dismissal_of_the_last_doom_wins():
    town = battle()
    town.doom(1)
    take(town, 0, WorkRite, "dismissal", dice=[HIT])
    assert town.outcome == Outcome("banished", (0, 1))


@pytest.mark.rule("A8")
def test_the_circle_stops_this_rounds_attack_but_not_the_next_nor_the_acts_rule():
    town = battle({"each_round": [each(do("lose", sanity=1))]})
    take(town, 0, WorkRite, "circle", dice=[(6, 6, 1, 1)])
    assert town.state.spare_hits == 1
    town.begin("battle_attack")
    assert (staminas(town), town.sheet.sanity) == ([5, 5], 4)
    town.begin("battle_attack", dice=[MISS, MISS])
    assert staminas(town) == [3, 3]


@pytest.mark.rule("A8")
def test_the_naming_lifts_the_rule_and_adds_two_dice_until_the_act_ends():
    rule = {
        "modifiers": [mod("bonus", to="combat", amount=-1)],
        "each_round": [do("doom", amount=1)],
    }
    town = battle(rule, rule)
    town.doom(9)
    take(town, 0, WorkRite, "naming", dice=[HIT])
    town.begin("battle_attack", dice=[HIT, HIT])
    town.begin("battle_combat")
    assert (town.state.doom, barred(town)) == (9, {"naming": "named"})
    town.choose(Attack, (), dice=[(6, 6, 1, 1, 1)])
    strike(town, 1)
    assert (town.state.showdown.act, town.checks[0].pool) == (2, 2)


@pytest.mark.rule("A9")
def test_each_seal_and_gate_trophy_powers_one_rite_and_is_kept():
    town = battle(seals=1, before=lambda town: town.gate_trophy("yuggoth", seat=1))
    take(town, 0, WorkRite, "naming", dice=[MISS])
    take(town, 1, WorkRite, "naming", dice=[MISS])
    town.begin("battle_combat")
    assert set(barred(town).values()) == {"rites"}
    assert not town.options(WorkRite)
    assert (len(town.state.seals), town.position.gate_trophies) == (1, 1)


@pytest.mark.rule("A9")
@pytest.mark.parametrize(("seals", "limit"), [(0, 1), (1, 1), (3, 3)])
def test_he_spends_in_a_round_only_as_many_clues_as_there_are_seals_or_one(seals, limit):
    town = battle(seals=seals, before=lambda town: town.have(clues=9))
    strike(town)
    for _ in range(limit):
        town.choose(SpendClue, dice=[MISS])
    assert town.decision is None
    town.begin("battle_attack", dice=[MISS, HIT])
    assert (town.sheet.clues, town.sheet.stamina) == (9 - limit, 3)
    strike(town)
    assert town.options(SpendClue)


@pytest.mark.rule("A9")
@pytest.mark.parametrize(("gates", "rounds"), [(0, 9), (3, 6), (5, 4), (6, 4)])
def test_each_open_gate_takes_a_round_and_the_world_ends_with_the_last(gates, rounds):
    town = battle({"attacks": [attack(modifier=9)]}, seats=1, seals=0, gates=gates)
    for _ in range(rounds - 1):
        town.begin("battle_attack", dice=[HIT])
    assert (town.outcome, town.state.showdown.marked) == (None, ())
    town.begin("battle_attack")
    assert (town.outcome, town.state.battle_round) == (Outcome("world_ended", ()), rounds)


@pytest.mark.rule("A10")
@pytest.mark.parametrize("seat", [0, 1])
def test_any_seat_may_give_up_a_plain_battle_in_the_middle_of_a_roll(seat):
    town = Town(seats=2)
    town.have(clues=1)
    town.wake()
    table = town.table("battle_combat", dice=[MISS])
    assert set(table.decision.options) == {SpendClue(0), Pass(0)}
    table.choose(GiveUp(seat))
    state = table.states["arkham"]
    assert (table.outcome, state.check, state.combat) == (Outcome("gave_up", ()), None, None)


@pytest.mark.rule("A10")
def test_nobody_can_give_up_while_it_sleeps():
    assert not Town().table("movement").decision.allows(GiveUp(0))
