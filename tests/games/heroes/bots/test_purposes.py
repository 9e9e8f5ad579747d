"""Staged positions, each of which shows one thing that the normal bot is for."""

import pytest

from game.games.heroes import options as op
from game.games.heroes.bots import NormalBot
from game.games.heroes.events import RoundBegan
from game.games.heroes.exchange import MONSTER
from tests.games.heroes.bots.moments import about_to_move, after_a_roll_in_a_fight
from tests.games.heroes.plain_cards import do, gain, hurt, knack, offer
from tests.games.heroes.staging import LOSE, WIN, Road


def advice(table, seat=0):
    return NormalBot(0).rank(table, seat)[0]


def choice(road, seat=0):
    return advice(road.table(), seat).option


def test_it_walks_to_the_best_sector_and_not_the_farthest(road):
    road.location(gain(3), at="s2")
    road.location(hurt(3), card="swamp", at="s6")
    best = advice(about_to_move(road))
    assert (best.option.space, best.motive) == ("s2", "reward")


@pytest.mark.parametrize(("attack", "goes"), [(0, True), (5, False)])
def test_it_seeks_a_monster_only_if_it_can_beat_it(road, attack, goes):
    road.monster(health=2, attack=attack, experience=4)
    best = advice(about_to_move(road))
    assert (best.option.space == "s2") == goes


def test_it_goes_home_when_it_is_badly_hurt(road):
    road.location(gain(1), at="s9")
    road.place("s8")
    road.have(health=1)
    best = advice(about_to_move(road, 3))
    assert "start" in best.option.path


@pytest.mark.parametrize("goal", ["slay", "locks", "gather", "carry", "chase"])
def test_it_leaves_an_easy_reward_for_the_goal(road, goal):
    road.location(gain(3), at="s6")
    match goal:
        case "slay":
            road.monster(at="s3", experience=0)
            road.goal(goal, monster="wolf")
        case "locks":
            road.lock(at="s3", difficulty=2)
            road.lock("casket", at="s5", difficulty=2)
            road.goal(goal, locks=["chest", "casket"])
        case "gather":
            road.monster(at="s3", trophy=True, experience=0)
            road.goal(goal, type="beast", count=2)
        case "carry":
            road.litter("cage", at="s3")
            road.goal(goal, item="cage")
        case "chase":
            words = {"en": "Loaf", "ru": "Каравай"}
            looks = {"name": words, "story": words, "accusative": "it", "emblem": "key"}
            road.goal(goal, head_start=3, pace=1, difficulty=4, **looks)
    best = advice(about_to_move(road))
    assert (best.option.space, best.motive) == ("s3", "goal")


def test_it_tries_a_hopeless_lock_of_the_goal_if_failing_leaves_it_a_step_away(road):
    road.lock(at="s3", difficulty=9, failure=[do("move", steps=-1)])
    road.lock("casket", at="s8")
    road.goal("locks", locks=["chest", "casket"])
    road.go_to("s3")
    assert choice(road) == op.PickLock(0)


@pytest.mark.parametrize(
    ("round_", "is_crowded", "attacks"), [(20, True, False), (5, True, True), (20, False, True)]
)
def test_it_leaves_a_long_deadlock_at_a_monster_next_to_start(trio, round_, is_crowded, attacks):
    trio.monster(at="s1", health=3, attack=2, experience=0)
    trio.goal("slay", monster="wolf")
    if not is_crowded:
        trio.place("s7", seat=2)
    trio.emit(RoundBegan(round_))
    assert (advice(about_to_move(trio)).option.space == "s1") == attacks


def test_it_carries_the_prize_home_past_anything(road):
    road.location(gain(9), at="s9")
    road.give("cage")
    road.goal("carry", item="cage")
    road.place("s8")
    best = advice(about_to_move(road, 2))
    assert best.option.space == "start"


