"""Which places have a button of their own in the bar. The rest are picked on the board."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.games.arkham import options as op
from game.games.arkham import questions as qs
from game.games.arkham.quests import places_to_go
from game.games.arkham.rules.closing import bar_to_sealing
from game.games.arkham.state import Sheet
from game.games.arkham.ui.context import ViewContext
from game.text.grammar import dotted
from game.ui.table.bar import Drawer
from game.ui.table.view import Choice

PLACES = (op.Walk, op.Drive, op.PickSpace)
_MOST_NOTABLE = 3
_FEW = 4
"""So many places all have buttons, unless they are a move's."""


class _Draw(NamedTuple):
    """What makes a place notable."""

    worth: float
    why: str


def with_places_folded(
    context: ViewContext, sheet: Sheet, choices: Sequence[Choice]
) -> list[Choice]:
    """Return the buttons with the few notable places saying why, and the other places folded."""
    places = {each.key: each for each in choices if isinstance(each.key, PLACES)}
    if len(places) <= (1 if isinstance(context.moment.question, qs.Move) else _FEW):
        return list(choices)
    others = [each for each in choices if each.key not in places]
    stop = [each for each in others if isinstance(each.key, op.Pass)]
    deeds = _in_one_button(context, [each for each in others if each not in stop])
    draws = {place: draw for place in places if (draw := _draw_of(context, sheet, place))}
    notable = sorted(draws, key=lambda place: -draws[place].worth)[: _MOST_NOTABLE - len(deeds)]
    is_calm = not context.words.what_awaits(sheet)
    return [
        *(each.in_short() if is_calm else each for each in stop),
        *(places[place].in_short(draws[place].why) for place in notable),
        *deeds,
        *(replace(each, folded=True) for place, each in places.items() if place not in notable),
    ]


def _in_one_button(context: ViewContext, deeds: Sequence[Choice]) -> list[Choice]:
    """Return what else he can do on the way: by its name alone, or in a drawer."""
    if len(deeds) < 2:
        return [each.in_short() if each.click else each for each in deeds]
    icon = next((each.icon for each in deeds if each.click and each.icon), None)
    return [Drawer("deeds", context.say("Actions…"), icon=icon, choices=deeds)]


def _draw_of(
    context: ViewContext, sheet: Sheet, place: op.Walk | op.Drive | op.PickSpace
) -> _Draw | None:
    say, state, space = context.say, context.state, place.space
    passed = (sheet.space, *place.path) if isinstance(place, op.Walk) else (space,)
    monsters = sum(len(state.monsters_at(each)) for each in passed)
    risk = say.plural("{n} monster", "{n} monsters", monsters) if monsters else ""
    draws = [*_mending(context, sheet, space)]
    if space in places_to_go(context.position, sheet):
        draws.append(_Draw(3.5, say("Your story")))
    if space in state.gates:
        has_clues = sheet.clues >= context.position.seal_cost(sheet)
        can_seal = has_clues and not bar_to_sealing(context.position, sheet, space)
        why = say("A gate you can seal") if can_seal else say("A gate")
        draws.append(_Draw(6 if can_seal else 1.2, why))
    elif clues := state.clues.get(space):
        draws.append(_Draw(1 + clues, say("Clues: {n}", n=clues)))
    if not draws:
        return None
    best = max(draws)
    return _Draw(best.worth - monsters / 2, dotted(best.why, risk))


def _mending(context: ViewContext, sheet: Sheet, space: str) -> list[_Draw]:
    """Return the draw of a refuge, for one who has lost half of what it restores."""
    place = context.position.catalogue.places.get(space)
    if not (place and place.refuge) or space in context.state.gates:
        return []
    left = getattr(sheet, place.refuge)
    if 2 * left > context.position.maximum(sheet, place.refuge):
        return []
    why = context.say("Restores {vital}", vital=context.words.term(place.refuge))
    return [_Draw(8 - left, why)]
