"""Foreseeing a collapse: whether a cost or a loss would take an investigator's last point."""

from typing import Literal

from game.engine import Option
from game.games.arkham import questions as qs
from game.games.arkham.cards.effects import Amount, Cost, Effect, Effects, Gain, Lose, every_effect
from game.games.arkham.cards.terms import Vital
from game.games.arkham.cards.traits import Action, Sealing
from game.games.arkham.foes import weapon_of
from game.games.arkham.options import Accept, Pass, TryTask, Use, Wield
from game.games.arkham.position import Position
from game.games.arkham.rules.costs import sanity_cost, shortfall
from game.games.arkham.rules.harm import reduced
from game.games.arkham.state import Sheet

Fate = Literal["insane", "unconscious", "devoured"]


def fate_without(
    position: Position, sheet: Sheet, sanity: int = 0, stamina: int = 0
) -> Fate | None:
    """Return what becomes of him with so many points fewer, or None if he stays on his feet."""
    is_insane, is_unconscious = 0 < sanity >= sheet.sanity, 0 < stamina >= sheet.stamina
    if not (is_insane or is_unconscious):
        return None
    if position.state.waking or (sanity >= sheet.sanity and stamina >= sheet.stamina):
        return "devoured"
    return "insane" if is_insane else "unconscious"


def fate_of_effects(
    position: Position, sheet: Sheet, effects: Effects, sanity: int = 0, stamina: int = 0
) -> Fate | None:
    """Return what the losses that are certain among these effects do to him, after a cost."""
    for effect in effects:
        if isinstance(effect, Lose):
            sanity += _certain_loss(position, sheet, "sanity", effect.sanity)
            stamina += _certain_loss(position, sheet, "stamina", effect.stamina)
            if fate := fate_without(position, sheet, sanity, stamina):
                return fate
        elif any(map(_heals, every_effect((effect,)))):
            break
    return fate_without(position, sheet, sanity, stamina)


def _heals(effect: Effect) -> bool:
    return isinstance(effect, Gain) and bool(effect.sanity or effect.stamina)


def _certain_loss(position: Position, sheet: Sheet, vital: Vital, amount: Amount) -> int:
    held: int = getattr(sheet, vital)
    least = (
        amount if isinstance(amount, int) else {"die": 1, "half": held // 2, "all": held}[amount]
    )
    return reduced(position, sheet, vital, least)


def fate_of_choosing(position: Position, question: qs.Question, option: Option) -> Fate | None:
    """Return what this option does to him whatever the dice say, if it takes a last point."""
    sheet = position.state.sheets[option.seat]
    cost: Cost | None = None
    effects: Effects = ()
    source = ""
    match option:
        case Pass() if isinstance(question, qs.Ward):
            return fate_without(position, sheet, **{question.vital: question.amount})
        case Wield(card=source):
            cost = weapon_of(position, source).cost
        case Use(card=source) if power := position.catalogue.traits[source].power:
            if isinstance(power, Sealing):
                return fate_without(position, sheet, sanity=1, stamina=1)
            cost, effects = power.cost, power.then if isinstance(power, Action) else ()
        case Accept() if isinstance(question, qs.Visit | qs.Choose):
            offer = qs.offer_of(question, option)
            source, cost, effects = question.cause, offer.cost, offer.then
        case TryTask() if isinstance(question, qs.Task) and (rumor := position.rumor()):
            source, cost = question.rumor, rumor.task.cost
    if cost is None or shortfall(position, sheet, cost, source):
        return None
    certain = effects if cost.cast is None else ()
    return fate_of_effects(
        position, sheet, certain, sanity_cost(position, sheet, cost), cost.stamina
    )
