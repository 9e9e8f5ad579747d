"""The worth of each reason to go to a space: a gate, clues, a service, a task or the goal."""

from collections.abc import Callable

from game.ai.lazy import lazy
from game.engine import Value, replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Motive
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.averages import encounter_worth
from game.games.arkham.bots.motives import motive_of
from game.games.arkham.bots.raids import breaking_jail, giving_evidence
from game.games.arkham.bots.threats import track_rise
from game.games.arkham.bots.values.effects import AVERAGE
from game.games.arkham.cards.terms import Skill
from game.games.arkham.odds import chance_to_pass, closing_check, skill_check
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.rules.costs import shortfall
from game.games.arkham.rules.towns.raid import evidence_wanted
from game.games.arkham.state import Sheet

CLOSING_SKILLS: tuple[Skill, ...] = ("lore", "fight")
JOURNEY = 3
"""The rounds from entering a gate to closing it."""


class Errand(Value, order=True):
    worth: float
    motive: Motive
    rounds: int = 1


class Errands:
    """The worth of ending his move in each space, monsters aside."""

    def __init__(self, me: Appraisal) -> None:
        self.me = me
        self.outlook = me.outlook
        self.sheet = me.sheet
        self._teammates: dict[int, Appraisal] = {}
        rumor = me.outlook.rumor()
        self._task_at = rumor.task.at if rumor else None
        self._has_far_towns = bool(me.outlook.towns())
        self._has_stop_triggers = bool(me.effects.triggers("move_ended"))

    def everywhere(self) -> dict[str, Errand]:
        return {space: self.at(space) for space in self.outlook.open_spaces()}

    def at(self, space: str) -> Errand:
        me = self.me
        if space in me.state.gates:
            return self.gate(space)
        parts = [self._clues(space), self._visit(space)]
        if space in me.targets:
            parts.append(Errand(me.board.goal_share(space), "goal"))
        if self._task_at == space:
            parts.append(Errand(max(0, task_worth(me)), "rumor"))
        if me.sheet.quest:
            parts.append(Errand(max(0, me.story.task(space)), "story"))
        if self._has_far_towns:
            parts.append(Errand(max(0, giving_evidence(me, space, self._pledged(space))), "raid"))
            if jailbreak := breaking_jail(me, space):
                parts.append(Errand(max(0, jailbreak.worth), jailbreak.motive))
        worth, best = 0.0, parts[0]
        for part in parts:
            worth += part.worth
            if part.worth > best.worth:
                best = part
        if self._has_stop_triggers:
            worth += me.effects.triggered("move_ended", me.effects, space)
        if space not in me.state.seals:
            worth -= self.outlook.mythos_share(space) * self.outlook.gate_underfoot
        return Errand(worth - me.board.exposure(space), best.motive)

    # Gates

    def gate(self, gate: str) -> Errand:
        me, outlook, sheet = self.me, self.outlook, self.sheet
        seals = outlook.can_seal(sheet, gate)
        motive: Motive = "seal" if seals else "gate"
        worth = _prize(me, gate)
        if sheet.explored and sheet.space == gate:
            can_close = (seals and outlook.has_sign(sheet)) or is_worth_a_try(me, gate)
            return Errand(worth + JOURNEY * w.ROUND if can_close else 0, motive)
        is_his = me.has_agreements and outlook.agreed.gates.get(gate) == sheet.seat
        if gate not in outlook.unattended and not is_his:
            return Errand(-w.LOST, motive, JOURNEY)
        if seals and "moving" in outlook.marker_at(gate).traits:
            # By the time he is back it may stand in a street, where no seal can be made.
            worth -= outlook.seal_worth(gate) * (1 - (1 - w.STIRRED) ** (JOURNEY - 1))
        if not (seals and outlook.has_sign(sheet)):
            failures = 1 / max(closing_chance(me, gate), w.HOPELESS) - 1
            worth *= me.prices.patience**failures
            worth -= min(failures, w.MOST_FAILURES) * me.board.failed_closing(gate)
        if not seals and any(self._could_seal_soon(other, gate) for other in self._others):
            worth *= me.prices.left_to_another
        worth += me.story.journey(gate) if sheet.quest else 0
        worth -= me.resources.collapse_chance_abroad * (worth + me.resources.collapse + w.LOST)
        worth += encounter_worth(me.catalogue, outlook.world_behind(gate))
        return Errand(worth + me.effects.triggered("entered_world", me.effects), motive, JOURNEY)

    def _could_seal_soon(self, other: Sheet, gate: str) -> bool:
        is_near = self.outlook.links_to(gate)[other.space] <= w.USUAL_SPEED
        return is_near and self.outlook.can_seal(other, gate)

    @lazy
    def _others(self) -> list[Sheet]:
        return [each for each in self.outlook.available if each.seat != self.sheet.seat]

    # Everything else

    def _clues(self, space: str) -> Errand:
        me = self.me
        amount = me.state.clues.get(space, 0)
        if not amount:
            return Errand(0, "other")
        if me.has_agreements and me.outlook.agreed.clues.get(space, seat := me.sheet.seat) != seat:
            return Errand(-w.CLAIMED, "other")
        worth = me.resources.change("clues", amount)
        share = self.share_of(space, worth, lambda other: other.resources.change("clues", amount))
        return Errand(worth * share, "clues")

    def share_of(self, space: str, mine: float, worth_to: Callable[[Appraisal], float]) -> float:
        """Return his share of a space's worth: less than 1 if a teammate has the better claim.

        A person has, if he stands closer. A bot must also make more of it.
        """
        links = self.outlook.links_to(space)
        my_way = links[self.sheet.space]
        for other in self._others:
            way = links[other.space]
            is_a_persons = other.seat in self.outlook.people and way < my_way
            if is_a_persons or (
                way <= min(my_way, w.USUAL_SPEED) and worth_to(self._as(other)) > mine
            ):
                return self.me.prices.left_to_another
        return 1

    def _as(self, other: Sheet) -> Appraisal:
        if other.seat not in self._teammates:
            self._teammates[other.seat] = self.me.of(other)
        return self._teammates[other.seat]

    def _pledged(self, space: str) -> int:
        """Return the evidence of the bots who already stand in that district, and will give it."""
        outlook = self.outlook
        if not evidence_wanted(outlook, space):
            return 0
        street = outlook.street_of(space)
        bots = (each for each in self._others if each.seat not in outlook.people)
        there = (each for each in bots if outlook.street_of(each.space) == street)
        return sum(each.clues + len(each.monster_trophies) for each in there)

    def _visit(self, space: str) -> Errand:
        me = self.me
        if me.state.spaces[space].kind != "location":
            return Errand(0, "other")
        best = Errand(me.board.encounter(space), "explore")
        for offer in me.catalogue.places[space].services:
            if me.effects.can_take(offer) and (worth := me.effects.offer(offer)) > best.worth:
                best = Errand(worth, motive_of(me.catalogue, offer.then))
        return best


