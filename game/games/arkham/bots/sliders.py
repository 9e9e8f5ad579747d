"""Setting the sliders for what he is about to do."""

from operator import sub

from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.acts.stands import ActSliders
from game.games.arkham.bots.acts.values import ActAppraisal
from game.games.arkham.bots.advice import Advice, Motive
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.averages import encounter_stakes
from game.games.arkham.bots.errands import CLOSING_SKILLS, task_stake
from game.games.arkham.bots.fights import Duel, dice_of
from game.games.arkham.bots.marching import planner_for
from game.games.arkham.bots.plans import Plan, facing
from game.games.arkham.bots.values.effects import graded
from game.games.arkham.cards.terms import SKILLS, Skill
from game.games.arkham.odds import chance_of, chance_to_pass, closing_check, skill_check
from game.games.arkham.options import SetSliders
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.rules.story_tasks import task_at
from game.games.arkham.state import SkillCheck, Stops

_SPEED, _FIGHT, _LORE = range(3)


def rank_settings(me: Appraisal, options: list[SetSliders]) -> list[Advice]:
    judge: ActSliders | _Battle | _Round
    if isinstance(me, ActAppraisal):
        judge = ActSliders(me)
    else:
        judge = _Battle(me) if me.state.waking else _Round(me, options)
    ranking = []
    for option in options:
        worth, motive = judge.setting(option.stops)
        steps = sum(map(abs, map(sub, option.stops, me.sheet.sliders)))
        ranking.append(
            Advice(option, worth + me.battle.sliders(option.stops) - steps * w.FIDGET, motive)
        )
    return ranking


def _with_sliders(me: Appraisal, stops: Stops) -> Appraisal:
    return me.of(replace(me.sheet, sliders=stops))


def _chance_with(me: Appraisal, check: SkillCheck, stops: Stops) -> float:
    """Return the chance of passing this check with the sliders at these stops."""
    slider, lowers = divmod(SKILLS.index(check.skill), 2)
    steps = stops[slider] - me.sheet.sliders[slider]
    dice = dice_of(check) + (-steps if lowers else steps)
    return chance_of(check.difficulty, max(0, dice), check.threshold)


class _Battle:
    def __init__(self, me: Appraisal) -> None:
        self.me = me
        self._strikes: dict[tuple[int, int], float] = {}

    def setting(self, stops: Stops) -> tuple[float, Motive]:
        me, attack = self.me, self.me.outlook.ancient_one.attack
        assert attack
        modifier = attack.modifier - max(0, me.state.battle_round - 1)
        defence = skill_check(me.outlook, me.sheet, attack.skill, "", modifier)
        if stops[1:] not in self._strikes:
            duel = Duel(_with_sliders(me, stops), me.state.ancient_one, "")
            self._strikes[stops[1:]] = max(map(duel.attacking, duel.tactics))
        # Even while he has no dice to attack with, each step brings him nearer to one.
        worth = self._strikes[stops[1:]] + stops[_FIGHT] * w.FIGHT_IN_HAND
        return worth + _chance_with(me, defence, stops) * me.battle.failed_defence, "battle"


