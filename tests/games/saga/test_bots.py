"""Bots where both games are at the table."""

import pytest

from game.engine import Seat, SeededChance, Setup, Table
from game.games import open_game
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import Pass, TakeStance, Use, Walk
from game.games.saga.kingdom import KingdomRules
from tests.games.heroes.plain_cards import ability, do, hurt, write
from tests.games.saga.staging import Night, road_box

LEVELS = ("easy", "normal", "hard")


def advice_of(level, night, seat):
    table = Table(KingdomRules(*night.boxes), night.setup, SeededChance(0), night.records)
    return open_game("arkham").bots[level](1).pick(table, seat)


def on_the_road(**milestones):
    night = Night(road=road_box(**milestones))
    night.step_through()
    return night


@pytest.mark.parametrize("level", LEVELS)
def test_a_visitor_makes_for_the_last_sector(level):
    night = on_the_road()
    night.walk_to("k4")
    night.begin("other_worlds", dice=[6])
    assert advice_of(level, night, 0).option.space == "k8"


def test_a_visitor_stops_short_of_a_place_that_would_fell_him():
    night = on_the_road(pit={"kind": "location", "permanent": True, "on_arrival": [hurt(5)]})
    night.reveal("k6", "pit")
    night.begin("other_worlds", dice=[6])
    option = advice_of("normal", night, 0).option
    assert (type(option), option.space) == (Walk, "k5")


def test_a_visitor_saves_an_ally_and_says_so():
    box = road_box(wolf={"kind": "monster", "attack": 9, "damage": 5})
    archer = write("heroes", "archer", abilities=[ability(do("strike", amount=1), mana=1)] * 4)
    box.catalogue.heroes.update(dict.fromkeys(box.catalogue.heroes, archer))
    night = Night(2, road=box)
    for seat in (0, 1):
        night.step_through(seat)
    night.walk_to("k1", meets="wolf")
    night.choose(Pass(1))
    night.choose(TakeStance(0, "strike"), dice=[(1, 6)])
    advice = advice_of("normal", night, 1)
    assert (type(advice.option), advice.option.target, advice.motive) == (Use, MONSTER, "help")


def test_the_hard_bot_answers_in_a_step_that_the_town_alone_could_not_replay():
    night = Night(2)
    for seat in (0, 1):
        night.step_through(seat)
    night.walk_to("k4")
    night.walk_to("k8")
    night.release_a_monster("woods")
    night.begin("movement")
    while night.topic != "monsters":
        night.choose(night.decision.options[-1])
    assert advice_of("hard", night, 0).option in night.decision.options


def test_a_move_in_town_can_be_forked_by_the_towns_rules_alone_while_the_road_is_busy():
    game, setup = open_game("arkham"), Setup((Seat(bot="random"),) * 4, ("kingdom",))
    forked = 0
    for seed in range(30):
        table, bots = game.deal(setup, seed), game.seat_bots(setup, seed)
        while decision := table.decision:
            is_a_move = decision.question.topic == "move" and decision.options[0].game == "arkham"
            if is_a_move and table.states["heroes"].present():
                assert table.seen_as(game.rules.town).fork(SeededChance(0)).decision == decision
                forked += 1
            table.choose(bots[decision.seats[0]].decide(table, decision.seats[0]))
    assert forked > 20
