"""The chances that are shown, against fights and trials that the rules play out in full."""

from functools import cache
from itertools import product

import pytest

from game.games.heroes.clash import fight_exchange, fight_in
from game.games.heroes.events import FightEnded
from game.games.heroes.fight_odds import chance_to_win
from game.games.heroes.odds import chance_ahead
from game.games.heroes.options import (
    Accept,
    AttackHero,
    AttackMonster,
    Catch,
    Pass,
    PickLock,
    RollDie,
    Share,
)
from tests.games.heroes.plain_cards import do, gain, knack, mod, offer, words
from tests.games.heroes.staging import LOSE, TIE, WIN
from tests.staging import Script

FACES = range(1, 7)


def shown(road, kind):
    return chance_ahead(road.position, road.question, road.option(kind))


class Rolls(Script):
    """The dice given, one at a time, and then sixes."""

    def pick(self, stream, number, outcomes):
        return self.dice.popleft() if self.dice and stream.startswith("dice") else outcomes[-1]


def enumerated(road, kind):
    """The attacker's chance, from every pair of dice in every state that the fight reaches."""
    tables = {}

    def after(table, option, dice):
        fork = table.fork(Rolls(dice))
        start = len(fork.records)
        fork.choose(option)
        while fork.decision and fork.decision.question.topic == "share_damage":
            shares = [each for each in fork.decision.options if isinstance(each, Share)]
            fork.choose(shares[-1])
        for record in fork.records[start:]:
            if isinstance(ended := getattr(record, "event", None), FightEnded):
                return ended.how
        state = fork.states["heroes"]
        wounds = [(each.wounds, each.companion_wounds) for each in state.sheets]
        key = (*wounds, state.sectors["s2"].wounds)
        tables.setdefault(key, fork)
        return key

    @cache
    def chance(key):
        if isinstance(key, str):
            return float(key == "won")
        results = [after(tables[key], RollDie(0), dice) for dice in product(FACES, FACES)]
        decisive = [each for each in results if each != key]
        return sum(map(chance, decisive)) / len(decisive)

    table, option = road.table(), road.option(kind)
    return sum(chance(after(table, option, dice)) for dice in product(FACES, FACES)) / 36


@pytest.mark.parametrize(
    ("hero", "monster"),
    [
        ({}, {}),
        ({"attack": 2, "shot": 2, "safety": 2}, {"health": 4, "attack": 3, "shot": 4}),
        ({"modifiers": [knack("wins_ties")]}, {"health": 2, "damage": 2}),
        (
            {"modifiers": [mod("bonus", to="damage", amount=2)]},
            {"health": 6, "wounds": 1, "hide": 1, "damage": 3},
        ),
        ({"modifiers": [mod("bonus", to="attack", amount=2, against="beast")]}, {"damage": 5}),
        ({"shot": 1}, {"shot": 5}),
        ({"shot": 1}, {"shot": 4}),
        ({}, {"attack": 6, "damage": 3}),
    ],
)
def test_the_chance_against_a_monster_is_that_of_the_fight_played_out(road, hero, monster):
    road.innate(**hero)
    road.monster(neutral=True, **monster)
    road.go_to("s2")
    assert shown(road, AttackMonster) == pytest.approx(enumerated(road, AttackMonster))


def test_the_chance_counts_a_companion_who_takes_all_that_it_can(road):
    road.companion(health=3, wounds=1)
    road.monster(neutral=True, health=2, damage=3)
    road.go_to("s2")
    assert shown(road, AttackMonster) == pytest.approx(enumerated(road, AttackMonster))


@pytest.mark.parametrize("tie_winners", [[1], [0, 1]], ids=str)
def test_the_chance_in_a_duel_is_that_of_the_duel_played_out(pair, tie_winners):
    for seat, bonuses in enumerate(({"attack": 1, "shot": 2}, {"safety": 1})):
        pair.innate(seat, modifiers=[knack("wins_ties")] * (seat in tie_winners), **bonuses)
        pair.have(seat, health=2 + seat)
    pair.place("s2", seat=1)
    pair.go_to("s2")
    assert shown(pair, AttackHero) == pytest.approx(enumerated(pair, AttackHero))


def test_the_chance_between_rounds_counts_wounds_and_hexes(road):
    road.teach(do("hex", amount=2))
    road.monster(health=3, damage=3)
    road.go_to("s2")
    road.use(0, dice=[WIN])
    assert shown(road, RollDie) == pytest.approx(enumerated(road, RollDie))


@pytest.mark.parametrize(("dice", "chance"), [(WIN, 1), (TIE, 0.5), (LOSE, 0)])
def test_the_chance_in_a_window_counts_what_is_about_to_land(road, dice, chance):
    road.teach(do("reroll"))
    road.monster(damage=5)
    road.go_to("s2", dice=[dice])
    assert chance_to_win(road.position, road.state.fight, road.state.exchange) == chance


@pytest.mark.parametrize(("difficulty", "faces"), [(2, 6), (4, 4), (7, 1), (8, 0)])
def test_the_chance_at_a_lock_is_the_share_of_faces_that_open_it(road, difficulty, faces):
    road.innate(safety=1)
    road.lock(difficulty=difficulty)
    road.go_to("s2")
    opened = 0
    for face in FACES:
        table = road.table().fork(Rolls([face]))
        table.choose(PickLock(0))
        opened += len(table.states["heroes"].opened)
    assert (opened, shown(road, PickLock)) == (faces, faces / 6)


def test_an_offer_or_a_catch_has_a_chance_only_if_a_trial_comes_first(road):
    loaf = {"name": words("Loaf"), "accusative": "it", "story": words("Round"), "emblem": "key"}
    road.goal("chase", head_start=2, pace=1, difficulty=7, **loaf)
    road.innate(speed=2, shot=1)
    trial = do("trial", stat="shot", difficulty=5)
    road.location(offers=[offer("Shoot", trial), offer("Eat", gain(1), trial), offer("Leave")])
    road.go_to("s2")
    options = (Catch(0), Accept(0, "Shoot"), Accept(0, "Eat"), Accept(0, "Leave"), Pass(0))
    chances = [chance_ahead(road.position, road.question, option) for option in options]
    assert chances == [2 / 6, 3 / 6, None, None, None]


def test_a_round_has_no_victor_until_it_is_rolled(road):
    road.monster(attack=6)
    round_ahead = fight_exchange(road.position, fight_in(road.position, road.sheet, "s2"), "clash")
    assert round_ahead.victor is None
    assert round_ahead.with_dice(WIN).victor == round_ahead.with_dice(WIN).sides[1]