@pytest.mark.parametrize(("attack", "swaps"), [(3, True), (1, False)])
def test_it_changes_its_weapon_only_for_a_better_one(road, attack, swaps):
    road.wear("club", type="weapon", bonuses={"attack": 2})
    road.give("sword", type="weapon", bonuses={"attack": attack})
    road.begin()
    assert choice(road) == (op.Equip(0, "sword", ("club",)) if swaps else op.RollDie(0))


@pytest.mark.parametrize(("against", "swaps"), [("beast", True), ("undead", False)])
def test_it_arms_against_the_creatures_that_the_goal_asks_for(road, against, swaps):
    road.goal("gather", type="beast", count=2)
    road.wear("club", type="weapon", bonuses={"attack": 2})
    bane = {"mod": "bonus", "to": "attack", "amount": 2, "against": against}
    road.give("spear", type="weapon", bonuses={"attack": 1}, modifiers=[bane])
    road.begin()
    assert choice(road) == (op.Equip(0, "spear", ("club",)) if swaps else op.RollDie(0))


@pytest.mark.parametrize(
    ("amount", "goal", "swaps"), [(2, True, True), (2, False, False), (-2, True, False)]
)
def test_it_puts_on_a_lasting_nudge_if_that_will_help_with_the_goals_locks(
    road, amount, goal, swaps
):
    road.lock(at="s3")
    road.lock("casket", at="s5")
    if goal:
        road.goal("locks", locks=["chest", "casket"])
    for card in ("boots", "sandals"):
        road.wear(card, type="artifact", bonuses={"speed": 2})
    road.give("doll", type="artifact", power={"feat": do("nudge", amount=amount), "mana": 2})
    road.begin()
    assert isinstance(choice(road), op.Equip) == swaps


def test_it_picks_up_what_lies_in_its_sector(road):
    road.litter("ring", at="s2")
    road.go_to("s2")
    assert choice(road) == op.PickUp(0, "ring")


def test_it_takes_the_offer_that_pays_best(road):
    dear = offer("Dear", gain(4), cost={"health": 4})
    road.location(offers=[offer("Little", gain(1)), offer("More", gain(2)), dear])
    road.go_to("s2")
    assert choice(road) == op.Accept(0, "More")


@pytest.mark.parametrize(("attack", "pays"), [(1, True), (2, False)])
def test_it_pays_for_a_draw_only_if_the_deck_holds_something_that_it_lacks(road, attack, pays):
    road.write("items", "sword", deck="loot", type="weapon", bonuses={"attack": 2})
    road.wear("club", type="weapon", bonuses={"attack": attack})
    road.location(offers=[offer("Buy", do("draw", deck="loot"), cost={"experience": 2})])
    road.have(experience=2)
    road.go_to("s2")
    assert choice(road) == (op.Accept(0, "Buy") if pays else op.Pass(0))


def test_it_lets_its_companion_take_the_hit_that_would_fell_it(road):
    road.companion()
    road.have(health=1)
    road.meet(hurt(2))
    assert choice(road) == op.Share(0, 2)


@pytest.mark.parametrize(("attack", "kind"), [(4, op.Retreat), (0, op.TakeStance)])
def test_it_retreats_only_from_a_lost_fight(road, attack, kind):
    road.monster(health=2, attack=attack, experience=4)
    table = after_a_roll_in_a_fight(road, LOSE)
    assert isinstance(advice(table).option, kind)


@pytest.mark.parametrize("peril", ["archer", "bog"])
def test_it_does_not_retreat_into_a_sure_fall(road, peril):
    road.monster(health=2, attack=4, experience=4)
    if peril == "archer":
        road.monster("archer", at="s1", shot=9)
    else:
        road.location(hurt(9), at="s1")
    assert isinstance(advice(after_a_roll_in_a_fight(road, LOSE)).option, op.TakeStance)


