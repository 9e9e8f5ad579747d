"""Shots, rounds, retreats and duels, when nobody meddles."""

import pytest

from game.games.heroes.events import FightEnded, HealthChanged, Rule
from game.games.heroes.fight_odds import chance_to_win
from game.games.heroes.options import AttackHero, Pass, PickItem, PickUp, Retreat
from tests.games.heroes.plain_cards import do, gain, hurt, knack, mod, offer, on
from tests.games.heroes.staging import LOSE, TIE, WIN


def duel(pair, **luck):
    pair.place("s2", seat=1)
    pair.go_to("s2")
    pair.choose(AttackHero, 1, **luck)


def endings(road):
    return [event.how for event in road.events(FightEnded)]


@pytest.mark.rule("H28")
def test_shots_are_sure_damage_once_at_the_start(road):
    road.innate(shot=2)
    road.monster(health=5, shot=1)
    road.go_to("s2")
    assert (road.health(), road.sector().wounds) == (4, 2)
    road.fight_on(WIN, WIN)
    assert (road.health(), road.sector().wounds) == (4, 4)


@pytest.mark.rule("H28")
@pytest.mark.rule("D11")
def test_a_monster_that_a_shot_kills_still_lands_its_own(road):
    road.innate(shot=3)
    road.monster(shot=2)
    road.go_to("s2")
    assert (road.health(), road.sheet.experience, endings(road)) == (3, 2, ["won"])


@pytest.mark.rule("H29")
@pytest.mark.parametrize(("safety", "health"), [(1, 3), (3, 5), (5, 5), (-1, 2)])
def test_safety_takes_from_a_monsters_shot(road, safety, health):
    road.innate(safety=safety)
    road.monster(shot=3)
    road.go_to("s2")
    assert road.health() == health


@pytest.mark.rule("H29")
def test_safety_takes_from_a_heros_shot_and_not_from_a_blow(pair):
    pair.innate(shot=3, safety=2)
    pair.innate(seat=1, shot=3, safety=1)
    duel(pair, dice=[LOSE])
    assert (pair.health(), pair.health(1)) == (3, 3)


@pytest.mark.rule("H30")
@pytest.mark.rule("D11")
@pytest.mark.parametrize(
    ("dice", "after"), [([(5, 3)], (5, 1)), ([(3, 3)], (4, 0)), ([(4, 3), (2, 1), WIN], (5, 1))]
)
def test_the_higher_die_plus_attack_deals_one_and_a_tie_is_rolled_again(road, dice, after):
    road.innate(attack=2)
    road.monster(attack=3, health=3)
    road.go_to("s2", dice=dice)
    assert (road.health(), road.sector().wounds) == after


@pytest.mark.rule("D11")
@pytest.mark.parametrize(
    ("bonus", "hide", "wounds"), [(2, 0, 3), (-2, 0, 1), (2, 1, 2), (2, 5, 1), (0, 1, 1)]
)
def test_damage_bonuses_add_to_a_blow_and_a_hide_takes_all_but_one(road, bonus, hide, wounds):
    road.innate(modifiers=[mod("bonus", to="damage", amount=bonus)])
    road.monster(health=9, hide=hide)
    road.go_to("s2", dice=[WIN])
    assert road.sector().wounds == wounds


@pytest.mark.rule("D11")
def test_the_fight_that_sets_the_scale_is_three_against_two_after_the_shots(road):
    road.innate(health=3, mana=1, safety=2, attack=2, shot=2)
    road.have(level=2)
    road.monster(health=4, attack=3, shot=4)
    road.go_to("s2")
    assert (road.health(), road.position.endurance_of(-1)) == (3, 2)
    win = 10 / 31  # He does best to Press, and so has two tries to win a round.
    assert chance_to_win(road.position, road.state.fight) == pytest.approx(1 - (1 - win) ** 2)


@pytest.mark.rule("H43")
def test_a_monster_pays_its_experience_its_loot_and_its_effects_when_it_is_beaten(road):
    road.monster(health=2, experience=3, loot=2, on_defeat=[do("draw", deck="curio")])
    road.go_to("s2", dice=[WIN])
    assert (road.sheet.experience, road.sheet.inventory) == (0, ())
    road.strike(dice=[WIN])
    assert (road.sheet.experience, road.sheet.inventory) == (3, ("penny", "penny", "pearl"))


@pytest.mark.rule("H43")
@pytest.mark.parametrize(("dice", "after"), [(LOSE, (3, 2)), (WIN, (5, 3))])
def test_a_monster_that_wins_a_round_deals_its_damage_and_its_effect(road, dice, after):
    road.monster(health=3, damage=2, on_hit=[do("mana", amount=-1)])
    road.go_to("s2", dice=[dice])
    assert (road.health(), road.mana()) == after


