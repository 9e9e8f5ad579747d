"""What the hard bot foresees and the normal one does not."""

import pytest

from game.games.heroes import options as op
from game.games.heroes.bots import HardBot, NormalBot, prospects
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.campaign_appraisal import CampaignAppraisal
from game.games.heroes.bots.hunt import advantages
from game.games.heroes.bots.normal import appraise
from game.games.heroes.cards.catalogue import open_box
from tests.games.heroes.bots.moments import about_to_move
from tests.games.heroes.plain_cards import do, gain
from tests.games.heroes.staging import Road


def choices(table, seat=0):
    return HardBot(0).decide(table, seat), NormalBot(0).decide(table, seat)


def hunt(seats=1, count=2):
    """A campaign of one adventure, which is won with Trophies."""
    road = Road(seats, adventures=[Road().state.adventure])
    road.goal("gather", type="beast", count=count)
    return road


@pytest.mark.parametrize(("last", "is_sought"), [("water_king", True), ("koschei", False)])
def test_it_prizes_from_the_first_turn_what_will_serve_in_the_last_adventure(last, is_sought):
    table = Road(["priest"], box=open_box(), adventures=["nightingale", last]).table(seat=0)
    hard, normal = (appraise(kind, table, 0) for kind in (CampaignAppraisal, Appraisal))
    assert (hard.in_use("oven_fork") > hard.in_use("threshing_flail")) == is_sought
    assert normal.in_use("oven_fork") < normal.in_use("threshing_flail")


def test_it_will_not_pass_up_a_fortune_for_the_prize_of_an_early_adventure(road):
    road.monster(at="s3", experience=0)
    road.goal("slay", monster="wolf")
    road.location(gain(9), at="s6")
    assert [each.space for each in choices(about_to_move(road))] == ["s6", "s3"]


def test_it_changes_into_fast_boots_once_it_has_its_trophies():
    road = hunt(count=1)
    road.wear("mail", type="armour", bonuses={"health": 3})
    road.give("boots", type="armour", bonuses={"speed": 1})
    assert choices(road.table(seat=0)) == (op.RollDie(0), op.RollDie(0))
    road.trophy("wolf", at="s2")
    assert choices(road.table(seat=0)) == (op.Equip(0, "boots", ("mail",)), op.RollDie(0))


def test_it_pays_to_look_ahead_for_the_trophies_that_it_lacks():
    road = hunt()
    road.deck("wolf", 9, kind="monster", trophy=True)
    road.teach(do("invoke", then=[do("scout", count=2)]), mana=1)
    assert choices(road.table(seat=0)) == (op.Use(0, "miller", 1, 0), op.RollDie(0))


def last_chance():
    """Both are homeward, and the second will be home in his turn. The first could fell him."""
    road = hunt(seats=2, count=1)
    road.trophy("wolf", at="s2", seat=1)
    road.innate(attack=6, speed=2)
    road.trophy("boar", at="s3")
    road.innate(seat=1, speed=3)
    road.place("s5", seat=1)
    road.location(gain(30), at="s9")
    return about_to_move(road)


def test_it_finds_by_playing_on_that_no_reward_is_worth_a_rivals_win():
    table = last_chance()
    assert HardBot(0, playouts=0).decide(table, 0).space == "s9"
    best = HardBot(0).pick(table, 0)
    assert (best.option.space, best.motive) == ("s5", "hinder")


def test_it_keeps_the_window_waiting_only_when_the_campaign_is_at_stake(pair):
    assert HardBot(0).pick_at_a_glance(last_chance(), 0) is None
    assert HardBot(0).pick_at_a_glance(about_to_move(pair), 0) is not None


def test_a_heros_prospects_rise_with_each_trophy_and_each_step_home():
    road = hunt(seats=3)

    def chance():
        return prospects.chance(appraise(Appraisal, road.table(seat=0), 0))

    chances = [chance()]
    for card, space in (("wolf", "s2"), ("boar", "s3")):
        road.trophy(card, at=space)
        chances.append(chance())
    road.place("s8")
    chances.append(chance())
    assert chances[0] == pytest.approx(1 / 3)
    assert chances == sorted(set(chances))


def test_the_last_trophy_is_best_awaited_a_little_short_of_home():
    homeward, one_short = (advantages(18, 2, lacking, 0.2)[1:] for lacking in (0, 1))
    assert list(homeward) == sorted(homeward, reverse=True)
    assert 4 <= 1 + one_short.index(max(one_short)) <= 9


def test_it_creeps_towards_home_while_it_lacks_its_last_trophy():
    road = hunt()
    road.trophy("wolf", at="s1")
    road.deck("boar", 4, kind="monster", trophy=True, danger=1)
    road.deck("adder", 12, kind="monster", danger=1)
    road.innate(attack=6)
    road.place("s2")
    hard, normal = choices(about_to_move(road, 6))
    assert hard.space != "s9"
    assert normal.space == "s9"
