"""What a bot means to do next, as the board stands, so that people can plan around it."""

from collections.abc import Generator

from game.engine import Value
from game.games.arkham.aims import Order
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Motive
from game.games.arkham.bots.answers.moves import way_back
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.easy import EasyBot
from game.games.arkham.bots.errands import Errands
from game.games.arkham.bots.hard.bot import HardScorer
from game.games.arkham.bots.marching import March, lacks_clues, planner_for
from game.games.arkham.bots.normal import NormalBot
from game.games.arkham.bots.plans import Plan, Planner
from game.games.arkham.options import PickSpace
from game.games.arkham.position import SLIDER_STEPS, Position
from game.games.arkham.routes import Path, fare, walks
from game.games.arkham.routes.trips import trips
from game.games.arkham.rules.aims import place_of
from game.games.arkham.rules.orders import is_to_come

LEVELS: dict[str | None, type[NormalBot]] = {
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardScorer,
}
"""The levels that make plans and take orders, each with the bot that judges for it."""


class Intention(Value):
    motive: Motive
    goal: str
    way: Path = ()
    """The spaces from where he stands to the goal, both included. It is empty outside town."""
    stop: str = ""
    """Where his next move ends."""


def appraise(position: Position, people: tuple[int, ...], level: str, seat: int) -> Appraisal:
    judge = LEVELS[level]
    outlook = judge.outlook(position.catalogue, position.state, people, judge.prices, position.goal)
    return judge.appraisal(outlook, position.state.sheets[seat])


def intend(me: Appraisal, shifts_sliders: bool) -> Generator[None, None, Intention | None]:
    """Work out his plan. It yields between small steps, so that a window can spread the work."""
    state, sheet = me.state, me.sheet
    if state.waking or state.ending or sheet.absence:
        return None
    if not state.in_town(sheet.space):
        return _from_abroad(me)
    if _is_about_to_close(me):
        motive: Motive = "seal" if me.outlook.can_seal(sheet, sheet.space) else "gate"
        return Intention(motive, sheet.space, (sheet.space,), sheet.space)
    errands = Errands(me)
    for space in me.outlook.open_spaces():
        errands.at(space)  # what it costs to work out is kept by the appraisal
        yield
    planner = planner_for(me)
    yield
    plans: list[tuple[float, Plan]] = []
    for faster in _changes_of_speed(me) if shifts_sliders else (0,):
        moves = 0 if sheet.delayed else me.outlook.movement_points(sheet) + faster
        reached = walks(me.outlook, sheet.space, moves, sheet.money)
        for path in ((), *(path for _, path in reached.values())):
            plan = planner.along(path, -faster)
            plans.append((plan.worth + faster * w.SPEED_IN_HAND, plan))
            yield
    return _intention_of(me, planner, max(plans, key=lambda each: each[0])[1])


def _is_about_to_close(me: Appraisal) -> bool:
    """Return whether he has ended his move at a gate that he is free to close in this round."""
    state, sheet, outlook = me.state, me.sheet, me.outlook
    has_tried = state.phase != "movement" and not is_to_come(state, sheet.seat, "encounters")
    if not sheet.explored or me.order or has_tried or is_to_come(state, sheet.seat, "movement"):
        return False
    is_claimed = sheet.space in outlook.agreed.claimed_gates
    return not (is_claimed or outlook.stranded_by_closing(sheet.space))


def _changes_of_speed(me: Appraisal) -> range:
    """Return the steps that he can still move his Speed by before he next walks."""
    state, sheet = me.state, me.sheet
    is_past_upkeep = state.phase == "upkeep" and not is_to_come(state, sheet.seat, "upkeep")
    if is_past_upkeep or is_to_come(state, sheet.seat, "movement"):
        return range(1)
    focus, stop = me.outlook.focus(sheet), sheet.sliders[0]
    return range(-min(focus, stop), min(focus, SLIDER_STEPS - stop) + 1)


def _intention_of(me: Appraisal, planner: Planner, plan: Plan) -> Intention:
    start = me.sheet.space
    stop, motive = plan.path[-1] if plan.path else start, plan.motive
    money = me.sheet.money - fare(me.outlook, start, plan.path)
    if isinstance(planner, March) and planner.goal and me.order:
        goal = planner.goal
        motive = "clues" if _gathers_first(me, me.order) else "order"
    else:
        goal = planner.goal_beyond(stop, money) if motive != "other" else stop
    onward = trips(me.outlook, stop, money).get(goal) if goal != stop else None
    return Intention(motive, goal, (start, *plan.path, *(onward.path if onward else ())), stop)


def _gathers_first(me: Appraisal, order: Order) -> bool:
    return order.aim.kind == "seal" and lacks_clues(me, order.aim.space)


def _from_abroad(me: Appraisal) -> Intention | None:
    """Return the gate that he is to come back by, or where an order will then send him."""
    if me.order and (goal := place_of(me.outlook, me.order.aim)):
        return Intention("order", goal)
    gates = me.outlook.gates_to(me.state.world_of(me.sheet.space) or "")
    ways = list(way_back(me, [PickSpace(me.sheet.seat, gate) for gate in gates]))
    if not ways:
        return None
    best = max(ways, key=lambda each: each.score)
    assert isinstance(best.option, PickSpace)
    return Intention(best.motive, best.option.space)
