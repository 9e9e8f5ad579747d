"""What the usual goal tells the screen and the bots, and that a new goal needs only a class."""

from dataclasses import dataclass, field

import pytest

from game.ai import play_out
from game.engine import Chosen, Outcome, Seat, SeededChance, Setup, Table
from game.engine.goals import Objective, Target
from game.games.arkham.bots import NormalBot
from game.games.arkham.bots.normal import state_of
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.cards.effects import AddDoom
from game.games.arkham.events import DoomChanged
from game.games.arkham.goals import occurrences as happened
from game.games.arkham.goals.save_the_town import SaveTheTown, team_verdict
from game.games.arkham.options import Attack, Close, Fight, Pass, Seal, Walk
from game.games.arkham.position import USUAL_GOAL
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.rules.belongings import take_cards
from game.games.arkham.rules.table import Origin
from tests.games.arkham.plain_cards import do, with_entries, write
from tests.games.arkham.staging import HIT


@dataclass(frozen=True)
class Deliver:
    """Bring the letter to a place. Each round that it is on its way adds doom."""

    to: str
    heard: list = field(default_factory=list)

    def set_up(self, table):
        yield from take_cards(table, table.state.sheets[0], ["letter"], "letter")

    def react(self, table, occurrence):
        self.heard.append(occurrence)
        if isinstance(occurrence, happened.NewRound):
            yield from table.resolve((AddDoom(do="doom", amount=1),), Origin("letter"))

    def verdict(self, position, occurrence):
        if isinstance(occurrence, happened.MoveEnded) and occurrence.space == self.to:
            has_it = self.progress(position, occurrence.seat)[0].done
            return team_verdict(position, "closed") if has_it else None
        return None

    def progress(self, position, seat):
        has_it = "letter" in position.state.sheets[seat].cards
        return Objective("letter", int(has_it)), Objective("deliver", 0)

    def targets(self, position, seat):
        if self.progress(position, seat)[0].done:
            yield Target(self.to, 1, wins=True)


def deal(goal):
    box = with_entries(open_box(), cards={"letter": write("cards", "letter")})
    return Table(ArkhamRules(box, goal=goal), Setup((Seat(bot="normal"),)), SeededChance(1))


def choices(table):
    return [record for record in table.records if isinstance(record, Chosen)]


def test_a_new_goal_sets_itself_up():
    assert "letter" in state_of(deal(Deliver("woods"))).sheets[0].cards
    assert "letter" not in state_of(deal(USUAL_GOAL)).sheets[0].cards


@pytest.mark.parametrize("to", ["woods", "train_station", "library"])
def test_the_normal_bot_heads_for_a_new_goal_which_reacts_and_is_won(to):
    table = deal(Deliver(to))
    play_out(table, {0: NormalBot(0)})
    state = state_of(table)
    assert (table.outcome, state.sheets[0].space) == (Outcome("closed", (0,)), to)
    assert state.round <= 3
    assert choices(table)[-1].motive == "goal"
    events = [getattr(record, "event", None) for record in table.records]
    assert events.count(DoomChanged(1, "letter")) == state.round


def test_a_new_goal_is_won_only_by_one_who_meets_it(pair):
    pair.goal = Deliver("diner")
    pair.give("letter", seat=1)
    for seat, outcome in enumerate([None, Outcome("closed", (0, 1))]):
        pair.place(pair.position.street_of("diner"), seat)
        pair.begin("movement", seat)
        pair.choose(next(way for way in pair.options(Walk) if way.space == "diner"))
        if pair.decision:
            pair.choose(Pass)
        assert pair.outcome == outcome


def seal_the_last_gate(town):
    town.have(clues=5)
    town.explore("yuggoth", at="woods")
    town.begin("encounters")
    town.choose(Close, "lore", dice=[HIT])


def test_the_usual_wins_do_not_hold_under_another_goal(town):
    town.goal = Deliver("diner")
    seal_the_last_gate(town)
    town.choose(Seal)
    assert (town.outcome, town.goal.heard) == (None, [happened.GateShut("woods", 0)])


def test_the_goal_says_how_many_seals_win(pair):
    pair.goal = SaveTheTown(seals=1)
    assert pair.position.objective("seals") == Objective("seals", 0, 1)
    seal_the_last_gate(pair)
    pair.choose(Seal)
    assert pair.outcome == Outcome("sealed", (0, 1))


def test_a_goal_hears_of_a_gate_that_a_card_closes(town):
    town.goal = Deliver("diner")
    town.open_gate("yuggoth", at="woods")
    town.encounter(do("close_gate"))
    assert town.goal.heard == [happened.GateShut("woods", None)]


def test_a_goal_hears_of_a_beaten_monster(town):
    town.goal = Deliver("diner")
    town.monster("ghoul")
    town.begin("movement")
    town.choose(Pass)
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])
    assert happened.MonsterBeaten(0, "ghoul") in town.goal.heard


def test_a_goal_that_ignores_the_battle_still_ends_with_it(town):
    town.goal = Deliver("diner")
    town.wake()
    town.encounter(do("doom", amount=-town.state.doom))
    assert town.outcome == Outcome("banished", (0,))


def test_the_usual_goal_marks_the_last_gate_as_a_win_once_the_trophies_suffice(pair):
    pair.open_gate("yuggoth", at="woods")
    assert list(USUAL_GOAL.targets(pair.position, 0)) == [Target("woods", 0, False, "yuggoth")]
    pair.gate_trophy("yuggoth")
    assert list(USUAL_GOAL.targets(pair.position, 0)) == [Target("woods", 0, True, "yuggoth")]
    assert pair.position.objective("gate_trophies") == Objective("gate_trophies", 1, 2)