def test_a_monsters_effect_spares_the_hero_whom_its_blow_fells(road):
    road.monster(damage=5, on_hit=[gain(-1)])
    road.have(experience=5)
    road.go_to("s2", dice=[LOSE])
    assert (road.sheet.experience, endings(road)) == (3, ["lost"])


@pytest.mark.rule("H44")
@pytest.mark.parametrize(
    ("types", "again", "after"),
    [(["beast", "spirit"], [], (5, 1)), (["beast"], [WIN], (5, 1)), (["elemental"], [], (4, 0))],
)
def test_heroes_and_weapons_have_bonuses_and_penalties_against_a_type(road, types, again, after):
    road.innate(modifiers=[mod("bonus", to="attack", amount=1, against="spirit")])
    penalty = mod("bonus", to="attack", amount=-1, against="elemental")
    road.wear("club", type="weapon", bonuses={"attack": 1}, modifiers=[penalty])
    road.monster(types=types, attack=1, health=3)
    road.go_to("s2", dice=[TIE, *again])
    assert (road.health(), road.sector().wounds) == after


@pytest.mark.rule("H44")
@pytest.mark.parametrize(("kind", "after"), [("undead", (4, 2)), ("beast", (3, 0))])
def test_such_a_bonus_may_be_to_shot_or_to_safety(road, kind, after):
    bonuses = [("shot", 2), ("safety", 1)]
    road.innate(modifiers=[mod("bonus", to=to, amount=by, against="undead") for to, by in bonuses])
    road.monster(types=[kind], shot=2, health=3)
    road.go_to("s2")
    assert (road.health(), road.sector().wounds) == after


@pytest.mark.rule("D11")
def test_a_retreat_costs_one_health_turns_and_plays_the_previous_sector_and_ends_the_turn(road):
    road.deck("spring", 1, kind="location", on_arrival=[gain(1)], offers=[offer("Drink")])
    road.monster(health=3)
    road.go_to("s2", dice=[WIN])
    road.choose(Retreat)
    assert (road.sheet.space, road.sector("s1").card, road.sheet.experience) == ("s1", "spring", 1)
    assert road.events(HealthChanged) == [HealthChanged(0, -1, Rule.RETREAT)]
    assert (road.decision, endings(road)) == (None, ["retreat"])


@pytest.mark.rule("D11")
def test_there_is_no_retreat_before_a_round_has_been_fought(road):
    road.teach(do("hex", amount=1), uses=2)
    road.monster()
    road.go_to("s2")
    assert (road.topic, road.options(Retreat)) == ("fight", [])
    road.use(0)
    assert (road.topic, road.options(Retreat)) == ("fight", [])


@pytest.mark.rule("D11")
def test_a_retreat_with_the_last_point_of_health_is_a_fall_where_he_fought(road):
    road.monster()
    road.give("penny")
    road.have(health=2)
    road.go_to("s2", dice=[LOSE])
    road.choose(Retreat)
    assert (road.sheet.space, road.sector().items, endings(road)) == ("start", ("penny",), ["lost"])


@pytest.mark.rule("D11")
def test_a_retreat_into_another_monster_is_another_fight_and_then_the_turn_is_over(pair):
    pair.monster("bear", at="s1")
    pair.monster()
    pair.place("s1", seat=1)
    pair.go_to("s2", dice=[LOSE])
    pair.choose(Retreat, dice=[WIN])
    assert (endings(pair), pair.sheet.experience, pair.decision) == (["retreat", "won"], 2, None)


@pytest.mark.rule("D11")
def test_a_monster_that_survives_keeps_its_wounds_for_the_next_comer(pair):
    pair.monster(health=2, damage=5)
    pair.go_to("s2", dice=[WIN])
    pair.strike(dice=[LOSE])
    pair.go_to("s2", seat=1, dice=[WIN])
    assert [sheet.experience for sheet in pair.sheets] == [0, 2]


@pytest.mark.rule("D9")
@pytest.mark.parametrize(("permanent", "left"), [(False, None), (True, "wolf")])
def test_nothing_is_paid_if_hero_and_monster_fall_together(road, permanent, left):
    road.innate(shot=1)
    road.monster(shot=5, loot=1, permanent=permanent, trophy=not permanent)
    road.go_to("s2")
    sheet = road.sheet
    assert (sheet.experience, sheet.trophies, sheet.beaten, road.sector().items) == (0, (), (), ())
    assert (endings(road), road.sector().card, sheet.space) == (["both_fell"], left, "start")


@pytest.mark.rule("D12")
@pytest.mark.parametrize(("had", "won"), [(5, 2), (1, 1), (0, 0)])
@pytest.mark.parametrize(("dice", "winner"), [(WIN, 0), (LOSE, 1)])
def test_the_winner_of_a_duel_gets_what_the_fall_costs_the_loser(pair, dice, winner, had, won):
    loser = 1 - winner
    pair.have(loser, health=1, experience=had)
    duel(pair, dice=[dice])
    assert (pair.sheets[winner].experience, pair.sheets[loser].experience) == (won, had - won)
    assert (pair.sheets[winner].space, pair.sheets[loser].space) == ("s2", "start")


