"""How the normal bot fights a round."""

import pytest

from game.games.heroes import options as op
from game.games.heroes.bots import NormalBot
from game.games.heroes.bots.fight_plans import FightPlan, Stakes
from game.games.heroes.clash import fight_in
from game.games.heroes.fight_odds import Standing, chance_from, matchup_of
from tests.games.heroes.bots.moments import about_to_take_a_stance


def stance(road):
    return NormalBot(0).decide(about_to_take_a_stance(road), 0).stance


@pytest.mark.parametrize(("health", "expected"), [(2, "press"), (1, "strike")])
def test_it_presses_when_that_saves_a_round(road, health, expected):
    road.innate(attack=3)
    road.monster(health=health)
    assert stance(road) == expected


@pytest.mark.parametrize(("move", "expected"), [("ward", "press"), ("feint", "strike")])
def test_it_answers_the_move_that_the_monster_shows(road, move, expected):
    road.monster(health=2, moves=[move])
    road.have(mana=0)
    assert stance(road) == expected


@pytest.mark.parametrize(("health", "expected"), [(1, "guard"), (5, "strike")])
def test_it_guards_when_a_lost_round_would_fell_it(road, health, expected):
    road.monster(attack=1)
    road.have(health=health)
    best = NormalBot(0).pick(about_to_take_a_stance(road), 0)
    assert (best.option.stance, best.motive) == (expected, "safety" if health == 1 else "fight")


def test_it_leaves_fighting_it_out_to_people(road):
    road.innate(attack=4)
    road.monster()
    table = about_to_take_a_stance(road)
    assert op.FightItOut(0) in table.decision.options
    assert NormalBot(0).decide(table, 0) == op.TakeStance(0, "strike")


@pytest.mark.parametrize(("health", "expected"), [(2, "press"), (1, "strike")])
def test_it_defends_a_duel_with_no_more_risk_than_it_takes_to_win(pair, health, expected):
    pair.innate(seat=1, attack=2)
    pair.place("s2", seat=1)
    pair.have(health=health, experience=2)
    pair.go_to("s2")
    pair.choose(op.AttackHero)
    pair.choose(op.TakeStance(0, "strike"))
    assert NormalBot(0).decide(pair.table(), 1) == op.TakeStance(1, expected)


def test_a_plan_that_cares_only_for_winning_has_the_exact_odds(road):
    road.monster(health=4, attack=1, moves=["howl", "leech", "feint"])
    matchup, now = (
        matchup_of(road.position, fight_in(road.position, road.sheet, "s2")),
        Standing(5, 4),
    )
    worth, _ = FightPlan(matchup, Stakes(prize=10**9, fall=0, retreat_wound=1), 0).worth(now)
    assert worth / 10**9 == pytest.approx(chance_from(matchup, now), abs=1e-6)


def test_it_judges_a_very_long_fight(road):
    road.innate(attack=5)
    road.monster(wounds=-499, moves=["ward"])
    road.have(level=500)
    assert stance(road) == "press"