def _prize(me: Appraisal, gate: str) -> float:
    """Return the worth of closing the gate, and of sealing it if he can."""
    outlook = me.outlook
    seal = outlook.seal_worth(gate) if outlook.can_seal(me.sheet, gate) else 0
    no_trophy = w.TROPHY * ("endless" in outlook.marker_at(gate).traits)
    town = outlook.town_of(gate)
    # Its monsters would go on feeding the town's vortices.
    spring = w.VORTEX_STEPS_PER_GATE * (w.TERROR + track_rise(outlook, town, 1)) if town else 0
    aftermath = me.effects.triggered("gate_closed", me.effects.aftermath)
    if town:
        aftermath += AVERAGE.worth(me.catalogue.towns[town].on_gate_closed)
    return (
        outlook.closing_at(gate) + seal + spring + aftermath - no_trophy + me.board.goal_share(gate)
    )


def closing_chance(me: Appraisal, gate: str) -> float:
    """Return his chance to close the gate, with the best sliders and the clues he can spare."""
    spare = me.sheet.clues - me.seal_cost if me.sheet.clues >= me.seal_cost else 0
    at_best = replace(me.sheet, sliders=(0, SLIDER_STEPS, SLIDER_STEPS))
    checks = (closing_check(me.outlook, at_best, each, gate) for each in CLOSING_SKILLS)
    return max(chance_to_pass(check, spare) for check in checks)


def is_worth_a_try(me: Appraisal, gate: str) -> bool:
    """Return whether one who has explored the gate should roll to close it, or give it up."""
    chance = closing_chance(me, gate)
    return chance * (_prize(me, gate) + JOURNEY * w.ROUND) > (1 - chance) * me.board.failed_closing(
        gate
    )


def task_stake(me: Appraisal) -> float:
    """Return the worth of doing the Rumor's task once."""
    rumor, active = me.outlook.rumor(), me.state.rumor
    assert rumor
    assert active
    wanting = rumor.task.needed - active.progress
    if wanting > active.rounds_left * len(me.outlook.present()):
        return 0
    return (me.effects.worth(rumor.passed) - me.effects.worth(rumor.failed)) / wanting


def task_worth(me: Appraisal) -> float:
    """Return the worth of paying for one try at the Rumor's task."""
    rumor, outlook, sheet = me.outlook.rumor(), me.outlook, me.sheet
    if not rumor or shortfall(outlook, sheet, rumor.task.cost, ""):
        return 0
    task, chance = rumor.task, 1.0
    if task.skill:
        chance = chance_to_pass(skill_check(outlook, sheet, task.skill, "", task.modifier))
    return chance * task_stake(me) - me.effects.price(task.cost)