@pytest.mark.rule("D12")
def test_he_attacks_one_hero_a_turn_and_may_pick_up_what_the_loser_dropped(trio):
    trio.place("s2", seat=2)
    trio.give("penny", seat=1)
    trio.have(1, health=1)
    duel(trio, dice=[WIN])
    assert (trio.topic, trio.decision.options) == ("end", (Pass(0), PickUp(0, "penny")))


@pytest.mark.rule("D12")
@pytest.mark.parametrize(
    ("answer", "taken", "left"),
    [
        ((PickItem, "penny"), ("penny",), ["pearl", "penny"]),
        ((Pass,), (), ["pearl", *["penny"] * 2]),
    ],
)
def test_a_defender_who_wins_may_take_one_of_the_items_that_are_dropped(pair, answer, taken, left):
    pair.give("penny", "penny", "pearl")
    pair.litter("ring", at="s2")
    pair.have(health=1)
    duel(pair, dice=[LOSE])
    assert pair.decision.options == (PickItem(1, "penny"), PickItem(1, "pearl"), Pass(1))
    pair.choose(*answer)
    assert (pair.sheets[1].inventory, sorted(pair.sector().items)) == (taken, [*left, "ring"])
    assert pair.decision is None


@pytest.mark.rule("D12")
def test_he_attacks_only_a_hero_in_his_sector(trio):
    trio.place("s1", seat=1)
    trio.place("s2", seat=2)
    trio.go_to("s2")
    assert trio.values(AttackHero) == [2]


@pytest.mark.rule("D12")
def test_nobody_is_attacked_on_start(pair):
    pair.place("s9")
    pair.go_to("start")
    assert pair.decision is None


@pytest.mark.rule("D12")
def test_only_the_attacker_may_retreat_from_a_duel_and_it_pays_nobody(pair):
    pair.have(experience=3)
    duel(pair, dice=[WIN])
    assert pair.options(Retreat) == [Retreat(0)]
    assert pair.events(HealthChanged) == [HealthChanged(1, -1, "miller")]
    pair.choose(Retreat)
    assert [(each.space, each.experience) for each in pair.sheets] == [("s1", 3), ("s2", 0)]


@pytest.mark.rule("D9")
def test_duellists_who_fall_together_gain_nothing_by_each_other(trio):
    spoils = [on("duel_won", gain(1)), on("rival_fell", gain(1))]
    for seat in range(3):
        trio.innate(seat, shot=5, triggers=spoils)
        trio.have(seat, experience=3)
    duel(trio)
    assert [(each.falls, each.experience) for each in trio.sheets] == [(1, 1), (1, 1), (0, 5)]


@pytest.mark.parametrize(
    ("seats", "dice", "after"),
    [([0], [TIE], (5, 4)), ([1], [TIE], (4, 5)), ([0, 1], [TIE, WIN], (5, 4))],
    ids=str,
)
def test_he_who_wins_ties_wins_them_unless_his_foe_does_too(pair, seats, dice, after):
    for seat in seats:
        pair.innate(seat, modifiers=[knack("wins_ties")])
    duel(pair, dice=dice)
    assert (pair.health(), pair.health(1)) == after


@pytest.mark.rule("H44")
def test_a_bonus_against_heroes_works_in_defence_and_not_on_monsters(pair):
    pair.innate(seat=1, modifiers=[mod("bonus", to="attack", amount=1, against="hero")])
    pair.monster(at="s3")
    duel(pair, dice=[TIE])
    assert pair.health() == 4
    pair.choose(Retreat)
    pair.go_to("s3", seat=1, dice=[TIE, LOSE])
    assert pair.health(1) == 4


def test_a_retreat_costs_nothing_to_one_who_slips_away(road):
    road.innate(modifiers=[knack("slips_away")])
    road.monster()
    road.go_to("s2", dice=[LOSE])
    road.choose(Retreat)
    assert (road.sheet.space, road.health()) == ("s1", 4)


@pytest.mark.parametrize(("loot", "drawn"), [(1, 2), (0, 0)])
def test_a_plunderer_draws_one_more_from_a_monster_that_pays_any_loot(road, loot, drawn):
    road.innate(modifiers=[knack("plunders")])
    road.monster(loot=loot)
    road.go_to("s2", dice=[WIN])
    assert len(road.sheet.inventory) == drawn


def test_a_monsters_last_revenge_comes_after_its_pay(road):
    road.monster(experience=3, loot=1, on_defeat=[hurt(5)])
    road.go_to("s2", dice=[WIN])
    assert (road.sheet.experience, road.sector().items, road.sector().card) == (1, ("penny",), None)
