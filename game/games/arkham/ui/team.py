"""What the window knows of the bots' minds: their plans, their reports, and what one would ask."""

from collections.abc import Iterator
from time import perf_counter
from typing import get_args

from game.engine import Chosen, Setup
from game.games.arkham import events as ev
from game.games.arkham import questions as qs
from game.games.arkham.bots import Motive
from game.games.arkham.bots.intentions import LEVELS, Intention, appraise, intend
from game.games.arkham.bots.needs import Need, needs_of
from game.games.arkham.options import Drive, Walk
from game.games.arkham.position import Position
from game.games.arkham.state import ArkhamState
from game.games.arkham.text.orders import AGREED_ENDS
from game.ui.table.view import Moment

_SECONDS_A_FRAME = 0.003
_ROUNDS_OF_SILENCE = 4
"""How long a bot waits before it asks for the same thing again."""
_TALK = (ev.OrderGiven, ev.OrderEnded, ev.ClaimMade, ev.ClaimEnded)


def takes_orders(setup: Setup, seat: int) -> bool:
    return setup.seats[seat].bot in LEVELS


class Minds:
    """Plans are worked out once for each position that play rests in, a little in each frame."""

    def __init__(self) -> None:
        self.plans: dict[int, Intention] = {}
        self.need: Need | None = None
        self.reports: dict[int, ev.OrderEnded] = {}
        """How each bot's last order ended, until a person has made his next move."""
        self._are_reports_seen = False
        self._work: Iterator[None] | None = None
        self._worked_out_for: Setup | None = None
        """The seating, or None once an event has made the plans old."""
        self._silences: dict[tuple[Need, int], range] = {}
        """The rounds in which a need is not put to a person again."""
        self._listener: int | None = None

    def follow(self, position: Position, moment: Moment) -> None:
        """Work on for a part of a frame, if a person is deciding or a round is beginning."""
        is_resting = moment.decision or isinstance(moment.event, ev.RoundBegan)
        if is_resting and moment.setup is not self._worked_out_for:
            self._worked_out_for, self._work = moment.setup, self._plan(position, moment.setup)
            self._listener = None
        if isinstance(moment.question, qs.Move | qs.WayBack):
            self._are_reports_seen = True
        listener = moment.decision.seats[0] if moment.decision else None
        if listener != self._listener:
            self._listener = listener
            self.need = None if listener is None else self._need(position, moment.setup, listener)
        deadline = perf_counter() + _SECONDS_A_FRAME
        for _ in self._work or ():
            if perf_counter() > deadline:
                return
        self._work = None

    def note(self, event: ev.ArkhamEvent) -> None:
        """Keep the plans true to an event that is about to be applied."""
        self._work = self._worked_out_for = self.need = self._listener = None
        self._keep_the_reports(event)
        if isinstance(event, ev.AncientOneWoke | ev.GameEnded | ev.TownCleared):
            self.plans.clear()
        elif isinstance(event, ev.Walked | ev.Carried | ev.EnteredWorld | ev.Returned):
            self._advance(event.seat, event.space)
        elif isinstance(event, ev.OrderGiven | ev.OrderEnded | ev.Collapsed | ev.TakenAway):
            self.plans.pop(event.seat, None)
        elif isinstance(event, ev.GateClosed | ev.CluesTaken):
            self.plans = {seat: it for seat, it in self.plans.items() if it.goal != event.space}

    def note_a_move(self, state: ArkhamState, chosen: Chosen) -> None:
        """Put the move that a bot has settled on in place of any other plan."""
        option = chosen.option
        motive = next((each for each in get_args(Motive) if each == chosen.motive), None)
        if isinstance(option, Walk | Drive) and motive:
            way = (state.sheets[option.seat].space, *getattr(option, "path", (option.space,)))
            plan = self.plans.get(option.seat)
            if not plan or plan.way[: len(way)] != way:
                self.plans[option.seat] = Intention(motive, option.space, way, option.space)

    def dismiss_the_need(self, round: int) -> None:
        if self.need and self._listener is not None:
            self._silences[self.need, self._listener] = range(round, round + 1 + _ROUNDS_OF_SILENCE)
        self.need = None

    def dismiss_the_report(self, seat: int) -> None:
        self.reports.pop(seat, None)

    def _keep_the_reports(self, event: ev.ArkhamEvent) -> None:
        """Keep a report until a person has made a move, or has given that bot a new order."""
        if not isinstance(event, _TALK):
            if self._are_reports_seen or isinstance(event, ev.AncientOneWoke):
                self.reports.clear()
            self._are_reports_seen = False
        if isinstance(event, ev.OrderGiven):
            self.dismiss_the_report(event.seat)
        elif isinstance(event, ev.OrderEnded) and event.why not in (*AGREED_ENDS, "battle"):
            self.reports[event.seat] = event

    def _advance(self, seat: int, space: str) -> None:
        plan = self.plans.pop(seat, None)
        if plan and (space in plan.way or space == plan.goal):
            way = plan.way[plan.way.index(space) :] if space in plan.way else (space,)
            self.plans[seat] = Intention(plan.motive, plan.goal, way, plan.stop)

    def _plan(self, position: Position, setup: Setup) -> Iterator[None]:
        self.plans = {seat: it for seat, it in self.plans.items() if takes_orders(setup, seat)}
        if not position.state.round:
            return
        for sheet in position.state.in_turn_order():
            if (level := setup.seats[sheet.seat].bot) and level in LEVELS:
                me = appraise(position, setup.people, level, sheet.seat)
                plan = yield from intend(me, shifts_sliders=level != "easy" or bool(me.order))
                self.plans.pop(sheet.seat, None)
                if plan:
                    self.plans[sheet.seat] = plan

    def _need(self, position: Position, setup: Setup, listener: int) -> Need | None:
        """Return the first need that has not been put to him lately, or was only this round."""
        state = position.state
        bots = (sheet.seat for sheet in state.sheets if takes_orders(setup, sheet.seat))
        for seat in bots:
            me = appraise(position, setup.people, "normal", seat)
            for need in needs_of(me, state.sheets[listener]):
                if state.round not in self._silences.get((need, listener), ()):
                    quiet = range(state.round + 1, state.round + 1 + _ROUNDS_OF_SILENCE)
                    # Forgetting this one would lose him, so it is said in every round.
                    self._silences[need, listener] = range(0) if need.kind == "way_home" else quiet
                    return need
        return None