@pytest.mark.parametrize(("health", "drinks"), [(1, True), (4, False)])
def test_it_keeps_a_potion_until_it_is_needed(road, health, drinks):
    road.potion(do("heal", amount=3))
    road.have(health=health)
    road.begin()
    assert choice(road) == (op.Use(0, "draught", 1, 0) if drinks else op.RollDie(0))


def test_it_leaps_from_a_blow_that_would_fell_it(road):
    road.teach(do("leap"), mana=1)
    road.monster(health=3)
    road.have(health=1)
    table = after_a_roll_in_a_fight(road, LOSE)
    assert advice(table).option == op.Use(0, "miller", 1, 0)


@pytest.mark.parametrize(("die", "nudges"), [(2, True), (1, False), (4, False)])
def test_it_begins_two_nudges_only_if_together_they_open_the_lock(road, die, nudges):
    road.teach(do("nudge", amount=1), mana=1, uses=2)
    road.lock(success=[gain(4)])
    road.go_to("s2")
    road.choose(op.PickLock, dice=[die])
    assert isinstance(choice(road), op.Use) == nudges


@pytest.mark.parametrize(("potions", "drinks"), [(3, True), (2, False)])
def test_it_begins_a_stack_of_potions_only_if_they_open_the_lock(road, potions, drinks):
    for _ in range(potions):
        road.potion(do("nudge", amount=1))
    road.lock(success=[gain(6)])
    road.go_to("s2")
    road.choose(op.PickLock, dice=[1])
    assert isinstance(choice(road), op.Use) == drinks


def test_it_buys_what_it_can_use_and_sells_what_it_cannot(road):
    arms = {"type": "weapon", "bonuses": {"attack": 2}, "price": 3}
    road.write("items", "sword", deck="loot", **arms)
    road.give("mace", classes=["cleric"], **arms)
    road.have(experience=1)
    road.end_adventure()
    road.go_on()
    road.go_on()
    assert choice(road) == op.Sell(0, "mace", 2)
    road.choose(choice(road))
    assert choice(road) == op.Buy(0, "sword", 3)


@pytest.mark.parametrize("is_the_goal", [True, False])
def test_it_hinders_one_who_is_about_to_win_but_wastes_no_mana_on_spite(trio, is_the_goal):
    trio.teach(do("shield", amount=1), seat=1, mana=1)
    trio.monster()
    if is_the_goal:
        trio.goal("slay", monster="wolf")
    table = after_a_roll_in_a_fight(trio, WIN)
    assert advice(table, 1).option == (
        op.Use(1, "cooper", 1, MONSTER) if is_the_goal else op.Pass(1)
    )


def test_it_heals_a_monster_that_powers_have_killed_so_that_its_blow_fells_the_leader(trio):
    trio.innate(modifiers=[knack("slips_away")])
    trio.teach(do("strike", amount=1))
    trio.teach(do("heal", amount=1), seat=1, mana=1)
    trio.monster(health=2, wounds=1, experience=0)
    trio.have(level=2, health=1)
    table = after_a_roll_in_a_fight(trio, LOSE)
    table.choose(op.Use(0, "miller", 1, MONSTER))
    assert advice(table, 1).option == op.Use(1, "cooper", 1, MONSTER)


def test_it_turns_a_curse_on_the_leader(trio):
    trio.have(1, experience=3)
    trio.have(2, experience=8)
    trio.meet(do("rivals", who="chosen", then=[gain(-2)]))
    assert choice(trio) == op.PickSeat(0, 2)


def two_backs(road):
    """Face-down ogres of danger 3 lie in s1 and s2, and berries of danger 1 after them."""
    ogre = {"health": 2, "attack": 0, "damage": 2, "experience": 6}
    road.deck("ogre", 2, kind="monster", danger=3, **ogre)
    road.deck("berries", 7, kind="location", danger=1, on_arrival=[gain(1)])
    road.danger(s1=3, s2=3)


