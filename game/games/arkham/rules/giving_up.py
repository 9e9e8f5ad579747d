"""Giving up the final battle."""

from game.engine import Flow, replace
from game.games.arkham.events import CheckEnded
from game.games.arkham.goals.occurrences import GaveUp
from game.games.arkham.options import GiveUp
from game.games.arkham.rules.goal import end_game
from game.games.arkham.rules.table import ArkhamTable


def unless_given_up(table: ArkhamTable, flow: Flow[None]) -> Flow[None]:
    """Play a step of the battle, at any decision of which any seat may give up for the team.

    It is an aside, so nobody waits for it and no bot takes it. The window has the people agree.
    """
    asides = tuple(GiveUp(seat) for seat in range(table.team_size))
    try:
        decision = next(flow)
        while True:
            answer = yield replace(decision, asides=decision.asides + asides)
            if isinstance(answer, GiveUp):
                break
            decision = flow.send(answer)
    except StopIteration:
        return
    if check := table.state.check:
        table.emit(CheckEnded(check.seat, check.passed))
    end_game(table, GaveUp())
