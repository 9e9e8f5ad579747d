"""What a bot thinks of an order before it is given: how long it takes, and how it may go."""

from math import comb, prod
from typing import Literal

from game.engine import Value, replace
from game.games.arkham.aims import Aim
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.errands import JOURNEY, closing_chance
from game.games.arkham.bots.marching import lacks_clues, rounds_of
from game.games.arkham.odds import chance_to_pass, skill_check
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.quests import places_to_go, rounds_left, times_left
from game.games.arkham.risks import Meeting, meeting_with
from game.games.arkham.routes.trips import Trip, trips
from game.games.arkham.rules.aims import place_of
from game.games.arkham.rules.orders import round_of_next_move
from game.games.arkham.state import Sheet

Worry = Literal[
    "strands",
    "leaves_gate",
    "pulled_through",
    "gathers_first",
    "needs_help",
    "hurt",
    "story",
    "monsters",
]
_CLUES_A_ROUND = 1.2
_TRIES_AT_A_GATE = 3
WORTH_A_WORD = 0.8
"""A risk is mentioned if the chance of getting past it is less than this."""


class Opinion(Value):
    chance: float
    """A rough chance that he gets it done, without collapsing first."""
    rounds: int
    """How long it takes if nothing goes wrong."""
    worries: tuple[Worry, ...]
    """The gravest first."""


