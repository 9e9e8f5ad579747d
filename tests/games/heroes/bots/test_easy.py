"""Each of the easy bot's mistakes, in a position where the normal bot does better."""

from game.games.heroes import options as op
from game.games.heroes.bots import EasyBot, NormalBot
from game.games.heroes.exchange import MONSTER
from tests.games.heroes.bots.moments import (
    about_to_move,
    about_to_take_a_stance,
    after_a_roll_in_a_fight,
)
from tests.games.heroes.plain_cards import do, gain
from tests.games.heroes.staging import LOSE, WIN


def choices(table, seat=0):
    return EasyBot(0).decide(table, seat), NormalBot(0).decide(table, seat)


def test_it_runs_past_a_reward_so_as_not_to_waste_its_roll(road):
    road.location(gain(3), at="s2")
    table = about_to_move(road)
    assert [each.space for each in choices(table)] == ["s6", "s2"]
    assert EasyBot(0).pick(table, 0).motive == "hurry"


def test_it_still_stops_for_the_goal_and_says_so(road):
    road.monster(at="s2")
    road.goal("slay", monster="wolf")
    best = EasyBot(0).pick(about_to_move(road), 0)
    assert (best.option.space, best.motive) == ("s2", "goal")


def test_it_stays_in_a_lost_fight(road):
    road.monster(health=2, attack=4, experience=4)
    assert choices(after_a_roll_in_a_fight(road, LOSE)) == (
        op.TakeStance(0, "strike"),
        op.Retreat(0),
    )


def test_it_strikes_into_a_ward(road):
    road.monster(health=2, moves=["ward"])
    assert [each.stance for each in choices(about_to_take_a_stance(road))] == ["strike", "press"]


def test_it_reads_the_omen_on_a_back_but_not_the_danger(road):
    road.deck("ogre", 1, kind="monster", danger=3, health=5, attack=9)
    road.deck("hare", 1, kind="monster", danger=1, experience=3)
    road.danger(s1=1, s2=3)
    assert [each.space for each in choices(about_to_move(road, 2))] == ["s2", "s1"]


def test_it_watches_a_rival_win_without_lifting_a_finger(trio):
    trio.teach(do("shield", amount=1), seat=1, mana=1)
    trio.monster()
    trio.goal("slay", monster="wolf")
    table = after_a_roll_in_a_fight(trio, WIN)
    assert choices(table, 1) == (op.Pass(1), op.Use(1, "cooper", 1, MONSTER))


def test_it_saves_a_potion_for_its_last_point_of_health(road):
    road.potion(do("heal", amount=3))
    road.have(health=2)
    drink = op.Use(0, "draught", 1, 0)
    assert choices(road.table(seat=0)) == (op.RollDie(0), drink)
    road.have(health=1)
    assert choices(road.table(seat=0)) == (drink, drink)


def test_it_buys_nothing_from_the_dealer(road):
    road.write("items", "sword", deck="loot", type="weapon", bonuses={"attack": 2}, price=3)
    road.have(experience=5)
    road.end_adventure()
    assert choices(road.table()) == (op.Pass(0), op.Buy(0, "sword", 3))
