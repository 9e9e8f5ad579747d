"""The rounds of the final battle, and its end."""

import pytest

from game.engine import Outcome
from game.games.arkham.events import AncientOneHit, DoomChanged, ResourceChanged, Rule, TakenAway
from game.games.arkham.options import (
    Attack,
    Flee,
    Pass,
    SetSliders,
    SpendClue,
    Take,
    Trade,
    Use,
    Wield,
)
from tests.games.arkham.plain_cards import action, casting, do, mod, on, weapon
from tests.games.arkham.staging import HIT, MISS, Town

STAY = (0, 0, 0)
WAKE = do("doom", amount=12)


def wake(town, **luck):
    town.mythos(WAKE)
    town.go_on(**luck)


def test_a_round_is_upkeep_then_attacks_then_the_ancient_ones_with_the_lead_passing(pair):
    wake(pair)
    steps = []
    for dice in ([], [], [MISS], [MISS], [HIT], [HIT]):
        steps.append(pair.next_step)
        pair.go_on(dice=dice)
        if pair.decision:
            pair.choose(SetSliders, STAY)
    phases = ("battle_upkeep", "battle_combat", "battle_attack")
    assert steps == [(phase, seat) for phase in phases for seat in (1, 0)]
    assert (pair.next_step, pair.state.battle_round) == (("battle_upkeep", 0), 2)


def test_in_battle_there_is_no_money_no_clue_and_no_roll_for_loan_or_retainer(town):
    town.give("diary", triggers=[on("upkeep", do("gain", clues=1, money=1, sanity=1))])
    town.make("retainer", "loan", "deputy", "blessed")
    town.have(sanity=3)
    town.wake()
    town.begin("battle_upkeep")
    town.choose(SetSliders, (1, 0, 0), dice=[1])
    assert [event.resource for event in town.events(ResourceChanged)] == ["sanity"]
    assert town.sheet.statuses == ("retainer", "loan", "deputy")


def test_in_battle_they_trade_wherever_they_are(pair):
    pair.give("lamp", seat=1)
    pair.wake()
    pair.begin("battle_upkeep")
    pair.choose(Trade, 1)
    pair.choose(Take, "lamp")
    assert pair.sheet.cards == ("lamp",)


def test_every_n_successes_take_off_a_doom_and_the_devoured_still_count_in_n():
    town = Town(seats=3)
    town.wake(rating=2)
    town.take_away("devoured", seat=2)
    tally = []
    for seat, dice in [(0, (6, 6, 1, 1, 1)), (1, (6, 6, 1, 1, 1)), (0, HIT)]:
        town.begin("battle_combat", seat, dice=[dice])
        tally.append((town.state.doom, town.state.spare_hits))
    assert tally == [(12, 2), (11, 1), (9, 0)]


def test_clues_add_dice_in_battle_though_they_cannot_finish_it(town):
    town.have(clues=2)
    town.wake()
    town.begin("battle_combat", dice=[(6, 1, 1)])
    town.choose(SpendClue, dice=[HIT])
    town.choose(Pass)
    assert (town.state.doom, town.sheet.clues) == (10, 1)


def test_its_defences_hold_and_it_can_be_neither_fled_nor_banished(town):
    town.ancient_one(defences=["physical_resistance"])
    town.give("rifle", weapon=weapon(5, hands=2, cost={"exhaust": True}))
    town.give("torch", power={"use": "defeat", "max_toughness": 30, "cost": {"discard": True}})
    town.wake()
    town.begin("battle_combat")
    assert not town.options(Flee) + town.options(Use)
    town.choose(Wield, "rifle", dice=[MISS])
    assert town.checks[0].pool == 3 + 3


def test_a_spell_must_be_cast_anew_each_round(town):
    town.give("bolt", deck="spell", weapon=weapon(6, cost=casting()))
    town.wake()
    town.begin("battle_combat")
    town.choose(Wield, "bolt", dice=[HIT, (MISS,) * 9])
    town.go_on(dice=[HIT])
    town.skip_to("battle_combat")
    assert town.values(Wield) == ["bolt"]
    town.choose(Attack, dice=[(MISS,) * 3])


@pytest.mark.parametrize(
    ("cost", "dice", "ending"), [(5, [HIT], "devoured"), (4, [HIT, HIT], "banished")]
)
def test_a_spell_that_takes_his_last_sanity_cannot_win_the_battle(town, cost, dice, ending):
    town.give("bolt", deck="spell", weapon=weapon(9, cost=casting(sanity=cost)))
    town.wake()
    town.begin("battle_combat")
    town.choose(Wield, "bolt", dice=dice)
    assert town.state.ending == ending


@pytest.mark.parametrize(("ability", "bonus"), [("magical_resistance", 6), ("ambush", 3)])
def test_a_card_that_ignores_a_resistance_ignores_the_ancient_ones_too(town, ability, bonus):
    town.ancient_one(defences=["magical_resistance"])
    town.give(
        "coil", weapon=weapon(6, damage="magical"), modifiers=[mod("ignore", ability=ability)]
    )
    town.wake()
    town.begin("battle_combat", dice=[MISS])
    assert town.checks[0].pool == 3 + bonus