class Opinions:
    """One bot's opinions in one position. The fights that they share are worked out once."""

    def __init__(self, me: Appraisal, giver: Sheet) -> None:
        self._me, self._giver = me, giver
        sheet, outlook = me.sheet, me.outlook
        world = me.state.world_of(sheet.space)
        self._ways_home = outlook.gates_to(world) if world else []
        self._start = next(iter(self._ways_home), sheet.space)
        self._abroad = len(me.state.spaces[sheet.space].links) + 1 if world else 0
        is_placed = me.state.in_town(self._start)
        self._trips = trips(outlook, self._start, sheet.money) if is_placed else {}
        self._steps = outlook.focus(sheet)
        faster = min(self._steps, SLIDER_STEPS - sheet.sliders[0])
        self._pace = outlook.movement_points(sheet) + faster
        self._has_moved = round_of_next_move(me.state, sheet.seat) > me.state.round
        self._meetings: dict[int, Meeting] = {}

    def of(self, aim: Aim) -> Opinion:
        me, sheet = self._me, self._me.sheet
        if aim.kind in ("wait", "hold"):
            return Opinion(1, 0, ())
        goal = self._giver.space if aim.kind == "bring" else place_of(me.outlook, aim)
        is_his_way_home = aim.is_at_a_gate and goal in self._ways_home
        trip = Trip((), 0) if is_his_way_home else self._trips.get(goal, Trip((), 0))
        rounds = self._abroad + sheet.delayed + max(not self._abroad, rounds_of(trip, self._pace))
        passed = (self._start, *trip.path)[:-1]
        way = prod(self._getting_past(space) for space in passed)
        worries: list[Worry] = ["leaves_gate"] if sheet.explored and goal != sheet.space else []
        if aim.kind in ("hunt", "clear"):
            chance = self._hunting(aim, goal)
            if goal in me.state.gates and not (sheet.explored and goal == sheet.space):
                worries.append("pulled_through")
        else:
            way *= self._getting_past(goal) if aim.kind != "bring" else 1
            chance = 1
        if aim.is_at_a_gate:
            chance, more, own = self._at_the_gate(aim, is_his_way_home)
            rounds, worries = rounds + more, own + worries
        elif aim.kind == "quell":
            chance, more, own = self._at_the_rumor(rounds)
            rounds, worries = rounds + more, own + worries
        if self._costs_his_story(goal, rounds):
            worries.append("story")
        if way < WORTH_A_WORD:
            worries.append("monsters")
        return Opinion(chance * way, rounds, tuple(worries))

    def _at_the_gate(self, aim: Aim, is_his_way_home: bool) -> tuple[float, int, list[Worry]]:
        """Return the chance, the rounds and the worries that come after reaching the gate."""
        me, sheet, gate = self._me, self._me.sheet, aim.space
        has_explored = sheet.explored and sheet.space == gate
        rounds = 0 if has_explored or is_his_way_home else JOURNEY - 1
        lives = 1 if has_explored else 1 - me.resources.collapse_chance(w.WORLD_PERIL)
        has_sign = me.outlook.has_sign(sheet) and me.outlook.can_seal(sheet, gate)
        closes = 1 if has_sign else 1 - (1 - closing_chance(me, gate)) ** _TRIES_AT_A_GATE
        worries: list[Worry] = []
        if has_explored and me.outlook.stranded_by_closing(gate):
            worries.append("strands")
        if aim.kind == "seal" and not me.outlook.can_seal(sheet, gate):
            worries.append("gathers_first")
            rounds += round((me.seal_cost - sheet.clues) / _CLUES_A_ROUND)
            # From an Other World he comes straight back to the gate, with what he has found.
            closes *= w.HOPELESS if is_his_way_home or not lacks_clues(me, gate) else WORTH_A_WORD
        if lives < WORTH_A_WORD:
            worries.append("hurt")
        return lives * closes, rounds, worries

    def _at_the_rumor(self, on_the_way: int) -> tuple[float, int, list[Worry]]:
        """Return the chance that he stops the Rumor alone, the further rounds, and any worry."""
        me, sheet = self._me, self._me.sheet
        rumor, active = me.outlook.rumor(), me.state.rumor
        assert rumor
        assert active
        task, wanting = rumor.task, rumor.task.needed - active.progress
        means = (
            (sheet.money, task.cost.money),
            (sheet.clues, task.cost.clues),
            (sheet.sanity - 1, task.cost.sanity),
            (sheet.stamina - 1, task.cost.stamina),
        )
        in_time = active.rounds_left - self._has_moved - on_the_way + 1
        tries = min([in_time, *(held // price for held, price in means if price)])
        once = 1.0
        if task.skill:
            once = chance_to_pass(skill_check(me.outlook, sheet, task.skill, "", task.modifier))
        chance = sum(
            comb(tries, passes) * once**passes * (1 - once) ** (tries - passes)
            for passes in range(wanting, tries + 1)
        )
        return chance, wanting - 1, ["needs_help"] if tries < wanting else []

    def _costs_his_story(self, goal: str, rounds: int) -> bool:
        """Return whether the order keeps him from where his story leads until it is too late."""
        outlook, sheet = self._me.outlook, self._me.sheet
        places = places_to_go(outlook, sheet)
        if not places or goal in places:
            return False
        to_spare = rounds_left(outlook, sheet) - self._has_moved - times_left(outlook, sheet)
        return 0 <= to_spare < rounds

    def _hunting(self, aim: Aim, space: str) -> float:
        prey = self._me.state.monsters_at(space)
        return prod(
            self._meeting(each).win_with_clues if aim.monster in (None, each) else self._past(each)
            for each in prey
        )

    def _getting_past(self, space: str) -> float:
        return prod(map(self._past, self._me.state.monsters_at(space)))

    def _past(self, monster: int) -> float:
        """Return the chance that he is still on his feet once he has met the monster."""
        meeting = self._meeting(monster)
        lives = meeting.damage < self._me.sheet.stamina
        caught = lives * max(meeting.win_with_clues, meeting.evade / 2)
        return max(meeting.win_with_clues, meeting.evade + (1 - meeting.evade) * caught)

    def _meeting(self, monster: int) -> Meeting:
        """Return his chances against it, with Fight and Will as he would set them."""
        if monster not in self._meetings:
            sheet, (speed, fight, lore) = self._me.sheet, self._me.sheet.sliders
            readier = replace(sheet, sliders=(speed, min(SLIDER_STEPS, fight + self._steps), lore))
            meetings = (meeting_with(self._me.outlook, each, monster) for each in (sheet, readier))
            self._meetings[monster] = max(meetings, key=lambda each: each.win_with_clues)
        return self._meetings[monster]
