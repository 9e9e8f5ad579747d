"""What an order or a claim settles outright, whatever a bot would rather do.

The way to an order is in `marching`, and what it is worth spending is in `values` and `fights`.
"""

from collections.abc import Iterable

from game.engine import Option, replace
from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.aims import Aim, Order
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.answers.monsters import duel_in_hand
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.marching import live_order
from game.games.arkham.bots.trips import is_on_foot
from game.games.arkham.cards.effects import Cost, Shop
from game.games.arkham.cards.stories import Step
from game.games.arkham.rules.aims import place_of, services_for

_MUST, _MAY, _MUST_NOT = 1, 0, -1


def as_agreed(me: Appraisal, question: qs.Question, advice: Iterable[Advice]) -> list[Advice]:
    """Return the advice with what his order calls for on top, and what is ruled out beneath."""
    order, found = live_order(me), []
    for each in advice:
        if order and (duty := _duty(me, order, question, each.option)):
            each = replace(each, score=max(each.score, -w.DUTY / 4) + duty * w.DUTY, motive="order")
        elif leaves_it := _leaves_a_claim(me, question, each.option):
            each = replace(each, score=each.score + leaves_it * w.DUTY / 2, motive="claim")
        found.append(each)
    return found


def _leaves_a_claim(me: Appraisal, question: qs.Question, option: Option) -> int:
    """Return whether the option leaves a claimed gate to its person. A win waits for nobody."""
    seat, claimed = me.sheet.seat, me.outlook.agreed.claimed_gates
    if isinstance(question, qs.Gate) and isinstance(option, op.Pass):
        space = question.space
        is_last_seal = me.outlook.seals_wanted == 1 and me.outlook.can_seal(me.sheet, space)
        return claimed.get(space, seat) != seat and not (me.wins_at(space) or is_last_seal)
    if isinstance(question, qs.WayBack) and isinstance(option, op.PickSpace):
        return _MUST_NOT if me.outlook.agreed.gates.get(option.space, seat) != seat else _MAY
    return _MAY


def _duty(me: Appraisal, order: Order, question: qs.Question, option: Option) -> int:
    aim = order.aim
    if isinstance(option, op.Retire):
        return _MUST_NOT
    if isinstance(question, qs.Pursue) and isinstance(option, op.TryTask):
        return _MAY if aim.kind in ("wait", "hold") or _is_free(me.story.step) else _MUST_NOT
    if isinstance(question, qs.Visit) and isinstance(option, op.Accept):
        return _at_a_service(me, aim, question, option)
    if aim.is_at_a_gate:
        return _for_a_gate(me, aim, question, option)
    match aim.kind:
        case "hunt" | "clear":
            return _in_a_hunt(me, option)
        case "bring":
            return _as_a_bearer(me, order, question, option)
        case "quell":
            return isinstance(question, qs.Task) and isinstance(option, op.TryTask)
        case "buy":
            return isinstance(option, op.Buy) and me.sheet.space == aim.space
        case "wait" | "hold":
            is_a_move = isinstance(option, op.Walk | op.Drive) and me.state.phase == "movement"
            is_a_closing = isinstance(question, qs.Gate) and not isinstance(option, op.Pass)
            if is_a_move or is_a_closing:
                return _MUST_NOT
            return isinstance(question, qs.Gate)
    return _MAY


def _is_free(step: Step | None) -> bool:
    """Return whether trying a story's task can cost him nothing that an order may need."""
    return step is not None and step.cost == Cost() and not (step.gives or step.failure)


def _at_a_service(me: Appraisal, aim: Aim, question: qs.Visit, option: op.Accept) -> int:
    """Return whether to take a service: the one he was sent for, and none that takes his fare."""
    offer, goal = qs.offer_of(question, option), place_of(me.outlook, aim)
    if question.cause == aim.space and (wanted := services_for(me.outlook, aim)):
        if offer not in wanted:
            return _MUST_NOT
        dearest = max(each.cost.money for each in wanted if each.cost.money <= me.sheet.money)
        is_quickest = aim.kind == "heal" and offer.cost.money == dearest and _is_far_gone(me, aim)
        return 2 * _MUST if is_quickest else _MUST
    costs_money = offer.cost.money or any(isinstance(each, Shop) for each in offer.then)
    is_far = bool(goal) and not is_on_foot(me.outlook, me.sheet.space, goal)
    return _MUST_NOT if costs_money and (aim.kind in ("buy", "quell") or is_far) else _MAY


def _is_far_gone(me: Appraisal, aim: Aim) -> bool:
    """Return whether he lacks more than the one point that a free cure gives."""
    if aim.name == "sanity":
        return me.outlook.maximum(me.sheet, "sanity") - me.sheet.sanity > 1
    return me.outlook.maximum(me.sheet, "stamina") - me.sheet.stamina > 1


def _for_a_gate(me: Appraisal, aim: Aim, question: qs.Question, option: Option) -> int:
    is_there, is_a_seal = me.sheet.space == aim.space, aim.kind == "seal"
    match question, option:
        case qs.WayBack(), op.PickSpace(space=space):
            return space == aim.space
        case qs.Gate(), op.Use() if is_a_seal:
            lacks_clues = me.sheet.clues < me.outlook.seal_cost(me.sheet)
            return (2 * _MUST if lacks_clues else _MUST) if is_there else _MUST_NOT
        case qs.Gate(), op.Pass() if is_there:
            return _MUST_NOT
        case qs.Gate(), op.Close() if is_there and is_a_seal:
            return _MUST
        case qs.Seal(), op.Seal() if is_a_seal and not is_there:
            left = me.sheet.clues - me.outlook.seal_cost(me.sheet)
            return _MAY if left >= me.seal_cost or me.outlook.has_sign(me.sheet) else _MUST_NOT
    return _MAY


def _in_a_hunt(me: Appraisal, option: Option) -> int:
    state, agreed, seat = me.state, me.outlook.agreed, me.sheet.seat
    if isinstance(option, op.Fight):
        monster = state.monsters[option.monster]
        return seat in agreed.hunters(monster.kind, monster.space)
    if isinstance(option, op.Flee):
        duel = duel_in_hand(me)
        # A fight that he can neither win nor lose has no other end.
        can_end = any(each.chance for each in duel.tactics) or not duel.is_harmless
        return _MUST_NOT if can_end and seat in agreed.hunters(duel.foe.id, duel.space) else _MAY
    return _MAY


def _as_a_bearer(me: Appraisal, order: Order, question: qs.Question, option: Option) -> int:
    card = order.aim.name
    match option:
        case op.Trade(partner=partner):
            return partner == order.by
        case op.Give() if isinstance(question, qs.Trade):
            return (question.partner, option.card) == (order.by, card)
        case op.PickCard() if isinstance(question, qs.Discard) and option.card == card:
            return _MUST_NOT
        case op.Use() | op.Wield() if option.card == card:
            is_stuck = me.state.combat is not None and duel_in_hand(me).is_harmless
            return _MAY if is_stuck else _MUST_NOT
    return _MAY