class _Round:
    """The round ahead: Speed decides where he can go, and the other sliders serve him there."""

    def __init__(self, me: Appraisal, options: list[SetSliders]) -> None:
        self.me = me
        self._chances: dict[Skill, list[float]] = {}
        speeds = sorted({option.stops[_SPEED] for option in options})
        self._plans = self._make_plans(speeds)
        spaces = dict.fromkeys(map(self._destination, self._plans.values()))
        self._gains = {space: self._gains_at(space) for space in spaces}
        self._closings = {speed: self._closing_ahead(plan) for speed, plan in self._plans.items()}
        self._monster_spaces = {monster.space for monster in me.state.monsters.values()}
        self._fights: dict[tuple[str, int, int], float] = {}

    def setting(self, stops: Stops) -> tuple[float, Motive]:
        me, speed = self.me, stops[_SPEED]
        plan = self._plans[speed]
        worth = plan.worth + speed * w.SPEED_IN_HAND
        # The plan has counted its own worth; only what the sliders change is added to it.
        for slider, stop in enumerate(stops):
            worth += self._gains[self._destination(plan)][slider][stop]
        checks, stake = self._closings[speed]
        if checks:
            chance = max(_chance_with(me, check, stops) for check in checks)
            worth += stake * (chance - max(map(chance_to_pass, checks)))
        space = self._destination(plan)
        worth += sum(self._fight_gain(space, slider, stops[slider]) for slider in (_FIGHT, _LORE))
        return worth, self._purpose(stops, plan)

    def _purpose(self, stops: Stops, plan: Plan) -> Motive:
        """Return what the skills that rise are for."""
        me, now = self.me, self.me.sheet.sliders
        if stops[_SPEED] > now[_SPEED] and plan.path:
            return "hurry"
        if stops[_FIGHT] > now[_FIGHT] and self._destination(plan) in self._monster_spaces:
            return "fight"
        checks, _ = self._closings[stops[_SPEED]]
        chances = (_chance_with(me, check, stops) for check in checks)
        is_better = max(chances, default=0) > max(map(chance_to_pass, checks), default=0)
        return "gate" if is_better else "other"

    def _make_plans(self, speeds: list[int]) -> dict[int, Plan]:
        me, sheet = self.me, self.me.sheet
        if not me.state.in_town(sheet.space):
            return dict.fromkeys(speeds, Plan(0, "gate", ()))
        planner, moves = planner_for(me), me.outlook.movement_points(sheet)
        plans = {}
        for speed in speeds:
            faster = speed - sheet.sliders[_SPEED]
            plans[speed] = planner.best(0 if sheet.delayed else moves + faster, -faster)
        return plans

    def _destination(self, plan: Plan) -> str:
        return plan.path[-1] if plan.path else self.me.sheet.space

    def _gains_at(self, space: str) -> list[list[float]]:
        """Return what each stop of each slider adds to the checks that may come there."""
        me = self.me
        gains = [[0.0] * (SLIDER_STEPS + 1) for _ in me.sheet.sliders]
        for skill, stake in self._stakes_at(space).items():
            slider = SKILLS.index(skill) // 2
            for stop, gain in enumerate(self._better_chances(skill)):
                gains[slider][stop] += stake * gain
        return gains

    def _better_chances(self, skill: Skill) -> list[float]:
        if skill not in self._chances:
            me = self.me
            check = skill_check(me.outlook, me.sheet, skill, "", w.USUAL_MODIFIER)
            now, stops = chance_to_pass(check), range(SLIDER_STEPS + 1)
            self._chances[skill] = [_chance_with(me, check, (at, at, at)) - now for at in stops]
        return self._chances[skill]

    def _stakes_at(self, space: str) -> dict[Skill, float]:
        me, outlook = self.me, self.me.outlook
        place = me.state.world_of(space) or space
        if space in me.state.gates and not me.sheet.explored:
            place = outlook.world_behind(space)
        stakes: dict[Skill, float] = dict(w.READINESS)
        stakes["lore"] += w.LORE_PER_SPELL * len(outlook.holdings(me.sheet, "spell"))
        for skill, stake in encounter_stakes(me.catalogue, place):
            stakes[skill] = stakes.get(skill, 0) + stake
        rumor = outlook.rumor()
        if rumor and rumor.task.skill and rumor.task.at == space:
            stakes[rumor.task.skill] = stakes.get(rumor.task.skill, 0) + task_stake(me)
        step = task_at(outlook, me.sheet, space) if me.sheet.quest else None
        if step and step.skill:
            stakes[step.skill] = stakes.get(step.skill, 0) + me.story.stake
        return stakes

    def _closing_ahead(self, plan: Plan) -> tuple[list[SkillCheck], float]:
        """Return the two checks that could close the gate he is bound for, and their stake."""
        me, sheet, space = self.me, self.me.sheet, self._destination(plan)
        if world := me.state.world_of(space):
            gates = me.outlook.gates_to(world)
            rounds = len(me.state.spaces[space].links) + sheet.delayed
        else:
            gates = [space] if space in me.state.gates else []
            rounds = 0 if sheet.explored else len(w.CLOSING_AHEAD)
        if not gates or me.outlook.has_sign(sheet):
            return [], 0
        checks = [closing_check(me.outlook, sheet, skill, gates[0]) for skill in CLOSING_SKILLS]
        return checks, me.board.closing_stake(gates[0]) * graded(w.CLOSING_AHEAD, rounds)

    def _fight_gain(self, space: str, slider: int, stop: int) -> float:
        """Return how much better he faces the monsters there, with this one slider moved."""
        now = self.me.sheet.sliders
        if stop == now[slider] or space not in self._monster_spaces:
            return 0
        return self._facing(space, slider, stop) - self._facing(space, _FIGHT, now[_FIGHT])

    def _facing(self, space: str, slider: int, stop: int) -> float:
        if (space, slider, stop) not in self._fights:
            speed, fight, lore = self.me.sheet.sliders
            stops = (speed, stop, lore) if slider == _FIGHT else (speed, fight, stop)
            trial, state = _with_sliders(self.me, stops), self.me.state
            kinds = (state.monsters[monster].kind for monster in state.monsters_at(space))
            self._fights[space, slider, stop] = sum(
                facing(Duel(trial, each, space)) for each in kinds
            )
        return self._fights[space, slider, stop]
