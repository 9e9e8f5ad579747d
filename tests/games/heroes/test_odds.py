"""The chances that are shown, against trials that the rules play out in full."""

import pytest

from game.games.heroes.clash import fight_exchange, fight_in
from game.games.heroes.odds import chance_ahead
from game.games.heroes.options import Accept, Catch, Pass, PickLock
from tests.games.heroes.plain_cards import do, gain, offer, words
from tests.games.heroes.staging import WIN
from tests.staging import Script

FACES = range(1, 7)


def shown(road, kind):
    return chance_ahead(road.position, road.question, road.option(kind))


class Rolls(Script):
    """The dice given, one at a time, and then sixes."""

    def pick(self, stream, number, outcomes):
        return self.dice.popleft() if self.dice and stream.startswith("dice") else outcomes[-1]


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