@pytest.mark.parametrize(("battle_round", "pool"), [(1, 4), (2, 3), (4, 1)])
@pytest.mark.parametrize(("die", "sanity"), [(HIT, 5), (MISS, 3)])
def test_its_attack_is_a_check_that_is_one_harder_each_round(town, battle_round, pool, die, sanity):
    town.ancient_one(attack={"skill": "will", "failure": [do("lose", sanity=2)]})
    town.wake(battle_round=battle_round)
    town.begin("battle_attack", dice=[(die,) * pool])
    assert (town.checks[0].skill, town.sheet.sanity) == ("will", sanity)


@pytest.mark.parametrize(
    ("blow", "cause"),
    [
        (do("lose", sanity=5), Rule.COLLAPSE),
        (do("lose", stamina=5), Rule.COLLAPSE),
        (do("change_maximum", vital="sanity", amount=-5), Rule.MAXIMUM),
        (do("suffer", fate="lost"), "yig"),
    ],
)
def test_whoever_falls_in_battle_is_devoured_and_not_replaced(pair, blow, cause):
    pair.ancient_one(attack={"skill": "will", "failure": [blow]})
    pair.wake()
    pair.begin("battle_attack", dice=[MISS])
    assert [(event.absence, event.cause) for event in pair.events(TakenAway)] == [
        ("devoured", cause)
    ]
    pair.go_on(dice=[HIT])
    pair.go_on()
    pair.choose(SetSliders, STAY)
    assert pair.next_step == ("battle_combat", 1)


def test_the_board_no_longer_matters_in_battle(town):
    board = [do("move", to="woods"), do("monster"), do("gate"), do("release", at="isle")]
    town.give("wand", power=action("upkeep", *board))
    town.ancient_one(attack={"skill": "will", "failure": [*board, do("suffer", fate="arrested")]})
    town.wake()
    town.begin("battle_attack", dice=[MISS])
    assert (town.sheet.space, town.state.monsters_drawn, town.state.gates) == ("library", 0, {})
    town.go_on()
    assert town.why_not(Use, "wand") == "pointless"


def test_awake_it_keeps_its_modifiers_and_loses_its_triggers(town):
    toll = on("upkeep", do("lose", sanity=1))
    town.ancient_one(triggers=[toll], modifiers=[mod("bonus", to="fight", amount=-1)])
    town.begin("upkeep")
    town.choose(SetSliders, STAY)
    wake(town)
    town.skip_to("battle_combat", dice=[(MISS, MISS)])
    assert town.sheet.sanity == 4


@pytest.mark.parametrize(("dice", "ending"), [((6, 6, 1), None), (HIT, "banished")])
def test_taking_off_the_last_doom_wins_for_the_devoured_too(pair, dice, ending):
    pair.ancient_one(doom=2)
    pair.take_away("lost")
    wake(pair)
    pair.emit(AncientOneHit(1, hits=1, doom_removed=0, spare_hits=1))
    pair.skip_to("battle_combat", seat=1, dice=[dice])
    assert pair.outcome == (Outcome("banished", (0, 1)) if ending else None)


def test_a_mighty_last_blow_takes_off_no_more_doom_than_there_is(town):
    town.ancient_one(doom=2)
    wake(town)
    town.skip_to("battle_combat", dice=[HIT])
    assert (town.state.doom, town.state.ending) == (0, "banished")


def test_a_card_that_takes_off_the_last_doom_wins_too(town):
    town.give("rite", power=action("upkeep", do("doom", amount=-12)))
    wake(town)
    town.go_on()
    town.choose(Use, "rite")
    assert town.outcome == Outcome("banished", (0,))


def test_the_game_is_lost_when_the_last_survivor_is_devoured(town):
    town.have(stamina=2)
    wake(town)
    town.skip_to("battle_combat", dice=[MISS])
    town.go_on(dice=[MISS])
    assert town.outcome == Outcome("devoured", ())


def test_an_ancient_one_with_no_attack_ends_the_world_by_waking(town):
    town.ancient_one(attack=None)
    town.give("rite", power=action("upkeep", WAKE))
    town.begin("upkeep")
    town.choose(Use, "rite")
    town.go_on()
    assert town.outcome == Outcome("world_ended", ())


@pytest.mark.parametrize(("battle_round", "ending"), [(29, None), (30, "world_ended")])
def test_a_battle_that_nobody_can_end_is_lost_after_thirty_rounds(town, battle_round, ending):
    town.ancient_one(attack={"skill": "will", "failure": []})
    town.wake(battle_round=battle_round)
    town.begin("battle_attack")
    assert town.state.ending == ending


def test_in_battle_cards_move_the_doom_track_and_nothing_wakes_twice(town):
    rite = [do("doom", amount=-2), do("terror"), do("doom", amount=5), do("become", status="loan")]
    town.give("rite", power=action("upkeep", *rite))
    town.terror(9)
    town.crowd(8, at="uptown")
    town.wake()
    town.begin("battle_upkeep")
    town.choose(Use, "rite")
    assert [event.amount for event in town.events(DoomChanged)] == [-2, 1, 1]
    assert (town.topic, town.sheet.statuses) == ("upkeep", ())