@pytest.mark.parametrize(("health", "danger"), [(5, 3), (1, 1)])
def test_it_braves_the_highest_danger_for_its_pay_but_not_when_it_is_hurt(road, health, danger):
    two_backs(road)
    road.have(health=health, mana=0)
    assert road.sector(advice(about_to_move(road, 4)).option.space).back.danger == danger


def test_it_goes_for_tidings_before_a_slightly_richer_card(road):
    road.location(gain(3), at="s4")
    road.deck("news", 1, kind="location", danger=3, on_arrival=[gain(2)])
    assert advice(about_to_move(road)).option.space == "s4"
    road.tidings(1)
    best = advice(about_to_move(road))
    assert (best.option.space, best.motive) == ("s1", "glory")


@pytest.mark.parametrize(("band", "space"), [("beast", "s2"), ("undead", "s4")])
def test_it_hunts_the_bosss_band(road, band, space):
    road.monster(experience=1)
    road.location(gain(2), at="s4")
    road.goal("slay", monster="dragon", band=band)
    assert advice(about_to_move(road)).option.space == space


@pytest.mark.parametrize(("health", "strikes"), [(1, True), (2, False)])
def test_it_strikes_a_monster_from_afar_only_to_kill_it(road, health, strikes):
    road.teach(do("strike", amount=1), mana=1)
    road.monster(health=health)
    road.begin()
    assert choice(road) == (op.Use(0, "miller", 1, MONSTER, "s2") if strikes else op.RollDie(0))


@pytest.mark.parametrize(("prize", "plays"), [(6, True), (1, False)])
def test_it_keeps_a_trick_for_a_roll_that_matters(road, prize, plays):
    road.trick("nettle", feat=do("nudge", amount=3))
    road.lock(success=[gain(prize)])
    road.go_to("s2")
    road.choose(op.PickLock, dice=[1])
    assert choice(road) == (op.Use(0, "nettle", 1, 0) if plays else op.Pass(0))


def test_it_forces_a_guard_on_a_rival_whose_blow_would_win_the_adventure(trio):
    trio.trick("look_out", seat=1, feat=do("force", stance="guard"))
    trio.monster(attack=3)
    trio.have(health=1)
    trio.goal("slay", monster="wolf")
    best = advice(after_a_roll_in_a_fight(trio, WIN), 1)
    assert (best.option, best.motive) == (op.Use(1, "look_out", 1, 0), "hinder")


def test_it_aims_a_theft_of_experience_at_the_leader(trio):
    trio.trick("letter", seat=1, feat=do("invoke", then=[gain(-6)]), then=[gain(1)])
    trio.have(0, experience=6)
    trio.have(2, experience=9)
    assert advice(trio.table(seat=0), 1).option == op.Pass(1)
    assert advice(trio.table(seat=2), 1).option == op.Use(1, "letter", 1, 2)


def test_it_learns_the_talent_that_does_more(road):
    road.write("talents", "brawn", bonuses={"attack": 1})
    road.write("talents", "thrift", modifiers=[knack("haggles")])
    road.have(level=2)
    best = advice(road.table(seat=0))
    assert (best.option, best.motive) == (op.Learn(0, "brawn"), "grow")


@pytest.mark.parametrize(("bonuses", "buys"), [({"attack": 1}, True), ({"mana": 1}, False)])
def test_it_buys_a_boon_that_is_worth_its_glory_and_otherwise_saves(road, bonuses, buys):
    road.write("boons", "blessing", price=3, bonuses=bonuses)
    road.have(glory=3)
    road.open_the_next()
    assert choice(road) == (op.BuyBoon(0, "blessing", 3) if buys else op.Pass(0))


def test_it_saves_no_glory_in_the_last_adventure():
    road = Road(adventures=["first", "second"])
    road.write("boons", "blessing", price=3, bonuses={"mana": 1})
    road.have(glory=3)
    road.open_the_next()
    assert choice(road) == op.BuyBoon(0, "blessing", 3)
