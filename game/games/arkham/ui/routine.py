"""The answers that are given for a person, because asking him would tell nobody anything."""

from game.engine import Option
from game.games.arkham import questions as qs
from game.games.arkham.cards.traits import Action
from game.games.arkham.options import SetSliders, Use
from game.games.arkham.position import Position
from game.games.arkham.routes import walks
from game.games.arkham.rules.powers import powers
from game.games.arkham.state import Sheet
from game.games.arkham.ui.context import ViewContext


def routine_answer(context: ViewContext, sheet: Sheet) -> Option | None:
    """Return the answer that leaves the sliders, if he can still move them before they count."""
    moment = context.moment
    is_routine = (
        not moment.pacing.asks_routine
        and isinstance(moment.question, qs.Upkeep)
        and all(_can_wait(context.position, sheet, each) for each in moment.options)
        and _decides_before_he_rolls(context.position, sheet)
    )
    return SetSliders(sheet.seat, sheet.sliders) if is_routine else None


def _can_wait(position: Position, sheet: Sheet, option: Option) -> bool:
    """Return whether an option of Upkeep will still be his when he comes to move."""
    if isinstance(option, Use) and not position.state.world_of(sheet.space):
        return dict(powers(position, sheet, Action))[option.card].phase == "either"
    return isinstance(option, SetSliders)


def _decides_before_he_rolls(position: Position, sheet: Sheet) -> bool:
    """Return whether he is about to pick a destination, or to come home to a gate."""
    state = position.state
    if state.waking or sheet.delayed:
        return False
    if world := state.world_of(sheet.space):
        is_last_area = not state.spaces[sheet.space].links
        return is_last_area and bool(position.gates_to(world)) and not state.martial_law
    return bool(walks(position, sheet.space, position.movement_points(sheet), sheet.money))
