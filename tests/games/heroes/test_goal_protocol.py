"""What each goal tells the screen and the bots, and that a new goal needs only its class."""

import pytest

from game.engine.goals import Objective, Target, Verdict
from game.games.heroes.bots import NormalBot
from game.games.heroes.cards.goals.base import GoalDefaults
from game.games.heroes.cards.goals.occurrences import MonsterDefeated, NewRound
from game.games.heroes.events import ExperienceChanged, LockOpened, MilestoneSpent
from tests.games.heroes.bots.moments import about_to_move
from tests.games.heroes.plain_cards import do, with_entries, words


def progress(road, seat=0):
    return tuple(road.position.goal.progress(road.position, seat))


def targets(road, seat=0):
    return list(road.position.goal.targets(road.position, seat))


def test_slay_draws_heroes_to_its_monster_and_no_other(road):
    road.monster("wolf")
    assert targets(road) == [Target("lair", 1, wins=True, obstacle="dragon")]
    assert progress(road) == (Objective("find", 1), Objective("slay", 0))


def test_a_verdict_may_be_asked_about_what_has_not_happened(pair):
    goal, before = pair.position.goal, pair.state.copy()
    assert goal.verdict(pair.position, MonsterDefeated(1, "dragon")) == Verdict("slay", (1,))
    assert goal.verdict(pair.position, MonsterDefeated(1, "wolf")) is None
    assert pair.state == before


def test_gather_counts_each_seat_apart_and_sends_home_only_one_who_has_enough(pair):
    pair.goal("gather", type="spirit", count=1)
    pair.monster("elf", at="s5", types=["spirit"], trophy=True)
    pair.trophy("imp", at="s3", types=["spirit"])
    assert [progress(pair, seat)[0].remaining for seat in (0, 1)] == [0, 1]
    assert targets(pair, 0) == [Target("start", 1, wins=True)]
    assert [(it.space, it.obstacle, it.wins) for it in targets(pair, 1)] == [("s5", "elf", False)]


def test_carry_leads_to_the_keeper_and_then_its_bearer_home(pair):
    pair.write("items", "cage", copies=1)
    pair.monster("warden", at="s5", on_defeat=[do("take", item="cage")])
    pair.goal("carry", item="cage")
    assert ([it.obstacle for it in targets(pair)], progress(pair)[0].done) == (["warden"], 0)
    pair.give("cage")
    assert (targets(pair), progress(pair)[0].done) == ([Target("start", 1, wins=True)], 1)


def test_the_last_lock_is_no_target_until_the_others_are_open(road):
    road.lock("chest", "s1")
    road.lock("egg", "s3")
    road.goal("locks", locks=["chest", "egg"])
    assert [(it.space, it.wins) for it in targets(road)] == [("s1", False)]
    road.emit(LockOpened(0, "chest"), MilestoneSpent("s1"))
    assert [(it.space, it.wins) for it in targets(road)] == [("s3", True)]
    assert progress(road) == (Objective("locks", 1, 2),)


def test_a_chase_leads_to_where_the_quarry_will_be(road):
    loaf = {"name": words("Loaf"), "story": words("Round"), "emblem": "key"}
    road.goal("chase", head_start=3, pace=2, difficulty=7, **loaf)
    assert (road.state.quarry, [it.space for it in targets(road)]) == ("s3", ["s5"])


class Vigil(GoalDefaults):
    """Pays the second seat at set-up, draws heroes to one space, and is lost after a round."""

    space: str

    def set_up(self, table):
        table.emit(ExperienceChanged(1, 3, "first"))
        yield from ()

    def verdict(self, position, occurrence):
        return Verdict("round_limit") if isinstance(occurrence, NewRound) else None

    def targets(self, position, seat):
        yield Target(self.space, 1)

    def share_of_a_win(self, position, card):
        return 0


def keep_vigil(road, space):
    first = road.box.catalogue.adventures["first"].model_copy(update={"goal": Vigil(space=space)})
    road.box = with_entries(road.box, adventures={"first": first})
    road.monster("wolf", at="s9")


def test_a_new_goal_is_set_up_and_when_lost_leaves_the_adventure_to_the_strongest(pair):
    keep_vigil(pair, "s4")
    pair.go_to("s1")
    assert (pair.sheets[1].experience, pair.won) == (3, None)
    pair.go_to("s2", seat=1)
    assert pair.won == (1, "round_limit")


@pytest.mark.parametrize(("space", "is_drawn_on"), [("s7", True), ("byway", True), ("s3", False)])
def test_a_bot_heads_for_a_new_goals_target(pair, space, is_drawn_on):
    keep_vigil(pair, space)
    walk = NormalBot(0).decide(about_to_move(pair), 0)
    assert walk.space == ("s6" if is_drawn_on else "s2")
