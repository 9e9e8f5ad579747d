"""The tips that help to plan: the odds against a monster, and the risks on the way to a space."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from game.engine import Option
from game.games.arkham.mythos_forecast import MythosForecast, forecast_mythos
from game.games.arkham.options import Drive, Walk
from game.games.arkham.risks import meeting_with, risks_of
from game.games.arkham.state import Sheet
from game.games.arkham.text.names import Names
from game.games.arkham.text.planning import journey
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.orders import tip_for
from game.ui.drawing.hotspots import Tip
from game.ui.table.choice_button import percent
from game.ui.table.paired_tips import PairedTips
from game.ui.widgets.tips import Note

_T = TypeVar("_T")


class Planner:
    """Makes the tips and the forecast. Their figures are kept until the next event."""

    def __init__(self) -> None:
        self._as_of: tuple[object, object] = (None, None)
        self._known: dict[Hashable, Any] = {}

    def forecast(self, context: ViewContext) -> MythosForecast:
        return self._kept(context, "forecast", partial(forecast_mythos, context.position))

    def monster_tip(self, context: ViewContext, monster: int) -> Tip:
        say, sheet = context.say, _planning_sheet(context)
        card = context.card_art.card(context.state.monsters[monster].kind, sheet)
        if sheet is None or sheet.absence == "devoured":
            return card
        work_out = partial(meeting_with, context.position, sheet, monster)
        meeting = self._kept(context, (sheet.seat, monster), work_out)
        rows = []
        for name, plain, helped in (
            (say("To evade it"), meeting.evade, meeting.evade_with_clues),
            (say("To win the whole fight"), meeting.win, meeting.win_with_clues),
        ):
            rows.append((name, percent(plain)))
            if percent(helped) != percent(plain):
                clues = say.plural("With up to {n} clue", "With up to {n} clues", sheet.clues)
                rows.append((f"· {clues}", percent(helped)))
        # The odds say what its figures come to, and a glossary would hide the board.
        return PairedTips(card, Note(context.title_of(sheet), rows=tuple(rows)), has_terms=False)

    def space_tip(self, context: ViewContext, space: str, option: Option | None) -> Tip:
        """Return the risks of going there, if that is on offer, or else the place's card."""
        if not isinstance(option, Walk | Drive):
            return tip_for(context, option) or context.card_art.card(space)
        say, sheet = context.say, context.state.sheets[option.seat]
        path = option.path if isinstance(option, Walk) else (space,)
        risks = self._kept(context, option, partial(risks_of, context.position, sheet, path))
        lines = journey(Names(say, context.position), sheet, option, risks, percent)
        arrival = (say("To get there with no fight"), percent(risks.chance_to_arrive))
        rows = (arrival,) if len(risks.on_the_way) > 1 else ()
        return Note(context.words.name(space), "\n".join(lines), rows)

    def with_risks(
        self, tip: Callable[[], Tip], context: ViewContext, space: str, option: Option | None
    ) -> Tip:
        """Return the tip of something in a space, with the risks of going there if he may."""
        if not isinstance(option, Walk | Drive):
            return tip_for(context, option) or tip()
        own, risks = tip(), self.space_tip(context, space, option)
        if isinstance(own, PairedTips):
            return replace(own, postscript=risks)
        return PairedTips(own, risks)

    def _kept(self, context: ViewContext, key: Hashable, work_out: Callable[[], _T]) -> _T:
        now = (context.memory, context.memory.latest)
        if any(new is not old for new, old in zip(now, self._as_of, strict=True)):
            self._as_of, self._known = now, {}
        if key not in self._known:
            self._known[key] = work_out()
        known: _T = self._known[key]
        return known


def _planning_sheet(context: ViewContext) -> Sheet | None:
    """Return the person who decides, or else the one whose sheet is shown."""
    inspected = context.memory.inspected
    if context.moment.decision or inspected is None:
        return context.actor
    return context.state.sheets[inspected]
